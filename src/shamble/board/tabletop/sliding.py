"""Moving a base as far as it will go: in a line, along a way or over a wall."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, floor

from shamble.board.geometry import Point, touch
from shamble.board.tabletop.corners import either_side
from shamble.board.tabletop.crowds import SHORTEST, Crowd, base_met
from shamble.board.tabletop.measures import (
    BASE,
    INCH,
    RADIUS,
    Way,
    foot_on,
    towards,
)
from shamble.board.tabletop.table import Tabletop
from shamble.board.walls import Wall

ARMS_LENGTH = RADIUS + INCH
"""How near the centre of a base must be to a wall to climb it, or to a door to work it."""

# What a length may be over by, and still be rounded down.
_SLACK = 0.49


def slide(
    table: Tabletop, start: Point, aim: Point, length: float, crowd: Crowd, shut: int
) -> Point:
    """Where a base stops if it slides straight at a point, for at most this length."""
    (x, y), whole = start, dist(start, aim)
    far = whole if whole < length else length
    if far < SHORTEST:
        return start
    dx, dy = (aim[0] - x) / whole, (aim[1] - y) / whole
    if not (far := crowd.headroom(x, y, dx, dy, far)):
        return start
    end = x + floor(dx * far + 0.5), y + floor(dy * far + 0.5)
    if far > length - 1.0 and dist(start, end) > length + _SLACK:
        end = x + floor(dx * (far - 1.0) + 0.5), y + floor(dy * (far - 1.0) + 0.5)
    if table.clear(start, end, shut):
        return end
    far = min(far - 1, table.headroom(start, end, shut))
    end = round(x + dx * far), round(y + dy * far)
    return end if far >= SHORTEST and table.clear(start, end, shut) else start


def follow(table: Tabletop, way: Way, length: int, bases: Sequence[Point], shut: int) -> Way:
    """As much of a way as can be walked. Every leg of the result is clear."""
    left = float(length)
    for legs, (a, b) in enumerate(pairwise(way), 1):
        leg = dist(a, b)
        if leg >= left - 1 or base_met(a, b, bases) or not table.clear(a, b, shut):
            end = slide(table, a, b, left, Crowd(bases), shut)
            return way[:legs] if end == a else (*way[:legs], end)
        left -= leg
    return way


def landings(table: Tabletop, start: Point, bases: Sequence[Point]) -> Iterator[tuple[Wall, Point]]:
    """Each wall that a base is near enough to climb, with a free place to come down."""
    for wall in table.climbable_near(start, ARMS_LENGTH + 1):
        nearest = foot_on(start, wall.a, wall.b)
        for shift in (0, RADIUS + 5, -RADIUS - 5, BASE + 5, -BASE - 5):
            along = towards(wall.a, wall.b, dist(wall.a, nearest) + shift)
            sides = either_side((wall.a, wall.b), foot_on(along, wall.a, wall.b))
            foot, landing = sorted(sides, key=lambda point: dist(start, point))
            if (
                table.clear(start, foot)
                and table.fits(landing, shut=-1)
                and not base_met(landing, landing, bases)
            ):
                yield wall, landing
                break


def climb_ahead(table: Tabletop, way: Way, bases: Sequence[Point]) -> tuple[Wall, Point] | None:
    """The wall that a way climbs next and where to come down, if its start is at the foot."""
    for foot, top in pairwise(way[:4]):
        if table.climbs.get(foot) == top and dist(way[0], foot) <= BASE:
            for wall, landing in landings(table, way[0], bases):
                if touch(foot, top, wall.a, wall.b) and not touch(landing, top, wall.a, wall.b):
                    return wall, landing
    return None
