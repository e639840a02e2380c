"""The rooms that are in use. One that everybody has left is only on disk."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol, TypeVar

from shamble.table.commands import Command
from shamble.table.people import Company
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.keys import Keys
from shamble.web.lines import Line
from shamble.web.replays import ReplayedTable
from shamble.web.room import Room
from shamble.web.scribe import Scribe

T = TypeVar("T")

# More than a household has open, so that only a club's server starts other processes.
ROOMS_AT_HOME = 4


class AnyRoom(Protocol):
    """A `Room`, or what stands for one in another process."""

    async def read(self, reader: Callable[[Table], T]) -> T: ...

    async def obey(self, command: Command) -> None: ...

    async def reseat(self, change: Callable[[Company], Company]) -> Company: ...

    async def greet(self, line: Line) -> None: ...

    def part(self, line: Line) -> None: ...

    async def handle(self, data: str | bytes, line: Line) -> None: ...

    def tell_all(self, message: object) -> None: ...


class Rooms:
    def __init__(
        self, store: Store, keys: Keys, elsewhere: Callable[[str], AnyRoom | None] = lambda _: None
    ) -> None:
        """`elsewhere` is asked for a table's room while many are open."""
        self._store, self._keys, self._scribe = store, keys, Scribe(store)
        self._elsewhere = elsewhere
        self._open: dict[str, asyncio.Future[AnyRoom]] = {}
        self._visits: Counter[str] = Counter()
        self._lines: dict[Line, str] = {}

    @asynccontextmanager
    async def visit(self, table_id: str, staying: bool = False) -> AsyncIterator[AnyRoom]:
        """A game has one room at a time, so that every change goes through it.

        One that is opened only for a moment is opened here.
        """
        if table_id not in self._open:
            self._open[table_id] = self._house(table_id, staying)
        self._visits[table_id] += 1
        try:
            yield await asyncio.shield(self._open[table_id])
        finally:
            self._visits[table_id] -= 1
            if not self._visits[table_id]:
                del self._visits[table_id], self._open[table_id]

    @asynccontextmanager
    async def enter(self, table_id: str, line: Line) -> AsyncIterator[AnyRoom]:
        async with self.visit(table_id, staying=True) as room:
            self._lines[line] = table_id
            try:
                await room.greet(line)
                yield room
            finally:
                del self._lines[line]
                room.part(line)

    async def read(self, table_id: str, reader: Callable[[Table], T]) -> T:
        async with self.visit(table_id) as room:
            return await room.read(reader)

    async def obey(self, table_id: str, command: Command) -> None:
        """As the host, at any revision. Raises `IllegalMoveError` or `InputError` if it can't."""
        async with self.visit(table_id) as room:
            await room.obey(command)

    def lines(self, table_id: str | None = None) -> list[Line]:
        return [line for line, table in self._lines.items() if table_id in (None, table)]

    def _house(self, table_id: str, staying: bool) -> asyncio.Future[AnyRoom]:
        if staying and len(self._open) >= ROOMS_AT_HOME and (room := self._elsewhere(table_id)):
            (housed := asyncio.Future[AnyRoom]()).set_result(room)
            return housed
        return asyncio.create_task(self._load(table_id))

    async def _load(self, table_id: str) -> AnyRoom:
        table = await asyncio.to_thread(ReplayedTable, self._store, table_id)
        return Room(table, self._keys, self._scribe)
