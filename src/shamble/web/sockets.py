"""The socket that a table's page plays through."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

from shamble.table.store import StoreError
from shamble.web.rooms import Refused, Rooms

LARGEST_MESSAGE = 64_000
CANNOT_OPEN = 4404

# A browser this far behind is dropped. It comes back to the game as it stands.
_BACKLOG = 500


@websocket("/api/tables/{table_id:str}/socket")
async def table_socket(socket: WebSocket[Any, Any, Any], table_id: str, rooms: Rooms) -> None:
    await socket.accept()
    queue: asyncio.Queue[bytes] = asyncio.Queue()

    def outbox(message: bytes) -> None:
        if queue.qsize() <= _BACKLOG:
            queue.put_nowait(message)

    sender = asyncio.create_task(_send_all(socket, queue))
    try:
        async with rooms.enter(table_id, outbox) as room:
            while True:
                await room.handle(await _receive(socket), outbox)
    except StoreError as error:
        await socket.send_text(msgspec.json.encode(Refused(str(error))))
        await socket.close(CANNOT_OPEN)
    except WebSocketDisconnect:
        pass
    finally:
        sender.cancel()


async def _receive(socket: WebSocket[Any, Any, Any]) -> str | bytes:
    event = await socket.receive()
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="The page has gone")
    return event.get("text") or event.get("bytes") or ""


async def _send_all(socket: WebSocket[Any, Any, Any], queue: asyncio.Queue[bytes]) -> None:
    # The receiving side hears of a closed socket too, and ends the visit.
    with suppress(WebSocketDisconnect, OSError):
        while queue.qsize() <= _BACKLOG:
            await socket.send_text(await queue.get())
        await socket.close()
