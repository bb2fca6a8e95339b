-- What the club holds about one player, for `account export`. Games and duels are not here: they go through the
-- rules on what may be seen.

-- query: personal_account
SELECT p.name, p.login, p.nickname, p.group_name AS "group", p.guest AS "guest:bool", p.bot AS "bot:bool",
       p.teacher AS "teacher:bool", p.moderator AS "moderator:bool", p.password_hash IS NOT NULL AS "has_password:bool",
       p.board, p.random_digits AS "random_digits:bool", p.lang, p.theme, p.invitation_id,
       l.name AS listed_name, l.surname, l.pupil_id, l.email_key AS email
FROM players p LEFT JOIN listings l ON l.player_id = p.id WHERE p.id = :player

-- query: personal_games
SELECT id FROM games WHERE player_id = :player ORDER BY id

-- query: personal_groups
SELECT group_key AS "group", nullif(since, 0) AS "since:moment" FROM memberships WHERE player_id = :player ORDER BY id

-- query: personal_challenges
SELECT c.id, iif(c.author_id = :player, title, NULL) AS title, board, rounds, opened AS "opens:moment", closes AS "closes:moment",
       (SELECT secret FROM challenge_secrets WHERE challenge_id = c.id AND makers_code AND maker_id = :player AND closed) AS own_code
FROM challenges c WHERE maker_id = :player OR author_id = :player ORDER BY c.id

-- query: personal_extensions
SELECT challenge_id, closes AS "closes:moment" FROM extensions WHERE player_id = :player

-- query: personal_races
SELECT race_id, part FROM racers WHERE player_id = :player ORDER BY race_id

-- A code is typed unseen, and stays so while the other player, who may be at the same screen, has yet to break it.
-- query: personal_duel_codes
SELECT duel_id, round, iif(d.state IN ('invited', 'playing'), NULL, secret) AS own_code
FROM duel_codes CROSS JOIN duels d ON d.id = duel_id WHERE setter_id = :player ORDER BY duel_id, round

-- query: personal_duel_rating
SELECT rating, deviation, duels FROM ratings WHERE player_id = :player

-- query: personal_puzzles
SELECT id, board, level, guesses, hints, state, answer, iif(state = 'open', NULL, secret) AS secret, rating_change,
       ended AS "ended:moment"
FROM puzzles WHERE player_id = :player ORDER BY id

-- query: personal_puzzle_rating
SELECT rating, deviation, puzzles, solved FROM puzzle_ratings WHERE player_id = :player

-- query: personal_logins
SELECT expires AS "expires:moment", remembered AS "remembered:bool" FROM sessions WHERE player_id = :player ORDER BY id

-- The addresses are left out, since they may be other people's.
-- query: personal_failed_logins
SELECT failures, latest AS "latest:moment" FROM login_failures WHERE player_id = :player

-- Of what the player did as one of the staff, the subjects are other people's data.
-- query: personal_staff_log
SELECT moment AS "when:moment", role, action, who_id IS :player AS "is_own:bool",
       iif(subject_id = :player, subject, NULL) AS subject, iif(subject_id = :player, detail, NULL) AS detail
FROM staff_log WHERE who_id = :player OR subject_id = :player ORDER BY id
