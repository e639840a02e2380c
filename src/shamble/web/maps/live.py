"""Routes for the host or the GM to edit the map, goal and waves of a game that is under way."""

from asyncio import to_thread
from typing import Any

from litestar import Request, get, post, put
from litestar.di import NamedDependency
from litestar.exceptions import PermissionDeniedException
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import asdict

from shamble.core.views import Counter
from shamble.maps.drafts import Draft, draft_of, plain_data
from shamble.maps.review import Review, review
from shamble.table.commands import Remap
from shamble.table.people import HOST, Person
from shamble.table.table import Table
from shamble.web.keys import Visitor
from shamble.web.rooms import Rooms

Asking = Request[Visitor, Any, Any]

_PATH = "/tables/{table_id:str}/map"
_OPEN_KEYS = "game", "title", "players", "map", "goal"


class LiveMap(Struct):
    draft: Draft
    """Only what can be changed, and `waves` only for a GM: a host who plays learns no secret."""
    counters: list[Counter]
    round: int


class Redrawn(Struct):
    """The parts of a draft that can change."""

    map: Draft
    goal: Draft | None = None
    waves: list[Any] | None = None


def _mapmaker(request: Asking, table: Table) -> Person:
    person = table.company.person(request.user.person_at(table.id))
    if person.id != HOST and person.role != "gm":
        raise PermissionDeniedException("Only the host or the GM can change the map.")
    return person


@get(_PATH)
async def read_map(
    request: Asking, rooms: NamedDependency[Rooms], table_id: FromPath[str]
) -> LiveMap:
    def read(table: Table) -> LiveMap:
        person, scenario = _mapmaker(request, table), table.scenario
        draft = {key: plain_data(getattr(scenario, key)) for key in _OPEN_KEYS}
        if person.role == "gm":
            draft["waves"] = plain_data(scenario.waves_as_they_come())
        counters = [each.counter for each in table.now.view_for(person.role).figures]
        measure = table.ruleset.info.measure
        return LiveMap(draft, counters, measure(table.world).rounds if measure else 0)

    return await rooms.read(table_id, read)


@post(f"{_PATH}/check", status_code=200)
async def check_map(
    request: Asking, rooms: NamedDependency[Rooms], table_id: FromPath[str], data: JSONBody[Redrawn]
) -> Review:
    """Reviews the changes in the game's scenario."""

    def read(table: Table) -> Draft:
        _mapmaker(request, table)
        return draft_of(table.scenario)

    parts = {key: part for key, part in asdict(data).items() if part is not None}
    found = await to_thread(review, await rooms.read(table_id, read) | parts)
    found.warnings = [each for each in found.warnings if each.keys[0] in parts]
    return found


@put(_PATH, status_code=204)
async def change_map(
    request: Asking, rooms: NamedDependency[Rooms], table_id: FromPath[str], data: JSONBody[Redrawn]
) -> None:
    """The `remap` command, for a map that may be too big for the socket."""
    await rooms.read(table_id, lambda table: _mapmaker(request, table))
    await rooms.obey(table_id, Remap(0, data.map, data.goal, data.waves))


ROUTES = [read_map, check_map, change_map]
