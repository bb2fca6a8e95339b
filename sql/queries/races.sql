-- When the host has gone, the person who came first is host, though never of a teacher's race.
-- query: race
SELECT r.*, ifnull(host_id, (SELECT player_id FROM racers CROSS JOIN players p ON p.id = player_id
                             WHERE race_id = r.id AND part = 'racing' AND rival_level IS NULL AND NOT c.by_staff
                             ORDER BY seat LIMIT 1)) AS host
FROM races r CROSS JOIN challenges c USING (id) WHERE r.id = :id

-- query: race_with_code
SELECT id FROM races WHERE code = :code ORDER BY id DESC LIMIT 1

-- query: race_of_player
SELECT race_id FROM racers WHERE player_id = :player AND part IN ('racing', 'screen') ORDER BY race_id DESC LIMIT 1

-- query: race_overdue
SELECT id FROM races WHERE due <= :now ORDER BY due LIMIT 1

-- query: race_save
INSERT INTO races VALUES (:id, :code, :host, :seconds, :state, :round, :deadline, :due, :paused, :locked, 0)
ON CONFLICT (id) DO UPDATE SET (host_id, state, round, deadline, due, paused, locked, revision)
    = (:host, :state, :round, :deadline, :due, :paused, :locked, revision + 1)

-- query: racers
SELECT player_id, seat, part, rival_level FROM racers CROSS JOIN players p ON p.id = player_id
WHERE race_id = :id AND part IN ('racing', 'screen') ORDER BY seat

-- query: racer_part
SELECT part FROM racers WHERE race_id = :id AND player_id = :player

-- query: racer_in_seat
SELECT player_id FROM racers WHERE race_id = :id AND seat = :seat

-- query: racer_save
INSERT INTO racers VALUES (:id, :player, (SELECT ifnull(max(seat), 0) + 1 FROM racers WHERE race_id = :id), :part)
ON CONFLICT DO UPDATE SET part = :part

-- The progress is the clues of the round, with spaces between them.
-- query: race_rows
SELECT rank() OVER (ORDER BY points DESC) AS rank, * FROM (
    SELECT ifnull(nickname, name) AS player, guest AS "guest:bool", p.id = :player AS "is_own:bool", seat,
        (SELECT ifnull(sum(points), 0) FROM games WHERE challenge_id = :id AND player_id = p.id) AS points,
        g.id AS game_id, g.state, g.points AS round_points,
        (SELECT group_concat(clue, ' ') FROM (SELECT clue FROM moves WHERE game_id = g.id ORDER BY number)) AS progress
    FROM racers CROSS JOIN players p ON p.id = racers.player_id
        LEFT JOIN games g ON (g.challenge_id, g.player_id, g.round) = (:id, p.id, :round)
    WHERE race_id = :id AND (part = 'racing' OR part = 'left' AND EXISTS
        (SELECT 1 FROM games WHERE challenge_id = :id AND player_id = p.id)))
ORDER BY rank, seat

-- query: race_game
SELECT id FROM games WHERE (challenge_id, player_id, round) = (:id, :player, :round)

-- query: race_has_open_game
SELECT EXISTS (SELECT 1 FROM games WHERE challenge_id = :id AND state = 'open')

-- query: planned_guess_add
INSERT INTO planned_guesses VALUES (:id, :round, :ms, :player, :guess)

-- query: planned_guess_next
SELECT ms, player_id, guess FROM planned_guesses WHERE race_id = :id AND round = :round ORDER BY ms, player_id LIMIT 1

-- query: planned_guess_remove
DELETE FROM planned_guesses WHERE (race_id, round, ms, player_id) = (:id, :round, :ms, :player)

-- query: planned_guesses_remove
DELETE FROM planned_guesses WHERE race_id = :id AND (round = :round OR player_id = :player)

-- Only the round under way has open games, and a race has finished just when its challenge has closed.
-- query: race_unsound
SELECT r.id FROM races r CROSS JOIN challenges c USING (id)
WHERE (r.state = 'finished') <> c.closed OR (r.state = 'finished') <> (due IS NULL)
    OR EXISTS (SELECT 1 FROM games g WHERE challenge_id = r.id
               AND (g.round > r.round OR g.state = 'open' AND (r.state <> 'playing' OR g.round <> r.round)))
