"""Games in the database. A write has reached the disk when it returns."""

import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from msgspec import Raw, Struct

from shamble.table.database import FILE_NAME, Belonging, StoreError
from shamble.table.erasing import UNFINISHED, ErasingDatabase
from shamble.table.packing import pack, unpack
from shamble.table.people import Participants
from shamble.table.records import (
    Header,
    LogEntry,
    Revision,
    RevisionCount,
    SavedGame,
    Snapshot,
    Step,
)
from shamble.table.schema import PARTS, ROWS_AT_ONCE, Part
from shamble.table.talk import ChatMessage
from shamble.table.tape import GameDice

__all__ = [
    "FILE_NAME",
    "PARTS",
    "IncomingGame",
    "MissingGameError",
    "NewGame",
    "OvertakenError",
    "Part",
    "PendingRevisions",
    "Store",
    "StoreError",
]

T = TypeVar("T")
SqlRow: TypeAlias = tuple[object, ...]
Along: TypeAlias = Callable[[str], Iterable[Belonging]]
"""Given a new game's id, it makes the records that are stored in the same transaction."""


class MissingGameError(StoreError):
    def __str__(self) -> str:
        return "There is no such game. It may have been deleted."


class OvertakenError(StoreError):
    def __str__(self) -> str:
        return "Another copy of Shamble has moved this game on. Here it is as it stands."


class _Played(Struct):
    companion: bool = False


class NewGame(Struct):
    """What is stored for a new game."""

    header: Header
    participants: Participants
    scenario_versions: list[Raw]
    """Each version of its scenario, with the rules and weapons, oldest first."""
    revisions: list[Revision]


class PendingRevisions(Struct):
    """New revisions of one game, packed and ready to be stored together."""

    table: str
    rows: list[SqlRow] = []
    receipts: set[str] = set()
    status: str = ""
    dice: bytes = b""

    def add(self, revision: Revision, status: str, dice: GameDice, receipt: str | None) -> None:
        self.rows.append(_row(self.table, revision, receipt))
        if receipt:
            self.receipts.add(receipt)
        self.status, self.dice = status, pack(dice)


class Store(ErasingDatabase):
    def create(self, game: NewGame, along: Along | None = None) -> str:
        table = secrets.token_hex(6)
        with self._transaction() as db:
            db.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (table, *_game_columns(game.header, game.participants)),
            )
            for number, scenario_version in enumerate(game.scenario_versions):
                db.execute(
                    "INSERT INTO editions VALUES (?, ?, ?)", (table, number, pack(scenario_version))
                )
            self._add_revisions([_row(table, revision, None) for revision in game.revisions])
            self._put(along(table) if along else ())
        return table

    @contextmanager
    def incoming_game(self) -> Iterator["IncomingGame"]:
        """A game to fill, which is listed only once the block has ended without an error."""
        incoming_game = IncomingGame(self, secrets.token_hex(6))
        with self._transaction() as db:
            db.execute(
                "INSERT INTO games VALUES (?, '', '', '', 0, '', '', '', 0)", (incoming_game.id,)
            )
            self._mark_unfinished(incoming_game.id)
        try:
            yield incoming_game
            self.discard(UNFINISHED, incoming_game.id)
        except BaseException:
            # If the disk allows no deleting either, the next start does it.
            with suppress(StoreError):
                self.delete(incoming_game.id)
            raise

    def finish_incoming(self, tables: Iterable[str], along: Iterable[Belonging]) -> None:
        """Lists several incoming games at once, together with the records that they belong to."""
        statement = "DELETE FROM belongings WHERE kind = ? AND name = ?"
        with self._transaction() as db:
            db.executemany(statement, [(UNFINISHED, table) for table in tables])
            self._put(along)

    def append(self, pending: PendingRevisions) -> None:
        statement = "UPDATE games SET status = ?, dice = ?, updated = ? WHERE id = ?"
        with self._transaction():
            self._change(statement, pending.status, pending.dice, time.time(), pending.table)
            self._add_revisions(pending.rows)

    def lengths(self, table: str) -> dict[Part, int]:
        """How many rows each part has. Rows are only ever added, at the end."""
        counts = ", ".join(f"(SELECT count(*) FROM {part} WHERE game = id)" for part in PARTS)
        return dict(
            zip(PARTS, self._one(f"SELECT {counts} FROM games WHERE id = ?", table), strict=True)
        )

    def packed(self, table: str, part: Part, start: int, stop: int) -> Iterator[tuple[bytes, ...]]:
        """The records of these rows as they are stored, read a few at a time."""
        rows = f"SELECT {', '.join(PARTS[part])} FROM {part} WHERE game = ?"
        # Talk isn't numbered, so its first rows are skipped by count.
        query = (
            f"{rows} ORDER BY rowid LIMIT ?, ?"
            if part == "talk"
            else f"{rows} AND number >= ? ORDER BY number LIMIT ?"
        )
        for first in range(start, stop, page := ROWS_AT_ONCE[part]):
            yield from self._rows(query, table, first, min(page, stop - first))

    def add_scenario_version(self, table: str, scenario: Struct | Raw) -> int:
        with self._transaction() as db:
            query = "SELECT count(*) FROM editions WHERE game = ?"
            number: int = db.execute(query, (table,)).fetchone()[0]
            db.execute("INSERT INTO editions VALUES (?, ?, ?)", (table, number, pack(scenario)))
        return number

    def is_companion(self, table: str) -> bool:
        """Whether it is played at a real table. It saves opening the game."""
        return self.scenario_version(table, 0, _Played).companion

    def scenario_versions(self, table: str) -> list[Raw]:
        query = "SELECT scenario FROM editions WHERE game = ? ORDER BY number"
        return self._column(Raw, query, table)

    def scenario_version(self, table: str, number: int, shape: type[T]) -> T:
        query = "SELECT scenario FROM editions WHERE game = ? AND number = ?"
        scenario_version: T = _shared(self._one(query, table, number)[0], shape)  # type: ignore[arg-type]
        return scenario_version

    def header(self, table: str) -> Header:
        query = "SELECT game, name, title, save_version, status, dice FROM games WHERE id = ?"
        game, name, title, version, status, dice = self._one(query, table)
        return Header(game, name, title, version, status, unpack(dice, GameDice))

    def revision(self, table: str, number: int | None = None) -> Revision:
        """Returns the newest revision unless a number is given."""
        query = (
            "SELECT chapter, snapshot, step FROM revisions"
            " WHERE game = ? AND number <= ? ORDER BY number DESC LIMIT 1"
        )
        return _revision(*self._one(query, table, 2**62 if number is None else number))

    def log(self, table: str, since_open: int = 0) -> list[LogEntry]:
        query = "SELECT chapter FROM revisions WHERE game = ? AND open >= ? ORDER BY number"
        return self._column(LogEntry, query, table, since_open)

    def log_entries(self, table: str, shape: type[T], numbers: Iterable[int]) -> Iterator[T]:
        """Reads entries one at a time, since a long game's log won't fit in memory."""
        query = "SELECT chapter FROM revisions WHERE game = ? AND number = ?"
        return (unpack(self._one(query, table, number)[0], shape) for number in numbers)

    def receipts(self, table: str) -> set[str]:
        """A person's id and a request's id, for each command that has been carried out."""
        query = "SELECT receipt FROM revisions WHERE game = ? AND receipt IS NOT NULL"
        return {receipt for [receipt] in self._rows(query, table)}

    def has_said(self, table: str, receipt: str) -> bool:
        return bool(self._rows("SELECT 1 FROM talk WHERE game = ? AND receipt = ?", table, receipt))

    def participants(self, table: str) -> Participants:
        return unpack(self._one("SELECT company FROM games WHERE id = ?", table)[0], Participants)

    def reseat(self, table: str, participants: Participants, notices: list[ChatMessage]) -> None:
        with self._transaction():
            self._change("UPDATE games SET company = ? WHERE id = ?", pack(participants), table)
            for notice in notices:
                self._add_talk(table, notice, None)

    def note(self, table: str, said: ChatMessage, receipt: str | None) -> None:
        with self._transaction():
            self._add_talk(table, said, receipt)

    def talk(self, table: str, person: int, most: int) -> list[ChatMessage]:
        """The latest lines that a person has heard."""
        query = (
            "SELECT said FROM talk WHERE game = ?"
            " AND (listener IS NULL OR ? IN (speaker, listener)) ORDER BY rowid DESC LIMIT ?"
        )
        return self._column(ChatMessage, query, table, person, most)[::-1]

    def saved(self) -> list[SavedGame]:
        query = (
            "SELECT id, name, game, title, status, updated FROM games"
            " WHERE id NOT IN (SELECT name FROM belongings WHERE kind = ?) ORDER BY updated DESC"
        )
        return [SavedGame(*row) for row in self._rows(query, UNFINISHED)]

    def name(self, table: str) -> str:
        return self.header(table).name

    def rename(self, table: str, name: str) -> None:
        with self._transaction():
            self._change("UPDATE games SET name = ? WHERE id = ?", name, table)

    def delete(self, table: str) -> None:
        """The game is gone at once, and its rows are then overwritten a few at a time."""
        with self._transaction(cascading=False):
            self._change("DELETE FROM games WHERE id = ?", table)
            self._mark_unfinished(table)
            self._drop_strays()
        # The game is deleted even if this fails, and the next start finishes it.
        with suppress(StoreError):
            self._erase(table)

    def _add_revisions(self, rows: Sequence[SqlRow]) -> None:
        try:
            self._db.executemany("INSERT INTO revisions VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
        except sqlite3.IntegrityError:
            raise OvertakenError from None

    def _add_talk(self, table: str, said: ChatMessage, receipt: str | None) -> None:
        row = table, said.person, said.to, receipt, pack(said)
        self._db.execute("INSERT INTO talk VALUES (?, ?, ?, ?, ?)", row)

    def _change(self, statement: str, *values: object) -> None:
        if not self._db.execute(statement, values).rowcount:
            raise MissingGameError

    def _column(self, shape: type[T], query: str, *values: object) -> list[T]:
        return [unpack(packed, shape) for [packed] in self._rows(query, *values)]

    def _one(self, query: str, *values: object) -> tuple[Any, ...]:
        if not (rows := self._rows(query, *values)):
            raise MissingGameError
        return rows[0]


class IncomingGame:
    """A game that is being stored a few rows at a time."""

    def __init__(self, store: Store, table: str) -> None:
        self.id = table
        self.lengths = dict.fromkeys(PARTS, 0)
        self._store = store
        self._unstored: list[tuple[Part, SqlRow]] = []

    def add_scenario_version(self, scenario: bytes) -> None:
        self._add("editions", (self.id, self.lengths["editions"], scenario))

    def add_revision(self, count: RevisionCount, *packed: bytes) -> None:
        self._add("revisions", (self.id, count.revision, count.open, None, *packed))

    def add_talk(self, said: ChatMessage) -> None:
        self._add("talk", (self.id, said.person, said.to, None, pack(said)))

    def describe(self, header: Header, participants: Participants) -> None:
        """Stores the header and the participants, after which the game can be opened by its id."""
        self._flush()
        statement = (
            "UPDATE games SET (game, name, title, save_version, status, dice, company, updated)"
            " = (?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?"
        )
        self._store._count(statement, *_game_columns(header, participants), self.id)

    def _add(self, part: Part, row: SqlRow) -> None:
        self._unstored.append((part, row))
        self.lengths[part] += 1
        if len(self._unstored) >= ROWS_AT_ONCE[part]:
            self._flush()

    def _flush(self) -> None:
        with self._store._transaction() as db:
            for part, row in self._unstored:
                db.execute(f"INSERT INTO {part} VALUES ({', '.join('?' * len(row))})", row)
        self._unstored.clear()


def _game_columns(head: Header, participants: Participants) -> SqlRow:
    fixed = head.game, head.name, head.title, head.save_version
    return *fixed, head.status, pack(head.dice), pack(participants), time.time()


@lru_cache(16)
def _shared(packed: bytes, shape: type[Any]) -> Any:
    """Games of one scenario get the same object, and so share whatever is worked out from it."""
    return unpack(packed, shape)


def _row(table: str, revision: Revision, receipt: str | None) -> SqlRow:
    count = revision.entry.count
    packed = map(pack, (revision.entry, revision.step, revision.snapshot))
    return table, count.revision, count.open, receipt, *packed


def _revision(entry: bytes, snapshot: bytes, step: bytes) -> Revision:
    maybe_step: Any = Step | None
    return Revision(unpack(entry, LogEntry), unpack(snapshot, Snapshot), unpack(step, maybe_step))
