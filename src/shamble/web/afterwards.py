"""What can be taken away from a game: its story, the game itself, and its characters."""

import asyncio
from functools import partial
from pathlib import Path
from shutil import disk_usage
from tempfile import TemporaryFile

from litestar import Response, delete, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody
from litestar.response import Stream
from msgspec import Struct

from shamble.core.limits import MB
from shamble.core.options import Option, options_of
from shamble.pictures import Pictures
from shamble.table import archive, campaign_archive, custom_rows, history, importing, roster
from shamble.table.custom_rows import CustomRow
from shamble.table.messages import Frame, Moment
from shamble.table.people import SCREEN, Person
from shamble.table.report import battle_report
from shamble.table.roster import RosterListing
from shamble.table.store import Store, StoreError
from shamble.table.table import Table
from shamble.web.api import Created, CreatedCampaign
from shamble.web.asking import Asking, person_asking
from shamble.web.rooms import Rooms
from shamble.web.services import attachment, saved_as


class KeepRequest(Struct, forbid_unknown_fields=True):
    figures: list[int] | None = None


def _reader(request: Asking, table: Table, tv: bool = False) -> Person:
    return SCREEN if tv else person_asking(request, table)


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
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    pictures: NamedDependency[Pictures],
    table_id: FromPath[str],
) -> Stream:
    name = f"{await asyncio.to_thread(store.name, table_id)} (with secrets).shamble"
    pieces = await asyncio.to_thread(archive.export, store, table_id, pictures)
    await rooms.announce(table_id, "has exported the game, with every secret and whisper in it")
    return Stream(pieces, media_type="application/octet-stream", headers=saved_as(name))


@post("/imports", request_max_body_size=None)
async def import_game(
    request: Asking,
    folder: NamedDependency[Path],
    store: NamedDependency[Store],
    pictures: NamedDependency[Pictures],
) -> Created:
    # The file and the game that it becomes are both on the disk for a while.
    needed, free = 2 * (request.content_length or 0), disk_usage(folder).free
    if needed > free:
        raise StoreError(
            f"That game needs {needed // MB:,} MB to import, and the disk with {folder} has"
            f" {free // MB:,} MB free. Make some room."
        )
    # A zip is read from its end. The system's temporary folder may be in memory, so it goes here.
    with TemporaryFile(dir=folder) as file:
        async for piece in request.stream():
            await asyncio.to_thread(file.write, piece)
        if await asyncio.to_thread(campaign_archive.is_campaign, file):
            resume = partial(campaign_archive.resume, file, store, pictures, folder)
            return CreatedCampaign(await asyncio.to_thread(resume))
        return Created(await asyncio.to_thread(importing.resume, file, store, pictures))


@get("/roster", sync_to_thread=True)
def list_roster(store: NamedDependency[Store]) -> list[RosterListing]:
    return roster.veterans(store)


@delete("/roster/{veteran:str}", sync_to_thread=True)
def retire(store: NamedDependency[Store], veteran: FromPath[str]) -> None:
    roster.retire(store, veteran)
    store.scrub()


@post("/tables/{table_id:str}/keep")
async def keep(
    rooms: NamedDependency[Rooms],
    table_id: FromPath[str],
    data: JSONBody[KeepRequest | None] = None,
) -> list[RosterListing]:
    figures = data.figures if data else None
    kept = await rooms.read(table_id, lambda table: roster.keep(table, figures))
    await rooms.announce(table_id, "has kept survivors in the roster, with their secrets")
    return kept


@get("/custom-rows", sync_to_thread=True)
def list_custom_rows(store: NamedDependency[Store]) -> list[CustomRow]:
    return custom_rows.kept(store)


@delete("/custom-rows/{game:str}/{table:str}/{name:path}", sync_to_thread=True)
def forget_custom_row(
    store: NamedDependency[Store], game: FromPath[str], table: FromPath[str], name: FromPath[str]
) -> None:
    custom_rows.forget(store, game, table, name.removeprefix("/"))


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
    list_custom_rows,
    forget_custom_row,
]
