-- query: latest_puzzle
SELECT id, board, digits, secret, guesses, level, level_wanted, game_id, hints, rated, state, answer,
       rating_change, ended
FROM puzzles WHERE player_id = :player ORDER BY id DESC LIMIT 1

-- query: puzzle_add
INSERT INTO puzzles (player_id, board, digits, secret, guesses, level, level_wanted, game_id, rated, state)
VALUES (:player, :board, :digits, :secret, :guesses, :level, :level_wanted, :game, :rated, :state)

-- query: puzzle_save
UPDATE puzzles SET hints = :hints, rated = :rated, state = :state, answer = :answer,
                   rating_change = :rating_change, ended = :ended
WHERE id = :id

-- Those not yet tried as puzzles come first, and those that were solved never come again.
-- query: games_for_puzzles
SELECT id FROM (SELECT id, started FROM games
                WHERE player_id = :player AND state <> 'open' AND NOT secret_given
                  AND (:board IS NULL OR board = :board)
                ORDER BY started DESC, id DESC LIMIT :limit) g
WHERE NOT EXISTS (SELECT 1 FROM puzzles WHERE game_id = g.id AND state = 'solved')
ORDER BY (SELECT max(id) FROM puzzles WHERE game_id = g.id) NULLS FIRST, started DESC, id DESC

-- query: rated_puzzles
SELECT level, state = 'solved' AS solved FROM puzzles
WHERE player_id = :player AND rated AND state <> 'open' ORDER BY id

-- query: puzzle_rating
SELECT rating, deviation, volatility, puzzles, solved FROM puzzle_ratings WHERE player_id = :player

-- query: puzzle_rating_save
REPLACE INTO puzzle_ratings
SELECT id, league, :puzzles < :least, :rating, :deviation, :volatility, :puzzles, :solved
FROM players WHERE id = :player

-- fragment: puzzle_rating_columns
name AS player, round(rating, 2) AS rating, round(deviation, 2) AS deviation, puzzles,
solved AS puzzles_solved, provisional AS "provisional:bool"

-- fragment: puzzle_ratings_in_order
ORDER BY provisional, r.rating DESC

-- query: puzzle_ratings
SELECT rank() OVER ({puzzle_ratings_in_order}) AS rank, {puzzle_rating_columns}
FROM (SELECT * FROM puzzle_ratings r WHERE league = :bots {puzzle_ratings_in_order} LIMIT :limit) r
CROSS JOIN players ON id = player_id
ORDER BY rank, order_key, name_key

-- query: puzzle_ratings_of_group
SELECT rank() OVER ({puzzle_ratings_in_order}) AS rank, {puzzle_rating_columns}
FROM players CROSS JOIN puzzle_ratings r ON player_id = id
WHERE group_key = :group_key AND r.league = :bots
ORDER BY rank, order_key, name_key

-- query: puzzle_rating_row
SELECT 1 + (SELECT count(*) FROM puzzle_ratings WHERE league = r.league AND provisional < r.provisional)
         + (SELECT count(*) FROM puzzle_ratings
            WHERE league = r.league AND provisional = r.provisional AND rating > r.rating) AS rank,
       {puzzle_rating_columns}
FROM puzzle_ratings r JOIN players ON id = player_id WHERE player_id = :player AND r.league = :bots
