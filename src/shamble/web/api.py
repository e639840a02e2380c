"""The JSON routes behind the front page."""

from typing import Any

from litestar import delete, get, patch, post
from msgspec import Struct

from shamble.board.layout import Name
from shamble.board.scenery import Scenery, scenery_of
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.options import Option, options_of
from shamble.core.referee import SeededReferee
from shamble.core.scenario import MOST_FOES, MOST_PLAYERS
from shamble.table.records import Saved
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.library import Library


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


class Renaming(Struct, forbid_unknown_fields=True):
    name: str


class Created(Struct):
    id: str


@get("/scenarios", sync_to_thread=True)
def list_scenarios(library: Library) -> Shelf:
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
def scenario_details(library: Library, shelf: str, name: str) -> Details:
    scenario = library.find(f"{shelf}/{name}")
    ruleset = catalogue.game(scenario.game)
    board = ruleset.setup(scenario, SeededReferee(0)).board
    foes = [scenario.foes_for(players) for players in range(1, MOST_PLAYERS + 1)]
    scenery = scenery_of(board, ruleset.info.palette)
    return Details(scenery, options_of(scenario.rules), foes, MOST_FOES)


@get("/tables", sync_to_thread=True)
def list_tables(store: Store) -> list[Saved]:
    return store.saved()


@post("/tables", sync_to_thread=True)
def start_table(store: Store, library: Library, data: NewTable) -> Created:
    scenario = catalogue.adjust(library.find(data.scenario), data.rules, data.players)
    return Created(Table.start(store, scenario, conform(data.name, Name, ("name",))).id)


@post("/tables/{table_id:str}/again", sync_to_thread=True)
def play_again(store: Store, table_id: str) -> Created:
    return Created(Table.start(store, Table(store, table_id).scenario).id)


@patch("/tables/{table_id:str}", status_code=204, sync_to_thread=True)
def rename_table(store: Store, table_id: str, data: Renaming) -> None:
    if not (name := conform(data.name, Name, ("name",))):
        raise InputError("A game needs a name.")
    store.rename(table_id, name)


@delete("/tables/{table_id:str}", sync_to_thread=True)
def delete_table(store: Store, table_id: str) -> None:
    store.delete(table_id)


ROUTES = [
    list_scenarios,
    scenario_details,
    list_tables,
    start_table,
    play_again,
    rename_table,
    delete_table,
]
