"""Finding room for a base."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import atan2, dist, tau

from shamble.board.geometry import Point
from shamble.board.tabletop.crowds import base_met
from shamble.board.tabletop.measures import BASE, bearing
from shamble.board.tabletop.table import Tabletop, Zone

_RING = 20
_PITCH = BASE + 10
_ROUND_A_BASE = 24


def free_spots(
    table: Tabletop, point: Point, bases: Sequence[Point], shut: int, within: int | None = None
) -> Iterator[Point]:
    """Places where a base could stand, in rings that widen from this point."""
    centre, radius = table.centres.nearest(point), 0
    while radius <= (table.width + table.height if within is None else within):
        step = max(_RING, min(BASE, radius // 4))
        ring = [base for base in bases if abs(dist(centre, base) - radius) <= BASE + 1]
        count = 4 * round(tau * radius / step / 4) or 1
        for number in range(count):
            spot = bearing(centre, tau * number / count, radius)
            if spot in table.centres and not base_met(spot, spot, ring) and table.fits(spot, shut):
                yield spot
        radius += step


def spots_in(table: Tabletop, zone: Zone) -> list[Point]:
    """Places in a zone where bases could all stand at once, from its middle outwards."""
    return list(room_in(table, zone))


def room_in(table: Tabletop, zone: Zone) -> Iterator[Point]:
    """The same places, for whoever needs only the first few."""
    x, y = middle = zone.middle
    rows = range(y - (y - zone.top) // _PITCH * _PITCH, zone.bottom + 1, _PITCH)
    columns = range(x - (x - zone.left) // _PITCH * _PITCH, zone.right + 1, _PITCH)
    spots = sorted(((column, row) for row in rows for column in columns), key=partial(dist, middle))
    return (spot for spot in spots if table.fits(spot, shut=-1))


def spots_touching(
    table: Tabletop, target: Point, start: Point, bases: Sequence[Point], shut: int
) -> Iterator[Point]:
    """Free places in contact with a base, from the side that faces `start` to the far one."""
    facing = atan2(start[1] - target[1], start[0] - target[0])
    close = [base for base in bases if dist(target, base) < 2 * BASE + 5 and base != target]
    for number in range(_ROUND_A_BASE):
        turn = (number + 1) // 2 * (1 if number % 2 else -1)
        spot = bearing(target, facing + tau * turn / _ROUND_A_BASE, BASE + 3)
        if (
            not base_met(spot, spot, close)
            and table.clear(spot, spot, shut)
            and not table.parted(target, spot, shut)
        ):
            yield spot
