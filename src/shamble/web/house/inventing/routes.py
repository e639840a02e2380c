"""The form's routes. Its changes go on top of a game's rules, a scenario's or a table's."""

import asyncio
from typing import Any, cast

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from shamble.core import catalogue
from shamble.core.inventions.house import HouseRules
from shamble.table import uses
from shamble.table.table import Table
from shamble.web.asking import Asking, host_or_gm, person_asking
from shamble.web.house.inventing.listing import Inventions, listing
from shamble.web.house.inventing.pending import Pending
from shamble.web.house.inventing.proposals import Proposal, Verdict, judged
from shamble.web.house.routes import rules_before
from shamble.web.library import Library
from shamble.web.rooms import Rooms


class FormState(Struct, forbid_unknown_fields=True, kw_only=True):
    changes: dict[str, Any] = {}
    scenario: str = ""
    """The scenario whose own house rules the changes go on top of, away from a table."""


class FormProposal(FormState, kw_only=True):
    proposal: Proposal


def _pending(library: Library, game: str, form: FormState) -> Pending:
    ruleset = catalogue.game(game)
    base = rules_before(library, ruleset.info, form.scenario)
    return Pending(ruleset, cast(HouseRules, base), form.changes)


@post("/house/{game:str}/inventions", status_code=200, sync_to_thread=True)
def list_inventions(
    library: NamedDependency[Library], game: FromPath[str], data: JSONBody[FormState]
) -> Inventions:
    return listing(_pending(library, game, data))


@post("/house/{game:str}/proposal", status_code=200, sync_to_thread=True)
def judge_proposal(
    library: NamedDependency[Library], game: FromPath[str], data: JSONBody[FormProposal]
) -> Verdict:
    return judged(_pending(library, game, data), data.proposal)


@post("/tables/{table_id:str}/inventions", status_code=200)
async def list_table_inventions(
    rooms: NamedDependency[Rooms], table_id: FromPath[str], data: JSONBody[FormState]
) -> Inventions:
    ruleset, rules = await rooms.read(table_id, lambda t: (t.ruleset, t.scenario.rules))
    return await asyncio.to_thread(lambda: listing(Pending(ruleset, rules, data.changes)))


@post("/tables/{table_id:str}/proposal", status_code=200)
async def judge_table_proposal(
    request: Asking,
    rooms: NamedDependency[Rooms],
    table_id: FromPath[str],
    data: JSONBody[FormProposal],
) -> Verdict:
    def pending(table: Table) -> tuple[Any, HouseRules]:
        host_or_gm(request, table, "invent a rule")
        return table.ruleset, table.scenario.rules

    ruleset, rules = await rooms.read(table_id, pending)
    return await asyncio.to_thread(
        lambda: judged(Pending(ruleset, rules, data.changes), data.proposal)
    )


@get("/tables/{table_id:str}/uses")
async def list_uses(
    request: Asking, rooms: NamedDependency[Rooms], table_id: FromPath[str]
) -> list[uses.Use]:
    return await rooms.read(
        table_id, lambda table: uses.open_to(table, person_asking(request, table))
    )


ROUTES = [
    list_inventions,
    judge_proposal,
    list_table_inventions,
    judge_table_proposal,
    list_uses,
]
