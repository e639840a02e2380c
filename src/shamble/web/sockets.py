"""The socket that a table's page plays through."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from litestar import WebSocket, websocket
from litestar.di import NamedDependency
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath, FromQuery

from shamble.core.limits import MOST_MESSAGES
from shamble.table.store import StoreError
from shamble.web.connections import CANNOT_OPEN, TRY_AGAIN, Connection
from shamble.web.keys import Visitor
from shamble.web.rooms import Rooms

_GOODBYE_SECONDS = 5
_COUNTED_SECONDS = 10

Socket = WebSocket[Visitor, Any, Any]


@websocket("/api/tables/{table_id:str}/socket")
async def table_socket(
    socket: Socket,
    table_id: FromPath[str],
    rooms: NamedDependency[Rooms],
    tv: FromQuery[bool] = False,
) -> None:
    await socket.accept()
    connection = Connection(socket.user.person_at(table_id), socket.user.device, tv)
    sender = asyncio.create_task(_send_all(socket, connection))
    try:
        async with rooms.enter(table_id, connection) as room:
            async for data in _messages(socket, connection):
                await room.handle(data, connection)
    except StoreError as error:
        connection.end(CANNOT_OPEN, str(error))
    finally:
        if connection.ended.done():
            await asyncio.wait([sender], timeout=_GOODBYE_SECONDS)
        sender.cancel()


async def _messages(socket: Socket, connection: Connection) -> AsyncIterator[str | bytes]:
    """What a page sends, until it hangs up or sends more than any page could mean to."""
    since, count = time.monotonic(), 0
    while (data := await _receive(socket, connection)) is not None:
        if (now := time.monotonic()) - since > _COUNTED_SECONDS:
            since, count = now, 0
        if (count := count + 1) > MOST_MESSAGES:
            connection.end(TRY_AGAIN, "That is too many messages at once.")
            return
        yield data


async def _receive(socket: Socket, connection: Connection) -> str | bytes | None:
    """Returns None once either side has hung up."""
    with suppress(TimeoutError):
        async with connection.until_ended():
            event = await socket.receive()
        if event["type"] == "websocket.receive" and not connection.ended.done():
            return event.get("text") or event.get("bytes") or ""
    return None


async def _send_all(socket: Socket, connection: Connection) -> None:
    # The receiving side hears of a closed socket too, and ends the visit.
    with suppress(WebSocketDisconnect, OSError, RuntimeError):
        while (message := await connection.next()) is not None:
            await socket.send({"type": "websocket.send", "bytes": None, "text": message.decode()})
        await socket.close(connection.ended.result())
