"""The application, put together."""

import mimetypes
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from litestar import Litestar, MediaType, Request, Response, Router, get
from litestar.datastructures import CacheControlHeader
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp

from shamble.core.errors import InputError
from shamble.pictures import Pictures
from shamble.table.store import MissingGameError, Store, StoreError
from shamble.web import deck, house, lab, maps
from shamble.web.api import ROUTES
from shamble.web.guard import Guard
from shamble.web.keys import Keys
from shamble.web.library import Library
from shamble.web.network import Network
from shamble.web.rooms import Rooms
from shamble.web.services import Services, page, provide
from shamble.web.sockets import table_socket

LARGEST_REQUEST = 200_000

_HERE = Path(__file__).parent
_FOR_EVER = CacheControlHeader(private=True, max_age=365 * 24 * 3600, immutable=True)
_SECTIONS = (deck, house, lab, maps)


@get("/", media_type=MediaType.HTML)
async def front_page() -> bytes:
    return page("front")


@get("/tables/{table_id:str}", media_type=MediaType.HTML)
async def table_page() -> bytes:
    return page("table")


@get("/pictures/{name:str}", sync_to_thread=True, cache_control=_FOR_EVER)
def picture(pictures: Pictures, name: str) -> Response[bytes]:
    return Response(pictures.read(name), media_type=mimetypes.guess_type(name)[0])


@get("/healthz")
async def health() -> str:
    return "ok"


def create_app(data: Path, network: Network) -> tuple[ASGIApp, Services]:
    # Windows takes this from its registry, which often has it wrong; browsers then refuse modules.
    mimetypes.add_type("text/javascript", ".js")
    store = Store(data)
    services = Services(
        data, store, Rooms(store), Library(data), Pictures(data), Keys(store), network
    )
    app = Litestar(
        [
            front_page,
            table_page,
            picture,
            health,
            table_socket,
            Router("/api", route_handlers=ROUTES),
            create_static_files_router("/static", [_HERE / "static"]),
        ],
        dependencies={name: provide(service) for name, service in vars(services).items()},
        on_app_init=[partial(section.install, services=services) for section in _SECTIONS],
        exception_handlers={
            InputError: _answer(400),
            MissingGameError: _answer(404),
            StoreError: _answer(503),
        },
        on_shutdown=[store.close],
        request_max_body_size=LARGEST_REQUEST,
        openapi_config=None,
    )
    return Guard(app, services.keys, network), services


def _answer(status: int) -> Callable[[Request[Any, Any, Any], Exception], Response[Any]]:
    return lambda _, error: Response({"detail": str(error)}, status_code=status)
