"""What runs in an annex: ordinary rooms, whose pages the server speaks for."""

import asyncio
import os
import signal
import sys
from contextlib import AsyncExitStack
from multiprocessing.connection import Connection
from pathlib import Path
from socket import socket
from typing import Any

import msgspec

from shamble.table.commands import Command
from shamble.table.people import Company
from shamble.web.annex.extensions import Extension, Switchboard
from shamble.web.annex.link import Link
from shamble.web.annex.writing import AnnexStore
from shamble.web.keys import Keys
from shamble.web.rooms import AnyRoom, Rooms
from shamble.web.stepper import tune_interpreter

_commands: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)


class Usher:
    """Takes each page to its room. Pages go by the numbers of the server's lines."""

    def __init__(self, rooms: Rooms, link: Link[Switchboard]) -> None:
        self._rooms, self._link = rooms, link
        self._visits: dict[int, tuple[AnyRoom, Extension, AsyncExitStack]] = {}
        self._leaving: set[asyncio.Task[None]] = set()

    def pulse(self) -> None:
        self._link.tell(Switchboard.pulse)

    async def greet(self, number: int, table_id: str, person: int) -> None:
        line, visit = Extension(self._link, number, person), AsyncExitStack()
        room = await visit.enter_async_context(self._rooms.enter(table_id, line))
        self._visits[number] = room, line, visit

    async def handle(self, number: int, data: str | bytes) -> None:
        room, line, _ = self._visits[number]
        await room.handle(data, line)

    def part(self, number: int) -> None:
        if number in self._visits:
            *_, visit = self._visits.pop(number)
            self._leaving.add(leaving := asyncio.create_task(visit.aclose()))
            leaving.add_done_callback(self._leaving.remove)

    async def obey(self, table_id: str, command: bytes) -> None:
        await self._rooms.obey(table_id, _commands.decode(command))

    async def reseat(self, table_id: str, company: Company) -> Company:
        async with self._rooms.visit(table_id) as room:
            return await room.reseat(lambda _: company)


def main(folder: Path, end: socket, writer: "Connection[Any, Any]") -> None:
    # Ctrl-C is for the server, whose going ends this.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    store = AnnexStore(folder, writer)

    async def serve() -> None:
        link: Link[Switchboard] = Link()
        await link.serve(end, Usher(Rooms(store, Keys(store)), link))
        # Without waiting for a long turn in a thread, which could not be stored now.
        os._exit(0)

    tune_interpreter()
    if sys.platform == "win32":
        asyncio.run(serve())
    else:
        import uvloop

        uvloop.run(serve())
