"""Games in the database. A write has reached the disk when it returns."""

import secrets
import sqlite3
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from msgspec import Raw, Struct

from shamble.table.database import FILE_NAME, Database, StoreError, pack, unpack
from shamble.table.people import Company
from shamble.table.records import Chapter, Header, Revision, Saved, Snapshot, Step, Throws
from shamble.table.talk import Said
from shamble.table.tape import Dice

__all__ = [
    "FILE_NAME",
    "Game",
    "MissingGameError",
    "OvertakenError",
    "Pages",
    "Store",
    "StoreError",
]

T = TypeVar("T")
Row: TypeAlias = tuple[object, ...]

# Before version 3.32, SQLite takes only 999 values in a statement.
_ROWS_AT_ONCE = 100


class MissingGameError(StoreError):
    def __str__(self) -> str:
        return "There is no such game. It may have been deleted."


class OvertakenError(StoreError):
    def __str__(self) -> str:
        return "Another copy of Shamble has moved this game on. Here it is as it stands."


class Game(Struct):
    """Everything that is stored for one game."""

    header: Header
    company: Company
    editions: list[Raw]
    """Its scenario, with the rules and weapons, as it has been at each time."""
    revisions: list[Revision]
    talk: list[Said] = []


class Pages(Struct):
    """New revisions of one game, packed and ready to be stored together."""

    table: str
    rows: list[Row] = []
    receipts: set[str] = set()
    status: str = ""
    dice: bytes = b""

    def add(self, revision: Revision, status: str, dice: Dice, receipt: str | None) -> None:
        self.rows.append(_row(self.table, revision, receipt))
        if receipt:
            self.receipts.add(receipt)
        self.status, self.dice = status, pack(dice)


class Store(Database):
    def create(self, game: Game) -> str:
        table, head = secrets.token_hex(6), game.header
        fixed = head.game, head.name, head.title, head.save_version
        changing = head.status, pack(head.dice), pack(game.company), time.time()
        with self._transaction() as db:
            db.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (table, *fixed, *changing)
            )
            for number, edition in enumerate(game.editions):
                db.execute("INSERT INTO editions VALUES (?, ?, ?)", (table, number, pack(edition)))
            self._add_revisions([_row(table, revision, None) for revision in game.revisions])
            for said in game.talk:
                self._add_talk(table, said, None)
        return table

    def whole(self, table: str) -> Game:
        query = "SELECT chapter, snapshot, step FROM revisions WHERE game = ? ORDER BY number"
        revisions = [_revision(*row) for row in self._rows(query, table)]
        talk = self._column(Said, "SELECT said FROM talk WHERE game = ? ORDER BY rowid", table)
        return Game(self.header(table), self.company(table), self.editions(table), revisions, talk)

    def append(self, *batch: Pages) -> None:
        """Each of the batch is of a different game."""
        statement = (
            "WITH new (id, status, dice, updated) AS (VALUES {}) UPDATE games"
            " SET (status, dice, updated) = (SELECT status, dice, updated FROM new"
            " WHERE new.id = games.id) WHERE id IN (SELECT id FROM new)"
        )
        now = time.time()
        with self._transaction():
            self._add_revisions([row for pages in batch for row in pages.rows])
            self._in_bulk(statement, [(each.table, each.status, each.dice, now) for each in batch])

    def add_edition(self, table: str, scenario: Struct | Raw) -> int:
        with self._transaction() as db:
            query = "SELECT count(*) FROM editions WHERE game = ?"
            number: int = db.execute(query, (table,)).fetchone()[0]
            db.execute("INSERT INTO editions VALUES (?, ?, ?)", (table, number, pack(scenario)))
        return number

    def editions(self, table: str) -> list[Raw]:
        query = "SELECT scenario FROM editions WHERE game = ? ORDER BY number"
        return self._column(Raw, query, table)

    def edition(self, table: str, number: int, shape: type[T]) -> T:
        query = "SELECT scenario FROM editions WHERE game = ? AND number = ?"
        edition: T = _shared(self._one(query, table, number)[0], shape)  # type: ignore[arg-type]
        return edition

    def header(self, table: str) -> Header:
        query = "SELECT game, name, title, save_version, status, dice FROM games WHERE id = ?"
        game, name, title, version, status, dice = self._one(query, table)
        return Header(game, name, title, version, status, unpack(dice, Dice))

    def revision(self, table: str, number: int | None = None) -> Revision:
        """By default, the newest."""
        query = (
            "SELECT chapter, snapshot, step FROM revisions"
            " WHERE game = ? AND number <= ? ORDER BY number DESC LIMIT 1"
        )
        return _revision(*self._one(query, table, 2**62 if number is None else number))

    def log(self, table: str, since_open: int = 0) -> list[Chapter]:
        query = "SELECT chapter FROM revisions WHERE game = ? AND open >= ? ORDER BY number"
        return self._column(Chapter, query, table, since_open)

    def throws(self, table: str) -> list[Throws]:
        query = "SELECT chapter FROM revisions WHERE game = ? ORDER BY number"
        return self._column(Throws, query, table)

    def receipts(self, table: str) -> set[str]:
        """The marks of the commands that have been carried out."""
        query = "SELECT receipt FROM revisions WHERE game = ? AND receipt IS NOT NULL"
        return {receipt for [receipt] in self._rows(query, table)}

    def has_said(self, table: str, receipt: str) -> bool:
        return bool(self._rows("SELECT 1 FROM talk WHERE game = ? AND receipt = ?", table, receipt))

    def company(self, table: str) -> Company:
        return unpack(self._one("SELECT company FROM games WHERE id = ?", table)[0], Company)

    def reseat(self, table: str, company: Company, notices: list[Said]) -> None:
        with self._transaction():
            self._change("UPDATE games SET company = ? WHERE id = ?", pack(company), table)
            for notice in notices:
                self._add_talk(table, notice, None)

    def note(self, table: str, said: Said, receipt: str | None) -> None:
        with self._transaction():
            self._add_talk(table, said, receipt)

    def talk(self, table: str, person: int, most: int) -> list[Said]:
        """The latest lines that a person has heard."""
        query = (
            "SELECT said FROM talk WHERE game = ?"
            " AND (listener IS NULL OR ? IN (speaker, listener)) ORDER BY rowid DESC LIMIT ?"
        )
        return self._column(Said, query, table, person, most)[::-1]

    def saved(self) -> list[Saved]:
        query = "SELECT id, name, game, title, status, updated FROM games ORDER BY updated DESC"
        return [Saved(*row) for row in self._rows(query)]

    def name(self, table: str) -> str:
        return self.header(table).name

    def rename(self, table: str, name: str) -> None:
        with self._transaction():
            self._change("UPDATE games SET name = ? WHERE id = ?", name, table)

    def delete(self, table: str) -> None:
        with self._transaction():
            self._change("DELETE FROM games WHERE id = ?", table)

    def _add_revisions(self, rows: Sequence[Row]) -> None:
        try:
            self._in_bulk("INSERT INTO revisions VALUES {}", rows)
        except sqlite3.IntegrityError as error:
            is_orphan = error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY
            raise (MissingGameError if is_orphan else OvertakenError) from None

    def _in_bulk(self, statement: str, rows: Sequence[Row]) -> None:
        """Many rows to a statement. `executemany` would wait for the GIL again after each one."""
        for first in range(0, len(rows), _ROWS_AT_ONCE):
            some = rows[first : first + _ROWS_AT_ONCE]
            marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
            self._db.execute(statement.format(marks), [value for row in some for value in row])

    def _add_talk(self, table: str, said: Said, receipt: str | None) -> None:
        row = table, said.person, said.to, receipt, pack(said)
        self._db.execute("INSERT INTO talk VALUES (?, ?, ?, ?, ?)", row)

    def _change(self, statement: str, *values: object) -> None:
        if not self._db.execute(statement, values).rowcount:
            raise MissingGameError

    def _rows(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        with self._transaction() as db:
            return db.execute(query, values).fetchall()

    def _column(self, shape: type[T], query: str, *values: object) -> list[T]:
        return [unpack(packed, shape) for [packed] in self._rows(query, *values)]

    def _one(self, query: str, *values: object) -> tuple[Any, ...]:
        if not (rows := self._rows(query, *values)):
            raise MissingGameError
        return rows[0]


@lru_cache(16)
def _shared(packed: bytes, shape: type[Any]) -> Any:
    """Games of one scenario get the same object, and so share whatever is worked out from it."""
    return unpack(packed, shape)


def _row(table: str, revision: Revision, receipt: str | None) -> Row:
    count = revision.chapter.count
    packed = map(pack, (revision.chapter, revision.step, revision.snapshot))
    return table, count.revision, count.open, receipt, *packed


def _revision(chapter: bytes, snapshot: bytes, step: bytes) -> Revision:
    maybe_step: Any = Step | None
    return Revision(unpack(chapter, Chapter), unpack(snapshot, Snapshot), unpack(step, maybe_step))
