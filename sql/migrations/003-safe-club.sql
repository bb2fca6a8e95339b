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
CREATE INDEX games_made_from_challenge ON games (source_challenge_id, player_id) WHERE source_challenge_id IS NOT NULL;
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

-- How many of a retry's first moves were copied, and so say nothing of its player's habits.
ALTER TABLE games ADD COLUMN copied_moves INTEGER NOT NULL DEFAULT 0;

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
CREATE TRIGGER request_key_reused AFTER UPDATE OF created ON request_keys BEGIN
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

-- A guest is a player with no account. Their name is "Guest (ID)", which no player's can be.
ALTER TABLE players ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN nickname TEXT;
ALTER TABLE players ADD COLUMN last_used INTEGER; -- of a guest
CREATE INDEX guests_by_use ON players (last_used) WHERE guest;
CREATE INDEX players_listed ON players (order_key, name_key) WHERE NOT guest;

-- When each address will have its whole allowance of something again.
CREATE TABLE allowances (
    kind TEXT NOT NULL,
    source TEXT NOT NULL,
    whole_at INTEGER NOT NULL,
    PRIMARY KEY (kind, source)
) STRICT, WITHOUT ROWID;
CREATE INDEX allowances_by_time ON allowances (whole_at);

-- Which tables a player is in: 0 the people's, 1 the bots', and none if they are banned (2) or a guest (4).
-- The summary rows copy it. An entry is in league 3 if it is a teacher's, and a guest's is in the standings
-- of a challenge, though not of a daily.
ALTER TABLE players ADD COLUMN league INTEGER AS (CASE WHEN banned THEN 2 WHEN guest THEN 4 ELSE bot END);
CREATE VIEW entry_leagues AS
SELECT p.id AS player_id, c.id AS challenge_id,
    CASE WHEN teacher THEN 3 WHEN league = 4 AND daily_date IS NULL THEN 0 ELSE league END AS league
FROM players p, challenges c;

DROP TRIGGER league_changed;
DROP TRIGGER league_changing;
DROP TRIGGER outcome_added;
DROP TRIGGER outcome_changed;
DROP TRIGGER outcome_removed;

-- A player's outcomes leave the totals while their old league is still known, and the program then works
-- them out afresh.
CREATE TRIGGER league_changing BEFORE UPDATE OF bot, banned, guest ON players
WHEN (new.bot, new.banned, new.guest) <> (old.bot, old.banned, old.guest) BEGIN
    DELETE FROM outcomes WHERE player_id = old.id;
END;

CREATE TRIGGER league_changed AFTER UPDATE OF bot, banned, guest, teacher ON players
WHEN new.league <> old.league OR new.teacher <> old.teacher BEGIN
    UPDATE ratings SET league = new.league WHERE player_id = new.id;
    UPDATE puzzle_ratings SET league = new.league WHERE player_id = new.id;
    UPDATE entries SET league = (SELECT l.league FROM entry_leagues l
                                 WHERE (l.player_id, l.challenge_id) = (new.id, entries.challenge_id))
    WHERE player_id = new.id AND NOT as_teacher;
END;

CREATE TRIGGER outcome_added AFTER INSERT ON outcomes BEGIN
    INSERT INTO board_totals SELECT league, new.board, new.games FROM players WHERE id = new.player_id
    ON CONFLICT DO UPDATE SET games = games + excluded.games;
END;

CREATE TRIGGER outcome_changed AFTER UPDATE ON outcomes BEGIN
    UPDATE board_totals SET games = games + new.games - old.games
    WHERE board = new.board AND league = (SELECT league FROM players WHERE id = new.player_id);
END;

CREATE TRIGGER outcome_removed AFTER DELETE ON outcomes BEGIN
    UPDATE board_totals SET games = games - old.games
    WHERE board = old.board AND league = (SELECT league FROM players WHERE id = old.player_id);
END;

-- The key ends a challenge's link. One that is unlisted is opened by nothing else.
ALTER TABLE challenges ADD COLUMN key TEXT;
ALTER TABLE challenges ADD COLUMN unlisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN makers_code INTEGER NOT NULL DEFAULT 0; -- its maker chose the secret
ALTER TABLE challenges ADD COLUMN for_guests INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN again_id INTEGER REFERENCES challenges ON DELETE SET NULL;
UPDATE challenges SET key = lower(hex(randomblob(12))), for_guests = NOT by_staff AND group_name IS NULL
WHERE daily_date IS NULL;
CREATE UNIQUE INDEX challenges_by_key ON challenges (key) WHERE key IS NOT NULL;
CREATE INDEX challenges_listed ON challenges (closes) WHERE NOT closed AND NOT unlisted;
CREATE INDEX challenges_by_maker ON challenges (maker_id) WHERE maker_id IS NOT NULL;
CREATE INDEX challenges_by_successor ON challenges (again_id) WHERE again_id IS NOT NULL;
DROP INDEX challenges_closed;
CREATE INDEX challenges_closed ON challenges (closes) WHERE closed AND daily_date IS NULL AND NOT unlisted;

-- The ranking is now by skill, which each row gets when it is first needed: see summaries.sql for the sort key.
DROP TABLE strengths_due;
DELETE FROM leaderboard_rows WHERE leaderboard = 'strength';
DELETE FROM tallies WHERE leaderboard IN ('ranking', 'strength');
UPDATE leaderboard_rows SET sort_key = 2000 WHERE leaderboard = 'ranking';
INSERT INTO tallies SELECT board, leaderboard, period, league, sort_key, count(*) FROM leaderboard_rows
WHERE leaderboard = 'ranking' GROUP BY board, league;

-- A player's notes on an open game: the digits that they have crossed out, and the pegs that they hold.
ALTER TABLE games ADD COLUMN crossed TEXT;
ALTER TABLE games ADD COLUMN held TEXT;

-- A race is a challenge whose rounds everyone plays at once: see src/club/races/clock.c.
CREATE TABLE races (
    id INTEGER PRIMARY KEY REFERENCES challenges ON DELETE CASCADE,
    code TEXT NOT NULL,
    host_id INTEGER REFERENCES players ON DELETE SET NULL,
    seconds INTEGER NOT NULL, -- of a round
    state TEXT NOT NULL CHECK (state IN ('lobby', 'countdown', 'playing', 'results', 'finished')),
    round INTEGER NOT NULL,   -- 0 in the lobby
    deadline INTEGER,         -- at which the state ends by itself
    due INTEGER,              -- the deadline, or the computer's next guess if that is sooner
    paused INTEGER NOT NULL,
    locked INTEGER NOT NULL,
    revision INTEGER NOT NULL -- which counts everything that a page of the race could show
) STRICT;
CREATE INDEX races_by_code ON races (code);
CREATE UNIQUE INDEX races_under_way ON races (code) WHERE state <> 'finished';
CREATE INDEX races_due ON races (due) WHERE due IS NOT NULL;
CREATE INDEX races_by_host ON races (host_id) WHERE host_id IS NOT NULL;

CREATE TABLE racers (
    race_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    seat INTEGER NOT NULL, -- from 1, in the order of joining
    part TEXT NOT NULL CHECK (part IN ('racing', 'screen', 'left', 'removed')),
    PRIMARY KEY (race_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX racers_by_player ON racers (player_id, race_id);

-- The guesses that the computer is still to make, each so many milliseconds into its round.
CREATE TABLE planned_guesses (
    race_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    round INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    guess TEXT NOT NULL,
    PRIMARY KEY (race_id, round, ms, player_id)
) STRICT, WITHOUT ROWID;

-- A player has been in a group, or in none, from a moment until their next row. Their first is when they came.
CREATE TABLE memberships (
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    group_key TEXT,
    since INTEGER NOT NULL
) STRICT;
CREATE INDEX memberships_of_player ON memberships (player_id, since);
CREATE INDEX memberships_of_group ON memberships (group_key) WHERE group_key IS NOT NULL;

-- Earlier formats kept no dates, but an entry has the group that its player was in. So each move is put just after
-- the last challenge that was played in the old group.
INSERT INTO memberships (player_id, group_key, since)
SELECT player_id, group_key, ifnull(lag(last_close) OVER (PARTITION BY player_id ORDER BY last_close) + 1, 0)
FROM (SELECT e.player_id, e.group_key, max(iif(c.closed, c.closes, c.opened)) AS last_close
      FROM entries e JOIN challenges c ON c.id = e.challenge_id JOIN players p ON p.id = e.player_id
      WHERE e.group_key IS NOT p.group_key AND c.daily_date IS NULL GROUP BY e.player_id, e.group_key
      UNION ALL SELECT id, group_key, 9e18 FROM players);

-- More time in a challenge for one player: see src/club/school/deadlines.c.
CREATE TABLE extensions (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    closes INTEGER, -- null once that has passed
    PRIMARY KEY (challenge_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX extensions_due ON extensions (closes) WHERE closes IS NOT NULL;
CREATE INDEX extensions_of_player ON extensions (player_id);
ALTER TABLE challenges ADD COLUMN first_closed INTEGER;       -- if it was opened again after its secrets were shown
ALTER TABLE games ADD COLUMN late INTEGER NOT NULL DEFAULT 0;          -- it was begun after that, and has a secret of its own

-- An ID is kept as the list wrote it, and its key has no leading zeros. Two classes may use the same one.
CREATE TABLE new_listings (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    case_key TEXT NOT NULL,
    surname TEXT,
    pupil_id TEXT,
    id_key TEXT,
    email_key TEXT
) STRICT;
INSERT INTO new_listings SELECT player_id, name, case_key, surname, id_key, nullif(ltrim(id_key, '0'), ''), email_key FROM listings;
UPDATE new_listings SET pupil_id = NULL, id_key = NULL
WHERE id_key IS NULL OR replace(replace(replace(trim(id_key, '#?'), '/', ''), '.', ''), ' ', '') IN
    ('', 'na', 'nd', 'none', 'null', 'nil', 'no', 'tbc', 'tbd', 'unknown', 'pending', 'x', 'xx', 'xxx', 'ninguno',
     'pendiente', 'sinid', 'cap', 'pendent');
DROP TABLE listings;
ALTER TABLE new_listings RENAME TO listings;
CREATE INDEX listings_by_name ON listings (case_key);
CREATE INDEX listings_by_id ON listings (id_key) WHERE id_key IS NOT NULL;
CREATE INDEX listings_by_email ON listings (email_key) WHERE email_key IS NOT NULL;

-- A link with which people make their own accounts, even while sign-up is closed.
CREATE TABLE invitations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    group_name TEXT,
    closes INTEGER NOT NULL,
    uses INTEGER NOT NULL,
    uses_left INTEGER NOT NULL,
    withdrawn INTEGER NOT NULL DEFAULT 0
) STRICT;
ALTER TABLE players ADD COLUMN invitation_id INTEGER REFERENCES invitations;
CREATE INDEX players_by_invitation ON players (invitation_id) WHERE invitation_id IS NOT NULL;

-- When the last backup was made. And a count that /healthz raises, since SQLite skips a write that changes nothing.
ALTER TABLE settings ADD COLUMN backed_up INTEGER;
ALTER TABLE settings ADD COLUMN health_checks INTEGER NOT NULL DEFAULT 0;

ALTER TABLE players ADD COLUMN moderator INTEGER NOT NULL DEFAULT 0;

CREATE TABLE blocks (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    blocked_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player_id, blocked_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_of_blocked ON blocks (blocked_id);

-- Who wrote the title. A challenge that is played again has another maker, but the same author.
ALTER TABLE challenges ADD COLUMN author_id INTEGER REFERENCES players ON DELETE SET NULL;
UPDATE challenges SET author_id = maker_id;
CREATE INDEX challenges_of_author ON challenges (author_id) WHERE author_id IS NOT NULL;

-- What teachers, moderators and the owner have done. Names are as they were then.
CREATE TABLE staff_log (
    id INTEGER PRIMARY KEY,
    moment INTEGER NOT NULL,
    who TEXT, -- null for the owner, if nobody was logged in
    role TEXT NOT NULL,
    action TEXT NOT NULL,
    subject TEXT,
    detail TEXT,
    who_id INTEGER REFERENCES players ON DELETE SET NULL,
    subject_id INTEGER REFERENCES players ON DELETE SET NULL
) STRICT;
CREATE INDEX staff_log_by_who ON staff_log (who_id) WHERE who_id IS NOT NULL;
CREATE INDEX staff_log_by_subject ON staff_log (subject_id) WHERE subject_id IS NOT NULL;
CREATE INDEX staff_log_by_time ON staff_log (moment);
