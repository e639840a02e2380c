"""The SQLite file that holds every game. A write has reached the disk when it returns."""

import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from shamble.table.records import Chapter, Saved, Snapshot, Step
from shamble.table.tape import Dice

T = TypeVar("T")

FILE_NAME = "shamble.sqlite3"
VERSION = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    status TEXT NOT NULL,
    updated REAL NOT NULL,
    save_version INTEGER NOT NULL,
    scenario BLOB NOT NULL,
    dice BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS revisions (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    snapshot BLOB,
    restores INTEGER,
    step BLOB,
    chapter BLOB NOT NULL,
    PRIMARY KEY (game, number),
    CHECK ((snapshot IS NULL) != (restores IS NULL))
);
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


class MissingGameError(StoreError):
    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been deleted.")


class OvertakenError(StoreError):
    def __init__(self) -> None:
        super().__init__("Another copy of Shamble has moved this game on. Here it is as it stands.")


class Header(Struct):
    """What a game keeps from start to end. The scenario holds its rules and weapons."""

    id: str
    game: str
    title: str
    save_version: int
    scenario: bytes


class Revision(Struct):
    chapter: Chapter
    snapshot: Snapshot
    step: Step | None
    dice: Dice
    status: str


class Store:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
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

    def create(self, header: Header, name: str, first: Revision) -> None:
        with self._transaction() as db:
            db.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, '', 0, ?, ?, '')",
                (header.id, name, header.game, header.title, header.save_version, header.scenario),
            )
            self._append(header.id, first)

    def append(self, game: str, revision: Revision) -> None:
        with self._transaction():
            self._append(game, revision)

    def _append(self, game: str, revision: Revision) -> None:
        chapter = revision.chapter
        changed = self._db.execute(
            "UPDATE games SET status = ?, updated = ?, dice = ? WHERE id = ?",
            (revision.status, time.time(), msgspec.json.encode(revision.dice), game),
        )
        if not changed.rowcount:
            raise MissingGameError
        snapshot = _pack(revision.snapshot) if chapter.restores is None else None
        row = snapshot, chapter.restores, _pack(revision.step), _pack(chapter)
        try:
            self._db.execute(
                "INSERT INTO revisions VALUES (?, ?, ?, ?, ?, ?)", (game, chapter.revision, *row)
            )
        except sqlite3.IntegrityError:
            raise OvertakenError from None

    def header(self, game: str) -> Header:
        query = "SELECT id, game, title, save_version, scenario FROM games WHERE id = ?"
        return Header(*self._one(query, game))

    def latest(self, game: str) -> tuple[int, Dice]:
        """The newest revision's number, and the dice as it left them."""
        number, dice = self._one(
            "SELECT (SELECT max(number) FROM revisions WHERE revisions.game = games.id), dice"
            " FROM games WHERE id = ?",
            game,
        )
        return number, msgspec.json.decode(dice, type=Dice)

    def snapshot(self, game: str, number: int) -> Snapshot:
        query = "SELECT snapshot, restores FROM revisions WHERE game = ? AND number = ?"
        packed, restores = self._one(query, game, number)
        while packed is None:
            packed, restores = self._one(query, game, restores)
        return _unpack(packed, Snapshot)

    def log(self, game: str, since: int = 0) -> list[Chapter]:
        query = "SELECT chapter FROM revisions WHERE game = ? AND number >= ? ORDER BY number"
        with self._transaction() as db:
            return [_unpack(packed, Chapter) for [packed] in db.execute(query, (game, since))]

    def saved(self) -> list[Saved]:
        query = "SELECT id, name, game, title, status, updated FROM games ORDER BY updated DESC"
        with self._transaction() as db:
            return [Saved(*row) for row in db.execute(query)]

    def name(self, game: str) -> str:
        return str(self._one("SELECT name FROM games WHERE id = ?", game)[0])

    def rename(self, game: str, name: str) -> None:
        self._change("UPDATE games SET name = ? WHERE id = ?", name, game)

    def delete(self, game: str) -> None:
        self._change("DELETE FROM games WHERE id = ?", game)

    def keep(self, kind: str, name: str, record: object) -> None:
        """Store something that outlasts a game, such as a collection or a set of house rules."""
        with self._transaction() as db:
            db.execute("REPLACE INTO belongings VALUES (?, ?, ?)", (kind, name, _pack(record)))

    def kept(self, kind: str, name: str, shape: type[T]) -> T | None:
        query = "SELECT record FROM belongings WHERE kind = ? AND name = ?"
        with self._transaction() as db:
            row = db.execute(query, (kind, name)).fetchone()
        return row and _unpack(row[0], shape)

    def all_kept(self, kind: str, shape: type[T]) -> dict[str, T]:
        query = "SELECT name, record FROM belongings WHERE kind = ? ORDER BY name"
        with self._transaction() as db:
            return {name: _unpack(record, shape) for name, record in db.execute(query, (kind,))}

    def discard(self, kind: str, name: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM belongings WHERE kind = ? AND name = ?", (kind, name))

    def _one(self, query: str, *values: object) -> tuple[Any, ...]:
        with self._transaction() as db:
            row: tuple[Any, ...] | None = db.execute(query, values).fetchone()
        if row is None:
            raise MissingGameError
        return row

    def _change(self, statement: str, *values: object) -> None:
        with self._transaction() as db:
            if not db.execute(statement, values).rowcount:
                raise MissingGameError

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            raise StoreError(f"Can't use {self._path}: {error}. Nothing was changed.") from error


def _pack(record: object) -> bytes:
    return zlib.compress(msgspec.json.encode(record), level=1)


def _unpack(packed: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(zlib.decompress(packed), type=kind)
    except (zlib.error, msgspec.DecodeError) as error:
        raise StoreError(f"This saved game is damaged: {error}") from error
