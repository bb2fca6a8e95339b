-- Moments are milliseconds since 1970 in UTC, dates are days since 1970, boards are full names,
-- and codes are text, so that 0395 keeps its zero.

CREATE TABLE settings (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    signup_open INTEGER NOT NULL DEFAULT 1 CHECK (signup_open IN (0, 1)),
    idle_minutes INTEGER NOT NULL DEFAULT 30 CHECK (idle_minutes >= 0),
    zone TEXT NOT NULL DEFAULT 'UTC',
    title TEXT,
    last_player_id INTEGER REFERENCES players ON DELETE SET NULL
) STRICT;

-- AUTOINCREMENT, so that a running shell can never take a new player for a deleted one.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    locked INTEGER NOT NULL CHECK (locked IN (0, 1)), -- imported: no login until a reset
    bot INTEGER NOT NULL CHECK (bot IN (0, 1)),
    banned INTEGER NOT NULL DEFAULT 0 CHECK (banned IN (0, 1)),
    group_name TEXT,
    group_key TEXT,
    board TEXT,
    random_digits INTEGER NOT NULL DEFAULT 0 CHECK (random_digits IN (0, 1)),
    lang TEXT,
    theme TEXT,
    last_game_id INTEGER,
    news_read INTEGER NOT NULL DEFAULT 0,
    duel_revision_read INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX players_by_group ON players (group_key) WHERE group_key IS NOT NULL;

CREATE TABLE login_failures (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    source TEXT NOT NULL,
    failures INTEGER NOT NULL,
    latest INTEGER NOT NULL,
    PRIMARY KEY (player_id, source)
) STRICT, WITHOUT ROWID;

CREATE TABLE line_histories (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    lines TEXT NOT NULL
) STRICT;

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY,
    daily_date INTEGER UNIQUE,
    title TEXT NOT NULL,
    board TEXT NOT NULL,
    rounds INTEGER NOT NULL CHECK (rounds BETWEEN 1 AND 20),
    separate INTEGER NOT NULL CHECK (separate IN (0, 1)),
    maker_id INTEGER REFERENCES players ON DELETE SET NULL,
    group_name TEXT,
    opened INTEGER NOT NULL,
    closes INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0 CHECK (closed IN (0, 1))
) STRICT;
CREATE INDEX challenges_open ON challenges (closes) WHERE NOT closed;

CREATE TABLE challenge_secrets (
    challenge_id INTEGER NOT NULL REFERENCES challenges,
    round INTEGER NOT NULL,
    secret TEXT NOT NULL,
    PRIMARY KEY (challenge_id, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE duels (
    id INTEGER PRIMARY KEY,
    board TEXT NOT NULL,
    rounds INTEGER NOT NULL CHECK (rounds BETWEEN 1 AND 20),
    state TEXT NOT NULL CHECK (state IN ('invited', 'playing', 'finished', 'declined', 'lapsed')),
    winner_seat INTEGER CHECK (winner_seat IN (0, 1)),
    forfeit INTEGER NOT NULL DEFAULT 0 CHECK (forfeit IN (0, 1)),
    revision INTEGER NOT NULL UNIQUE,   -- put above every other when the duel has news,
    news_for INTEGER NOT NULL DEFAULT 0 -- for these seats: 1 for seat 0, plus 2 for seat 1
) STRICT;

-- Seat 0 invited seat 1. A finished duel keeps the ratings that its players came with, so that one
-- player's rating can be worked out again after the other is deleted.
CREATE TABLE duel_seats (
    duel_id INTEGER NOT NULL REFERENCES duels,
    seat INTEGER NOT NULL CHECK (seat IN (0, 1)),
    player_id INTEGER REFERENCES players ON DELETE SET NULL,
    due INTEGER, -- when the move that the player owes is forfeit
    duels_before INTEGER,
    rating_before REAL,
    deviation_before REAL,
    PRIMARY KEY (duel_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX duel_seats_by_player ON duel_seats (player_id);
CREATE INDEX duel_seats_due ON duel_seats (due) WHERE due IS NOT NULL;

CREATE TABLE duel_codes (
    duel_id INTEGER NOT NULL REFERENCES duels,
    setter_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    round INTEGER NOT NULL,
    secret TEXT NOT NULL,
    PRIMARY KEY (setter_id, duel_id, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    duels INTEGER NOT NULL
) STRICT;

-- The columns from `ended` on are null while the game is open, so that a guess writes one row.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board TEXT NOT NULL,
    digits TEXT NOT NULL,
    secret TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('solo', 'daily', 'challenge', 'duel')),
    practice INTEGER NOT NULL CHECK (practice IN (0, 1)),
    ranked INTEGER NOT NULL CHECK (ranked = (kind = 'solo' AND NOT practice)),
    challenge_id INTEGER REFERENCES challenges,
    duel_id INTEGER REFERENCES duels,
    round INTEGER,
    started INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('open', 'won', 'lost', 'resigned')),
    ended INTEGER CHECK ((ended IS NULL) = (state = 'open') AND ended >= started),
    guesses INTEGER,
    counted_guesses INTEGER, -- tries + 1 unless the game was won
    ms INTEGER,
    points INTEGER
) STRICT;
CREATE INDEX games_by_player ON games (player_id, started);
CREATE INDEX games_ranked ON games (player_id, board, ended) WHERE ranked AND state <> 'open';
CREATE INDEX games_open ON games (player_id) WHERE state = 'open';
CREATE UNIQUE INDEX games_of_challenge ON games (challenge_id, player_id, round)
    WHERE challenge_id IS NOT NULL;
CREATE UNIQUE INDEX games_of_duel ON games (duel_id, player_id, round) WHERE duel_id IS NOT NULL;

CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number BETWEEN 1 AND 30),
    guess TEXT NOT NULL,
    clue TEXT NOT NULL,
    ms INTEGER NOT NULL CHECK (ms >= 0),
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

-- The rest are summaries of the finished ranked games. They can all be worked out again.

CREATE TABLE outcomes (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board TEXT NOT NULL,
    won_in INTEGER NOT NULL, -- guesses, or 0 for the games that were not won
    games INTEGER NOT NULL,
    best_points INTEGER NOT NULL,
    PRIMARY KEY (player_id, board, won_in)
) STRICT, WITHOUT ROWID;

CREATE TABLE streaks (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board TEXT NOT NULL, -- '' for all boards together
    current INTEGER NOT NULL,
    best INTEGER NOT NULL,
    last_ended INTEGER NOT NULL,
    PRIMARY KEY (player_id, board)
) STRICT, WITHOUT ROWID;

-- A player's place on a ladder: the high scores of a period, or the ranking.
CREATE TABLE rungs (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board TEXT NOT NULL,
    ladder TEXT NOT NULL,    -- 'day', 'week', 'month', 'all' or 'ranking'
    period INTEGER NOT NULL, -- the period's first date, or 0
    league INTEGER NOT NULL, -- 0 people, 1 bots, 2 banned
    sort_key REAL NOT NULL,  -- lowest first: minus the points, or the mean (+ 100 if provisional)
    ended INTEGER NOT NULL,
    game_id INTEGER NOT NULL, -- the best game, or in the ranking the latest
    games INTEGER,            -- in the ranking: how many games count,
    guesses INTEGER,          -- and their guesses
    PRIMARY KEY (player_id, board, ladder, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX rungs_in_order ON rungs (board, ladder, period, league, sort_key, ended, game_id);
CREATE INDEX rungs_by_time ON rungs (board, ended) WHERE ladder = 'all';

-- How many players share each sort key. A rank is a sum over these, whatever the size of the club.
CREATE TABLE tallies (
    board TEXT NOT NULL,
    ladder TEXT NOT NULL,
    period INTEGER NOT NULL,
    league INTEGER NOT NULL,
    sort_key REAL NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, ladder, period, league, sort_key)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER rung_added AFTER INSERT ON rungs BEGIN
    INSERT INTO tallies VALUES (new.board, new.ladder, new.period, new.league, new.sort_key, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;

-- A rung is never updated: it is replaced, which with recursive_triggers fires both of these.
CREATE TRIGGER rung_removed AFTER DELETE ON rungs BEGIN
    UPDATE tallies SET players = players - 1
    WHERE (board, ladder, period, league, sort_key)
        = (old.board, old.ladder, old.period, old.league, old.sort_key);
    DELETE FROM tallies
    WHERE (board, ladder, period, league, sort_key, players)
        = (old.board, old.ladder, old.period, old.league, old.sort_key, 0);
END;

INSERT INTO settings (id) VALUES (1);
