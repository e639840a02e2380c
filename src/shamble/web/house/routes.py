"""The routes under /api/house/GAME."""

from typing import Any

from litestar import Request, Response, delete, get, post
from litestar.concurrency import sync_to_thread
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Struct

from shamble.cards.rules import rules_pdf
from shamble.cards.typeset import Paper
from shamble.core import catalogue
from shamble.core.conform import one_line
from shamble.core.errors import InputError
from shamble.core.limits import LONGEST_TITLE
from shamble.table import inventions
from shamble.table.store import Store
from shamble.web.house.files import read_rules, write_rules
from shamble.web.house.rulebook import Contents, Kept, Rulebook
from shamble.web.library import Library
from shamble.web.printouts import pdf_response


class Draft(Struct, forbid_unknown_fields=True):
    changes: dict[str, Any]
    name: str = ""
    scenario: str = ""
    """The scenario whose own house rules the changes go on top of, if any."""
    paper: Paper = "a4"
    replacing: dict[str, Any] | None = None
    """The changes of the saved set that this is to replace, as they were last read."""

    @property
    def title(self) -> str:
        return one_line(self.name)[:LONGEST_TITLE]


def open_rulebook(store: NamedDependency[Store], game: FromPath[str]) -> Rulebook:
    return Rulebook(store, catalogue.game(game).info)


@get("/", sync_to_thread=True)
def list_house_rules(rulebook: NamedDependency[Rulebook]) -> Contents:
    return rulebook.contents()


@post("/sets", sync_to_thread=True)
def save_set(rulebook: NamedDependency[Rulebook], data: JSONBody[Draft]) -> Kept:
    return rulebook.save(data.name, data.changes, data.replacing)


@post("/rows", status_code=204, sync_to_thread=True)
def keep_rows(
    rulebook: NamedDependency[Rulebook],
    library: NamedDependency[Library],
    store: NamedDependency[Store],
    data: JSONBody[Draft],
) -> None:
    before = _rules_before(rulebook, library, data)
    inventions.keep_new(
        store, rulebook.info.id, before, catalogue.amend_rules(before, data.changes)
    )


@delete("/sets", sync_to_thread=True)
def delete_set(rulebook: NamedDependency[Rulebook], name: FromQuery[str]) -> None:
    rulebook.discard(name)


@post("/import")
async def import_set(
    rulebook: NamedDependency[Rulebook], request: Request[Any, Any, Any], file: FromQuery[str]
) -> Kept:
    """The body is the file as it was saved, whatever its encoding. The set takes its name."""
    content, name = await request.body(), file.rpartition(".")[0] or file
    return await sync_to_thread(
        lambda: rulebook.add(name, read_rules(rulebook.info, content, file))
    )


@post("/export", status_code=200, sync_to_thread=True)
def export_set(rulebook: NamedDependency[Rulebook], data: JSONBody[Draft]) -> Response[bytes]:
    content = write_rules(rulebook.info, data.title, data.changes)
    return Response(content, media_type="application/toml")


@post("/print", status_code=200, sync_to_thread=True)
def print_set(
    rulebook: NamedDependency[Rulebook], library: NamedDependency[Library], data: JSONBody[Draft]
) -> Response[bytes]:
    rules = catalogue.amend_rules(_rules_before(rulebook, library, data), data.changes)
    sheet = rules_pdf(rulebook.info, rules, data.title, data.paper)
    return pdf_response(sheet, data.title or rulebook.info.id)


def _rules_before(rulebook: Rulebook, library: Library, draft: Draft) -> Struct:
    if not draft.scenario:
        return rulebook.info.rules()
    scenario = library.find(draft.scenario)
    if scenario.game != rulebook.info.id:
        raise InputError(f"{scenario.title} isn't a scenario for {rulebook.info.title}.")
    rules: Struct = scenario.rules
    return rules


ROUTES = [list_house_rules, save_set, keep_rows, delete_set, import_set, export_set, print_set]
