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
from shamble.core.ruleset import GameInfo
from shamble.table import custom_rows
from shamble.table.store import Store
from shamble.web.house.files import read_rules, write_rules
from shamble.web.house.store import HouseRuleList, HouseRuleStore, NamedChanges
from shamble.web.library import Library
from shamble.web.printouts import pdf_response


class RulesRequest(Struct, forbid_unknown_fields=True):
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


def open_rule_store(store: NamedDependency[Store], game: FromPath[str]) -> HouseRuleStore:
    return HouseRuleStore(store, catalogue.game(game).info)


@get("/", sync_to_thread=True)
def list_house_rules(rule_store: NamedDependency[HouseRuleStore]) -> HouseRuleList:
    return rule_store.contents()


@post("/sets", sync_to_thread=True)
def save_set(
    rule_store: NamedDependency[HouseRuleStore], data: JSONBody[RulesRequest]
) -> NamedChanges:
    return rule_store.save(data.name, data.changes, data.replacing)


@post("/rows", status_code=204, sync_to_thread=True)
def keep_rows(
    rule_store: NamedDependency[HouseRuleStore],
    library: NamedDependency[Library],
    store: NamedDependency[Store],
    data: JSONBody[RulesRequest],
) -> None:
    before = rules_before(library, rule_store.info, data.scenario)
    custom_rows.keep_new(
        store, rule_store.info.id, before, catalogue.amend_rules(before, data.changes)
    )


@delete("/sets", sync_to_thread=True)
def delete_set(rule_store: NamedDependency[HouseRuleStore], name: FromQuery[str]) -> None:
    rule_store.discard(name)


@post("/import")
async def import_set(
    rule_store: NamedDependency[HouseRuleStore],
    request: Request[Any, Any, Any],
    file: FromQuery[str],
) -> NamedChanges:
    """The body is the file as it was saved, whatever its encoding. The set takes its name."""
    content, name = await request.body(), file.rpartition(".")[0] or file
    return await sync_to_thread(
        lambda: rule_store.add(name, read_rules(rule_store.info, content, file))
    )


@post("/export", status_code=200, sync_to_thread=True)
def export_set(
    rule_store: NamedDependency[HouseRuleStore], data: JSONBody[RulesRequest]
) -> Response[bytes]:
    content = write_rules(rule_store.info, data.title, data.changes)
    return Response(content, media_type="application/toml")


@post("/print", status_code=200, sync_to_thread=True)
def print_set(
    rule_store: NamedDependency[HouseRuleStore],
    library: NamedDependency[Library],
    data: JSONBody[RulesRequest],
) -> Response[bytes]:
    before = rules_before(library, rule_store.info, data.scenario)
    rules = catalogue.amend_rules(before, data.changes)
    sheet = rules_pdf(rule_store.info, rules, data.title, data.paper)
    return pdf_response(sheet, data.title or rule_store.info.id)


def rules_before(library: Library, info: GameInfo, scenario_id: str) -> Struct:
    """What a form's changes go on top of: a scenario's own rules, or else the game's."""
    if not scenario_id:
        return info.rules()
    scenario = library.find(scenario_id)
    if scenario.game != info.id:
        raise InputError(f"{scenario.title} isn't a scenario for {info.title}.")
    rules: Struct = scenario.rules
    return rules


ROUTES = [list_house_rules, save_set, keep_rows, delete_set, import_set, export_set, print_set]
