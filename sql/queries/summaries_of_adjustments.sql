-- query: adjustment
SELECT game_id, adjusted, game_skill(board, state, adjusted) AS skill, ignored, losses
FROM adjusted_guesses CROSS JOIN games ON id = game_id WHERE game_id = :game

-- query: adjustment_save
REPLACE INTO adjusted_guesses SELECT id, :adjusted, :ignored, :losses FROM games WHERE id = :game

-- query: adjustment_from
SELECT game_id FROM adjusted_guesses WHERE game_id >= :game ORDER BY game_id LIMIT 1

-- fragment: latest_games
SELECT id, state, {in_order} AS moment {finished} AND board = :board ORDER BY {in_order} DESC, id DESC LIMIT :limit

-- query: games_without_adjustments
SELECT id FROM ({latest_games}) WHERE NOT EXISTS (SELECT 1 FROM adjusted_guesses WHERE game_id = id)
ORDER BY moment DESC, id DESC

-- query: latest_adjustments
SELECT game_id, adjusted, game_skill(:board, state, adjusted) AS skill, ignored, losses
FROM ({latest_games}) CROSS JOIN adjusted_guesses ON game_id = id
ORDER BY moment, id

-- query: adjusted_mean
SELECT avg(adjusted) AS adjusted FROM (SELECT id {latest}) CROSS JOIN adjusted_guesses ON game_id = id

-- query: skills_due
SELECT player_id AS id FROM leaderboard_rows INDEXED BY leaderboard_in_order
WHERE (board, leaderboard, period, league, sort_key) = (:board, 'ranking', 0, :bots, {pending_key})
    AND (:group_key IS NULL OR :group_key = (SELECT group_key FROM players WHERE id = player_id))

-- query: skill_is_due
SELECT 1 FROM leaderboard_rows
WHERE (player_id, board, leaderboard, period, sort_key) = (:player, :board, 'ranking', 0, {pending_key})
