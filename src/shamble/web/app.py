"""The application, put together."""

import asyncio
import mimetypes
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from litestar import Litestar, MediaType, Request, Response, Router, get, route
from litestar.config.app import AppConfig
from litestar.datastructures import CacheControlHeader
from litestar.di import NamedDependency
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.params import FromPath
from litestar.types import ASGIApp

from shamble.core.errors import ConflictError, IllegalMoveError, InputError
from shamble.core.limits import LARGEST_REQUEST, MB
from shamble.pictures import Pictures
from shamble.table.archive import pictures_of
from shamble.table.store import MissingGameError, Store, StoreError
from shamble.table.sweeping import SweptPictures
from shamble.web import (
    afterwards,
    api,
    campaigns,
    companion,
    deck,
    house,
    housekeeping,
    joining,
    lab,
    lobby,
    maps,
    printouts,
    starting,
    static_files,
)
from shamble.web.asking import Asking
from shamble.web.campaigns.reading import shows_picture
from shamble.web.guard import Guard
from shamble.web.keys import Keys
from shamble.web.lab.jobs import JobRunner, ProcessRunner
from shamble.web.library import Library
from shamble.web.network import Network
from shamble.web.rooms import Rooms
from shamble.web.services import Services, page, provide
from shamble.web.sockets import table_socket

_FOR_EVER = CacheControlHeader(private=True, max_age=365 * 24 * 3600, immutable=True)
_MEDIA = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_SECTIONS = (campaigns, deck, house, maps)


@get("/", media_type=MediaType.HTML)
async def front_page() -> bytes:
    return page("front")


@get("/tables/{table_id:str}", media_type=MediaType.HTML, sync_to_thread=True)
def table_page(store: NamedDependency[Store], table_id: FromPath[str]) -> bytes:
    return page("companion" if companion.is_companion(store, table_id) else "table")


@route("/static/{name:path}", http_method=["GET", "HEAD"], include_in_schema=False)
async def static_file(name: FromPath[str]) -> Response[bytes]:
    """The files are small, and Litestar's own route would stream each through threads."""
    if not (path := static_files.find(name := name.removeprefix("/"))):
        raise NotFoundException
    headers = {}
    if static_files.is_stamped(name) or path.suffix == ".ttf":
        headers["cache-control"] = _FOR_EVER.to_header()
    elif path.suffix == ".js":
        moved = {"location": f"/static/{static_files.stamped(name)}"}
        return Response(b"", status_code=307, headers=moved)
    return Response(path.read_bytes(), media_type=mimetypes.guess_type(path)[0], headers=headers)


@get("/pictures/{name:str}", cache_control=_FOR_EVER)
async def picture(
    request: Asking,
    store: NamedDependency[Store],
    pictures: NamedDependency[Pictures],
    rooms: NamedDependency[Rooms],
    name: FromPath[str],
) -> Response[bytes]:
    if not (
        (visitor := request.user).host
        or await _is_on_a_table(name, visitor.places, rooms)
        or await asyncio.to_thread(shows_picture, store, name, visitor)
    ):
        raise PermissionDeniedException("That picture isn't on your table.")
    content = await asyncio.to_thread(pictures.read, name)
    return Response(content, media_type=mimetypes.guess_type(name)[0])


async def _is_on_a_table(name: str, tables: Iterable[str], rooms: Rooms) -> bool:
    for table_id in tables:
        with suppress(StoreError):
            if name in await rooms.read(table_id, pictures_of):
                return True
    return False


@get("/healthz")
async def health() -> str:
    return "ok"


def create_app(
    data: Path,
    network: Network,
    job_runner: JobRunner | None = None,
    adapt: Callable[[AppConfig], AppConfig] = lambda config: config,
) -> tuple[ASGIApp, Services]:
    """The last two are for the static site, which has no processes and some routes of its own."""
    # Windows takes these from its registry, which often has them wrong. Browsers then refuse them.
    for suffix, media_type in _MEDIA.items():
        mimetypes.add_type(media_type, suffix)
    store = Store(data)
    library = Library(data, notices=_damage_in(store))
    keys = Keys(store)
    rooms = Rooms(store, keys)
    pictures = SweptPictures(data, store)
    services = Services(data, store, rooms, library, pictures, keys, network)
    app = Litestar(
        [
            front_page,
            table_page,
            static_file,
            picture,
            health,
            table_socket,
            *joining.ROUTES,
            *lobby.ROUTES,
            *companion.ROUTES,
            Router(
                "/api",
                route_handlers=[
                    *api.ROUTES,
                    *starting.ROUTES,
                    *afterwards.ROUTES,
                    *printouts.ROUTES,
                ],
            ),
        ],
        dependencies={name: provide(service) for name, service in vars(services).items()},
        on_app_init=[
            *(partial(section.install, services=services) for section in _SECTIONS),
            partial(lab.install, services=services, job_runner=job_runner or ProcessRunner()),
            partial(housekeeping.install, store=store, pictures=pictures),
            adapt,
        ],
        exception_handlers={
            InputError: _answer(400),
            IllegalMoveError: _answer(400),
            ConflictError: _answer(412),
            MissingGameError: _answer(404),
            NotFoundException: _not_found,
            RequestEntityTooLarge: _too_large,
            StoreError: _answer(503),
            OSError: _disk_trouble,
            RecursionError: _too_deep,
        },
        on_shutdown=[store.close],
        request_max_body_size=LARGEST_REQUEST,
        # The schema is served only as JSON, since Litestar's pages for it load scripts from other
        # hosts.
        openapi_config=OpenAPIConfig(
            "Shamble", version("shamble"), path="/api/schema", render_plugins=[JsonRenderPlugin()]
        ),
    )
    return Guard(app, services.keys, network), services


def _damage_in(store: Store) -> list[str]:
    try:
        return store.set_damage_aside()
    except StoreError as error:
        return [str(error)]


def _too_large(request: Request[Any, Any, Any], _: RequestEntityTooLarge) -> Response[Any]:
    limit = request.route_handler.resolve_request_max_body_size() or 0
    return Response({"detail": f"That is over the limit of {limit / MB:g} MB."}, status_code=413)


def _not_found(request: Request[Any, Any, Any], error: NotFoundException) -> Response[Any]:
    if "text/html" in request.headers.get("accept", ""):
        return Response(page("missing"), media_type=MediaType.HTML, status_code=404)
    return Response({"detail": error.detail}, status_code=404)


def _disk_trouble(_: Request[Any, Any, Any], error: OSError) -> Response[Any]:
    detail = f"Shamble can't use one of its files, so nothing was changed: {error.strerror}."
    return Response({"detail": detail}, status_code=503)


def _too_deep(_: Request[Any, Any, Any], __: RecursionError) -> Response[Any]:
    return Response({"detail": "That request is too deeply nested."}, status_code=400)


def _answer(status: int) -> Callable[[Request[Any, Any, Any], Exception], Response[Any]]:
    return lambda _, error: Response({"detail": str(error)}, status_code=status)
