"""Contacts on an open table, where a marker moves as a base does."""

from collections.abc import Mapping, Sequence
from itertools import filterfalse, pairwise
from math import dist
from typing import Any

from shamble.board.geometry import Point, near
from shamble.board.layout import Spot
from shamble.board.tabletop.measures import BASE, towards
from shamble.board.tabletop.routes import Way, shortest_way
from shamble.board.tabletop.sliding import follow
from shamble.board.tabletop.spots import free_spots
from shamble.board.tabletop.table import Tabletop
from shamble.core.goals import Goal
from shamble.encounters.contacts import Contact, Contacts

# How far ahead of each of the party is kept clear, and by what margin.
_LANE, _ELBOW = 5 * BASE, BASE // 5


def placed_on(table: Tabletop, spot: Spot) -> Contact:
    point = table.point(*spot)
    return Contact(next(free_spots(table, point, (), shut=-1), point))


def drifted_on(table: Tabletop, contact: Contact, noise: Point, length: int, shut: int) -> Contact:
    """It stops at a shut door."""
    way = shortest_way(table, contact.at, noise)
    return Contact(follow(table, way, length, (), shut)[-1]) if way else contact


def glimpse_along(table: Tabletop, contacts: Contacts, way: Way, shut: int) -> None:
    """Note the markers that one of the party sees on the way, looking at every base's width."""
    places = [
        towards(a, b, gone)
        for a, b in pairwise(way if contacts.unseen else ())
        for gone in range(0, int(dist(a, b)), BASE)
    ]
    contacts.glimpse(lambda contact: any(table.sees(at, contact.at, shut) for at in places))


def errand_points(contacts: Contacts | None, goal: Goal, figures: Mapping[int, Any]) -> list[Point]:
    """Where the party must go before it can win."""
    if not contacts:
        return []
    markers, civilians = contacts.errands(goal, figures)
    return [each.at for each in (*markers, *civilians)]


def lane(table: Tabletop, start: Point, places: Sequence[Point]) -> Way:
    """The first stretch of the way to the nearest of some places."""
    goal = min(places, key=lambda place: dist(start, place), default=start)
    return follow(table, shortest_way(table, start, goal) or (start,), _LANE, (), 0)


def way_aside(
    table: Tabletop, at: Point, lanes: Sequence[Way], bases: Sequence[Point], shut: int
) -> Way | None:
    """How a follower squeezes out of the party's path, or None if it isn't in it or can't."""

    def in_a_lane(point: Point) -> bool:
        return any(near(point, a, b, BASE + _ELBOW) for way in lanes for a, b in pairwise(way))

    spots = free_spots(table, at, bases, shut, _LANE) if in_a_lane(at) else ()
    for spot in filterfalse(in_a_lane, spots):
        way = shortest_way(table, at, spot)
        if way and follow(table, way, _LANE, (), shut)[-1] == spot:
            return way
    return None
