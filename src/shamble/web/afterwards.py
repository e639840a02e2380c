"""What can be taken away from a game: its story, the game itself, and its characters."""

import asyncio
from typing import Any

from litestar import Request, Response, delete, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Struct

from shamble.core.limits import LARGEST_EXPORT
from shamble.core.options import Option, options_of
from shamble.pictures import Pictures
from shamble.table import archive, history, inventions, roster
from shamble.table.inventions import Invention
from shamble.table.messages import Frame, Moment
from shamble.table.people import SCREEN, Person
from shamble.table.report import battle_report
from shamble.table.roster import Veteran
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.api import Created
from shamble.web.keys import Visitor
from shamble.web.rooms import Rooms
from shamble.web.services import attachment

Asking = Request[Visitor, Any, Any]


class Keeping(Struct, forbid_unknown_fields=True):
    figures: list[int] | None = None


def _reader(request: Asking, table: Table, tv: bool = False) -> Person:
    return SCREEN if tv else table.company.person(request.user.person_at(table.id))


@get("/tables/{table_id:str}/timeline")
async def timeline(
    request: Asking,
    rooms: NamedDependency[Rooms],
    table_id: FromPath[str],
    tv: FromQuery[bool] = False,
) -> list[Moment]:
    return await rooms.read(
        table_id, lambda table: history.timeline(table, _reader(request, table, tv))
    )


@get("/tables/{table_id:str}/timeline/{revision:int}")
async def frame(
    request: Asking,
    rooms: NamedDependency[Rooms],
    table_id: FromPath[str],
    revision: FromPath[int],
    tv: FromQuery[bool] = False,
) -> Frame:
    return await rooms.read(
        table_id, lambda table: history.frame(table, _reader(request, table, tv), revision)
    )


@get("/tables/{table_id:str}/report")
async def report(
    request: Asking,
    rooms: NamedDependency[Rooms],
    table_id: FromPath[str],
    tv: FromQuery[bool] = False,
) -> Response[bytes]:
    def file(table: Table) -> Response[bytes]:
        html = battle_report(table, _reader(request, table, tv))
        return attachment(html.encode(), f"{table.store.name(table.id)}.html", "text/html")

    return await rooms.read(table_id, file)


@get("/tables/{table_id:str}/rules")
async def rules(rooms: NamedDependency[Rooms], table_id: FromPath[str]) -> list[Option]:
    return await rooms.read(table_id, lambda table: options_of(table.scenario.rules))


@get("/tables/{table_id:str}/export")
async def export(
    rooms: NamedDependency[Rooms], pictures: NamedDependency[Pictures], table_id: FromPath[str]
) -> Response[bytes]:
    def file(table: Table) -> Response[bytes]:
        name = f"{table.store.name(table.id)} (with secrets).shamble"
        return attachment(archive.export(table, pictures), name, "application/octet-stream")

    return await rooms.read(table_id, file)


@post("/imports", request_max_body_size=LARGEST_EXPORT)
async def import_game(
    request: Asking, store: NamedDependency[Store], pictures: NamedDependency[Pictures]
) -> Created:
    return Created(await asyncio.to_thread(archive.resume, await request.body(), store, pictures))


@get("/roster", sync_to_thread=True)
def list_roster(store: NamedDependency[Store]) -> list[Veteran]:
    return roster.veterans(store)


@delete("/roster/{veteran:str}", sync_to_thread=True)
def retire(store: NamedDependency[Store], veteran: FromPath[str]) -> None:
    roster.retire(store, veteran)


@post("/tables/{table_id:str}/keep")
async def keep(
    rooms: NamedDependency[Rooms], table_id: FromPath[str], data: JSONBody[Keeping | None] = None
) -> list[Veteran]:
    figures = data.figures if data else None
    return await rooms.read(table_id, lambda table: roster.keep(table, figures))


@get("/inventions", sync_to_thread=True)
def list_inventions(store: NamedDependency[Store]) -> list[Invention]:
    return inventions.kept(store)


@delete("/inventions/{game:str}/{table:str}/{name:path}", sync_to_thread=True)
def forget_invention(
    store: NamedDependency[Store], game: FromPath[str], table: FromPath[str], name: FromPath[str]
) -> None:
    inventions.forget(store, game, table, name.removeprefix("/"))


ROUTES = [
    timeline,
    frame,
    report,
    rules,
    export,
    import_game,
    list_roster,
    retire,
    keep,
    list_inventions,
    forget_invention,
]
