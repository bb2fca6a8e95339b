-- The functions name_*_key are the program's: see src/base/text/name.c. `name_key` stays the one that is
-- unique, since a club may already have two names that these keys make equal.
ALTER TABLE players ADD COLUMN order_key TEXT; -- alphabetical order, and so any letter case
ALTER TABLE players ADD COLUMN look_key TEXT;  -- equal for names that look the same
UPDATE players SET order_key = name_order_key(name), look_key = name_look_key(name);
CREATE INDEX players_in_order ON players (order_key, name_key);
CREATE INDEX players_by_look ON players (look_key);

-- By these an import knows the games that it has brought before.
CREATE TABLE former_names (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name_key TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, name_key)
) STRICT, WITHOUT ROWID;
CREATE INDEX former_names_by_key ON former_names (name_key);

ALTER TABLE games ADD COLUMN secret_given INTEGER NOT NULL DEFAULT 0; -- by `play --secret`

-- A player's ranked games count in the order in which they ended. If by the clock one ended no later
-- than the one before it, this is the moment that puts it in its place.
ALTER TABLE games ADD COLUMN counted_at INTEGER;
DROP INDEX games_ranked;
CREATE INDEX games_ranked ON games (player_id, board, coalesce(counted_at, ended))
    WHERE ranked AND state <> 'open';

-- In the ranking and in strength: when the latest game began, which decides the periods that it is in.
ALTER TABLE rungs ADD COLUMN started INTEGER;
DROP INDEX rungs_in_order;
UPDATE rungs SET started = (SELECT started FROM games WHERE id = game_id) WHERE ladder = 'ranking';
CREATE INDEX rungs_in_order ON rungs (board, ladder, period, league, sort_key, ended, game_id, started);

-- Format 1 kept no time for a duel, so its games stand in for it.
ALTER TABLE ratings ADD COLUMN last_duel INTEGER;
UPDATE ratings SET last_duel = coalesce(
    (SELECT max(g.ended) FROM duel_seats s JOIN games g ON g.duel_id = s.duel_id
     WHERE s.player_id = ratings.player_id AND s.duels_before IS NOT NULL),
    strftime('%s', 'now') * 1000);

-- Set by a teacher or the owner, and so marked in the gradebook. Format 1 cannot tell.
ALTER TABLE challenges ADD COLUMN by_staff INTEGER NOT NULL DEFAULT 1;
CREATE INDEX challenges_open_by_maker ON challenges (maker_id) WHERE NOT closed;

-- A banned player has no invitations.
UPDATE duels SET state = 'lapsed', news_for = 0
WHERE state = 'invited'
  AND id IN (SELECT duel_id FROM duel_seats JOIN players p ON p.id = player_id WHERE p.banned);
UPDATE duel_seats SET due = NULL
WHERE due IS NOT NULL AND duel_id IN (SELECT id FROM duels WHERE state = 'lapsed');

-- Sessions that outlast a process. Only the hash of each one's token is kept.
CREATE TABLE sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token_hash TEXT NOT NULL UNIQUE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    state TEXT NOT NULL, -- JSON
    expires INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_by_player ON sessions (player_id, expires);
CREATE INDEX sessions_by_expiry ON sessions (expires);

CREATE TRIGGER sessions_ended AFTER UPDATE OF password_hash, banned ON players
WHEN new.banned OR new.password_hash IS NOT old.password_hash BEGIN
    DELETE FROM sessions WHERE player_id = new.id;
END;

CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board TEXT NOT NULL,
    digits TEXT NOT NULL,
    secret TEXT NOT NULL,
    guesses TEXT NOT NULL, -- of the clues, with spaces between them
    level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 5),
    level_wanted INTEGER,
    game_id INTEGER,       -- the player's game that the clues come from
    hints INTEGER NOT NULL DEFAULT 0,
    rated INTEGER NOT NULL CHECK (rated = (game_id IS NULL AND hints = 0)),
    state TEXT NOT NULL CHECK (state IN ('open', 'solved', 'failed')),
    answer TEXT,
    rating_change REAL,
    ended INTEGER CHECK ((ended IS NULL) = (state = 'open'))
) STRICT;
CREATE INDEX puzzles_by_player ON puzzles (player_id);
CREATE INDEX puzzles_by_game ON puzzles (game_id) WHERE game_id IS NOT NULL;

CREATE TABLE puzzle_ratings (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    league INTEGER NOT NULL, -- as in rungs
    provisional INTEGER NOT NULL CHECK (provisional IN (0, 1)),
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    puzzles INTEGER NOT NULL,
    solved INTEGER NOT NULL
) STRICT;
CREATE INDEX puzzle_ratings_in_order ON puzzle_ratings (league, provisional, rating DESC);

-- A finished game's guesses with the luck taken out. It is added after the game has ended, or for a game
-- from an import or from format 1, when it is first needed.
CREATE TABLE figures (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    adjusted INTEGER NOT NULL, -- in millionths, so that sums are exact
    ignored INTEGER NOT NULL,  -- the guesses that an earlier clue had ruled out
    losses TEXT NOT NULL       -- of each guess, in thousandths, with a space after each
) STRICT;

-- Those whose rung on the ladder 'strength' is missing or behind. On that ladder a rung's `guesses` is
-- the sum of the figures.
CREATE TABLE strengths_due (
    board TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (board, player_id)
) STRICT, WITHOUT ROWID;
INSERT INTO strengths_due SELECT board, player_id FROM streaks WHERE board <> '';

-- The computer has an account for each level at which it has been duelled.
ALTER TABLE players ADD COLUMN rival_level INTEGER;
CREATE UNIQUE INDEX players_that_are_rivals ON players (rival_level) WHERE rival_level IS NOT NULL;

-- Tells one club's dailies from another's, if it has no title.
ALTER TABLE settings ADD COLUMN tag TEXT;
UPDATE settings SET tag = lower(hex(randomblob(2)));

ALTER TABLE players ADD COLUMN teacher INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN login TEXT; -- a short name to log in with, which is nobody else's name
ALTER TABLE players ADD COLUMN login_key TEXT;
CREATE UNIQUE INDEX players_by_login ON players (login_key) WHERE login_key IS NOT NULL;
CREATE INDEX players_that_teach ON players (id) WHERE teacher;

-- What the last class list said of a player. The keys are in folded case.
CREATE TABLE listings (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    case_key TEXT NOT NULL,
    surname TEXT,
    id_key TEXT UNIQUE,
    email_key TEXT
) STRICT;
CREATE INDEX listings_by_name ON listings (case_key);
CREATE INDEX listings_by_email ON listings (email_key) WHERE email_key IS NOT NULL;

ALTER TABLE settings ADD COLUMN coach INTEGER NOT NULL DEFAULT 1;
ALTER TABLE settings ADD COLUMN anyone_sets_challenges INTEGER NOT NULL DEFAULT 1;
ALTER TABLE settings ADD COLUMN visitors TEXT CHECK (visitors IN ('all', 'none'));
ALTER TABLE settings ADD COLUMN lang TEXT;
ALTER TABLE settings ADD COLUMN address TEXT;
ALTER TABLE settings ADD COLUMN served_at TEXT;       -- the address that the server last gave for others
ALTER TABLE settings ADD COLUMN invitation_hash TEXT; -- of the key that makes the first teacher

-- A player's part in a challenge or a daily. From `league` on it is a summary of their rounds, in which
-- one that is not won, begun or not, counts as tries + 1.
CREATE TABLE entries (
    challenge_id INTEGER NOT NULL REFERENCES challenges,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    group_key TEXT,           -- theirs when they began it
    as_teacher INTEGER NOT NULL, -- they could see the others' games at some time while they played
    league INTEGER NOT NULL,  -- as in rungs, and 3 for teachers
    rounds INTEGER NOT NULL,  -- finished
    won INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    last_game_id INTEGER NOT NULL,
    PRIMARY KEY (challenge_id, player_id)
) STRICT, WITHOUT ROWID;
INSERT INTO entries
SELECT challenge_id, player_id, group_key, 0, league, rounds, won, guesses, ms / 1000, ms, last_game_id
FROM (SELECT g.challenge_id, g.player_id, p.group_key, iif(p.banned, 2, p.bot) AS league,
             sum(g.state <> 'open') AS rounds, sum(g.state = 'won') AS won,
             sum(iif(g.state = 'won', g.guesses, 0))
                 + (c.rounds - sum(g.state = 'won')) * (substr(c.board, instr(c.board, '/') + 1) + 1) AS guesses,
             sum(coalesce(g.ms, (SELECT max(ms) FROM moves WHERE game_id = g.id), 0)) AS ms,
             max(g.id) AS last_game_id
      FROM games g JOIN challenges c ON c.id = g.challenge_id JOIN players p ON p.id = g.player_id
      WHERE g.challenge_id IS NOT NULL GROUP BY g.challenge_id, g.player_id);
CREATE INDEX entries_in_order ON entries (challenge_id, league, guesses, seconds, ms, last_game_id);
CREATE INDEX entries_by_player ON entries (player_id);

-- How many entries have each number of guesses, how many of those have finished a round, and their rounds.
CREATE TABLE entry_tallies (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    league INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    players INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    PRIMARY KEY (challenge_id, league, guesses)
) STRICT, WITHOUT ROWID;
INSERT INTO entry_tallies
SELECT challenge_id, league, guesses, count(*), sum(rounds > 0), sum(rounds) FROM entries GROUP BY 1, 2, 3;

CREATE TRIGGER entry_added AFTER INSERT ON entries BEGIN
    INSERT INTO entry_tallies VALUES (new.challenge_id, new.league, new.guesses, 1, new.rounds > 0, new.rounds)
    ON CONFLICT DO UPDATE SET players = players + 1, finished = finished + excluded.finished, rounds = rounds + new.rounds;
END;

CREATE TRIGGER entry_removed AFTER DELETE ON entries BEGIN
    UPDATE entry_tallies SET players = players - 1, finished = finished - (old.rounds > 0), rounds = rounds - old.rounds
    WHERE (challenge_id, league, guesses) = (old.challenge_id, old.league, old.guesses);
END;

CREATE TRIGGER entry_changed AFTER UPDATE ON entries
WHEN (new.league, new.guesses, new.rounds) <> (old.league, old.guesses, old.rounds) BEGIN
    UPDATE entry_tallies SET players = players - 1, finished = finished - (old.rounds > 0), rounds = rounds - old.rounds
    WHERE (challenge_id, league, guesses) = (old.challenge_id, old.league, old.guesses);
    INSERT INTO entry_tallies VALUES (new.challenge_id, new.league, new.guesses, 1, new.rounds > 0, new.rounds)
    ON CONFLICT DO UPDATE SET players = players + 1, finished = finished + excluded.finished, rounds = rounds + new.rounds;
END;

CREATE TRIGGER league_changed AFTER UPDATE OF bot, banned, teacher ON players
WHEN new.bot <> old.bot OR new.banned <> old.banned OR new.teacher <> old.teacher BEGIN
    UPDATE puzzle_ratings SET league = iif(new.banned, 2, new.bot) WHERE player_id = new.id;
    UPDATE entries SET league = iif(new.teacher OR as_teacher, 3, iif(new.banned, 2, new.bot))
    WHERE player_id = new.id;
END;

-- Long work on the whole club is done in many short transactions, and these three tables say what is left of
-- it. If its process dies, the next one to come finishes it. First, an import that has not got to its end,
-- which is to be undone: its games,
CREATE TABLE imported_spans (first_game INTEGER PRIMARY KEY, last_game INTEGER NOT NULL) STRICT;
-- and the players that it has made or put in a group.
CREATE TABLE imported_players (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    is_new INTEGER NOT NULL
) STRICT;
-- Then, those whose summaries are to be worked out afresh.
CREATE TABLE summaries_due (player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE) STRICT;

CREATE INDEX challenges_closed ON challenges (closes) WHERE closed AND daily_date IS NULL;

-- For finding who is playing. It is moved up to a game's last move only once that is minutes later, so
-- that a guess mostly writes one row.
ALTER TABLE games ADD COLUMN stirred INTEGER;
UPDATE games SET stirred = started + (SELECT max(ms) FROM moves WHERE game_id = id) WHERE state = 'open';
CREATE INDEX games_stirring ON games (coalesce(stirred, started)) WHERE state = 'open';

ALTER TABLE ratings ADD COLUMN league INTEGER NOT NULL DEFAULT 0; -- as in rungs
UPDATE ratings SET league = (SELECT iif(banned, 2, bot) FROM players WHERE id = player_id);
CREATE INDEX ratings_in_order ON ratings (league, rating DESC, duels, last_duel);

-- The sum of the outcomes' games.
CREATE TABLE board_totals (
    league INTEGER NOT NULL,
    board TEXT NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (league, board)
) STRICT, WITHOUT ROWID;
INSERT INTO board_totals
SELECT iif(banned, 2, bot), o.board, sum(games) FROM outcomes o JOIN players ON id = player_id GROUP BY 1, 2;

CREATE TRIGGER outcome_added AFTER INSERT ON outcomes BEGIN
    INSERT INTO board_totals SELECT iif(banned, 2, bot), new.board, new.games FROM players WHERE id = new.player_id
    ON CONFLICT DO UPDATE SET games = games + excluded.games;
END;

CREATE TRIGGER outcome_changed AFTER UPDATE ON outcomes BEGIN
    UPDATE board_totals SET games = games + new.games - old.games
    WHERE board = new.board AND league = (SELECT iif(banned, 2, bot) FROM players WHERE id = new.player_id);
END;

CREATE TRIGGER outcome_removed AFTER DELETE ON outcomes BEGIN
    UPDATE board_totals SET games = games - old.games
    WHERE board = old.board AND league = (SELECT iif(banned, 2, bot) FROM players WHERE id = old.player_id);
END;

-- A player's outcomes leave the totals while their league is still known. After a change of league
-- the program works them out afresh.
CREATE TRIGGER player_leaving BEFORE DELETE ON players BEGIN
    DELETE FROM outcomes WHERE player_id = old.id;
END;

CREATE TRIGGER league_changing BEFORE UPDATE OF bot, banned ON players
WHEN new.bot <> old.bot OR new.banned <> old.banned BEGIN
    DELETE FROM outcomes WHERE player_id = old.id;
    UPDATE ratings SET league = iif(new.banned, 2, new.bot) WHERE player_id = new.id;
END;
