"""The points at which a shortest way can bend: just clear of each corner, and at each climb."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import atan2, ceil, cos, dist, pi, sin, tau
from typing import TypeAlias

from msgspec import Struct

from shamble.board.geometry import Point, Segment
from shamble.board.tabletop.measures import BASE, INCH, RADIUS, bearing, towards

# A little more than a radius, so that rounding never puts a way into a wall.
CLEARANCE = RADIUS + 2

_SHARPEST_BEND = pi / 3
_SLACK = 0.06
_BETWEEN_CLIMBS = 3 * INCH
# Where there would be more, they are further apart: the legs between them grow as their square.
_MOST_CLIMBS = 3000


class Bend(Struct, frozen=True, gc=False):
    at: Point
    out: tuple[float, float] = (0.0, 0.0)
    """The unit vector from the corner that it rounds, if it rounds one."""
    lean: float = 1.0
    """The sine of the furthest that a taut string through it can be from square to `out`."""


Leg: TypeAlias = tuple[Bend, float]
"""A straight line to a bend, and its length."""


def legs_from(origin: Bend, bends: Iterable[Bend]) -> list[Leg]:
    """To each bend that a string could be pulled tight round, if nothing is in the way."""
    legs = ((bend, dist(origin.at, bend.at)) for bend in bends)
    return [(bend, length) for bend, length in legs if is_taut(origin, bend, length)]


def is_taut(one: Bend, other: Bend, length: float, give: float = 0) -> bool:
    """Whether a leg between two bends is tight round both. Rounding can turn a short one far.

    `give` lets it lean so much further at the second.
    """
    (x, y), (to_x, to_y), (across, down) = one.at, other.at, other.out
    dx, dy = to_x - x, to_y - y
    return length < BASE or (
        abs(across * dx + down * dy) <= length * (other.lean + give)
        and abs(one.out[0] * dx + one.out[1] * dy) <= length * one.lean
    )


def bends_round(segments: Iterable[Segment]) -> Iterator[Bend]:
    spokes: dict[Point, list[float]] = defaultdict(list)
    for a, b in segments:
        spokes[a].append(atan2(b[1] - a[1], b[0] - a[0]))
        spokes[b].append(atan2(a[1] - b[1], a[0] - b[0]))
    for corner, angles in spokes.items():
        angles.sort()
        for first, last in zip(angles, [*angles[1:], angles[0] + tau], strict=True):
            sweep = last - first - pi
            if sweep > 0.001:
                yield from _arc(corner, first + pi / 2, sweep, CLEARANCE, _SHARPEST_BEND)


def bends_round_base(centre: Point) -> list[Bend]:
    x, y = centre
    return [Bend((x + bend.at[0], y + bend.at[1]), bend.out, bend.lean) for bend in _ROUND_A_BASE]


def either_side(wall: Segment, at: Point) -> tuple[Point, Point]:
    """Where a base stands before and after it climbs a wall at this point."""
    (ax, ay), (bx, by) = wall
    across = atan2(by - ay, bx - ax) + pi / 2
    return bearing(at, across, CLEARANCE + 3), bearing(at, across, -CLEARANCE - 3)


def climbs_over(walls: Sequence[Segment]) -> Iterator[tuple[Point, Point]]:
    between = max(_BETWEEN_CLIMBS, sum(dist(*wall) for wall in walls) / _MOST_CLIMBS)
    for wall in walls:
        length = dist(*wall)
        count = ceil(length / between)
        for number in range(count):
            yield either_side(wall, towards(*wall, length * (number + 0.5) / count))


def _arc(centre: Point, start: float, sweep: float, radius: int, most: float) -> Iterator[Bend]:
    """The corners of a polygon drawn round the outside of an arc."""
    count = max(1, ceil(sweep / most - 0.01))
    half = sweep / count / 2
    for number in range(count):
        angle = start + half * (2 * number + 1)
        at = bearing(centre, angle, radius / cos(half))
        yield Bend(at, (cos(angle), sin(angle)), sin(half) + _SLACK)


_ROUND_A_BASE = list(_arc((0, 0), -pi / 8, tau, BASE + 3, pi / 4))
