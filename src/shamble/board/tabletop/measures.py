"""Lengths on an open table, where a point is a hundredth of a base's width.

With the usual bases that is a hundredth of an inch. Other games give their table other `Sizes`.
"""

from collections.abc import Sequence
from math import atan2, cos, degrees, dist, sin, tau
from typing import TypeAlias

from msgspec import Struct

from shamble.board.geometry import CELL, Point, part_way

Way: TypeAlias = tuple[Point, ...]
"""Straight legs, from the start to the end."""

INCH = CELL
BASE = 100
"""A base's diameter, and so the least distance between two figures' centres."""
RADIUS = BASE // 2
CONTACT = BASE + 5
"""Bases touch when their centres are this close. Integer points seldom meet exactly."""


class Sizes(Struct, frozen=True):
    """How big things are, in whatever unit a game's maps are drawn in."""

    base: float = 1
    """A base's width."""
    cell: float = 1
    """The width of the cell that props are sized for."""

    @property
    def unit(self) -> float:
        """The points in one unit."""
        return BASE / self.base

    @property
    def prop_scale(self) -> float:
        return self.cell / self.base


INCHES = Sizes()


def length_of(path: Sequence[Point]) -> int:
    return round(sum(map(dist, path, path[1:])))


def gap(a: Point, b: Point) -> float:
    """The distance between two bases, from edge to edge."""
    return dist(a, b) - BASE


def inches(length: float) -> str:
    """As a tape shows it: rounded up to a tenth, so that what is too long never reads as legal."""
    return f'{-(-round(length) // 10) / 10:g}"'


def towards(a: Point, b: Point, length: float) -> Point:
    """The point so far along the line from a through b."""
    share = length / (dist(a, b) or 1)
    return round(a[0] + (b[0] - a[0]) * share), round(a[1] + (b[1] - a[1]) * share)


def heading(a: Point, b: Point) -> int:
    """In degrees clockwise from east."""
    return round(degrees(atan2(b[1] - a[1], b[0] - a[0]))) % 360


def bearing(origin: Point, angle: float, length: float) -> Point:
    return round(origin[0] + cos(angle) * length), round(origin[1] + sin(angle) * length)


def circle(centre: Point, radius: float, count: int) -> list[Point]:
    """So many points, evenly spaced, clockwise from east."""
    return [bearing(centre, tau * number / count, radius) for number in range(count)]


def rest_of(way: Way, walked: Way) -> Way:
    """What is left of a way, from the end of its first part. It is empty if nothing is."""
    rest = [point for point in way if point not in walked]
    return (walked[-1], *rest) if rest else ()


def foot_on(point: Point, a: Point, b: Point) -> Point:
    """The point of a segment that is nearest to this one."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)
    return part_way(a, b, min(1.0, max(0.0, along)))
