-- fragment: listing_columns
SELECT p.id, ifnull(l.name, p.name) AS name, l.surname, l.pupil_id, l.email_key, l.player_id IS NOT NULL AS is_listed
FROM players p LEFT JOIN listings l ON l.player_id = p.id

-- query: listings_with_id
{listing_columns} WHERE p.id IN (SELECT player_id FROM listings WHERE id_key = :key) ORDER BY p.id

-- query: listings_with_email
{listing_columns} WHERE p.id IN (SELECT player_id FROM listings WHERE email_key = :key) ORDER BY p.id

-- query: listings_named
{listing_columns}
WHERE p.id IN (SELECT player_id FROM listings WHERE case_key = name_case_key(:name)
               UNION SELECT id FROM players
               WHERE order_key = name_order_key(:name) AND name_case_key(name) = name_case_key(:name))
ORDER BY p.id

-- query: listing_save
REPLACE INTO listings VALUES (:player, :name, name_case_key(:name), :surname, :pupil_id, :id_key, :email_key)

-- fragment: invitation_columns
SELECT id, key, group_name, closes, uses, uses_left, withdrawn FROM invitations

-- query: invitation
{invitation_columns} WHERE id = :id

-- query: invitation_with_key
{invitation_columns} WHERE key = :key

-- query: latest_invitations
SELECT id FROM invitations
WHERE (NOT withdrawn AND uses_left AND closes > :now) OR id IN (SELECT id FROM invitations ORDER BY id DESC LIMIT :limit)
ORDER BY id DESC

-- query: invitation_add
INSERT INTO invitations (key, group_name, closes, uses, uses_left) VALUES (:key, :group_name, :closes, :uses, :uses)

-- query: invitation_save
UPDATE invitations SET uses_left = :uses_left, withdrawn = :withdrawn WHERE id = :id

-- query: invited_players
SELECT name FROM players WHERE invitation_id = :id ORDER BY order_key, name_key

-- The membership of the player `p` as the challenge `c` first closed, or if it is open, now.
-- fragment: membership_at_close
FROM memberships WHERE player_id = p.id AND since <= ifnull(c.first_closed, c.closes) ORDER BY since DESC, id DESC LIMIT 1

-- Whether `p` was there to play `c` until its end.
-- fragment: was_asked_to_play
(SELECT c.group_name IS NULL OR group_key IS group_key_of(c.group_name) {membership_at_close})

-- The group under which `p` is reported on for :challenge. If that is null, their present one.
-- fragment: group_for_challenge
iif(:challenge IS NULL, p.group_key, (SELECT (SELECT group_key {membership_at_close}) FROM challenges c WHERE c.id = :challenge))

-- fragment: is_pupil
NOT p.bot AND NOT p.teacher AND NOT p.guest

-- fragment: by_surname
ORDER BY ifnull(name_order_key(l.surname), p.order_key), p.order_key, p.name_key

-- query: members_of_group
SELECT p.id FROM players p LEFT JOIN listings l ON l.player_id = p.id
WHERE p.group_key = :group_key AND NOT p.teacher {by_surname}

-- query: pupils
SELECT p.id AS player_id, p.name AS player, p.group_name AS "group"
FROM players p LEFT JOIN listings l ON l.player_id = p.id
WHERE {is_pupil} AND NOT p.banned AND (:group_key IS NULL OR p.group_key = :group_key) {by_surname} LIMIT :limit

-- query: teacher_count
SELECT count(*) FROM players WHERE teacher

-- Each pupil's latest game: in a challenge, or if :challenge is null, anywhere.
-- query: live
SELECT p.name AS player, p.group_name AS "group", g.id AS game_id, g.state, g.round,
       iif(g.id IS NULL, NULL, {guesses_so_far}) AS guesses, e.rounds AS rounds_done, e.won,
       max(:now - ifnull(g.ended, {last_played}), 0) / 60000 AS idle_minutes
FROM players p LEFT JOIN listings l ON l.player_id = p.id
LEFT JOIN entries e ON e.challenge_id = :challenge AND e.player_id = p.id
LEFT JOIN games g ON g.id = iif(:challenge IS NULL, p.last_game_id, e.last_game_id)
WHERE {is_pupil} AND NOT p.banned AND (:group_key IS NULL OR :group_key IN ({group_for_challenge}, e.group_key))
{by_surname}

-- One that was closed before its opening time never opened.
-- fragment: is_marked
c.daily_date IS NULL AND c.by_staff AND c.opened >= :from AND c.opened < :to AND c.opened <= :now AND c.closes >= c.opened

-- The staff's that opened in the span, and were for the group or were played by one of its pupils.
-- query: gradebook_challenges
SELECT id, title, rounds, group_name AS "group", opened AS "opens:moment", closed AS "closed:bool" FROM challenges c
WHERE {is_marked} AND (:group_key IS NULL OR group_name IS NULL OR group_key_of(group_name) = :group_key
       OR EXISTS (SELECT 1 FROM entries e CROSS JOIN players p ON p.id = e.player_id
                  WHERE challenge_id = c.id AND p.group_key = :group_key AND {is_pupil}))
ORDER BY opened, id

-- fragment: in_span
ended >= :from AND ended < :to

-- fragment: dailies_in_span
FROM entries e CROSS JOIN challenges c ON c.id = e.challenge_id
WHERE e.player_id = p.id AND e.rounds > 0 AND c.daily_date BETWEEN :first_day AND :last_day

-- The games that the mean of the pupil `p` goes by.
-- fragment: marked_games
SELECT id FROM games WHERE player_id = p.id AND ranked AND state <> 'open' AND board = :board AND {in_span}
ORDER BY coalesce(counted_at, ended) DESC, id DESC LIMIT :window

-- query: gradebook_games_without_adjustments
SELECT g.id FROM players p CROSS JOIN games g ON g.id IN ({marked_games})
WHERE p.id = :player AND NOT EXISTS (SELECT 1 FROM adjusted_guesses WHERE game_id = g.id)

-- A mean of only some of those games would mislead, so there is none unless all have their adjustments.
-- query: gradebook_means
SELECT iif(count(*) = count(f.adjusted), round(avg(f.adjusted) / 1e6, 2), NULL) AS adjusted,
    iif(count(*) = count(f.adjusted), round(avg(game_skill(g.board, g.state, f.adjusted)), 1), NULL) AS skill
FROM players p CROSS JOIN games g ON g.id IN ({marked_games}) LEFT JOIN adjusted_guesses f ON f.game_id = g.id
WHERE p.id = :player

-- A pupil who has left the group stays if they played a challenge while in it, or missed one of its own.
-- query: gradebook
SELECT p.id AS player_id, p.name AS player, l.surname, l.pupil_id, p.group_name AS "group",
       (SELECT count(*) {dailies_in_span}) AS dailies,
       (SELECT count(*) {dailies_in_span} AND e.won) AS dailies_won,
       (SELECT count(*) FROM games WHERE player_id = p.id AND ranked AND {in_span}) AS games,
       (SELECT count(*) FROM puzzles WHERE player_id = p.id AND state = 'solved' AND {in_span}) AS puzzles,
       (SELECT round(rating) FROM puzzle_ratings WHERE player_id = p.id) AS puzzle_rating
FROM players p LEFT JOIN listings l ON l.player_id = p.id
WHERE {is_pupil}
  AND (:group_key IS NULL OR p.group_key = :group_key
       OR EXISTS (SELECT 1 FROM entries e CROSS JOIN challenges c ON c.id = e.challenge_id
                  WHERE e.player_id = p.id AND e.group_key = :group_key AND c.daily_date IS NULL
                    AND c.opened >= :from AND c.opened < :to)
    OR (p.id IN (SELECT player_id FROM memberships WHERE group_key = :group_key) AND EXISTS (
        SELECT 1 FROM challenges c WHERE {is_marked} AND group_key_of(c.group_name) = :group_key AND {was_asked_to_play})))
{by_surname}

-- query: mark
SELECT e.rounds, e.won, e.guesses, ifnull({was_asked_to_play}, 0) OR x.player_id IS NOT NULL AS "was_asked:bool",
       NOT c.closed OR x.closes IS NOT NULL AS "has_time:bool", EXISTS ({cut_short_round}) AS "was_cut_short:bool"
FROM players p CROSS JOIN challenges c
LEFT JOIN entries e ON (e.challenge_id, e.player_id) = (c.id, p.id)
LEFT JOIN extensions x ON (x.challenge_id, x.player_id) = (c.id, p.id)
WHERE p.id = :player AND c.id = :id
