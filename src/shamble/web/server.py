"""The web server, which starts on loopback and can take on more addresses as it runs."""

import asyncio
import socket
from pathlib import Path

import uvicorn

from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_MESSAGE
from shamble.web.app import create_app
from shamble.web.lobby import was_open_this_evening
from shamble.web.network import LOOPBACK, Network, bind

USUAL_PORT = 8613

_PORTS_TRIED = 100


def listen(port: int | None) -> socket.socket:
    """A socket on this port or, given none, on the first free one from the usual."""
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]
    for candidate in ports:
        try:
            return bind(LOOPBACK, candidate)
        except OSError as error:
            reason = (error.strerror or "").partition(" (")[0]
    raise InputError(f"can't listen on port {candidate}: {reason}. Choose another with --port.")


class Server(uvicorn.Server):
    def __init__(self, data: Path, port: int, lan: bool = False, public: str = "") -> None:
        self.network = Network(port, self._serve_on, public, self._hang_up)
        app, self.services = create_app(data, self.network)
        self.link = f"http://{LOOPBACK}:{port}/?key={self.services.keys.host}"
        self._lan = lan or was_open_this_evening(self.services.store)
        config = uvicorn.Config(
            app,
            interface="asgi3",
            # Any lower, and addresses are logged, some of which hold keys.
            log_level="warning",
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self._lan:
            await self.network.open()
            where = ", ".join(self.network.addresses) or "no network, as none was found"
            print(f"It is also listening on {where}.", flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.network.close()
        await super().shutdown(sockets)

    def _hang_up(self, address: str) -> None:
        """A listener that closes leaves the connections that it has accepted open."""
        for connection in list(self.server_state.connections):
            if connection.transport.get_extra_info("sockname")[0] == address:
                connection.transport.close()

    async def _serve_on(self, listener: socket.socket) -> asyncio.Server:
        def protocol() -> asyncio.Protocol:
            return self.config.http_protocol_class(  # type: ignore[call-arg]
                config=self.config, server_state=self.server_state, app_state=self.lifespan.state
            )

        return await asyncio.get_running_loop().create_server(protocol, sock=listener)
