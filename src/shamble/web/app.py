"""The application, put together."""

import mimetypes
from collections.abc import Callable
from pathlib import Path
from typing import Any

from litestar import Litestar, MediaType, Request, Response, Router, get
from litestar.di import Provide
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp

from shamble.core.errors import InputError
from shamble.table.store import MissingGameError, Store, StoreError
from shamble.web.api import ROUTES
from shamble.web.guard import guarded
from shamble.web.library import Library
from shamble.web.rooms import Rooms
from shamble.web.sockets import table_socket

LARGEST_REQUEST = 200_000

_HERE = Path(__file__).parent


@get("/", media_type=MediaType.HTML)
async def front_page() -> bytes:
    return (_HERE / "pages" / "front.html").read_bytes()


@get("/tables/{table_id:str}", media_type=MediaType.HTML)
async def table_page() -> bytes:
    return (_HERE / "pages" / "table.html").read_bytes()


@get("/healthz")
async def health() -> str:
    return "ok"


def create_app(data: Path) -> ASGIApp:
    # Windows takes this from its registry, which often has it wrong; browsers then refuse modules.
    mimetypes.add_type("text/javascript", ".js")
    store = Store(data)
    services = {"store": store, "rooms": Rooms(store), "library": Library(data)}
    app = Litestar(
        [
            front_page,
            table_page,
            health,
            table_socket,
            Router("/api", route_handlers=ROUTES),
            create_static_files_router("/static", [_HERE / "static"]),
        ],
        dependencies={name: _provide(service) for name, service in services.items()},
        exception_handlers={
            InputError: _answer(400),
            MissingGameError: _answer(404),
            StoreError: _answer(503),
        },
        on_shutdown=[store.close],
        request_max_body_size=LARGEST_REQUEST,
        openapi_config=None,
    )
    return guarded(app)


def _provide(service: object) -> Provide:
    return Provide(lambda: service, sync_to_thread=False)


def _answer(status: int) -> Callable[[Request[Any, Any, Any], Exception], Response[Any]]:
    return lambda _, error: Response({"detail": str(error)}, status_code=status)
