"""Listening on loopback."""

import socket
from pathlib import Path

import uvicorn

from shamble.core.errors import InputError
from shamble.web.app import create_app
from shamble.web.sockets import LARGEST_MESSAGE

USUAL_PORT = 8613

_PORTS_TRIED = 100


def listen(port: int | None) -> socket.socket:
    """A socket on this port or, given none, on the first free one from the usual."""
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server(("127.0.0.1", candidate))
        except OSError as error:
            reason = (error.strerror or "").partition(" (")[0]
        else:
            # asyncio does this only for sockets that it makes itself. Without it, a reply that
            # follows another waits 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InputError(f"can't listen on port {candidate}: {reason}. Choose another with --port.")


def server_for(data: Path) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(data),
        interface="asgi3",
        log_level="warning",
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
