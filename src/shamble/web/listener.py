"""One listening socket, which is bound again if the system closes it."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

Serve: TypeAlias = Callable[[socket.socket], Awaitable[asyncio.Server]]


def bind(address: str, port: int) -> socket.socket:
    bound = socket.create_server((address, port))
    # asyncio does this only for sockets that it makes itself. Without it, a reply that follows
    # another waits 40 ms.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


class Listener:
    def __init__(self, address: str, port: int, serve: Serve) -> None:
        self._address, self._port, self._serve = address, port, serve
        self._running: tuple[socket.socket, asyncio.Server] | None = None

    @property
    def is_open(self) -> bool:
        # An event loop that closes the socket after an error doesn't tell its server.
        return self._running is not None and self._running[0].fileno() != -1

    async def serve_on(self, bound: socket.socket) -> None:
        self._running = bound, await self._serve(bound)

    async def keep_open(self) -> None:
        """If the address can't be bound, the listener stays closed until the next call."""
        if not self.is_open:
            self.close()
            with suppress(OSError):
                await self.serve_on(bind(self._address, self._port))

    def close(self) -> None:
        if self._running:
            (_, server), self._running = self._running, None
            # asyncio objects to a socket that has been closed already.
            with suppress(ValueError):
                server.close()
