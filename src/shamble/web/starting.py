"""Starting games, and taking a table's people from one game to another."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from secrets import randbits
from typing import Any

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import replace

from shamble.board.layout import Name
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.encounters.deck_settings import with_collection
from shamble.table import custom_rows, outings, roster, seating, sequels, successors
from shamble.table.deck_store import DeckStore
from shamble.table.messages import TableMoved
from shamble.table.people import Participants
from shamble.table.records import Origin
from shamble.table.sequels import CarryOver
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.api import Created
from shamble.web.invitations import invite_to
from shamble.web.keys import Keys
from shamble.web.library import Library
from shamble.web.rooms import Rooms


class NewTable(Struct, forbid_unknown_fields=True):
    scenario: str
    players: int | None = None
    rules: dict[str, Any] = {}
    name: str = ""
    party: list[str] = []
    """Characters from the roster, seat by seat."""
    after: str | None = None
    """A table whose people, survivors and house rules come along."""


@post("/tables")
async def start_table(
    store: NamedDependency[Store],
    library: NamedDependency[Library],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    data: JSONBody[NewTable],
) -> Created:
    if data.after is None:
        return Created(await asyncio.to_thread(_start, store, library, data, None, Participants()))
    earlier = await rooms.read(data.after, sequels.for_next_scenario)

    async def start(participants: Participants) -> str:
        return await asyncio.to_thread(_start, store, library, data, earlier, participants)

    return await move_everyone(store, rooms, keys, data.after, start)


@post("/tables/{table_id:str}/again")
async def play_again(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    table_id: FromPath[str],
) -> Created:
    earlier = await rooms.read(table_id, sequels.for_playing_again)

    def start(participants: Participants) -> str:
        table = Table.start(
            store,
            earlier.scenario,
            participants=participants,
            origin=earlier.origin,
            earlier=earlier,
        )
        _lift_limits(table, earlier.open_ended)
        return table.id

    return await move_everyone(
        store, rooms, keys, table_id, lambda participants: asyncio.to_thread(start, participants)
    )


@post("/tables/{table_id:str}/resume")
async def resume(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    table_id: FromPath[str],
) -> Created:
    """Bring everyone back to a game that they have left."""
    await asyncio.to_thread(outings.refuse_if_counted, store, table_id)

    seat = partial(seat_at, rooms, table_id)
    return await move_everyone(store, rooms, keys, table_id, seat, returning=True)


@get("/tables/{table_id:str}/ended")
async def has_ended(rooms: NamedDependency[Rooms], table_id: FromPath[str]) -> bool:
    return await rooms.read(table_id, lambda table: table.over() is not None)


def _start(
    store: Store,
    library: Library,
    data: NewTable,
    earlier: CarryOver | None,
    participants: Participants,
) -> str:
    scenario = library.find(data.scenario)
    earlier = earlier if earlier and earlier.scenario.game == scenario.game else None
    party = dict(enumerate(roster.characters_for(store, scenario.game, data.party)))
    if earlier:
        scenario = sequels.continuing(scenario, earlier)
    if party:
        scenario = sequels.without_names(scenario, (each.name for each in party.values()))
    fewest = max(len(party), scenario.players if earlier else 0)
    rules = custom_rows.added_to(scenario.rules, store, scenario.game)
    players = fewest or None if data.players is None else data.players
    scenario = catalogue.adjust(replace(scenario, rules=rules), data.rules, players)
    if scenario.players < fewest:
        raise InputError(f"That party needs {fewest} seats.", ("players",))
    if scenario.contacts:
        scenario = with_collection(scenario, DeckStore(store).collection().entries, randbits(32))
    origin = earlier.origin if earlier else Origin()
    origin = replace(
        origin,
        house_rules=origin.house_rules | sequels.rules_changed(scenario.rules, rules),
        has_veterans=origin.has_veterans or bool(party),
    )
    name = conform(data.name, Name, ("name",))
    table = Table.start(
        store,
        scenario,
        name,
        party=party,
        participants=participants,
        origin=origin,
        earlier=earlier,
    )
    _lift_limits(table, earlier.open_ended if earlier else True)
    return table.id


def _lift_limits(table: Table, were_lifted: bool) -> None:
    """A GM who played without limits goes on without them."""
    if (
        were_lifted
        and (gm := table.participants.gm)
        and (ruling := seating.lifting_limits(table, gm))
    ):
        table.execute(ruling, gm.id)


async def seat_at(rooms: Rooms, table_id: str, participants: Participants) -> str:
    """The `seat` that `move_everyone` takes, for a game that already exists."""
    async with rooms.visit(table_id) as room:
        await room.reseat(lambda _: participants)
    return table_id


async def move_everyone(
    store: Store,
    rooms: Rooms,
    keys: Keys,
    table_id: str,
    seat: Callable[[Participants], Awaitable[str]],
    returning: bool = False,
) -> Created:
    """`seat` puts the people in a game, and gives its id. Their keys and invitation follow.

    They are taken from wherever they are, which may be a later game than `table_id`.
    """

    def follow(current: Table, target: str) -> set[str]:
        keys.carry_over(current.id, target)
        if invitation := current.participants.invitation:
            invite_to(store, invitation, target)
        return successors.move(store, current.id, target)

    async with rooms.moving:
        current = await asyncio.to_thread(successors.current_game, store, table_id)
        if returning and current == table_id:
            return Created(table_id)
        async with rooms.visit(current) as room:
            async with room.between_steps() as table:
                target = await seat(table.participants)
                games = await asyncio.to_thread(follow, table, target)
            await room.reseat(lambda participants: replace(participants, invitation=""))
        moved = TableMoved(target, await asyncio.to_thread(store.name, target))
        for connection in (connection for game in games for connection in rooms.connections(game)):
            connection.send(moved)
    return Created(target)


ROUTES = [start_table, play_again, resume, has_ended]
