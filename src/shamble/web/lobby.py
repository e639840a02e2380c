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

from shamble.core.errors import InputError
from shamble.core.limits import LONGEST_NAME
from shamble.core.verbs import typed
from shamble.core.views import Counter
from shamble.table.commands import SeatNumber
from shamble.table.people import HOST, Company
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web import opened
from shamble.web.guard import key_cookie
from shamble.web.invitations import EXPIRED, invite_to, invited_table
from shamble.web.keys import Device, Keys, Visitor, new_key
from shamble.web.lines import PLACE_GONE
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


class Inviting(Struct, forbid_unknown_fields=True):
    renew: bool = False
    lan: bool | None = None
    """By default, unless there is a public address."""


class Joining(Struct, forbid_unknown_fields=True):
    name: str
    seats: frozenset[SeatNumber] = frozenset()


class Joined(Struct):
    table: str
    key: str


class Pairing(Struct, forbid_unknown_fields=True):
    name: str = "My phone"
    opens: Literal["/", "/deck/draw"] = "/"


class Reach(Struct):
    addresses: list[str]
    public_url: str


async def _reach_out(store: Store, network: Network, lan: bool | None = None) -> list[str]:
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
async def look_in(
    request: Request[Visitor, Any, Any],
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    code: FromPath[str],
) -> Lobby:
    def lobby(table: Table) -> Lobby:
        places = []
        for each in table.view.figures:
            if (seat := each.counter.seat) is not None:
                taker = table.company.claimant(seat)
                # Its photo is for those with a key.
                counter = replace(each.counter, photo="")
                places.append(
                    Place(seat, counter, each.sheet.summary, taker.name if taker else None)
                )
        places.sort(key=lambda place: place.seat)
        info, seated = table.ruleset.info, request.user.host or table.id in request.user.places
        return Lobby(table.id, store.name(table.id), info.title, info.palette, places, seated)

    return await rooms.read(await asyncio.to_thread(invited_table, store, code), lobby)


@get("/join/{code:str}/link", sync_to_thread=True)
def pass_on(
    request: Request[Visitor, Any, Any],
    store: NamedDependency[Store],
    network: NamedDependency[Network],
    code: FromPath[str],
) -> Links:
    """The invitation as its holder reached it, which tells them of no other address."""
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
    data: JSONBody[Joining],
) -> Response[Joined]:
    table_id = await asyncio.to_thread(invited_table, store, code)

    def admit(company: Company) -> Company:
        # It may have been renewed while this request waited for the table.
        if company.invitation != code:
            raise NotFoundException(EXPIRED)
        return company.with_newcomer(data.name, data.seats)

    async with rooms.visit(table_id) as room:
        company = await room.reseat(admit)
    key = await asyncio.to_thread(keys.cut, table_id, company.last_id)
    cookie = key_cookie(key, table_id, network.is_secure(request.headers["host"]))
    return Response(Joined(table_id, key), cookies=[cookie])


@post("/tables/{table_id:str}/invitation")
async def invite(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    network: NamedDependency[Network],
    table_id: FromPath[str],
    data: JSONBody[Inviting | None] = None,
) -> Links:
    data = data or Inviting()
    async with rooms.visit(table_id) as room:
        await room.check_not_left()
        fresh = new_key()
        company = await room.reseat(
            lambda company: (
                replace(company, invitation=fresh)
                if data.renew or not company.invitation
                else company
            )
        )
    await asyncio.to_thread(invite_to, store, company.invitation, table_id)
    return _links(await _reach_out(store, network, data.lan), f"/join/{company.invitation}")


@post("/tables/{table_id:str}/people/{person:int}/link")
async def link_to_place(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    network: NamedDependency[Network],
    table_id: FromPath[str],
    person: FromPath[int],
) -> Links:
    """Whoever opens it knows that person's secrets, so the table is told."""
    guest = (await asyncio.to_thread(store.company, table_id)).person(person)
    if guest.id == HOST:
        raise InputError("The host's place is reached by pairing a device.")
    if not (origins := await _reach_out(store, network)):
        return _links(origins, "")
    deed = f"has made a new key to {guest.name}'s place, and the old one no longer works"
    await rooms.announce(table_id, deed)
    key, places = await asyncio.to_thread(keys.replace, table_id, person)
    for table, who in places.items():
        for line in rooms.lines(table):
            if line.person == who:
                line.end(PLACE_GONE, "The host has moved your place to another device.")
    return _links(origins, f"/tables/{table_id}?key={key}")


@get("/devices", sync_to_thread=True)
def list_devices(keys: NamedDependency[Keys]) -> list[Device]:
    return keys.devices()


@post("/devices")
async def pair(
    store: NamedDependency[Store],
    keys: NamedDependency[Keys],
    network: NamedDependency[Network],
    data: JSONBody[Pairing | None] = None,
) -> Links:
    data = data or Pairing()
    name = typed(data.name, "A device's name", LONGEST_NAME)
    origins = await _reach_out(store, network)
    key = await asyncio.to_thread(keys.pair, name) if origins else ""
    return _links(origins, f"{data.opens}?key={key}")


@delete("/devices/{device:str}")
async def unpair(
    keys: NamedDependency[Keys], rooms: NamedDependency[Rooms], device: FromPath[str]
) -> None:
    await asyncio.to_thread(keys.unpair, device)
    for line in rooms.lines():
        if line.device == device:
            line.end(PLACE_GONE, "This device is no longer paired.")


@get("/network")
async def reach(network: NamedDependency[Network]) -> Reach:
    return Reach(network.addresses, network.public)


@delete("/network")
async def stop_inviting(store: NamedDependency[Store], network: NamedDependency[Network]) -> None:
    network.close()
    await asyncio.to_thread(opened.forget, store)


_API = [
    look_in,
    pass_on,
    join,
    invite,
    link_to_place,
    list_devices,
    pair,
    unpair,
    reach,
    stop_inviting,
]
ROUTES: list[ControllerRouterHandler] = [join_page, Router("/api", route_handlers=_API)]
