"""Inviting people and devices, and letting them in."""

import asyncio
from typing import Any, Literal

from litestar import MediaType, Request, Response, Router, delete, get, post
from litestar.di import NamedDependency
from litestar.exceptions import NotFoundException
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct
from msgspec.structs import replace

from shamble.core.conform import typed
from shamble.core.errors import InputError
from shamble.core.limits import LONGEST_NAME
from shamble.core.views import Counter
from shamble.table.commands import SeatNumber
from shamble.table.people import HOST, Participants
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web import opened
from shamble.web.connections import PLACE_GONE
from shamble.web.guard import key_cookie
from shamble.web.invitations import EXPIRED, invite_to, invited_table
from shamble.web.keys import Device, Keys, Visitor, new_key
from shamble.web.network import Network
from shamble.web.rooms import Rooms
from shamble.web.services import page

_NO_NETWORK = (
    "This computer isn't on any network that a phone could reach. Join the same Wi-Fi as your"
    " friends and try again, or start Shamble with --public-url. It listens on a VPN or a public"
    " address only if SHAMBLE_ADDRESSES names it."
)


class Link(Struct):
    url: str
    qr: str


class Links(Struct):
    links: list[Link]
    problem: str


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


class InviteRequest(Struct, forbid_unknown_fields=True):
    renew: bool = False
    lan: bool | None = None
    """Whether to listen on the local network.

    By default it does, unless there is a public address.
    """


class JoinRequest(Struct, forbid_unknown_fields=True):
    name: str
    seats: frozenset[SeatNumber] = frozenset()


class JoinReply(Struct):
    table: str
    key: str


class PairRequest(Struct, forbid_unknown_fields=True):
    name: str = "My phone"
    opens: Literal["/", "/deck/draw"] = "/"


class NetworkStatus(Struct):
    addresses: list[str]
    public_url: str


async def _open_network(store: Store, network: Network, lan: bool | None = None) -> list[str]:
    if not network.public if lan is None else lan:
        await network.open()
        await asyncio.to_thread(opened.remember, store, network.opened)
    return network.origins()


def _links(origins: list[str], path: str) -> Links:
    import segno

    def link(url: str) -> Link:
        return Link(url, segno.make_qr(url, error="m").svg_data_uri(scale=8, light="#fff"))

    return Links([link(origin + path) for origin in origins], "" if origins else _NO_NETWORK)


@get("/join/{code:str}", media_type=MediaType.HTML)
async def join_page() -> bytes:
    return page("join")


@get("/join/{code:str}")
async def read_lobby(
    request: Request[Visitor, Any, Any],
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    code: FromPath[str],
) -> Lobby:
    def lobby(table: Table) -> Lobby:
        places = []
        for each in table.view.figures:
            if (seat := each.counter.seat) is not None:
                taker = table.participants.claimant(seat)
                # Only someone with a key may see a figure's photo.
                counter = replace(each.counter, photo="")
                places.append(
                    Place(seat, counter, each.sheet.summary, taker.name if taker else None)
                )
        places.sort(key=lambda place: place.seat)
        info, seated = table.ruleset.info, request.user.host or table.id in request.user.places
        return Lobby(table.id, store.name(table.id), info.title, info.palette, places, seated)

    return await rooms.read(await asyncio.to_thread(invited_table, store, code), lobby)


@get("/join/{code:str}/link", sync_to_thread=True)
def invitation_link(
    request: Request[Visitor, Any, Any],
    store: NamedDependency[Store],
    network: NamedDependency[Network],
    code: FromPath[str],
) -> Links:
    """Returns the invitation at the address that the visitor used, so that they learn no other."""
    invited_table(store, code)
    host = request.headers["host"]
    return _links([f"{'https' if network.is_secure(host) else 'http'}://{host}"], f"/join/{code}")


@post("/join/{code:str}")
async def join(
    request: Request[Visitor, Any, Any],
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    network: NamedDependency[Network],
    code: FromPath[str],
    data: JSONBody[JoinRequest],
) -> Response[JoinReply]:
    table_id = await asyncio.to_thread(invited_table, store, code)

    def admit(participants: Participants) -> Participants:
        # The invitation may have been renewed while this request waited for the table.
        if participants.invitation != code:
            raise NotFoundException(EXPIRED)
        return participants.with_newcomer(data.name, data.seats)

    async with rooms.visit(table_id) as room:
        participants = await room.reseat(admit)
    key = await asyncio.to_thread(keys.issue_for, table_id, participants.last_id)
    cookie = key_cookie(key, table_id, network.is_secure(request.headers["host"]))
    return Response(JoinReply(table_id, key), cookies=[cookie])


@post("/tables/{table_id:str}/invitation")
async def invite(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    network: NamedDependency[Network],
    table_id: FromPath[str],
    data: JSONBody[InviteRequest | None] = None,
) -> Links:
    data = data or InviteRequest()
    async with rooms.visit(table_id) as room:
        await room.check_not_left()
        fresh = new_key()
        participants = await room.reseat(
            lambda participants: (
                replace(participants, invitation=fresh)
                if data.renew or not participants.invitation
                else participants
            )
        )
    await asyncio.to_thread(invite_to, store, participants.invitation, table_id)
    return _links(await _open_network(store, network, data.lan), f"/join/{participants.invitation}")


@post("/tables/{table_id:str}/people/{person:int}/link")
async def link_to_place(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    network: NamedDependency[Network],
    table_id: FromPath[str],
    person: FromPath[int],
) -> Links:
    """Makes a new link to a person's place. It shows their secrets, so the table is told."""
    async with rooms.visit(table_id) as room:
        await room.check_not_left()
    guest = (await asyncio.to_thread(store.participants, table_id)).person(person)
    if guest.id == HOST:
        raise InputError("The host's place is reached by pairing a device.")
    if not (origins := await _open_network(store, network)):
        return _links(origins, "")
    event = f"has made a new key to {guest.name}'s place, and the old one no longer works"
    await rooms.announce(table_id, event)
    key, places = await asyncio.to_thread(keys.replace, table_id, person)
    for table, who in places.items():
        for connection in rooms.connections(table):
            if connection.person == who:
                connection.end(PLACE_GONE, "The host has moved your place to another device.")
    return _links(origins, f"/tables/{table_id}?key={key}")


@get("/devices", sync_to_thread=True)
def list_devices(keys: NamedDependency[Keys]) -> list[Device]:
    return keys.devices()


@post("/devices")
async def pair(
    store: NamedDependency[Store],
    keys: NamedDependency[Keys],
    network: NamedDependency[Network],
    data: JSONBody[PairRequest | None] = None,
) -> Links:
    data = data or PairRequest()
    name = typed(data.name, "A device's name", LONGEST_NAME)
    origins = await _open_network(store, network)
    key = await asyncio.to_thread(keys.pair, name) if origins else ""
    return _links(origins, f"{data.opens}?key={key}")


@delete("/devices/{device:str}")
async def unpair(
    keys: NamedDependency[Keys], rooms: NamedDependency[Rooms], device: FromPath[str]
) -> None:
    await asyncio.to_thread(keys.unpair, device)
    for connection in rooms.connections():
        if connection.device == device:
            connection.end(PLACE_GONE, "This device is no longer paired.")


@get("/network")
async def network_status(network: NamedDependency[Network]) -> NetworkStatus:
    return NetworkStatus(network.addresses, network.public)


@delete("/network")
async def stop_inviting(store: NamedDependency[Store], network: NamedDependency[Network]) -> None:
    network.close()
    await asyncio.to_thread(opened.forget, store)


_API = [
    read_lobby,
    invitation_link,
    join,
    invite,
    link_to_place,
    list_devices,
    pair,
    unpair,
    network_status,
    stop_inviting,
]
ROUTES: list[ControllerRouterHandler] = [join_page, Router("/api", route_handlers=_API)]
