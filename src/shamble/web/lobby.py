"""The host's side of joining: invitations, new keys to a place, paired devices, the network."""

import asyncio
from typing import Annotated, Literal

from litestar import Router, delete, get, post
from litestar.di import NamedDependency
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Meta, Struct

from shamble.core.conform import typed
from shamble.core.errors import InputError
from shamble.core.limits import LONGEST_NAME
from shamble.table.people import HOST, Person
from shamble.table.store import Store
from shamble.web import opened
from shamble.web.asking import Asking, host_or_gm
from shamble.web.connections import PLACE_GONE
from shamble.web.invitations import EXPIRED, invited_table
from shamble.web.keys import Device, Keys, digest, new_key
from shamble.web.network import Network
from shamble.web.rooms import Rooms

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


class InviteRequest(Struct, forbid_unknown_fields=True):
    renew: bool = False
    keep_tvs: frozenset[int] = frozenset()
    """The TVs that are trusted with the new invitation. A renewal removes the others."""
    lan: bool | None = None
    """Whether to listen on the local network.

    By default it does, unless there is a public address.
    """


class MoveRequest(Struct, forbid_unknown_fields=True):
    device: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]
    """As in the `PlaceWanted` message."""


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


def _link_as_visited(request: Asking, network: Network, code: str) -> Links:
    """An invitation at the address that the visitor used, so that they learn no other."""
    host = request.headers["host"]
    return _links([f"{'https' if network.is_secure(host) else 'http'}://{host}"], f"/join/{code}")


@get("/join/{code:str}/link", sync_to_thread=True)
def invitation_link(
    request: Asking,
    store: NamedDependency[Store],
    network: NamedDependency[Network],
    code: FromPath[str],
) -> Links:
    invited_table(store, code)
    return _link_as_visited(request, network, code)


@get("/tables/{table_id:str}/invitation", sync_to_thread=True)
def current_invitation(
    request: Asking,
    store: NamedDependency[Store],
    network: NamedDependency[Network],
    table_id: FromPath[str],
) -> Links:
    """The invitation as it stands, for a TV to show to latecomers."""
    participants = store.participants(table_id)
    if not (request.user.host or participants.person(request.user.places[table_id]).is_tv):
        raise PermissionDeniedException("Only a TV is given the invitation to show.")
    if not participants.invitation:
        raise NotFoundException(EXPIRED)
    if request.user.host:
        return _links(network.origins(), f"/join/{participants.invitation}")
    return _link_as_visited(request, network, participants.invitation)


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
        code = await room.invite(data.renew, data.keep_tvs)
    return _links(await _open_network(store, network, data.lan), f"/join/{code}")


@post("/tables/{table_id:str}/people/{person:int}/link")
async def link_to_place(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    network: NamedDependency[Network],
    table_id: FromPath[str],
    person: FromPath[int],
) -> Links:
    """Makes a new link to a person's place."""
    guest = await _guest(store, rooms, table_id, person)
    if not (origins := await _open_network(store, network)):
        return _links(origins, "")
    key = new_key()
    await _replace_key(rooms, keys, table_id, guest, digest(key))
    return _links(origins, f"/tables/{table_id}?key={key}")


@post("/tables/{table_id:str}/people/{person:int}/device", status_code=204)
async def move_to_device(
    request: Asking,
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    table_id: FromPath[str],
    person: FromPath[int],
    data: JSONBody[MoveRequest],
) -> None:
    """Gives a person's place to a device that has asked for it."""
    by = await rooms.read(table_id, lambda table: host_or_gm(request, table, "let a device in"))
    guest = await _guest(store, rooms, table_id, person)
    # The host and the GM are both asked, and both may say yes.
    if not await asyncio.to_thread(keys.opens_place, data.device, table_id, guest.id):
        await _replace_key(rooms, keys, table_id, guest, data.device, by.id)


async def _guest(store: Store, rooms: Rooms, table_id: str, person: int) -> Person:
    async with rooms.visit(table_id) as room:
        await room.check_not_left()
    guest = (await asyncio.to_thread(store.participants, table_id)).person(person)
    if guest.id == HOST:
        raise InputError("The host's place is reached by pairing a device.")
    return guest


async def _replace_key(
    rooms: Rooms, keys: Keys, table_id: str, guest: Person, new_digest: str, by: int = HOST
) -> None:
    """The new key shows the person's secrets, so the table is told."""
    event = f"has made a new key to {guest.name}'s place, and the old one no longer works"
    await rooms.announce(table_id, event, by)
    places = await asyncio.to_thread(keys.replace, table_id, guest.id, new_digest)
    for table, who in places.items():
        for connection in rooms.connections(table):
            if connection.person == who:
                connection.end(PLACE_GONE, "Your place has been moved to another device.")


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
    invitation_link,
    current_invitation,
    invite,
    link_to_place,
    move_to_device,
    list_devices,
    pair,
    unpair,
    network_status,
    stop_inviting,
]
ROUTES: list[ControllerRouterHandler] = [Router("/api", route_handlers=_API)]
