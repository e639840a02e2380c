"""The JSON routes behind the front page."""

import asyncio
from typing import Any

from litestar import delete, get, patch
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from shamble.board.layout import Name
from shamble.board.scenery import Scenery
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.limits import MOST_FOES, MOST_PLAYERS
from shamble.core.options import Option
from shamble.core.scenario import Scenario
from shamble.table import campaign_store, successors
from shamble.table.records import SavedGame
from shamble.table.store import Store
from shamble.web.connections import CANNOT_OPEN
from shamble.web.keys import Keys
from shamble.web.library import Library
from shamble.web.rooms import Rooms


class ScenarioListing(Struct):
    id: str
    game: str
    title: str
    blurb: str
    goal: str
    players: int
    has_notes: bool
    """Whether it has a GM's sheet to print."""


class GameListing(Struct):
    id: str
    title: str
    credit: str
    palette: str


class ScenarioList(Struct):
    games: list[GameListing]
    scenarios: list[ScenarioListing]
    problems: list[str]


class ScenarioDetails(Struct):
    scenery: Scenery
    options: list[Option]
    foes: list[int]
    """The number of foes for each size of party, starting from one player."""
    most_foes: int


class Renaming(Struct, forbid_unknown_fields=True):
    name: str

    def name_for(self, what: str) -> str:
        name: str = conform(self.name, Name, ("name",))
        if not name:
            raise InputError(f"A {what} needs a name.")
        return name


class Created(Struct):
    id: str


class CreatedCampaign(Created):
    is_campaign: bool = True


@get("/scenarios", sync_to_thread=True)
def list_scenarios(library: NamedDependency[Library]) -> ScenarioList:
    scenarios, problems = library.scenarios()
    games = [ruleset.info for ruleset in catalogue.games().values()]
    return ScenarioList(
        [GameListing(info.id, info.title, info.credit, info.palette) for info in games],
        [_listing(key, each) for key, each in scenarios.items()],
        problems,
    )


def _listing(key: str, of: Scenario[Any]) -> ScenarioListing:
    has_notes = bool(of.notes or of.events)
    return ScenarioListing(key, of.game, of.title, of.blurb, of.goal.text, of.players, has_notes)


@get("/scenarios/{source:str}/{name:str}", sync_to_thread=True)
def scenario_details(
    library: NamedDependency[Library], source: FromPath[str], name: FromPath[str]
) -> ScenarioDetails:
    scenario = library.find(f"{source}/{name}")
    foes = [scenario.foes_for(players) for players in range(1, MOST_PLAYERS + 1)]
    scenery = catalogue.opening_scenery(scenario)
    return ScenarioDetails(scenery, scenario.settings_and_rules(), foes, MOST_FOES)


@get("/tables", sync_to_thread=True)
def list_tables(store: NamedDependency[Store]) -> list[SavedGame]:
    """A campaign's games are reached from its journal."""
    outings = campaign_store.games_of_all(store)
    return [each for each in store.saved() if each.id not in outings]


@patch("/tables/{table_id:str}", status_code=204, sync_to_thread=True)
def rename_table(
    store: NamedDependency[Store], table_id: FromPath[str], data: JSONBody[Renaming]
) -> None:
    store.rename(table_id, data.name_for("game"))


@delete("/tables/{table_id:str}")
async def delete_table(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    table_id: FromPath[str],
) -> None:
    await delete_game(store, rooms, keys, table_id)


async def delete_game(store: Store, rooms: Rooms, keys: Keys, table_id: str) -> None:
    await asyncio.to_thread(store.delete, table_id)
    await asyncio.to_thread(keys.forget_table, table_id)
    await asyncio.to_thread(successors.forget, store, table_id)
    for connection in rooms.connections(table_id):
        connection.end(CANNOT_OPEN, "This game has been deleted.")


ROUTES = [
    list_scenarios,
    scenario_details,
    list_tables,
    rename_table,
    delete_table,
]
