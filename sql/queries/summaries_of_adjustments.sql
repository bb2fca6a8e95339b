-- query: adjustment
SELECT game_id, adjusted, ignored, losses FROM adjusted_guesses WHERE game_id = :game

-- query: adjustment_save
REPLACE INTO adjusted_guesses SELECT id, :adjusted, :ignored, :losses FROM games WHERE id = :game

-- query: adjustment_from
SELECT game_id FROM adjusted_guesses WHERE game_id >= :game ORDER BY game_id LIMIT 1

-- fragment: latest_games
SELECT id, {in_order} AS moment {finished} AND board = :board ORDER BY {in_order} DESC, id DESC LIMIT :limit

-- query: games_without_adjustments
SELECT id FROM ({latest_games}) WHERE NOT EXISTS (SELECT 1 FROM adjusted_guesses WHERE game_id = id)
ORDER BY moment DESC, id DESC

-- query: latest_adjustments
SELECT game_id, adjusted, ignored, losses FROM ({latest_games}) CROSS JOIN adjusted_guesses ON game_id = id
ORDER BY moment, id

-- query: strengths_due
SELECT p.id
FROM strengths_due d CROSS JOIN players p ON p.id = d.player_id
WHERE d.board = :board AND p.league = :bots
  AND (:group_key IS NULL OR p.group_key = :group_key)



-- query: strength_is_due
SELECT 1 FROM strengths_due WHERE board = :board AND player_id = :player
