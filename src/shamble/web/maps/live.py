"""Routes for the host or the GM to edit the map, goal and waves of a game that is under way."""

from asyncio import to_thread
from typing import Any, cast

from litestar import Response, get, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import asdict

from shamble.core.actions import Choice
from shamble.core.discretion import discreet_refusal
from shamble.core.errors import InputError
from shamble.core.set_pieces.model import AnySetPiece
from shamble.core.views import Counter
from shamble.engine.state import GameState
from shamble.maps.drafts import Draft, draft_of, plain_data
from shamble.maps.review import Remark, Review, Underway, review
from shamble.table.people import Person
from shamble.table.scenario_changes import Redraw, could_move_to, map_revision
from shamble.table.table import Table
from shamble.web.asking import Asking, host_or_gm
from shamble.web.library import Library
from shamble.web.maps.revisions import IfMatch, required, tagged
from shamble.web.rooms import Rooms

_PATH = "/tables/{table_id:str}/map"
_OPEN_KEYS = "game", "title", "players", "map", "goal"


class LiveMap(Struct):
    draft: Draft
    """Only what can be changed, and `waves` only for a GM: a host who plays learns no secret.

    It has no `goal` once an event has set another.
    """
    counters: list[Counter]
    round: int


class MapChanges(Struct):
    """The parts of a draft that can change."""

    map: Draft
    goal: Draft | None = None
    waves: list[Any] | None = None


def _map_editor(request: Asking, table: Table) -> Person:
    person = host_or_gm(request, table, "change the map")
    if table.scenario.companion:
        raise InputError("A game at a real table has no map to change.")
    return person


def _fired(table: Table) -> list[AnySetPiece]:
    by_name = {each.name: each for each in table.scenario.events}
    fired = cast(GameState[Any, Any], table.world.state).events.fired
    return [by_name[name] for name in fired if name in by_name]


@get(_PATH)
async def read_map(
    request: Asking, rooms: NamedDependency[Rooms], table_id: FromPath[str]
) -> Response[LiveMap]:
    def read(table: Table) -> tuple[LiveMap, str]:
        person, scenario = _map_editor(request, table), table.scenario
        draft = {key: plain_data(getattr(scenario, key)) for key in _OPEN_KEYS}
        if any(each.then.goal for each in _fired(table)):
            del draft["goal"]
        if person.role == "gm":
            draft["waves"] = plain_data(scenario.waves_as_they_come())
        counters = [each.counter for each in table.now.view_for(person.role).figures]
        measure = table.ruleset.info.measure
        live = LiveMap(draft, counters, measure(table.world).rounds if measure else 0)
        return live, map_revision(scenario, with_waves="waves" in draft)

    return tagged(*await rooms.read(table_id, read))


@post(f"{_PATH}/check", status_code=200)
async def check_map(
    request: Asking,
    rooms: NamedDependency[Rooms],
    table_id: FromPath[str],
    data: JSONBody[MapChanges],
) -> Review:
    """Reviews the changes in the game's scenario."""

    def read(table: Table) -> tuple[Draft, Underway, bool]:
        is_gm = _map_editor(request, table).role == "gm"
        return draft_of(table.scenario), Underway(table.scenario, _fired(table)), is_gm

    parts = {key: part for key, part in asdict(data).items() if part is not None}
    present, underway, is_gm = await rooms.read(table_id, read)
    found = await to_thread(review, present | parts, underway)
    found.warnings = [each for each in found.warnings if each.keys[0] in parts]
    found.sentences, found.event_words = [], []
    for number, mistake in enumerate(found.mistakes):
        if not is_gm and (refusal := discreet_refusal(mistake.keys)):
            found.mistakes[number] = Remark(refusal, (), None)
    return found


@put(_PATH, status_code=204)
async def change_map(
    request: Asking,
    rooms: NamedDependency[Rooms],
    table_id: FromPath[str],
    data: JSONBody[MapChanges],
    if_match: IfMatch = None,
) -> None:
    """The `remap` command, for a map that may be too big for the socket. It needs `If-Match`."""
    await rooms.read(table_id, lambda table: _map_editor(request, table))
    redraw = Redraw(0, data.map, data.goal, data.waves, begun_from=required(if_match))
    await rooms.execute(table_id, redraw)


@get(f"{_PATH}/others")
async def other_maps(
    rooms: NamedDependency[Rooms], library: NamedDependency[Library], table_id: FromPath[str]
) -> list[Choice]:
    """This game's other scenarios whose maps a `remap` would take."""
    own = await rooms.read(table_id, lambda table: table.scenario)

    def fitting() -> list[Choice]:
        scenarios, _ = library.scenarios()
        return [
            Choice(key, each.title, each.goal.text)
            for key, each in scenarios.items()
            if each.game == own.game and could_move_to(own, each.map)
        ]

    return await to_thread(fitting)


ROUTES = [read_map, check_map, change_map, other_maps]
