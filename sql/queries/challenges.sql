-- fragment: challenge_columns
SELECT c.id, daily_date, title, c.board, rounds, separate, maker_id, p.name AS maker, c.group_name,
       opened, closes, closed
FROM challenges c LEFT JOIN players p ON p.id = maker_id

-- query: challenge
{challenge_columns} WHERE c.id = :id

-- query: daily
{challenge_columns} WHERE daily_date = :date

-- query: daily_latest
SELECT max(daily_date) FROM challenges WHERE daily_date <= :date

-- query: challenges_open_count
SELECT count(*) FROM challenges WHERE maker_id = :player AND NOT closed

-- query: challenge_overdue
{challenge_columns} WHERE NOT closed AND closes <= :now ORDER BY closes LIMIT 1

-- query: challenges_open
{challenge_columns} WHERE NOT closed AND (+daily_date IS NOT NULL) = :dailies ORDER BY closes

-- query: challenges_closed
{challenge_columns} WHERE closed AND daily_date IS NULL ORDER BY closes DESC LIMIT :limit

-- query: challenge_add
INSERT INTO challenges (daily_date, title, board, rounds, separate, maker_id, group_name, opened,
                        closes, closed)
VALUES (:date, :title, :board, :rounds, :separate, :maker, :group_name, :opened, :closes, :closed)

-- query: open_round_with_secret
SELECT c.id FROM challenges c JOIN challenge_secrets s ON s.challenge_id = c.id
WHERE NOT c.closed AND c.board = :board AND s.secret = :secret AND c.opened / 1000 <= :started / 1000

-- query: challenge_save
UPDATE challenges SET closes = :closes, closed = :closed WHERE id = :id

-- query: challenge_secret
SELECT secret FROM challenge_secrets WHERE challenge_id = :id AND round = :round

-- query: challenge_secret_add
INSERT INTO challenge_secrets VALUES (:id, :round, :secret)

-- query: challenge_progress
SELECT sum(state <> 'open') AS done, max(iif(state = 'open', id, 0)) AS open_game,
       sum(counted_guesses) AS guesses
FROM games WHERE challenge_id = :id AND player_id = :player

-- query: challenge_open_games
SELECT id FROM games WHERE challenge_id = :id AND state = 'open'

-- A round that was not won, begun or not, counts as :penalty guesses.
-- fragment: challenge_totals
SELECT player_id, sum(state <> 'open') AS rounds, sum(state = 'won') AS won,
       sum(iif(state = 'won', guesses, 0)) + (:rounds - sum(state = 'won')) * :penalty AS guesses,
       sum(coalesce(g.ms, (SELECT max(ms) FROM moves WHERE game_id = g.id), 0)) AS ms,
       max(g.id) AS last_game_id
FROM games g WHERE challenge_id = :id GROUP BY player_id

-- query: standings
SELECT rank() OVER (ORDER BY t.guesses, t.ms / 1000) AS rank, p.name AS player, t.rounds, t.guesses,
       t.ms / 1000 AS seconds, t.won, t.last_game_id AS game_id
FROM ({challenge_totals}) t JOIN players p ON p.id = t.player_id
WHERE p.bot = :bots AND NOT p.banned AND (:group_key IS NULL OR p.group_key = :group_key)
ORDER BY rank, t.ms, t.last_game_id

-- fragment: won_daily_before
EXISTS (SELECT 1 FROM challenges c JOIN games g ON g.challenge_id = c.id
        WHERE c.daily_date = day - 1 AND g.player_id = :player AND g.state = 'won')

-- The days won in a row up to :date.
-- query: daily_streak
WITH RECURSIVE days (day) AS (
    SELECT :date + 1 UNION ALL SELECT day - 1 FROM days WHERE {won_daily_before})
SELECT count(*) - 1 FROM days
