"""A room is a table and the browsers that are open on it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeAlias

import msgspec
from msgspec import Struct

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Preview
from shamble.table.commands import Command
from shamble.table.records import Chapter
from shamble.table.store import OvertakenError, Store, StoreError
from shamble.table.table import Table
from shamble.table.updates import standing, update, welcome

Outbox: TypeAlias = Callable[[bytes], None]

_FAULT = "Shamble went wrong, and that step was cancelled. The game is as it was before it."
_LONGEST_NAP_MS = 500
_log = logging.getLogger(__name__)


class Look(Struct, tag="preview", tag_field="kind", forbid_unknown_fields=True):
    """Asks what an action would do."""

    action: Action


class Looked(Struct, tag="preview", tag_field="kind"):
    action: Action
    preview: Preview | None = None
    objection: str = ""


class Refused(Struct, tag="refused", tag_field="kind"):
    reason: str


_requests: msgspec.json.Decoder[Command | Look] = msgspec.json.Decoder(Command | Look)


class Room:
    """Rules and disk writes run in a thread, one at a time, so no table holds up another."""

    def __init__(self, table: Table) -> None:
        self.outboxes: set[Outbox] = set()
        self._table = table
        self._turn = asyncio.Lock()
        self._race_clock: asyncio.Task[None] | None = None

    async def greet(self, outbox: Outbox) -> None:
        async with self._turn, self._refusing(outbox):
            outbox(await self._welcome())
            self.outboxes.add(outbox)
            # The server may have stopped between a move and the foes' answer to it.
            await self._settle()

    async def handle(self, data: str | bytes, outbox: Outbox) -> None:
        async with self._turn, self._refusing(outbox):
            request = _requests.decode(data)
            if isinstance(request, Look):
                outbox(msgspec.json.encode(self._look(request.action)))
            else:
                await self._step(lambda: self._table.obey(request))
                await self._settle()

    def _look(self, action: Action) -> Looked:
        try:
            return Looked(action, self._table.preview(action))
        except IllegalMoveError as refusal:
            return Looked(action, objection=str(refusal))

    async def _settle(self) -> None:
        while self._table.due():
            await self._step(self._table.advance)
        if self._table.racing() and not self._race_clock:
            self._race_clock = asyncio.create_task(self._time_race())

    async def _time_race(self) -> None:
        """Roll the opponent's dice as their times come, while anyone is here to see them."""
        while self.outboxes and (racing := self._table.racing()):
            race, running = racing
            # Short naps, since an undo may put another race in this one's place.
            nap = min(running.next_moan_in(race) or _LONGEST_NAP_MS, _LONGEST_NAP_MS)
            await asyncio.sleep(nap / 1000)
            async with self._turn, self._refusing(self._tell_all):
                if self.outboxes and (now := standing(self._table)):
                    self._tell_all(msgspec.json.encode(now))
                    await self._settle()
        self._race_clock = None

    async def _step(self, take: Callable[[], Chapter]) -> None:
        self._tell_all(
            await asyncio.to_thread(lambda: msgspec.json.encode(update(self._table, [take()])))
        )

    async def _welcome(self) -> bytes:
        return await asyncio.to_thread(lambda: msgspec.json.encode(welcome(self._table)))

    def _tell_all(self, message: bytes) -> None:
        for outbox in self.outboxes:
            outbox(message)

    @asynccontextmanager
    async def _refusing(self, outbox: Outbox) -> AsyncIterator[None]:
        """Turn whatever goes wrong into a reason for the one who asked."""
        try:
            yield
            return
        except OvertakenError as error:
            self._table.reload()
            self._tell_all(await self._welcome())
            reason = str(error)
        except (IllegalMoveError, StoreError) as error:
            reason = str(error)
        except (msgspec.DecodeError, RecursionError) as error:
            reason = f"That message makes no sense: {error}"
        except Exception:
            _log.exception("A step failed at table %s", self._table.id)
            reason = _FAULT
        outbox(msgspec.json.encode(Refused(reason)))


class Rooms:
    """The rooms that are in use. One that everybody has left is only on disk."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[str, tuple[Room, set[Outbox]]] = {}

    @asynccontextmanager
    async def enter(self, table_id: str, outbox: Outbox) -> AsyncIterator[Room]:
        if table_id not in self._open:
            table = await asyncio.to_thread(Table, self._store, table_id)
            self._open.setdefault(table_id, (Room(table), set()))
        room, guests = self._open[table_id]
        guests.add(outbox)
        try:
            await room.greet(outbox)
            yield room
        finally:
            room.outboxes.discard(outbox)
            guests.remove(outbox)
            if not guests:
                del self._open[table_id]
