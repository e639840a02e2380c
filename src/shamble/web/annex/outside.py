"""Annexes as the server knows them."""

import asyncio
import logging
import signal
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from multiprocessing import get_context
from multiprocessing.process import BaseProcess
from pathlib import Path
from socket import socket, socketpair
from typing import TypeVar

from shamble.lab.workers import cores, deaf_to_interrupts
from shamble.table.commands import Command
from shamble.table.people import Company
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.annex import inside
from shamble.web.annex.extensions import Switchboard
from shamble.web.annex.inside import Usher
from shamble.web.annex.link import Link
from shamble.web.annex.writing import write_for
from shamble.web.lines import TRY_AGAIN, Line, encoded

T = TypeVar("T")

# The server's own core can carry the sockets of about this many.
_MOST_ANNEXES = 4
# Silence is counted in beats and not timed, so that a computer's sleep isn't taken for a freeze.
BEAT_SECONDS = 1.0
_MOST_SILENT_BEATS = 30
_log = logging.getLogger(__name__)
_numbers = count()


class Annexes:
    """One for each core, started when it is first wanted, and again if it is lost."""

    def __init__(self, folder: Path, store: Store) -> None:
        size = min(cores(), _MOST_ANNEXES) if cores() > 1 else 0
        self._folder, self._store = folder, store
        self._annexes: deque[Annex | None] = deque([None] * size)

    def room_for(self, table_id: str) -> "FarRoom | None":
        """In each annex by turns. None if there is none to be had."""
        while self._annexes:
            try:
                annex = self._annexes.popleft() or Annex(self._folder, self._store)
            except OSError as error:
                _log.warning("Can't start another process for tables: %s", error)
                continue
            if not annex.link.lost:
                self._annexes.append(annex)
                return FarRoom(annex, self._store, table_id)
            # One that never spoke couldn't start, and nor could another.
            if annex.link.heard:
                self._annexes.append(None)
        return None

    def close(self) -> None:
        """Before the store closes: only the last to let go of it folds its log back in."""
        while self._annexes:
            if annex := self._annexes.pop():
                annex.close()


class Annex:
    def __init__(self, folder: Path, store: Store) -> None:
        self.link: Link[Usher] = Link()
        self.switchboard = Switchboard()
        context = get_context("spawn")
        (our_end, its_end), (our_pipe, its_pipe) = socketpair(), context.Pipe()
        arguments = folder, its_end, its_pipe
        self._process: BaseProcess = context.Process(None, inside.main, args=arguments, daemon=True)
        with its_end, its_pipe, deaf_to_interrupts():
            self._process.start()
        writing = ThreadPoolExecutor(1, "annex").submit(
            write_for, our_pipe, self._process.sentinel, store
        )
        self._serving = asyncio.create_task(self._serve(our_end, asyncio.wrap_future(writing)))

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._serving.cancel()

    async def _serve(self, end: socket, writing: asyncio.Future[None]) -> None:
        linked = asyncio.create_task(self.link.serve(end, self.switchboard))
        watching = asyncio.create_task(self._until_frozen())
        for task in (linked, watching):
            task.add_done_callback(lambda _: self._process.kill())
        try:
            # A page let go any sooner could open its table elsewhere, and miss the last write.
            await writing
        finally:
            linked.cancel()
            watching.cancel()
            for line in self.switchboard.lines.values():
                line.end(TRY_AGAIN)
            self.link.give_up()
        self.close()
        # A service manager stops every process of the server with this signal.
        if self._process.exitcode != -signal.SIGTERM:
            _log.warning("A process that held tables has stopped. Their pages will reconnect.")

    async def _until_frozen(self) -> None:
        silence = 0
        while silence < _MOST_SILENT_BEATS:
            heard = self.link.heard
            self.link.tell(Usher.pulse)
            await asyncio.sleep(BEAT_SECONDS)
            silence = silence + 1 if self.link.heard == heard else 0


class FarRoom:
    """Stands for a room in an annex. It too does one thing at a time."""

    def __init__(self, annex: Annex, store: Store, table_id: str) -> None:
        self._link, self._switchboard = annex.link, annex.switchboard
        self._store, self._table_id = store, table_id
        self._numbers: dict[Line, int] = {}
        self._turn = asyncio.Lock()

    async def read(self, reader: Callable[[Table], T]) -> T:
        """Between steps, the store has all that the annex does."""
        async with self._turn:
            return await asyncio.to_thread(lambda: reader(Table(self._store, self._table_id)))

    async def obey(self, command: Command) -> None:
        async with self._turn:
            # As JSON, since a user's map may be nested too deeply to pickle.
            await self._link.ask(Usher.obey, self._table_id, encoded(command))

    async def reseat(self, change: Callable[[Company], Company]) -> Company:
        async with self._turn:
            company = change(await asyncio.to_thread(self._store.company, self._table_id))
            return await self._link.ask(Usher.reseat, self._table_id, company)

    async def greet(self, line: Line) -> None:
        async with self._turn:
            if self._link.lost:
                line.end(TRY_AGAIN)
                return
            self._numbers[line] = number = next(_numbers)
            self._switchboard.lines[number] = line
            await self._link.ask(Usher.greet, number, self._table_id, line.person)

    def part(self, line: Line) -> None:
        if (number := self._numbers.pop(line, None)) is not None:
            del self._switchboard.lines[number]
            self._link.tell(Usher.part, number)

    async def handle(self, data: str | bytes, line: Line) -> None:
        async with self._turn:
            if not line.ended.done():
                await self._link.ask(Usher.handle, self._numbers[line], data)

    def tell_all(self, message: object) -> None:
        message = encoded(message)
        for line in self._numbers:
            line.send(message)
