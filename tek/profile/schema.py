"""The tables of the record. A change to them, or to what `statistics.counts_of` counts, needs a new version."""

import sqlite3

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

_LONG_TEXTS = """
    SELECT facts || coalesce(moves, '') FROM games
    UNION ALL SELECT result FROM results
    UNION ALL SELECT value FROM progress
"""


def check(connection: sqlite3.Connection) -> None:
    """Raises `sqlite3.DatabaseError` for a damaged record.

    SQLite reads a blanked sector as empty rows, and checks nothing within a value. Reading a text shows whether it is
    still UTF-8.
    """
    is_whole = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    if not is_whole or any("\0" in text for (text,) in connection.execute(_LONG_TEXTS)):
        raise sqlite3.DatabaseError("the record is damaged")
