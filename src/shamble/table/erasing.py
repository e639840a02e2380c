"""Deleting so that nothing is left in the database's files, and the space is given back."""

import time
from contextlib import suppress
from typing import Any

from msgspec import Struct

from shamble.core.limits import MB
from shamble.table.database import Belonging, Database, StoreError
from shamble.table.packing import unpack
from shamble.table.schema import PARTS, ROWS_AT_ONCE

UNFINISHED = "unfinished game"
"""The kind of record that marks a game as partly imported or partly deleted."""

_REWRITE_DUE = "upkeep", "rewrite"
_NAMED_BY_GAME = ("outing", "recording", "successor")
_FULL_AUTO_VACUUM = 1
# No table can write during a rewrite, so a larger file waits for the next start.
_REWRITTEN_AT_ONCE = 20 * MB


class _Invitation(Struct):
    table: str


class ErasingDatabase(Database):
    def tidy(self, thoroughly: bool = False) -> None:
        """Finish what was interrupted or put off, and clear what older versions left behind.

        Nothing may be importing a game meanwhile.
        """
        for table in self.names_kept(UNFINISHED):
            self._erase(table)
        with self._transaction():
            self._drop_strays()
        [[mode]] = self._rows("PRAGMA auto_vacuum")
        if thoroughly or mode != _FULL_AUTO_VACUUM or self.kept(*_REWRITE_DUE, bool):
            self._rewrite()

    def scrub(self) -> None:
        """Call this after deleting a secret.

        SQLite overwrites a deleted row, but not a stale copy left when it moved between pages.
        """
        [[size]] = self._rows(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        # If the disk is too full for a rewrite, the next start tries again.
        with suppress(StoreError):
            self.keep(*_REWRITE_DUE, True)
            if size <= _REWRITTEN_AT_ONCE:
                self._rewrite()

    def _rewrite(self) -> None:
        """Rebuilds the file from its live rows, and has it shrink by itself from then on."""
        with self._transaction() as db:
            db.executescript("PRAGMA auto_vacuum = FULL; VACUUM")
        self.discard(*_REWRITE_DUE)

    def _erase(self, table: str) -> None:
        for part in PARTS:
            some = f"SELECT rowid FROM {part} WHERE game = ? LIMIT {ROWS_AT_ONCE[part]}"
            while self._count(f"DELETE FROM {part} WHERE rowid IN ({some})", table):
                # Python's locks aren't fair: without a pause, this thread would keep winning.
                time.sleep(0.001)
        self._count("DELETE FROM games WHERE id = ?", table)
        self.discard(UNFINISHED, table)
        self.scrub()

    def _mark_unfinished(self, table: str) -> None:
        self._put([Belonging(UNFINISHED, table, None)])

    def _drop_strays(self) -> None:
        """Delete the records that belong to games which are gone."""
        games = {table for [table] in self._db.execute("SELECT id FROM games")}
        query = "SELECT name FROM belongings WHERE kind = ?"
        strays = [
            (kind, name)
            for kind in _NAMED_BY_GAME
            for [name] in self._db.execute(query, (kind,))
            if name not in games
        ]
        query = "SELECT name, record FROM belongings WHERE kind = 'invitation'"
        for code, record in self._db.execute(query).fetchall():
            with suppress(StoreError):
                if unpack(record, _Invitation).table not in games:
                    strays.append(("invitation", code))
        self._db.executemany("DELETE FROM belongings WHERE kind = ? AND name = ?", strays)

    def _count(self, statement: str, *values: object) -> int:
        with self._transaction() as db:
            return db.execute(statement, values).rowcount

    def _rows(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        with self._transaction() as db:
            return db.execute(query, values).fetchall()
