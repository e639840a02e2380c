"""The guest's side of joining: taking a place by an invitation, and asking for it back."""

import asyncio
from typing import Annotated

from litestar import MediaType, Response, Router, get, post
from litestar.di import NamedDependency
from litestar.exceptions import NotFoundException
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.core.errors import InputError
from shamble.core.views import Counter
from shamble.table.commands import SeatNumber
from shamble.table.messages import PlaceWanted
from shamble.table.people import HOST, Participants
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.asking import Asking
from shamble.web.guard import key_cookie
from shamble.web.invitations import EXPIRED, invited_table
from shamble.web.keys import Keys, Visitor, digest, new_key
from shamble.web.network import Network
from shamble.web.rooms import Rooms
from shamble.web.services import page

Ticket = Annotated[str, Meta(min_length=20, max_length=100)]
"""A secret that the device makes up, and sends again with each try."""


class Place(Struct):
    seat: int
    counter: Counter
    summary: str
    taken_by: str | None


class Lobby(Struct):
    table: str
    name: str
    game: str
    palette: str
    places: list[Place]
    seated: bool
    is_tv: bool
    """Whether the visitor's place is a TV's."""
    has_map: bool
    host: str
    gm: str | None
    guests: list[str]
    """The people whose place another device can ask for."""


class JoinRequest(Struct, forbid_unknown_fields=True):
    name: str = ""
    seats: frozenset[SeatNumber] = frozenset()
    tv: bool = False
    """A TV has no seats, and is named by the table."""
    ticket: Ticket | None = None


class JoinReply(Struct):
    table: str
    key: str


class ReturnRequest(Struct, forbid_unknown_fields=True):
    name: str
    ticket: Ticket


class NotYet(Struct):
    number: str
    """The host and the GM are shown this too."""


@get("/join/{code:str}", media_type=MediaType.HTML)
async def join_page() -> bytes:
    return page("join")


@get("/join/{code:str}")
async def read_lobby(
    request: Asking,
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    code: FromPath[str],
) -> Lobby:
    def lobby(table: Table) -> Lobby:
        info, visitor = table.ruleset.info, request.user
        host, *guests = table.participants.people
        return Lobby(
            table.id,
            store.name(table.id),
            info.title,
            info.palette,
            _places(table),
            seated=visitor.host or table.id in visitor.places,
            is_tv=_own_tv(visitor, table.id, table.participants) is not None,
            has_map=not table.scenario.companion,
            host=host.name,
            gm=gm.name if (gm := table.participants.gm) else None,
            guests=[each.name for each in guests if not each.is_tv],
        )

    return await rooms.read(await asyncio.to_thread(invited_table, store, code), lobby)


@post("/join/{code:str}")
async def join(
    request: Asking,
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    network: NamedDependency[Network],
    code: FromPath[str],
    data: JSONBody[JoinRequest],
) -> Response[JoinReply]:
    table_id = await asyncio.to_thread(invited_table, store, code)
    key = keys.key_for_ticket(code, data.ticket) if data.ticket else new_key()
    tv = _own_tv(request.user, table_id, await asyncio.to_thread(store.participants, table_id))

    def admit(participants: Participants) -> Participants:
        # The invitation may have been renewed while this request waited for the table.
        if participants.invitation != code:
            raise NotFoundException(EXPIRED)
        # A browser holds one key to a table, so one that was a TV stops being that.
        if tv is not None:
            participants = participants.without(tv)
        if data.tv:
            return participants.with_tv()
        return participants.with_newcomer(data.name, data.seats)

    async with rooms.visit(table_id) as room, room.admitting:
        if not await _opens(keys, key, table_id):
            participants = await room.reseat(admit)
            await asyncio.to_thread(keys.issue_for, table_id, participants.last_id, key)
            if tv is not None:
                await asyncio.to_thread(keys.revoke, table_id, tv)
    return _admitted(request, network, table_id, key)


@post("/join/{code:str}/return")
async def ask_to_return(
    request: Asking,
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    network: NamedDependency[Network],
    code: FromPath[str],
    data: JSONBody[ReturnRequest],
) -> Response[JoinReply] | Response[NotYet]:
    """Asks the host and the GM for a person's place. The device asks again until it is let in."""
    table_id = await asyncio.to_thread(invited_table, store, code)
    key = keys.key_for_ticket(code, data.ticket)
    if await _opens(keys, key, table_id):
        return _admitted(request, network, table_id, key)
    participants = await asyncio.to_thread(store.participants, table_id)
    guest = participants.named(data.name)
    if not guest or guest.id == HOST or guest.is_tv:
        raise InputError("No guest at this table has that name.")
    device = digest(key)
    wanted = PlaceWanted(guest.id, f"{int(device, 16) % 10_000:04}", device)
    for connection in rooms.connections(table_id):
        if connection.person in (HOST, participants.chair.id) and not connection.as_tv:
            connection.send(wanted)
    return Response(NotYet(wanted.number), status_code=202)


def _places(table: Table) -> list[Place]:
    places = []
    for each in table.view.figures:
        if (seat := each.counter.seat) is not None:
            taker = table.participants.claimant(seat)
            # Only someone with a key may see a figure's photo.
            counter = replace(each.counter, photo="")
            places.append(Place(seat, counter, each.sheet.summary, taker.name if taker else None))
    return sorted(places, key=lambda place: place.seat)


def _own_tv(visitor: Visitor, table_id: str, participants: Participants) -> int | None:
    person = participants.find(visitor.places.get(table_id, HOST))
    return person.id if person and person.is_tv else None


async def _opens(keys: Keys, key: str, table_id: str) -> bool:
    return table_id in (await asyncio.to_thread(keys.visitor, [key])).places


def _admitted(request: Asking, network: Network, table_id: str, key: str) -> Response[JoinReply]:
    cookie = key_cookie(key, table_id, network.is_secure(request.headers["host"]))
    return Response(JoinReply(table_id, key), cookies=[cookie])


_API = [read_lobby, join, ask_to_return]
ROUTES: list[ControllerRouterHandler] = [join_page, Router("/api", route_handlers=_API)]
