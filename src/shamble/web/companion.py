"""The companion: starting a game at a real table. Once started, it is a table like any other."""

from secrets import randbits
from typing import Annotated, Any

from litestar import MediaType, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.board.layout import Name
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.limits import MOST_PLAYERS
from shamble.core.options import Option
from shamble.encounters.collection import Collection, Entry
from shamble.encounters.deck_settings import with_collection
from shamble.engine.companion.scenarios import scenario_for
from shamble.engine.encounters import name_on
from shamble.engine.miniatures import with_miniatures
from shamble.table import custom_rows, roster, sequels
from shamble.table.deck_store import DeckStore
from shamble.table.records import Origin, SavedGame
from shamble.table.roster import RosterListing
from shamble.table.store import Store, StoreError
from shamble.table.table import Table
from shamble.web.api import Created
from shamble.web.services import page

_USUAL_PARTY = 2


class PartyMember(Struct, forbid_unknown_fields=True):
    """Someone from the roster or the collection, by id. Anyone else is rolled, and may be named."""

    veteran: str = ""
    miniature: str = ""
    name: str = ""


class NewCompanionGame(Struct, forbid_unknown_fields=True):
    game: str
    party: Annotated[list[PartyMember], Meta(min_length=1, max_length=MOST_PLAYERS)]
    house_rules: dict[str, Any] = {}


class CompanionOptions(Struct):
    house_rules: list[Option]
    players: int
    veterans: list[RosterListing]
    miniatures: list[tuple[str, str]]
    """The id and the name of each of the collection's figure cards."""


@get("/companion", media_type=MediaType.HTML)
async def setup_page() -> bytes:
    return page("companion-setup")


@get("/api/companion", sync_to_thread=True)
def companion_games(store: NamedDependency[Store]) -> list[SavedGame]:
    return [each for each in store.saved() if is_companion(store, each.id)]


@get("/api/companion/{game:str}", sync_to_thread=True)
def companion_options(store: NamedDependency[Store], game: FromPath[str]) -> CompanionOptions:
    scenario = scenario_for(game, [""] * _USUAL_PARTY)
    cards = _figure_cards(DeckStore(store).collection().entries)
    return CompanionOptions(
        scenario.settings_and_rules(),
        scenario.players,
        [each for each in roster.veterans(store) if each.game == scenario.game],
        [(each.id, each.name) for each in cards.values()],
    )


@post("/api/companion", sync_to_thread=True)
def start_companion(store: NamedDependency[Store], data: JSONBody[NewCompanionGame]) -> Created:
    info = catalogue.game(data.game, ("game",)).info
    game, collection = info.id, DeckStore(store).collection().entries
    cards, seats = _figure_cards(collection), list(enumerate(data.party))
    if any(each.miniature and each.miniature not in cards for each in data.party):
        raise InputError("One of those figures is no longer in your collection.")
    miniatures = {seat: cards[each.miniature] for seat, each in seats if each.miniature}
    veterans = {
        seat: roster.characters_for(store, game, [each.veteran])[0]
        for seat, each in seats
        if each.veteran
    }
    names = [conform(each.name, Name, ("party", seat, "name")) for seat, each in seats]
    for seat, entry in miniatures.items():
        names[seat] = name_on(entry)
    for seat, character in veterans.items():
        names[seat] = character.name
    if twice := next((name for name in names if name and names.count(name) > 1), None):
        raise InputError(f"{twice} is in the party twice.")

    written = scenario_for(game, names)
    rules = custom_rows.added_to(written.rules, store, game)
    scenario = catalogue.adjust(replace(written, rules=rules), data.house_rules)
    scenario = with_collection(with_miniatures(scenario, miniatures), collection, randbits(32))
    origin = Origin(sequels.rules_changed(scenario.rules, rules), has_veterans=bool(veterans))
    return Created(Table.start(store, scenario, info.title, party=veterans, origin=origin).id)


def is_companion(store: Store, table_id: str) -> bool:
    """A game that can't be read isn't, so it gets the table's page, which says why."""
    try:
        return store.is_companion(table_id)
    except StoreError:
        return False


def _figure_cards(collection: Collection) -> dict[str, Entry]:
    return {each.id: each for each in collection if each.kind == "figures" and each.count}


ROUTES = [setup_page, companion_games, companion_options, start_companion]
