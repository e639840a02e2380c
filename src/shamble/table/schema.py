"""The database's tables, and the way from each older version of them to this one.

`editions` holds a game's scenario versions, `chapter` a `LogEntry`, and `company` the
`Participants`. `belongings` holds every record that is no part of one game.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Literal, TypeAlias

Part: TypeAlias = Literal["editions", "revisions", "talk"]

PARTS: dict[Part, tuple[str, ...]] = {
    "editions": ("scenario",),
    "revisions": ("chapter", "step", "snapshot"),
    "talk": ("said",),
}
"""The tables that grow with a game, and their columns of packed records."""

ROWS_AT_ONCE: dict[Part, int] = {"editions": 10, "revisions": 25, "talk": 1000}
"""A long game is moved in small transactions, so that other tables can write between them."""

MIGRATIONS: list[Callable[[sqlite3.Connection], object]] = []
"""The first migration leads from version 1 to 2. None may commit, or use `executescript`."""

_OF_A_GAME = "game TEXT NOT NULL REFERENCES games ON DELETE CASCADE"
_TABLES = f"""
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    title TEXT NOT NULL,
    save_version INTEGER NOT NULL,
    status TEXT NOT NULL,
    dice BLOB NOT NULL,
    company BLOB NOT NULL,
    updated REAL NOT NULL
);
CREATE TABLE editions (
    {_OF_A_GAME},
    number INTEGER NOT NULL,
    scenario BLOB NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE TABLE revisions (
    {_OF_A_GAME},
    number INTEGER NOT NULL,
    open INTEGER NOT NULL,
    receipt TEXT,
    chapter BLOB NOT NULL,
    step BLOB NOT NULL,
    snapshot BLOB NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE INDEX receipts ON revisions (game, receipt) WHERE receipt IS NOT NULL;
CREATE TABLE talk (
    {_OF_A_GAME},
    speaker INTEGER,
    listener INTEGER,
    receipt TEXT,
    said BLOB NOT NULL
);
CREATE INDEX talk_receipts ON talk (game, receipt);
CREATE TABLE belongings (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (kind, name)
);
"""


def latest() -> int:
    return len(MIGRATIONS) + 1


def version_of(db: sqlite3.Connection) -> int:
    """0 for a file that has none of our tables."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def create(path: Path) -> None:
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            f"PRAGMA fullfsync = ON; PRAGMA auto_vacuum = FULL; BEGIN; {_TABLES}"
            f" PRAGMA user_version = {latest()}; COMMIT; PRAGMA journal_mode = WAL;"
        )


def bring_up_to_date(db: sqlite3.Connection, path: Path) -> None:
    """Copies the database, and then migrates it in one transaction, which the caller ends."""
    db.execute("BEGIN IMMEDIATE")
    # Read under the lock, as another process may have just done all this.
    if (version := version_of(db)) >= latest():
        return
    copy(path, path.with_suffix(f".v{version}{path.suffix}"))
    for step in MIGRATIONS[version - 1 :]:
        step(db)
    db.execute(f"PRAGMA user_version = {latest()}")


def copy(path: Path, target: Path) -> None:
    """Makes a consistent copy of the database, even while another process writes to it."""
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(target)) as copied:
        copied.execute("PRAGMA fullfsync = ON")
        source.backup(copied)
