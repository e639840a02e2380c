"""Sheets to read and to print. Anyone at a table may have its own, but for the GM's notes."""

import asyncio
from typing import Any
from urllib.parse import quote

from litestar import Response, get
from litestar.di import NamedDependency
from litestar.exceptions import PermissionDeniedException
from litestar.params import FromPath, FromQuery

from shamble.cards.character import character_pdf
from shamble.cards.notes import notes_pdf
from shamble.cards.rules import rules_pdf
from shamble.cards.typeset import Paper, Printout
from shamble.core.errors import InputError
from shamble.core.scenario import Scenario
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.asking import Asking, person_asking
from shamble.web.library import Library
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


@get("/tables/{table_id:str}/notes.pdf")
async def table_notes(
    request: Asking,
    rooms: NamedDependency[Rooms],
    table_id: FromPath[str],
    paper: FromQuery[Paper] = "a4",
) -> Response[bytes]:
    def read(table: Table) -> Scenario[Any]:
        if person_asking(request, table).role != "gm":
            raise PermissionDeniedException("The notes are the GM's.")
        return table.scenario

    return await asyncio.to_thread(_notes, await rooms.read(table_id, read), paper)


@get("/scenarios/{source:str}/{name:str}/notes.pdf", sync_to_thread=True)
def scenario_notes(
    library: NamedDependency[Library],
    source: FromPath[str],
    name: FromPath[str],
    paper: FromQuery[Paper] = "a4",
) -> Response[bytes]:
    """For the host, who may prepare a game before there is a table."""
    return _notes(library.find(f"{source}/{name}"), paper)


def _notes(scenario: Scenario[Any], paper: Paper) -> Response[bytes]:
    return pdf_response(notes_pdf(scenario, paper), f"{scenario.title} notes")


ROUTES = [primer, table_notes, scenario_notes, rules_sheet, character_sheet]
