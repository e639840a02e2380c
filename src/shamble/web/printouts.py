"""A table's own rules and characters, to read and to print. Anyone at the table may have them."""

import asyncio
from urllib.parse import quote

from litestar import Response, get
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery

from shamble.cards.character import character_pdf
from shamble.cards.rules import rules_pdf
from shamble.cards.typeset import Paper, Printout
from shamble.core.errors import InputError
from shamble.table.store import Store
from shamble.web.rooms import Rooms
from shamble.web.services import attachment

_MOST_WARNINGS = 3
# Proxies refuse long headers, and a character may take twelve bytes in one.
_LONGEST_WARNING = 250


def pdf_response(printout: Printout, name: str) -> Response[bytes]:
    """A file to save, with what didn't print as it should in a header for the page to show."""
    response = attachment(printout.content, f"{name}.pdf", "application/pdf")
    said = [warning[:_LONGEST_WARNING] for warning in printout.warnings[:_MOST_WARNINGS]]
    if more := len(printout.warnings) - len(said):
        said.append(f"And {more} more like these.")
    response.set_header("shamble-warnings", quote("\n".join(said), safe=" ,.:"))
    return response


@get("/tables/{table_id:str}/primer")
async def primer(rooms: NamedDependency[Rooms], table_id: FromPath[str]) -> list[tuple[str, str]]:
    """The game in a minute's reading: a heading and a paragraph from each block of its file."""
    return await rooms.read(table_id, lambda table: table.ruleset.info.primer_passages())


@get("/tables/{table_id:str}/rules.pdf")
async def rules_sheet(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    table_id: FromPath[str],
    paper: FromQuery[Paper] = "a4",
) -> Response[bytes]:
    now, name = await rooms.read(table_id, lambda table: (table.now, store.name(table_id)))
    sheet = await asyncio.to_thread(rules_pdf, now.ruleset.info, now.scenario.rules, name, paper)
    return pdf_response(sheet, f"{name} rules")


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
    return pdf_response(page, sheets[0].name)


ROUTES = [primer, rules_sheet, character_sheet]
