-- Summaries are kept in two ways: a game at a time as each ends, and afresh from all of a player's
-- games. The second way serves imports, changes of zone, and the check on the first.

-- fragment: finished
FROM games WHERE player_id = :player AND ranked AND state <> 'open'

-- The moment by which games are put in order. It is the expression of the index games_ranked.
-- fragment: in_order
coalesce(counted_at, ended)

-- fragment: league
(SELECT league FROM players WHERE id = :player)

-- A win in three guesses or fewer is no high score if three of the player's ten games before it on that
-- board were resigned after one to three guesses. To throw a game in any other way is no quicker than to
-- play it out. This is about the game `g`.
-- fragment: follows_thrown_games
(g.state = 'won' AND g.guesses <= 3 AND 3 <=
    (SELECT total(state = 'resigned' AND guesses BETWEEN 1 AND 3)
     FROM (SELECT state, guesses FROM games
           WHERE player_id = g.player_id AND ranked AND state <> 'open' AND board = g.board
               AND {in_order} <= coalesce(g.counted_at, g.ended)
               AND ({in_order} < coalesce(g.counted_at, g.ended) OR id < g.id)
           ORDER BY {in_order} DESC, id DESC LIMIT 10)))

-- query: win_follows_thrown_games
SELECT {follows_thrown_games} FROM games g WHERE id = :game

-- A game at a time.

-- query: outcome_add
INSERT INTO outcomes VALUES (:player, :board, :won_in, 1, :points)
ON CONFLICT DO UPDATE SET games = games + 1, best_points = max(best_points, :points)

-- query: streak_add
INSERT INTO streaks VALUES (:player, :board, :won, :won, :order), (:player, '', :won, :won, :order)
ON CONFLICT DO UPDATE
SET current = (current + 1) * :won, best = max(best, (current + 1) * :won), last_ended = :order

-- query: last_ended
SELECT last_ended FROM streaks WHERE player_id = :player AND board = ''

-- query: counted_at_save
UPDATE games SET counted_at = :order WHERE id = :game

-- fragment: best_columns
:player, :board, :leaderboard, :period, {league}, -:points, :ended, :game, NULL, NULL, NULL

-- query: best_add
REPLACE INTO leaderboard_rows SELECT {best_columns}
WHERE NOT EXISTS (SELECT 1 FROM leaderboard_rows WHERE player_id = :player AND board = :board
                  AND leaderboard = :leaderboard AND period = :period AND sort_key <= -:points)

-- The games that the ranking goes by.
-- fragment: latest
{finished} AND board = :board ORDER BY {in_order} DESC, id DESC LIMIT :window

-- A ranking's sort key is the mean skill negated, plus 1000 if the place is provisional. It is this one
-- instead until each of the games has its adjustment.
-- fragment: pending_key
2000

-- fragment: ranking_figures
(SELECT iif(count(skill) = count(*), 1000 * (count(*) < :window) - round(avg(skill), 1), {pending_key}) AS sort_key,
     count(*) AS games, sum(counted_guesses) AS guesses
 FROM (SELECT counted_guesses, game_skill(:board, state, adjusted) AS skill
       FROM (SELECT id, state, counted_guesses {latest}) LEFT JOIN adjusted_guesses ON game_id = id))

-- query: ranking_add
REPLACE INTO leaderboard_rows
SELECT :player, :board, 'ranking', 0, {league}, sort_key, :ended, :game, games, guesses, :started FROM {ranking_figures}

-- query: ranking_renew
REPLACE INTO leaderboard_rows
SELECT player_id, board, leaderboard, period, league, f.sort_key, ended, game_id, f.games, f.guesses, started
FROM leaderboard_rows CROSS JOIN {ranking_figures} f
WHERE (player_id, board, leaderboard, period) = (:player, :board, 'ranking', 0)

-- Afresh. Each row has a query that adds it, and one that looks for it.

-- query: results
SELECT id, board, state = 'won' AS won, guesses, iif({follows_thrown_games}, 0, points) AS points, started, ended,
    {in_order} AS moment
FROM games g WHERE player_id = :player AND ranked AND state <> 'open' ORDER BY board, {in_order}, id

-- query: outcomes_clear
DELETE FROM outcomes WHERE player_id = :player

-- query: streaks_clear
DELETE FROM streaks WHERE player_id = :player

-- query: leaderboard_rows_clear
DELETE FROM leaderboard_rows WHERE player_id = :player

-- query: outcome_put
INSERT INTO outcomes VALUES (:player, :board, :won_in, :games, :points)

-- query: outcome_is_kept
SELECT 1 FROM outcomes
WHERE (player_id, board, won_in, games, best_points) = (:player, :board, :won_in, :games, :points)

-- query: streak_put
INSERT INTO streaks VALUES (:player, :board, :current, :best, :order)

-- query: streak_is_kept
SELECT 1 FROM streaks
WHERE (player_id, board, current, best, last_ended) = (:player, :board, :current, :best, :order)

-- fragment: is_kept
SELECT 1 FROM leaderboard_rows WHERE player_id = :player AND board = :board
AND (player_id, board, leaderboard, period, league, sort_key, ended, game_id, games, guesses, started) IS

-- query: best_put
INSERT INTO leaderboard_rows VALUES ({best_columns})

-- query: best_is_kept
{is_kept} ({best_columns}) AND leaderboard = :leaderboard AND period = :period

-- A skill may still be due though its games have their adjustments, since those are stored first.
-- query: ranking_is_kept
SELECT 1 FROM leaderboard_rows r CROSS JOIN {ranking_figures} f
WHERE (player_id, board, leaderboard, period) = (:player, :board, 'ranking', 0) AND r.sort_key IN (f.sort_key, {pending_key})
    AND (league, ended, game_id, r.games, r.guesses, started) = ({league}, :ended, :game, f.games, f.guesses, :started)

-- query: summaries_kept
SELECT (SELECT count(*) FROM outcomes WHERE player_id = :player)
     + (SELECT count(*) FROM streaks WHERE player_id = :player)
     + (SELECT count(*) FROM leaderboard_rows WHERE player_id = :player)

-- Counts over the whole club.

-- fragment: right_tallies
SELECT board, leaderboard, period, league, sort_key, count(*) AS players FROM leaderboard_rows
GROUP BY board, leaderboard, period, league, sort_key

-- fragment: right_totals
SELECT league, o.board, sum(games) FROM outcomes o CROSS JOIN players ON id = player_id GROUP BY 1, 2

-- fragment: kept_totals
SELECT * FROM board_totals WHERE games <> 0

-- fragment: right_entry_tallies
SELECT challenge_id, league, guesses, count(*), sum(rounds > 0), sum(rounds) FROM entries GROUP BY 1, 2, 3

-- fragment: kept_entry_tallies
SELECT * FROM entry_tallies WHERE players <> 0 OR finished <> 0 OR rounds <> 0

-- query: totals_differ
SELECT EXISTS ({right_totals} EXCEPT {kept_totals}) OR EXISTS ({kept_totals} EXCEPT {right_totals})
    OR EXISTS ({right_entry_tallies} EXCEPT {kept_entry_tallies})
    OR EXISTS ({kept_entry_tallies} EXCEPT {right_entry_tallies})

-- query: challenge_after
SELECT min(id) FROM challenges WHERE id > :id

-- query: entry_tallies_clear
DELETE FROM entry_tallies WHERE challenge_id = :id

-- query: entry_tallies_fill
INSERT INTO entry_tallies SELECT * FROM ({right_entry_tallies}) WHERE challenge_id = :id

-- query: totals_clear
DELETE FROM board_totals

-- query: totals_fill
INSERT INTO board_totals {right_totals}

-- query: tallies_differ
SELECT (SELECT count(*) FROM tallies) <> (SELECT count(*) FROM ({right_tallies}))
    OR EXISTS (SELECT 1 FROM ({right_tallies}) AS r LEFT JOIN tallies AS t
               USING (board, leaderboard, period, league, sort_key)
               WHERE t.players IS NOT r.players)

-- fragment: next_leaderboard
WHERE (board, leaderboard, period) > (:board, :leaderboard, :period) ORDER BY board, leaderboard, period LIMIT 1

-- The one after that of the parameters, whether it has rows or only tallies.
-- query: leaderboard_after
SELECT * FROM (SELECT board, leaderboard, period FROM leaderboard_rows INDEXED BY leaderboard_in_order {next_leaderboard})
UNION ALL SELECT * FROM (SELECT board, leaderboard, period FROM tallies {next_leaderboard})
ORDER BY board, leaderboard, period LIMIT 1

-- query: tallies_clear
DELETE FROM tallies WHERE (board, leaderboard, period) = (:board, :leaderboard, :period)

-- query: tallies_fill
INSERT INTO tallies SELECT board, leaderboard, period, league, sort_key, count(*) FROM leaderboard_rows
WHERE (board, leaderboard, period) = (:board, :leaderboard, :period) GROUP BY league, sort_key
