"""Calls an ASGI app with the worker's messages, as a web server would with a network's."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import unquote

Event: TypeAlias = dict[str, Any]
App: TypeAlias = Callable[[Any, Any, Any], Any]
Headers: TypeAlias = Iterable[tuple[str, str]]

_NORMAL = 1000


class Response(NamedTuple):
    status: int
    headers: list[list[str]]
    body: bytes


@asynccontextmanager
async def lifespan(app: App) -> AsyncIterator[None]:
    events, replies = asyncio.Queue[Event](), asyncio.Queue[Event]()
    task = asyncio.ensure_future(app({"type": "lifespan"}, events.get, replies.put))
    events.put_nowait({"type": "lifespan.startup"})
    if (await replies.get())["type"] != "lifespan.startup.complete":
        await task
    try:
        yield
    finally:
        events.put_nowait({"type": "lifespan.shutdown"})
        await task


async def request(app: App, method: str, path: str, headers: Headers, body: bytes) -> Response:
    events: asyncio.Queue[Event] = asyncio.Queue()
    events.put_nowait({"type": "http.request", "body": body, "more_body": False})
    sent: list[Event] = []

    async def send(event: Event) -> None:
        sent.append(event)
        if event["type"] == "http.response.body" and not event.get("more_body"):
            # A streamed response goes on until it hears this.
            events.put_nowait({"type": "http.disconnect"})

    scope = _scope("http", path, [*headers, ("content-length", str(len(body)))])
    await app(scope | {"method": method}, events.get, send)
    start, *pieces = sent
    named = [[name.decode("latin-1"), value.decode("latin-1")] for name, value in start["headers"]]
    return Response(int(start["status"]), named, b"".join(each["body"] for each in pieces))


async def socket(
    app: App, path: str, headers: Headers, events: asyncio.Queue[Event], post: Callable[..., None]
) -> int:
    """Runs until either side closes it, and returns the code. `post` is given each reply."""
    code = _NORMAL

    async def send(event: Event) -> None:
        nonlocal code
        match event["type"]:
            case "websocket.accept":
                post("opened")
            case "websocket.send":
                post("message", text=event["text"])
            case "websocket.close":
                code = event.get("code", _NORMAL)

    await app(_scope("websocket", path, headers) | {"subprotocols": []}, events.get, send)
    return code


def _scope(kind: str, address: str, headers: Headers) -> Event:
    path, _, query = address.partition("?")
    return {
        "type": kind,
        "asgi": {"version": "3.0", "spec_version": "2.3"},
        "http_version": "1.1",
        "scheme": "http" if kind == "http" else "ws",
        "root_path": "",
        "path": unquote(path),
        "raw_path": path.encode(),
        "query_string": query.encode(),
        "headers": [(name.lower().encode(), value.encode("latin-1")) for name, value in headers],
        "client": None,
        "server": None,
        "state": {},
    }
