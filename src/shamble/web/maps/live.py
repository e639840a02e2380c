"""Routes for editing the map of a game that is under way. They are for its host or its GM."""

from asyncio import to_thread
from typing import Any

from litestar import Request, get, post, put
from litestar.di import NamedDependency
from litestar.exceptions import PermissionDeniedException
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from shamble.core.views import Counter
from shamble.maps.drafts import Draft, draft_of, plain_data
from shamble.maps.review import Review, review
from shamble.table.commands import Remap
from shamble.table.people import HOST, Person
from shamble.table.table import Table
from shamble.table.updates import Bulletin
from shamble.web.keys import Visitor
from shamble.web.rooms import Rooms

Asking = Request[Visitor, Any, Any]

_PATH = "/tables/{table_id:str}/map"


class LiveMap(Struct):
    draft: Draft
    """Only its `game`, `title` and `map`: a host who plays mustn't learn where the loot is."""
    counters: list[Counter]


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
        view, scenario = Bulletin(table).update(_mapmaker(request, table)).view, table.scenario
        draft = {"game": scenario.game, "title": scenario.title, "map": plain_data(scenario.map)}
        return LiveMap(draft, [figure.counter for figure in view.figures])

    return await rooms.read(table_id, read)


@post(f"{_PATH}/check", status_code=200)
async def check_map(
    request: Asking, rooms: NamedDependency[Rooms], table_id: FromPath[str], data: JSONBody[Draft]
) -> Review:
    """The body is a map. It is reviewed in the game's scenario."""

    def read(table: Table) -> Draft:
        _mapmaker(request, table)
        return draft_of(table.scenario)

    found = await to_thread(review, await rooms.read(table_id, read) | {"map": data})
    found.warnings = [each for each in found.warnings if each.keys[0] in ("map", "goal")]
    return found


@put(_PATH, status_code=204)
async def change_map(
    request: Asking, rooms: NamedDependency[Rooms], table_id: FromPath[str], data: JSONBody[Draft]
) -> None:
    """The `remap` command, for a map that may be too big for the socket."""
    await rooms.read(table_id, lambda table: _mapmaker(request, table))
    await rooms.obey(table_id, Remap(0, data))


ROUTES = [read_map, check_map, change_map]
