-- Whether a teacher or the owner has set `signup`. If not, a class list closes it. Earlier formats cannot
-- tell, and format 1 kept nothing of a class list but its groups.
ALTER TABLE settings ADD COLUMN signup_chosen INTEGER NOT NULL DEFAULT 0;
UPDATE settings SET signup_open = 0
WHERE EXISTS (SELECT 1 FROM listings) OR EXISTS (SELECT 1 FROM players WHERE group_key IS NOT NULL);

-- Whether the player wants the browser to keep the login after it closes, as all did in format 2.
ALTER TABLE sessions ADD COLUMN remembered INTEGER NOT NULL DEFAULT 1;

-- A game that was made from a round of a challenge, as a retry is, is sealed with that round.
ALTER TABLE games ADD COLUMN source_challenge_id INTEGER REFERENCES challenges ON DELETE SET NULL;
ALTER TABLE games ADD COLUMN source_round INTEGER;
CREATE INDEX games_made_from_challenge ON games (source_challenge_id) WHERE source_challenge_id IS NOT NULL;
-- Earlier formats did not note a retry's source, but the moves that it copied took no time.
UPDATE games SET (source_challenge_id, source_round) = (source.challenge_id, source.round)
FROM (SELECT retry.id, g.challenge_id, max(g.round) AS round
      FROM challenges c CROSS JOIN games g ON g.challenge_id = c.id
          CROSS JOIN moves m ON m.game_id = g.id AND m.number = 1
          JOIN (SELECT id, board, started, guess, clue FROM games CROSS JOIN moves ON game_id = id AND number = 1
                WHERE practice AND moves.ms = 0) retry
              ON (retry.board, retry.guess, retry.clue) = (g.board, m.guess, m.clue) AND retry.id > g.id
      WHERE NOT c.closed GROUP BY retry.id) source
WHERE games.id = source.id;

-- The word of `play --seed`.
ALTER TABLE games ADD COLUMN seed TEXT;

-- Whether a duel or a puzzle counts for a rating now depends on its board too. What has counted stays.
ALTER TABLE duels ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
UPDATE duels SET rated = iif(state = 'finished',
    EXISTS (SELECT 1 FROM duel_seats WHERE duel_id = duels.id AND duels_before IS NOT NULL),
    board_is_rated(board)
        AND NOT EXISTS (SELECT 1 FROM duel_seats JOIN players p ON p.id = player_id WHERE duel_id = duels.id AND p.bot));
ALTER TABLE puzzles ADD COLUMN is_rated INTEGER NOT NULL DEFAULT 0;
UPDATE puzzles SET is_rated = rated AND (state <> 'open' OR board_is_rated(board));
ALTER TABLE puzzles DROP COLUMN rated;
ALTER TABLE puzzles RENAME COLUMN is_rated TO rated;

-- The one rematch of a duel. In earlier formats it was any later duel of the same two that was under way.
ALTER TABLE duels ADD COLUMN rematch_id INTEGER;
UPDATE duels SET rematch_id = later.rematch_id
FROM (SELECT old.duel_id, min(d.id) AS rematch_id
      FROM duels d CROSS JOIN duel_seats a ON a.duel_id = d.id AND a.seat = 0
          CROSS JOIN duel_seats b ON b.duel_id = d.id AND b.seat = 1
          CROSS JOIN duel_seats old ON old.player_id = a.player_id AND old.duel_id < d.id
          CROSS JOIN duel_seats other ON other.duel_id = old.duel_id AND other.player_id = b.player_id
      WHERE d.state IN ('invited', 'playing') GROUP BY old.duel_id) later
WHERE id = later.duel_id AND state NOT IN ('invited', 'playing');

-- Whether the two players take turns at one keyboard, and how often that has begun or ended. A session
-- may play for both only while the count is the one that it began with.
ALTER TABLE duels ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN sharing_changes INTEGER NOT NULL DEFAULT 0;
UPDATE duels SET shared = 1 WHERE id IN (SELECT json_extract(state, '$.guest_duel') FROM sessions WHERE json_valid(state));

-- The tries that were not made in the rounds that were not won. Of equal totals, the fewest come first.
ALTER TABLE entries ADD COLUMN unused_tries INTEGER NOT NULL DEFAULT 0;
UPDATE entries SET unused_tries =
    (SELECT (c.rounds - entries.won) * substr(c.board, instr(c.board, '/') + 1) FROM challenges c WHERE id = challenge_id)
    - (SELECT count(*) FROM games g CROSS JOIN moves ON game_id = g.id
       WHERE g.challenge_id = entries.challenge_id AND g.player_id = entries.player_id AND state <> 'won');
DROP INDEX entries_in_order;
CREATE INDEX entries_in_order ON entries (challenge_id, league, guesses, unused_tries, seconds, ms, last_game_id);

-- A lucky win among thrown games is no longer a high score.
INSERT OR IGNORE INTO summaries_due
SELECT player_id FROM games WHERE ranked AND state = 'resigned' AND guesses BETWEEN 1 AND 3
GROUP BY player_id HAVING count(*) >= 3;

-- The requests that came with a key and changed something: see src/club/request_keys.c.
CREATE TABLE request_keys (
    id TEXT PRIMARY KEY,
    created INTEGER NOT NULL,
    answer TEXT NOT NULL -- encrypted
) STRICT;
CREATE INDEX request_keys_by_age ON request_keys (created);
CREATE TRIGGER request_key_added AFTER INSERT ON request_keys BEGIN
    DELETE FROM request_keys WHERE created <= new.created - 86400000;
END;

-- Plainer names.
ALTER TABLE figures RENAME TO adjusted_guesses;
ALTER TABLE rungs RENAME TO leaderboard_rows;
DROP TRIGGER rung_added;
DROP TRIGGER rung_removed;
DROP INDEX rungs_in_order;
DROP INDEX rungs_by_time;
ALTER TABLE leaderboard_rows RENAME COLUMN ladder TO leaderboard;
ALTER TABLE tallies RENAME COLUMN ladder TO leaderboard;
CREATE INDEX leaderboard_in_order ON leaderboard_rows (board, leaderboard, period, league, sort_key, ended, game_id, started);
CREATE INDEX leaderboard_by_time ON leaderboard_rows (board, ended) WHERE leaderboard = 'all';

CREATE TRIGGER leaderboard_row_added AFTER INSERT ON leaderboard_rows BEGIN
    INSERT INTO tallies VALUES (new.board, new.leaderboard, new.period, new.league, new.sort_key, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;

-- A row is never updated: it is replaced, which with recursive_triggers fires both of these.
CREATE TRIGGER leaderboard_row_removed AFTER DELETE ON leaderboard_rows BEGIN
    UPDATE tallies SET players = players - 1
    WHERE (board, leaderboard, period, league, sort_key) = (old.board, old.leaderboard, old.period, old.league, old.sort_key);
    DELETE FROM tallies
    WHERE (board, leaderboard, period, league, sort_key, players)
        = (old.board, old.leaderboard, old.period, old.league, old.sort_key, 0);
END;
