"""A table's own rules and characters, to read and to print. Anyone at the table may have them."""

import asyncio

from litestar import Response, get
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery

from shamble.cards.character import character_pdf
from shamble.cards.rules import rules_pdf
from shamble.cards.typeset import Paper
from shamble.core.errors import InputError
from shamble.table.store import Store
from shamble.web.rooms import Rooms
from shamble.web.services import attachment

_PDF = "application/pdf"


@get("/tables/{table_id:str}/primer")
async def primer(rooms: NamedDependency[Rooms], table_id: FromPath[str]) -> list[tuple[str, str]]:
    """The game in a minute's reading: a heading and a paragraph from each block of its file."""
    source = await rooms.read(table_id, lambda table: table.ruleset.info.primer)
    blocks = source.read_text("utf-8").split("\n\n") if source and source.is_file() else []
    return [(heading, " ".join(lines)) for heading, *lines in map(str.splitlines, blocks)]


@get("/tables/{table_id:str}/rules.pdf")
async def rules_sheet(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    table_id: FromPath[str],
    paper: FromQuery[Paper] = "a4",
) -> Response[bytes]:
    now, name = await rooms.read(table_id, lambda table: (table.now, store.name(table_id)))
    sheet = await asyncio.to_thread(rules_pdf, now.ruleset.info, now.scenario.rules, name, paper)
    return attachment(sheet.content, f"{name} rules.pdf", _PDF)


@get("/tables/{table_id:str}/figures/{figure:int}/sheet.pdf")
async def character_sheet(
    rooms: NamedDependency[Rooms],
    table_id: FromPath[str],
    figure: FromPath[int],
    paper: FromQuery[Paper] = "a4",
) -> Response[bytes]:
    now = await rooms.read(table_id, lambda table: table.now)
    sheets = [each.sheet for each in now.view.figures if each.counter.id == figure]
    if figure not in now.seats or not sheets:
        raise InputError("That figure isn't one of the party.")
    page = await asyncio.to_thread(character_pdf, now.ruleset.info, sheets, paper)
    return attachment(page.content, f"{sheets[0].name}.pdf", _PDF)


ROUTES = [primer, rules_sheet, character_sheet]
