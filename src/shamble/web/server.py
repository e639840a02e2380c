"""The web server, which starts on loopback and can take on more addresses as it runs."""

import asyncio
import socket
import sys
from contextlib import suppress
from pathlib import Path

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_MESSAGE
from shamble.web import opened
from shamble.web.app import create_app
from shamble.web.listener import Listener, bind
from shamble.web.network import LOOPBACK, Network

USUAL_PORT = 8613

_PORTS_TRIED = 100
_WATCH_SECONDS = 3
_MOST_SELECTED = 480
_SWITCH_SECONDS = 0.001


def listen(port: int | None) -> socket.socket:
    """A socket on this port or, given none, on the first free one from the usual."""
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]
    for candidate in ports:
        try:
            return bind(LOOPBACK, candidate)
        except OSError as error:
            reason = (error.strerror or "").partition(" (")[0]
    raise InputError(f"can't listen on port {candidate}: {reason}. Choose another with --port.")


class _CappedProtocol(H11Protocol):
    """Turns away a connection that would overfill Windows' `select`, which fails past 512."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > _MOST_SELECTED:
            transport.abort()


class Server(uvicorn.Server):
    """Serves on a socket from `listen`, and on the networks that the host opens."""

    def __init__(
        self, data: Path, bound: socket.socket, lan: bool = False, public: str = ""
    ) -> None:
        port = bound.getsockname()[1]
        self._bound, self._lan = bound, lan
        self._loopback = Listener(LOOPBACK, port, self._serve_on)
        self.network = Network(port, self._serve_on, public, self._hang_up)
        app, self.services = create_app(data, self.network)
        self.network.opened = opened.recall(self.services.store)
        self.link = f"http://{LOOPBACK}:{port}/?key={self.services.keys.host}"
        is_windows = sys.platform == "win32"
        config = uvicorn.Config(
            app,
            interface="asgi3",
            # Windows' usual loop closes a listener if a client resets its connection as it is
            # accepted (CPython issue 93821).
            loop="asyncio:SelectorEventLoop" if is_windows else "auto",
            http=_CappedProtocol if is_windows else "auto",
            # At any lower level uvicorn logs URLs, some of which hold keys.
            log_level="warning",
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # While another table takes a long turn, a move waits this long after each call to SQLite.
        sys.setswitchinterval(_SWITCH_SECONDS)
        await super().startup(sockets=[])
        await (self.network.open() if self._lan else self.network.refresh())
        await self._loopback.serve_on(self._bound)
        self._watching = asyncio.create_task(self._watch())
        if addresses := self.network.addresses:
            print(f"It is also listening on {', '.join(addresses)}.", flush=True)
        elif self._lan:
            print("It found no private network to listen on.", flush=True)
        elif self.network.opened:
            print("This computer isn't on the network that you opened last.", flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._watching.cancel()
        self._loopback.close()
        self.network.close()
        await super().shutdown()
        # After a second Ctrl-C, uvicorn leaves out the step that saves lab runs and ends workers.
        if self.force_exit:
            await self.lifespan.shutdown()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            await self._loopback.keep_open()
            # Listing the adapters can fail while one of them comes or goes.
            with suppress(OSError):
                await self.network.refresh()

    def _hang_up(self, address: str) -> None:
        """A listener that closes leaves the connections that it has accepted open."""
        for connection in list(self.server_state.connections):
            if connection.transport.get_extra_info("sockname")[0] == address:
                connection.transport.close()

    async def _serve_on(self, bound: socket.socket) -> asyncio.Server:
        def protocol() -> asyncio.Protocol:
            return self.config.http_protocol_class(  # type: ignore[call-arg]
                config=self.config, server_state=self.server_state, app_state=self.lifespan.state
            )

        loop = asyncio.get_running_loop()
        return await loop.create_server(protocol, sock=bound, backlog=self.config.backlog)
