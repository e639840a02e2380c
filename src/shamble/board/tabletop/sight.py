"""What can be seen of a way, and of the table as a whole."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import dist

from shamble.board.geometry import Point, midpoint
from shamble.board.tabletop.measures import RADIUS, towards
from shamble.board.tabletop.table import Tabletop

_SAMPLES_A_SIDE = 16
# Where a way comes into sight is found to within this many points.
_CLOSE = 2


def along(a: Point, b: Point, step: int) -> Iterator[Point]:
    """Points so far apart, from a and short of b."""
    return (towards(a, b, gone) for gone in range(0, int(dist(a, b)), step))


def seen_part(way: Sequence[Point], sees: Callable[[Point], bool]) -> list[Point]:
    """The bends of a way that are in sight, and where it goes into and out of sight."""
    last, was_seen = way[0], sees(way[0])
    points = [last] if was_seen else []
    for a, b in pairwise(way):
        for here in (*along(a, b, RADIUS), b)[1:]:
            if (seen := sees(here)) != was_seen:
                points.append(_edge(here, last, sees) if seen else _edge(last, here, sees))
            last, was_seen = here, seen
        if was_seen:
            points.append(b)
    return points


def _edge(seen: Point, hidden: Point, sees: Callable[[Point], bool]) -> Point:
    while dist(seen, hidden) > _CLOSE:
        middle = midpoint(seen, hidden)
        seen, hidden = (middle, hidden) if sees(middle) else (seen, middle)
    return seen


@lru_cache(8)
def samples(table: Tabletop) -> list[Point]:
    """Places to stand, spread over the table. They do for it what cells do for a grid."""
    shares = [(number + 0.5) / _SAMPLES_A_SIDE for number in range(_SAMPLES_A_SIDE)]
    spread = ((round(x * table.width), round(y * table.height)) for y, x in product(shares, shares))
    return [point for point in spread if table.fits(point, shut=-1)]


@lru_cache(1024)
def view(table: Tabletop, eye: Point, shut: int) -> int:
    """The `samples` that can be seen from a point, as a mask."""
    return sum(1 << n for n, point in enumerate(samples(table)) if table.sees(eye, point, shut))
