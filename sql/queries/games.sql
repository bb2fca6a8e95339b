-- When the game `g` was last played.
-- fragment: last_played
g.started + coalesce((SELECT max(ms) FROM moves WHERE game_id = g.id), 0)

-- fragment: guesses_so_far
coalesce(g.guesses, (SELECT count(*) FROM moves WHERE game_id = g.id))

-- query: game
SELECT g.player_id, p.name, p.bot, p.guest, p.rival_level, g.board, g.digits, g.secret, g.kind, g.practice, g.challenge_id,
       g.duel_id, g.round, g.started, g.state, g.ended, g.guesses, g.counted_guesses, g.ms, g.points,
    g.secret_given, g.counted_at, g.source_challenge_id, g.source_round, g.seed, g.crossed, g.held, g.copied_moves, g.late
FROM games g JOIN players p ON p.id = g.player_id
WHERE g.id = :id

-- query: moves
SELECT number, guess, clue, ms FROM moves WHERE game_id = :id ORDER BY number

-- query: game_add
INSERT INTO games (player_id, board, digits, secret, kind, practice, ranked, challenge_id, duel_id,
                   round, started, state, ended, guesses, counted_guesses, ms, points, secret_given,
    counted_at, source_challenge_id, source_round, seed, copied_moves, late)
VALUES (:player, :board, :digits, :secret, :kind, :practice, :ranked, :challenge, :duel,
        :round, :started, :state, :ended, :guesses, :counted_guesses, :ms, :points, :secret_given,
    :counted_at, :source_challenge, :source_round, :seed, :copied_moves, :late)

-- query: game_end
UPDATE games SET state = :state, ended = :ended, guesses = :guesses,
                 counted_guesses = :counted_guesses, ms = :ms, points = :points
WHERE id = :id

-- query: move_add
INSERT INTO moves VALUES (:game, :number, :guess, :clue, :ms)

-- query: game_stir
UPDATE games SET stirred = :moment WHERE id = :id AND coalesce(stirred, started) < :moment - :lag

-- query: open_game
SELECT id FROM games g INDEXED BY games_open
WHERE player_id = :player AND state = 'open' AND ranked >= :ranked
ORDER BY {last_played} DESC, id DESC LIMIT 1

-- query: surplus_practice_game
SELECT id FROM games g INDEXED BY games_open WHERE player_id = :player AND state = 'open' AND practice
ORDER BY {last_played} DESC, id DESC LIMIT 1 OFFSET :kept

-- fragment: in_race
challenge_id IN (SELECT id FROM races) IS TRUE AS "in_race:bool"

-- query: open_games
SELECT id AS game_id, board, kind, {in_race}, ranked AS "ranked:bool", practice AS "practice:bool",
       {guesses_so_far} AS guesses
FROM games g INDEXED BY games_open WHERE player_id = :player AND state = 'open' ORDER BY id

-- query: open_counted_games
SELECT id FROM games INDEXED BY games_open
WHERE player_id = :player AND state = 'open' AND NOT practice

-- query: newest_game
SELECT id FROM games WHERE player_id = :player ORDER BY started DESC, id DESC LIMIT 1

-- query: recent_games
SELECT id FROM (SELECT id, started FROM games WHERE player_id = :player AND guesses > copied_moves
                ORDER BY started DESC, id DESC LIMIT :limit)
ORDER BY started, id

-- query: game_after
SELECT id FROM games WHERE id > :id ORDER BY id LIMIT 1

-- Whether the game `g` is of an import that is under way, or that is to be undone.
-- fragment: is_half_imported
ifnull((SELECT last_game FROM imported_spans WHERE first_game <= g.id ORDER BY first_game DESC LIMIT 1) >= g.id, 0)

-- query: game_to_export_after
SELECT g.id FROM games g CROSS JOIN players p ON p.id = g.player_id
WHERE g.id > :id AND g.state <> 'open' AND p.rival_level IS NULL AND NOT p.guest
    AND NOT {is_half_imported} ORDER BY g.id LIMIT 1

-- query: highest_game
SELECT max(id) FROM games

-- The games of whoever has or has had the name.
-- query: games_started_in
SELECT id FROM games
WHERE player_id IN (SELECT id FROM players WHERE name_key = :name_key
                    UNION SELECT player_id FROM former_names WHERE name_key = :name_key)
  AND started BETWEEN :from AND :to AND id <= :highest AND board = :board AND secret = :secret

-- query: history
SELECT id AS game_id, board, state, {guesses_so_far} AS guesses, points, ranked AS "ranked:bool",
       started AS "started:moment", kind, practice AS "practice:bool",
       {in_race},
       (SELECT adjusted / 1e6 FROM adjusted_guesses WHERE game_id = g.id) AS adjusted,
       (SELECT game_skill(board, state, adjusted) FROM adjusted_guesses WHERE game_id = g.id) AS skill
FROM games g WHERE player_id = :player
ORDER BY started DESC, id DESC LIMIT :limit

-- The games in which someone has moved since :since, one for each player at most.
-- fragment: now_playing
SELECT g.player_id, g.board, g.id AS game_id, {guesses_so_far} AS guesses, g.kind
FROM games g INDEXED BY games_stirring CROSS JOIN players p ON p.id = g.player_id
WHERE g.state = 'open' AND coalesce(stirred, started) >= :since - :lag AND {last_played} >= :since
    AND g.id = p.last_game_id

-- query: game_notes_save
UPDATE games SET crossed = :crossed, held = :held WHERE id = :id
