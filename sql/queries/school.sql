-- fragment: listing_columns
SELECT p.id, ifnull(l.name, p.name) AS name, l.surname, l.id_key, l.email_key
FROM players p LEFT JOIN listings l ON l.player_id = p.id

-- query: listing_with_id
{listing_columns} WHERE p.id = (SELECT player_id FROM listings WHERE id_key = :key)

-- query: listings_with_email
{listing_columns} WHERE p.id IN (SELECT player_id FROM listings WHERE email_key = :key) ORDER BY p.id

-- query: listings_named
{listing_columns}
WHERE p.id IN (SELECT player_id FROM listings WHERE case_key = name_case_key(:name)
               UNION SELECT id FROM players
               WHERE order_key = name_order_key(:name) AND name_case_key(name) = name_case_key(:name))
ORDER BY p.id

-- query: listing_save
INSERT INTO listings VALUES (:player, :name, name_case_key(:name), :surname, :id_key, :email_key)
ON CONFLICT (player_id) DO UPDATE
SET (name, case_key, surname, id_key, email_key) = (:name, name_case_key(:name), :surname, :id_key, :email_key)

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
WHERE {is_pupil} AND NOT p.banned AND (:group_key IS NULL OR :group_key IN (p.group_key, e.group_key))
{by_surname}

-- The staff's that opened in the span, and were for the group or were played by one of its pupils.
-- query: gradebook_challenges
SELECT id, title, rounds, group_name AS "group", opened AS "opens:moment", closed AS "closed:bool" FROM challenges c
WHERE daily_date IS NULL AND by_staff AND opened >= :from AND opened < :to AND opened <= :now
  AND (:group_key IS NULL OR group_name IS NULL OR group_key_of(group_name) = :group_key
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

-- A pupil who has left the group stays if they played one of these challenges while in it.
-- query: gradebook
SELECT p.id AS player_id, p.name AS player, l.surname, p.group_name AS "group",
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
                    AND c.opened >= :from AND c.opened < :to))
{by_surname}

-- query: entry
SELECT rounds, won, guesses FROM entries WHERE challenge_id = :id AND player_id = :player
