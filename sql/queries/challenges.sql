-- fragment: challenge_columns
SELECT c.id, daily_date, title, c.board, rounds, separate, maker_id, ifnull(p.nickname, p.name) AS maker,
       p.guest AS maker_is_guest, p.banned, author_id, (SELECT banned FROM players WHERE id = author_id) AS author_banned,
       c.group_name, opened, closes, closed, by_staff, key, unlisted, makers_code, for_guests, again_id,
       first_closed IS NOT NULL AS reopened,
       EXISTS (SELECT 1 FROM extensions WHERE challenge_id = c.id) AS has_extensions,
       r.id IS NOT NULL AS is_race, r.round + (r.state IN ('results', 'finished')) AS first_sealed_round
FROM challenges c LEFT JOIN players p ON p.id = maker_id LEFT JOIN races r ON r.id = c.id

-- query: challenge
{challenge_columns} WHERE c.id = :id

-- query: challenge_with_key
{challenge_columns} WHERE key = :key

-- query: challenges_unlisted_of
{challenge_columns}
WHERE unlisted AND r.id IS NULL AND c.id IN (SELECT id FROM challenges WHERE maker_id = :player
                            UNION SELECT challenge_id FROM entries WHERE player_id = :player)
ORDER BY c.id DESC LIMIT :limit

-- query: daily
{challenge_columns} WHERE daily_date = :date

-- query: daily_latest
SELECT max(daily_date) FROM challenges WHERE daily_date <= :date AND opened <= :now

-- query: challenges_open_count
SELECT count(*) FROM challenges WHERE maker_id = :player AND NOT closed

-- A daily is closed only by the clock, so one that has closed too soon did so while that was wrong.
-- fragment: overdue_challenge
coalesce((SELECT id FROM challenges WHERE NOT closed AND closes <= :now ORDER BY closes LIMIT 1),
         (SELECT id FROM challenges WHERE daily_date >= :now / 86400000 - 2 AND closed AND closes > :now))

-- query: challenge_overdue
{challenge_columns} WHERE c.id = {overdue_challenge}

-- query: challenges_open
{challenge_columns} WHERE NOT closed AND NOT unlisted AND (+daily_date IS NOT NULL) = :dailies ORDER BY closes LIMIT :limit

-- query: challenges_closed
{challenge_columns}
WHERE c.id IN (SELECT id FROM challenges INDEXED BY challenges_closed WHERE closed AND daily_date IS NULL AND NOT unlisted
               ORDER BY closes DESC, id LIMIT :limit)
ORDER BY closes DESC, c.id

-- query: challenge_add
INSERT INTO challenges (daily_date, title, board, rounds, separate, maker_id, group_name, opened,
                        closes, closed, by_staff, key, unlisted, makers_code, for_guests, author_id)
VALUES (:date, :title, :board, :rounds, :separate, :maker, :group_name, :opened, :closes, :closed, :by_staff,
    :key, :unlisted, :makers_code, :for_guests, :author)

-- query: open_round_with_secret
SELECT c.id FROM challenges c JOIN challenge_secrets s ON s.challenge_id = c.id
WHERE (NOT c.closed OR c.id IN (SELECT challenge_id FROM extensions WHERE closes IS NOT NULL))
  AND c.board = :board AND s.secret = :secret AND c.opened / 1000 <= :started / 1000

-- query: challenge_save
UPDATE challenges SET title = :title, opened = :opened, closes = :closes, closed = :closed,
    first_closed = iif(:reopened, ifnull(first_closed, closes), NULL), again_id = :again, author_id = :author
WHERE id = :id

-- query: challenge_secret
SELECT secret FROM challenge_secrets WHERE challenge_id = :id AND round = :round

-- query: challenge_secret_add
INSERT INTO challenge_secrets VALUES (:id, :round, :secret)

-- query: challenge_progress
SELECT sum(state <> 'open') AS done, max(iif(state = 'open', id, 0)) AS open_game, max(id) AS last_game,
    sum(counted_guesses) AS guesses
FROM games WHERE challenge_id = :id AND player_id = :player

-- query: challenge_played_as_guest
SELECT 1 FROM games WHERE source_challenge_id = :id AND player_id = :player AND kind <> 'solo' AND practice

-- query: challenge_games
SELECT id FROM games WHERE challenge_id = :id AND player_id = :player ORDER BY round

-- query: challenge_is_played_out
SELECT count(*) > 1 AND min(rounds) = :rounds FROM entries WHERE challenge_id = :id

-- query: unfinished_daily
SELECT daily_date FROM games g INDEXED BY games_open CROSS JOIN challenges c ON c.id = g.challenge_id
WHERE g.player_id = :player AND g.state = 'open' AND g.kind = 'daily' ORDER BY daily_date LIMIT 1

-- query: challenge_overdue_games
SELECT id FROM games g WHERE challenge_id = :id AND state = 'open' AND NOT EXISTS (
    SELECT 1 FROM extensions x WHERE (x.challenge_id, x.player_id) = (:id, g.player_id) AND x.closes > :moment)

-- query: challenge_secret_is_in_play
SELECT 1 FROM extensions x CROSS JOIN games g ON (g.challenge_id, g.player_id) = (x.challenge_id, x.player_id)
WHERE x.challenge_id = :id AND g.state = 'open' AND NOT g.late

-- query: challenge_has_entries
SELECT 1 FROM entries WHERE challenge_id = :id LIMIT 1

-- A round that was lost to the clock has tries left.
-- fragment: cut_short_round
SELECT id FROM games WHERE challenge_id = :id AND player_id = :player AND state = 'lost' AND guesses + 1 < counted_guesses

-- query: round_cut_short
{cut_short_round}

-- query: round_release
UPDATE games SET source_challenge_id = challenge_id, source_round = round, challenge_id = NULL, round = NULL
WHERE id = :game

-- query: extension
SELECT closes FROM extensions WHERE challenge_id = :id AND player_id = :player

-- query: extension_save
REPLACE INTO extensions VALUES (:id, :player, :closes)

-- query: extension_remove
DELETE FROM extensions WHERE challenge_id = :id AND player_id = :player

-- query: extension_overdue
SELECT challenge_id, closes FROM extensions WHERE closes <= :now ORDER BY closes LIMIT 1

-- query: extensions_end
UPDATE extensions SET closes = NULL WHERE challenge_id = :id AND closes <= :moment

-- query: extensions_of_challenge
SELECT p.name AS player, x.closes AS "closes:moment" FROM extensions x CROSS JOIN players p ON p.id = x.player_id
WHERE challenge_id = :id AND x.closes IS NOT NULL ORDER BY p.order_key

-- query: challenges_open_for
{challenge_columns} WHERE NOT closed AND NOT unlisted AND +daily_date IS NULL
UNION ALL
{challenge_columns}
WHERE closed AND c.id IN (SELECT challenge_id FROM extensions WHERE player_id = :player AND closes IS NOT NULL)
ORDER BY closes

-- fragment: right_entries
SELECT challenge_id, player_id, rounds, won, guesses, ms / 1000 AS seconds, ms, last_game_id, unused_tries
FROM (SELECT g.challenge_id, g.player_id, sum(g.state <> 'open') AS rounds, sum(g.state = 'won') AS won,
             sum(iif(g.state = 'won', g.guesses, 0))
                 + (c.rounds - sum(g.state = 'won')) * (substr(c.board, instr(c.board, '/') + 1) + 1) AS guesses,
             sum(coalesce(g.ms, (SELECT max(ms) FROM moves WHERE game_id = g.id), 0)) AS ms,
             max(g.id) AS last_game_id,
          (c.rounds - sum(g.state = 'won')) * substr(c.board, instr(c.board, '/') + 1)
              - sum(iif(g.state = 'won', 0, (SELECT count(*) FROM moves WHERE game_id = g.id))) AS unused_tries
      FROM games g CROSS JOIN challenges c ON c.id = g.challenge_id
      WHERE g.challenge_id = :id AND g.player_id = :player GROUP BY g.challenge_id)

-- query: entry_save
INSERT INTO entries
SELECT challenge_id, player_id, group_key, teacher,
    (SELECT l.league FROM entry_leagues l WHERE (l.player_id, l.challenge_id) = (:player, :id)), rounds, won,
       guesses, seconds, ms, worked.last_game_id, unused_tries
FROM ({right_entries}) worked CROSS JOIN players ON id = player_id WHERE true
ON CONFLICT DO UPDATE
SET as_teacher = as_teacher OR excluded.as_teacher, league = iif(as_teacher, 3, excluded.league),
    (rounds, won, guesses, seconds, ms, last_game_id, unused_tries) = (excluded.rounds, excluded.won,
        excluded.guesses, excluded.seconds, excluded.ms, excluded.last_game_id, excluded.unused_tries)

-- query: entry_differs
SELECT EXISTS ({right_entries} EXCEPT
               SELECT challenge_id, player_id, rounds, won, guesses, seconds, ms, last_game_id, unused_tries FROM entries
               WHERE challenge_id = :id AND player_id = :player)

-- query: challenges_played
SELECT DISTINCT challenge_id AS id FROM games WHERE player_id = :player AND challenge_id IS NOT NULL

-- fragment: standing_columns
ifnull(p.nickname, p.name) AS player, e.rounds, e.guesses, e.seconds, e.won, e.last_game_id AS game_id,
p.guest AS "guest:bool", p.id = :player AS "is_own:bool"

-- fragment: ranked_standings
SELECT rank() OVER (ORDER BY e.guesses, e.unused_tries, e.seconds) AS rank, {standing_columns}

-- query: standings
{ranked_standings}
FROM (SELECT * FROM entries WHERE challenge_id = :id AND league = :bots
      ORDER BY guesses, unused_tries, seconds, ms, last_game_id LIMIT :limit) e
CROSS JOIN players p ON p.id = e.player_id
ORDER BY rank, e.ms, e.last_game_id

-- A pupil who has changed group stays with the one that they played in.
-- query: standings_of_group
{ranked_standings}
FROM entries e CROSS JOIN players p ON p.id = e.player_id
WHERE challenge_id = :id AND e.league = :bots AND :group_key IN (p.group_key, e.group_key)
ORDER BY rank, e.ms, e.last_game_id

-- The two counts are apart because one comparison of pairs would read every entry that ties.
-- query: standing
SELECT 1 + (SELECT ifnull(sum(players), 0) FROM entry_tallies
            WHERE challenge_id = :id AND league = :bots AND guesses < e.guesses)
         + (SELECT count(*) FROM entries
            WHERE challenge_id = :id AND league = :bots AND guesses = e.guesses AND unused_tries < e.unused_tries)
         + (SELECT count(*) FROM entries
            WHERE challenge_id = :id AND league = :bots AND guesses = e.guesses AND unused_tries = e.unused_tries
                  AND seconds < e.seconds) AS rank,
       {standing_columns}
FROM entries e CROSS JOIN players p ON p.id = e.player_id
WHERE challenge_id = :id AND player_id = :player AND e.league = :bots

-- query: challenge_games_release
UPDATE games SET challenge_id = NULL, round = NULL WHERE challenge_id = :id

-- query: challenge_entries_delete
DELETE FROM entries WHERE challenge_id = :id

-- query: challenge_secrets_delete
DELETE FROM challenge_secrets WHERE challenge_id = :id

-- query: challenge_delete
DELETE FROM challenges WHERE id = :id

-- query: challenge_titles_remove
UPDATE challenges SET title = 'Challenge ' || id, author_id = NULL
WHERE author_id = :player AND (:title IS NULL OR title = :title)

-- fragment: won_daily_before
EXISTS (SELECT 1 FROM challenges c JOIN games g ON g.challenge_id = c.id
        WHERE c.daily_date = day - 1 AND g.player_id = :player AND g.state = 'won')

-- The days won in a row up to :date.
-- query: daily_streak
WITH RECURSIVE days (day) AS (
    SELECT :date + 1 UNION ALL SELECT day - 1 FROM days WHERE {won_daily_before})
SELECT count(*) - 1 FROM days
