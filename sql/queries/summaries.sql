-- Summaries are kept in two ways: a game at a time as each ends, and afresh from all of a player's
-- games. The second way serves imports, changes of zone, and the check on the first.

-- fragment: finished
FROM games WHERE player_id = :player AND ranked AND state <> 'open'

-- The moment by which games are put in order. It is the expression of the index games_ranked.
-- fragment: in_order
coalesce(counted_at, ended)

-- fragment: league
(SELECT CASE WHEN banned THEN 2 ELSE bot END FROM players WHERE id = :player)

-- fragment: periods
(SELECT column1 AS ladder, column2 AS number
 FROM (VALUES ('day', 0), ('week', 1), ('month', 2), ('all', 3)))

-- fragment: ranking_key
1.0 * sum(counted_guesses) / count(*) + 100 * (count(*) < :window)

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

-- query: best_add
REPLACE INTO rungs
SELECT :player, :board, :ladder, :period, {league}, -:points, :ended, :game, NULL, NULL
WHERE NOT EXISTS (SELECT 1 FROM rungs WHERE player_id = :player AND board = :board
                  AND ladder = :ladder AND period = :period AND sort_key <= -:points)

-- query: ranking_add
REPLACE INTO rungs
SELECT :player, :board, 'ranking', 0, {league}, {ranking_key}, :ended, :game, count(*),
       sum(counted_guesses)
FROM (SELECT counted_guesses {finished} AND board = :board
      ORDER BY {in_order} DESC, id DESC LIMIT :window)

-- query: strength_due_add
INSERT OR IGNORE INTO strengths_due VALUES (:board, :player)

-- The figures of the games that the ranking goes by, for each board that the player has played.
-- fragment: windows
FROM streaks s
CROSS JOIN rungs k ON (k.player_id, k.board, k.ladder, k.period) = (:player, s.board, 'ranking', 0)
CROSS JOIN games g
    ON g.id IN (SELECT id {finished} AND board = s.board ORDER BY {in_order} DESC, id DESC LIMIT :window)
LEFT JOIN figures f ON f.game_id = g.id
WHERE s.player_id = :player

-- fragment: strength_columns
:player, s.board, 'strength', 0, k.league, strength_key(sum(f.adjusted), count(*)), k.ended, k.game_id,
count(*), sum(f.adjusted)

-- fragment: with_all_figures
GROUP BY s.board HAVING count(f.adjusted) = count(*)

-- query: strength_add
REPLACE INTO rungs SELECT {strength_columns} {windows} AND s.board = :board {with_all_figures}

-- query: strength_due_remove
DELETE FROM strengths_due WHERE board = :board AND player_id = :player

-- Afresh.

-- fragment: right_outcomes
SELECT :player, board, iif(state = 'won', guesses, 0) AS won_in, count(*), max(points)
{finished} GROUP BY board, won_in

-- A run is a game that was not won and the wins that follow it.
-- fragment: right_streaks
SELECT :player, board, sum(iif(latest, wins, 0)), max(wins), max(ended)
FROM (SELECT board, sum(won) AS wins, max(ended) AS ended, run = max(losses) AS latest
      FROM (SELECT board, won, ended, sum(NOT won) OVER in_order AS run,
                   sum(NOT won) OVER (PARTITION BY board) AS losses
            FROM (SELECT board, id, {in_order} AS ended, state = 'won' AS won {finished}
                  UNION ALL SELECT '', id, {in_order}, state = 'won' {finished})
            WINDOW in_order AS (PARTITION BY board ORDER BY ended, id))
      GROUP BY board, run)
GROUP BY board

-- fragment: winning
board, points, ended, id, started, {in_order} - (points << 49) AS place {finished} AND state = 'won'

-- Beside min(), SQLite takes the other columns from the row that has it: the most points, and the first to get
-- them. The best of a longer period is the best of one of its days.
-- fragment: right_rungs
SELECT :player, board, ladder, period, {league}, -points, ended, id, NULL, NULL
FROM (SELECT board, ladder, period_start(number, started) AS period, points, ended, id, min(place)
      FROM (SELECT board, points, ended, id, started, min(place) AS place FROM (SELECT {winning})
            GROUP BY board, period_start(0, started)) CROSS JOIN {periods}
      GROUP BY board, ladder, period)
UNION ALL
SELECT :player, board, 'ranking', 0, {league}, sort_key, ended, id, games, guesses
FROM (SELECT b.board, {ranking_key} AS sort_key, count(*) AS games, sum(counted_guesses) AS guesses,
             (SELECT id {finished} AND board = b.board ORDER BY {in_order} DESC, id DESC LIMIT 1) AS latest
      FROM (SELECT DISTINCT board {finished}) b
           CROSS JOIN games g ON g.id IN (SELECT id {finished} AND board = b.board
                                          ORDER BY {in_order} DESC, id DESC LIMIT :window)
      GROUP BY b.board)
     CROSS JOIN (SELECT id, ended FROM games) ON id = latest

-- This and the next go by the streaks and the ranking, so they come after those.
-- fragment: right_strengths
SELECT {strength_columns} {windows} {with_all_figures}

-- fragment: right_dues
SELECT s.board, :player {windows} GROUP BY s.board HAVING count(f.adjusted) < count(*)

-- fragment: dues
SELECT d.board, d.player_id FROM streaks s CROSS JOIN strengths_due d USING (board, player_id)
WHERE s.player_id = :player

-- query: dues_clear
DELETE FROM strengths_due WHERE (board, player_id) IN ({dues})

-- query: dues_fill
INSERT INTO strengths_due {right_dues}

-- query: strengths_fill
INSERT INTO rungs {right_strengths}

-- query: outcomes_clear
DELETE FROM outcomes WHERE player_id = :player

-- query: streaks_clear
DELETE FROM streaks WHERE player_id = :player

-- query: rungs_clear
DELETE FROM rungs WHERE player_id = :player

-- query: outcomes_fill
INSERT INTO outcomes {right_outcomes}

-- query: streaks_fill
INSERT INTO streaks {right_streaks}

-- query: rungs_fill
INSERT INTO rungs {right_rungs}

-- query: summaries_differ
WITH right_o AS ({right_outcomes}), kept_o AS (SELECT * FROM outcomes WHERE player_id = :player),
     right_s AS ({right_streaks}), kept_s AS (SELECT * FROM streaks WHERE player_id = :player),
     right_r AS ({right_rungs}),
     kept_r AS (SELECT * FROM rungs WHERE player_id = :player AND ladder <> 'strength'),
     due AS ({dues}),
     right_t AS (SELECT * FROM ({right_strengths}) WHERE board NOT IN (SELECT board FROM due)),
     kept_t AS (SELECT * FROM rungs WHERE player_id = :player AND ladder = 'strength'
                  AND board NOT IN (SELECT board FROM due))
SELECT EXISTS (SELECT * FROM right_o EXCEPT SELECT * FROM kept_o)
    OR EXISTS (SELECT * FROM kept_o EXCEPT SELECT * FROM right_o)
    OR EXISTS (SELECT * FROM right_s EXCEPT SELECT * FROM kept_s)
    OR EXISTS (SELECT * FROM kept_s EXCEPT SELECT * FROM right_s)
    OR EXISTS (SELECT * FROM right_r EXCEPT SELECT * FROM kept_r)
    OR EXISTS (SELECT * FROM kept_r EXCEPT SELECT * FROM right_r)
    OR EXISTS (SELECT * FROM right_t EXCEPT SELECT * FROM kept_t)
    OR EXISTS (SELECT * FROM kept_t EXCEPT SELECT * FROM right_t)
    OR EXISTS (SELECT * FROM ({right_dues}) EXCEPT SELECT * FROM due)

-- fragment: right_tallies
SELECT board, ladder, period, league, sort_key, count(*) AS players FROM rungs
GROUP BY board, ladder, period, league, sort_key

-- fragment: right_totals
SELECT iif(banned, 2, bot), o.board, sum(games) FROM outcomes o CROSS JOIN players ON id = player_id GROUP BY 1, 2

-- fragment: kept_totals
SELECT * FROM board_totals WHERE games <> 0

-- query: totals_differ
SELECT EXISTS ({right_totals} EXCEPT {kept_totals}) OR EXISTS ({kept_totals} EXCEPT {right_totals})

-- query: totals_clear
DELETE FROM board_totals

-- query: totals_fill
INSERT INTO board_totals {right_totals}

-- query: tallies_differ
SELECT (SELECT count(*) FROM tallies) <> (SELECT count(*) FROM ({right_tallies}))
    OR EXISTS (SELECT 1 FROM ({right_tallies}) AS r LEFT JOIN tallies AS t
               USING (board, ladder, period, league, sort_key)
               WHERE t.players IS NOT r.players)

-- fragment: next_ladder
WHERE (board, ladder, period) > (:board, :ladder, :period) ORDER BY board, ladder, period LIMIT 1

-- The one after that of the parameters, whether it has rungs or only tallies.
-- query: ladder_after
SELECT * FROM (SELECT board, ladder, period FROM rungs INDEXED BY rungs_in_order {next_ladder})
UNION ALL SELECT * FROM (SELECT board, ladder, period FROM tallies {next_ladder})
ORDER BY board, ladder, period LIMIT 1

-- query: tallies_clear
DELETE FROM tallies WHERE (board, ladder, period) = (:board, :ladder, :period)

-- query: tallies_fill
INSERT INTO tallies SELECT board, ladder, period, league, sort_key, count(*) FROM rungs
WHERE (board, ladder, period) = (:board, :ladder, :period) GROUP BY league, sort_key
