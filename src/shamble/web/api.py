"""The JSON routes behind the front page."""

import asyncio
from collections.abc import Callable
from secrets import randbits
from typing import Any

from litestar import delete, get, patch, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import replace

from shamble.board.layout import Name
from shamble.board.scenery import Scenery, scenery_of
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.limits import MOST_FOES, MOST_PLAYERS
from shamble.core.options import Option, options_of
from shamble.core.referee import SeededReferee
from shamble.encounters.terms import with_collection
from shamble.table import inventions, roster
from shamble.table.cabinet import Cabinet
from shamble.table.messages import Moved
from shamble.table.records import Saved
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.keys import Keys
from shamble.web.library import Library
from shamble.web.lines import CANNOT_OPEN
from shamble.web.lobby import invite_to
from shamble.web.rooms import Rooms


class Listing(Struct):
    id: str
    game: str
    title: str
    blurb: str
    goal: str
    players: int


class GameListing(Struct):
    id: str
    title: str
    credit: str


class Shelf(Struct):
    games: list[GameListing]
    scenarios: list[Listing]
    problems: list[str]


class Details(Struct):
    scenery: Scenery
    options: list[Option]
    foes: list[int]
    """For each size of party, from one."""
    most_foes: int


class NewTable(Struct, forbid_unknown_fields=True):
    scenario: str
    players: int | None = None
    rules: dict[str, Any] = {}
    name: str = ""
    party: list[str] = []
    """Characters from the roster, seat by seat."""
    after: str | None = None
    """A table whose people and survivors come along."""


class Renaming(Struct, forbid_unknown_fields=True):
    name: str


class Created(Struct):
    id: str


@get("/scenarios", sync_to_thread=True)
def list_scenarios(library: NamedDependency[Library]) -> Shelf:
    scenarios, problems = library.shelf()
    games = [ruleset.info for ruleset in catalogue.games().values()]
    return Shelf(
        [GameListing(info.id, info.title, info.credit) for info in games],
        [
            Listing(key, each.game, each.title, each.blurb, each.goal.text, each.players)
            for key, each in scenarios.items()
        ],
        problems,
    )


@get("/scenarios/{shelf:str}/{name:str}", sync_to_thread=True)
def scenario_details(
    library: NamedDependency[Library], shelf: FromPath[str], name: FromPath[str]
) -> Details:
    scenario = library.find(f"{shelf}/{name}")
    ruleset = catalogue.game(scenario.game)
    board = ruleset.setup(scenario, SeededReferee(0)).board
    foes = [scenario.foes_for(players) for players in range(1, MOST_PLAYERS + 1)]
    scenery = scenery_of(board, ruleset.info.palette)
    settings = [replace(each, group="") for each in scenario.settings()]
    return Details(scenery, [*settings, *options_of(scenario.rules)], foes, MOST_FOES)


@get("/tables", sync_to_thread=True)
def list_tables(store: NamedDependency[Store]) -> list[Saved]:
    return store.saved()


@post("/tables")
async def start_table(
    store: NamedDependency[Store],
    library: NamedDependency[Library],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    data: JSONBody[NewTable],
) -> Created:
    def start(earlier: Table | None) -> Table:
        scenario = library.find(data.scenario)
        party = dict(enumerate(roster.muster(store, scenario.game, data.party)))
        players = len(party) or None
        if earlier:
            party = roster.survivors_by_seat(earlier, scenario.game) | party
            players = max(earlier.scenario.players, max(party, default=0) + 1)
        players = players if data.players is None else data.players
        scenario = replace(
            scenario, rules=inventions.added_to(scenario.rules, store, scenario.game)
        )
        scenario = catalogue.adjust(scenario, data.rules, players)
        if scenario.contacts:
            scenario = with_collection(scenario, Cabinet(store).shelf().entries, randbits(32))
        if any(seat >= scenario.players for seat in party):
            raise InputError(f"That party needs {max(party) + 1} seats.", ("players",))
        name = conform(data.name, Name, ("name",))
        company = earlier.company if earlier else None
        return Table.start(store, scenario, name, party=party, company=company)

    if data.after is None:
        return Created((await asyncio.to_thread(start, None)).id)
    return await _move_on(rooms, keys, data.after, start)


@post("/tables/{table_id:str}/again")
async def play_again(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    table_id: FromPath[str],
) -> Created:
    def start(earlier: Table) -> Table:
        return Table.start(store, earlier.scenario, company=earlier.company)

    return await _move_on(rooms, keys, table_id, start)


async def _move_on(
    rooms: Rooms, keys: Keys, table_id: str, start: Callable[[Table], Table]
) -> Created:
    """Start the next game, and take everyone's keys, the invitation and the open pages to it."""

    def follow(earlier: Table) -> str:
        successor = start(earlier)
        keys.carry_over(earlier.id, successor.id)
        if invitation := successor.company.invitation:
            invite_to(successor.store, invitation, successor.id)
        return successor.id

    async with rooms.visit(table_id) as room:
        successor = await room.read(follow)
        await room.reseat(lambda company: replace(company, invitation=""))
        room.tell_all(Moved(successor))
    return Created(successor)


@patch("/tables/{table_id:str}", status_code=204, sync_to_thread=True)
def rename_table(
    store: NamedDependency[Store], table_id: FromPath[str], data: JSONBody[Renaming]
) -> None:
    if not (name := conform(data.name, Name, ("name",))):
        raise InputError("A game needs a name.")
    store.rename(table_id, name)


@delete("/tables/{table_id:str}")
async def delete_table(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    table_id: FromPath[str],
) -> None:
    await asyncio.to_thread(store.delete, table_id)
    await asyncio.to_thread(keys.void, table_id)
    for line in rooms.lines(table_id):
        line.end(CANNOT_OPEN, "This game has been deleted.")


ROUTES = [
    list_scenarios,
    scenario_details,
    list_tables,
    start_table,
    play_again,
    rename_table,
    delete_table,
]
