"""The rooms that are in use. A room is dropped from memory when its last visitor leaves."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from shamble.table import successors
from shamble.table.commands import Command
from shamble.table.people import HOST
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.connections import Connection
from shamble.web.keys import Keys
from shamble.web.replays import ReplayedTable
from shamble.web.room import Room

T = TypeVar("T")


class Rooms:
    def __init__(self, store: Store, keys: Keys) -> None:
        self._store, self._keys = store, keys
        self._open: dict[str, asyncio.Task[Room]] = {}
        self._visits: Counter[str] = Counter()
        self._connections: dict[Connection, str] = {}
        self.moving = asyncio.Lock()
        """Held while people are taken from one game to another."""

    @asynccontextmanager
    async def visit(self, table_id: str) -> AsyncIterator[Room]:
        """A game has one room at a time, so that every change goes through it."""
        if table_id not in self._open:
            self._open[table_id] = asyncio.create_task(self._load(table_id))
        self._visits[table_id] += 1
        try:
            yield await asyncio.shield(self._open[table_id])
        finally:
            self._visits[table_id] -= 1
            if not self._visits[table_id]:
                del self._visits[table_id], self._open[table_id]

    @asynccontextmanager
    async def enter(self, table_id: str, connection: Connection) -> AsyncIterator[Room]:
        async with self.visit(table_id) as room:
            self._connections[connection] = table_id
            try:
                await room.connect(connection)
                yield room
            finally:
                del self._connections[connection]
                room.disconnect(connection)

    async def read(self, table_id: str, reader: Callable[[Table], T]) -> T:
        async with self.visit(table_id) as room:
            return await room.read(reader)

    async def execute(self, table_id: str, command: Command) -> None:
        """Carries out a command as the host, at any revision.

        Raises `IllegalMoveError` or `InputError`.
        """
        async with self.visit(table_id) as room:
            await room.execute(command)

    async def announce(self, table_id: str, event: str, by: int = HOST) -> None:
        """Tell the others at a table what someone has done, as in "has exported the game"."""
        current = await asyncio.to_thread(successors.current_game, self._store, table_id)
        # A game's secrets go on into the next, so its people are told wherever they are.
        for each in dict.fromkeys([table_id, current]):
            async with self.visit(each) as room:
                await room.announce(event, by)

    def connections(self, table_id: str | None = None) -> list[Connection]:
        return [
            connection
            for connection, table in self._connections.items()
            if table_id in (None, table)
        ]

    async def _load(self, table_id: str) -> Room:
        return Room(await asyncio.to_thread(ReplayedTable, self._store, table_id), self._keys)
