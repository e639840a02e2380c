"""Contacts on an open table, where a marker moves as a base does."""

from shamble.board.geometry import Point
from shamble.board.layout import Spot
from shamble.board.tabletop.routes import shortest_way
from shamble.board.tabletop.sliding import follow
from shamble.board.tabletop.spots import free_spots
from shamble.board.tabletop.table import Tabletop
from shamble.encounters.contacts import Contact


def placed_on(table: Tabletop, spot: Spot) -> Contact:
    point = table.point(*spot)
    return Contact(next(free_spots(table, point, (), shut=-1), point))


def drifted_on(table: Tabletop, contact: Contact, noise: Point, length: int, shut: int) -> Contact:
    """It stops at a shut door."""
    way = shortest_way(table, contact.at, noise)
    return Contact(follow(table, way, length, (), shut)[-1]) if way else contact
