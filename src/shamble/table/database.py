"""The SQLite file. A write has reached the disk when its transaction ends."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import TypeVar

import msgspec

T = TypeVar("T")

FILE_NAME = "shamble.sqlite3"
VERSION = 1

_OF_A_GAME = "game TEXT NOT NULL REFERENCES games ON DELETE CASCADE"
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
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
CREATE TABLE IF NOT EXISTS editions (
    {_OF_A_GAME},
    number INTEGER NOT NULL,
    scenario BLOB NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE TABLE IF NOT EXISTS revisions (
    {_OF_A_GAME},
    number INTEGER NOT NULL,
    open INTEGER NOT NULL,
    receipt TEXT,
    chapter BLOB NOT NULL,
    step BLOB NOT NULL,
    snapshot BLOB NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE INDEX IF NOT EXISTS receipts ON revisions (game, receipt) WHERE receipt IS NOT NULL;
CREATE TABLE IF NOT EXISTS talk (
    {_OF_A_GAME},
    speaker INTEGER,
    listener INTEGER,
    receipt TEXT,
    said BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS talk_receipts ON talk (game, receipt);
CREATE TABLE IF NOT EXISTS belongings (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (kind, name)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class StoreError(Exception):
    """The store can't do what was asked, and is as it was."""


class Database:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = Lock()
        try:
            # It holds the host's key, so the folder is closed to the machine's other users.
            folder.mkdir(0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._path, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Can't keep games in {folder}: {error}") from error
        with self._transaction() as db:
            [version] = db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise StoreError(f"{self._path} is from a newer Shamble, and is left untouched.")
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            )
            if not version:
                db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def keep(self, kind: str, name: str, record: object) -> None:
        """Store something that outlasts a game, such as a collection or a set of house rules."""
        with self._transaction() as db:
            db.execute("REPLACE INTO belongings VALUES (?, ?, ?)", (kind, name, pack(record)))

    def kept(self, kind: str, name: str, shape: type[T]) -> T | None:
        query = "SELECT record FROM belongings WHERE kind = ? AND name = ?"
        with self._transaction() as db:
            row = db.execute(query, (kind, name)).fetchone()
        return row and unpack(row[0], shape)

    def all_kept(self, kind: str, shape: type[T]) -> dict[str, T]:
        query = "SELECT name, record FROM belongings WHERE kind = ? ORDER BY name"
        with self._transaction() as db:
            return {name: unpack(record, shape) for name, record in db.execute(query, (kind,))}

    def discard(self, kind: str, name: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM belongings WHERE kind = ? AND name = ?", (kind, name))

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            raise StoreError(f"Can't use {self._path}: {error}. Nothing was changed.") from error


def pack(record: object) -> bytes:
    return zlib.compress(msgspec.json.encode(record), level=1)


def unpack(packed: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(zlib.decompress(packed), type=kind)
    except (zlib.error, msgspec.DecodeError) as error:
        raise StoreError(f"This saved game is damaged: {error}") from error
