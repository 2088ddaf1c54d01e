"""The tables of the record. A change to them, or to what `statistics.counts_of` counts, needs a new version."""

VERSION = 1

SCHEMA = f"""
BEGIN IMMEDIATE;

CREATE TABLE IF NOT EXISTS games (  -- see `GameRow`
    id TEXT PRIMARY KEY,
    save TEXT NOT NULL UNIQUE,
    finished INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    rated INTEGER NOT NULL,
    time REAL NOT NULL,
    turn INTEGER NOT NULL,  -- highest for the game last played, whatever the clock says
    number INTEGER NOT NULL,
    host TEXT NOT NULL,
    length INTEGER,
    facts TEXT NOT NULL,
    moves TEXT
);
CREATE INDEX IF NOT EXISTS games_in_turn ON games (finished, turn);

CREATE TABLE IF NOT EXISTS files (  -- apart from the games, so that a move does not write the cards again
    id TEXT PRIMARY KEY,
    content BLOB NOT NULL
);

CREATE TABLE IF NOT EXISTS results (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    rating REAL,  -- the player's after it, if it moved that
    deviation REAL,
    result TEXT NOT NULL  -- a `Result`, as JSON
);
CREATE INDEX IF NOT EXISTS ratings ON results (position, rating, deviation) WHERE rating IS NOT NULL;

CREATE TABLE IF NOT EXISTS counts (  -- see `Count`
    topic TEXT,
    key TEXT,
    score INTEGER,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (topic, key, score)
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS dailies (  -- the first try of each day
    day TEXT PRIMARY KEY,
    won INTEGER NOT NULL,
    score INTEGER NOT NULL,
    helped INTEGER NOT NULL
);

CREATE TABLE IF NOT EXISTS progress (
    kind TEXT,
    key TEXT,
    value TEXT NOT NULL,  -- a dataclass, as YAML
    PRIMARY KEY (kind, key)
);

PRAGMA user_version = {VERSION};
COMMIT;
"""
