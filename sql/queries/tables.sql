-- fragment: on_leaderboard
r.board = :board AND r.leaderboard = :leaderboard AND r.period = :period AND r.league = :bots

-- A period's ranking has those whose latest game began in it.
-- fragment: in_period
(NOT :since OR r.started >= :since)

-- fragment: row_columns
r.player_id, p.name, r.game_id, g.points, g.guesses, g.ms, r.games, r.guesses AS total_guesses,
r.sort_key, r.sort_key = {pending_key} AS is_pending, iif(r.sort_key > 0, 1000, 0) - r.sort_key AS skill

-- fragment: row_joins
CROSS JOIN players p ON p.id = r.player_id CROSS JOIN games g ON g.id = r.game_id

-- query: leaderboard
SELECT {row_columns} FROM leaderboard_rows r INDEXED BY leaderboard_in_order {row_joins}
WHERE {on_leaderboard} AND {in_period} ORDER BY r.sort_key, r.ended, r.game_id

-- query: leaderboard_of_group
SELECT {row_columns}
FROM players p CROSS JOIN leaderboard_rows r ON r.player_id = p.id CROSS JOIN games g ON g.id = r.game_id
WHERE p.group_key = :group_key AND {on_leaderboard} AND {in_period}
ORDER BY r.sort_key, r.ended, r.game_id

-- query: leaderboard_row
SELECT {row_columns} FROM leaderboard_rows r {row_joins} WHERE r.player_id = :player AND {on_leaderboard} AND {in_period}

-- query: players_ahead_since
SELECT count(*) AS players FROM leaderboard_rows r INDEXED BY leaderboard_in_order
WHERE {on_leaderboard} AND r.sort_key < :sort_key AND r.started >= :since

-- query: players_ahead
SELECT sum(players) AS players FROM tallies r WHERE {on_leaderboard} AND sort_key < :sort_key

-- query: outcomes
SELECT won_in, games, best_points FROM outcomes
WHERE player_id = :player AND (:board = '' OR board = :board)

-- query: streak
SELECT current, best FROM streaks WHERE player_id = :player AND board = :board

-- query: recent_results
SELECT id AS game_id, iif(state = 'won', guesses, NULL) AS guesses, counted_guesses
FROM (SELECT g.* FROM streaks s JOIN games g
      ON g.id IN (SELECT id {finished} AND board = s.board ORDER BY {in_order} DESC LIMIT :window)
      WHERE s.player_id = :player AND (:board = '' OR s.board = :board)
      ORDER BY {in_order} DESC, g.id DESC LIMIT :window)
ORDER BY {in_order}, id

-- query: boards
SELECT board, games FROM board_totals WHERE league = :bots AND games > 0 ORDER BY games DESC, board

-- fragment: is_listed
league = :bots AND NOT guest AND rival_level IS NULL AND (:group_key IS NULL OR group_key = :group_key)

-- Those who are playing come first.
-- query: players
WITH playing AS MATERIALIZED ({now_playing})
SELECT name AS player, (SELECT coalesce(sum(games), 0) FROM outcomes WHERE player_id = p.id) AS games,
    playing.board, game_id, guesses, kind
FROM (SELECT player_id AS id FROM playing
      UNION SELECT * FROM (SELECT id FROM players WHERE {is_listed} ORDER BY order_key, name_key LIMIT :limit))
    CROSS JOIN players p USING (id) LEFT JOIN playing ON player_id = p.id
WHERE {is_listed} ORDER BY game_id IS NULL, order_key, name_key LIMIT :limit

-- Those who have gone ahead of the player since the news was last read, the latest first.
-- query: overtakers
SELECT p.name AS player, r.board, CAST(-r.sort_key AS INTEGER) AS points
FROM streaks s
CROSS JOIN leaderboard_rows mine
    ON (mine.player_id, mine.board, mine.leaderboard, mine.period) = (:player, s.board, 'all', 0)
CROSS JOIN leaderboard_rows r INDEXED BY leaderboard_by_time
    ON r.leaderboard = 'all' AND r.board = mine.board AND r.ended > max(:since, mine.ended)
    AND r.ended <= :now
CROSS JOIN players p ON p.id = r.player_id
WHERE s.player_id = :player AND mine.league < 2 AND r.league = mine.league AND r.sort_key < mine.sort_key
  AND NOT EXISTS (SELECT 1 FROM blocks b WHERE (b.player_id, b.blocked_id) = (:player, r.player_id))
  AND NOT EXISTS (SELECT 1 FROM games
                  WHERE player_id = r.player_id AND ranked AND state <> 'open' AND board = r.board
                    AND ended <= max(:since, mine.ended) AND points > -mine.sort_key)
ORDER BY r.ended DESC LIMIT 3
