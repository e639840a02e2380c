"""Which way a base can take one step in a crowd.

A step goes by a point of the compass, and a set of those is a mask. What each neighbour leaves
open is looked up by where it stands, so a look all round costs one `&` for each.
"""

from collections.abc import Callable
from functools import cache
from math import acos, asin, atan2, ceil, floor, hypot, radians, tau

from shamble.board.geometry import Point
from shamble.board.tabletop.crowds import Crowd
from shamble.board.tabletop.measures import BASE, CONTACT, bearing

STEP = CONTACT
"""No step is longer. One is enough to get past a base, or from its centre to beside it."""

_POINTS = 60
_POINT = tau / _POINTS
# A mask goes twice round the compass, so that a search in either direction needn't wrap.
_ONCE = (1 << _POINTS) - 1
_ALL = _ONCE << _POINTS | _ONCE
_LENGTH = STEP - 2
_STEPS = [bearing((0, 0), point * _POINT, _LENGTH) for point in range(_POINTS)]

# Neighbours are placed to within a square this wide, and the room kept from them allows for it.
_GRAIN = 4
_ROOM = BASE + 3
_SQUARELY_AWAY = radians(92)
_SIGHT = _ROOM + _LENGTH


def steps_from(here: Point, aim: Point, crowd: Crowd, widest: int) -> list[tuple[Point, int]]:
    """The least turn to each side of an aim at which a step meets no base, the lesser first.

    Each is where the step ends, and the turn in points. `widest` is in degrees.
    """
    return _openings(here, aim, crowd, _left_open(_passing_through), widest * _POINTS // 360)


def places_beside(base: Point, seeker: Point, crowd: Crowd) -> list[tuple[Point, int]]:
    """Likewise, the first free place in contact with a base, going each way round from a seeker."""
    return _openings(base, seeker, crowd, _left_open(_ending_on), _POINTS // 2)


def _openings(
    here: Point, aim: Point, crowd: Crowd, left_open: list[list[int]], widest: int
) -> list[tuple[Point, int]]:
    (x, y), free = here, _ALL
    left, top, bottom = x - _SIGHT, y - _SIGHT, y + _SIGHT
    for bx, by in crowd.between(left, x + _SIGHT - 1):
        if top < by < bottom:
            free &= left_open[(bx - left) // _GRAIN][(by - top) // _GRAIN]
    if not free:
        return []
    ahead = floor(atan2(aim[1] - y, aim[0] - x) / _POINT + 0.5) % _POINTS
    free = free >> ahead & _ONCE
    clockwise, counter = (free & -free).bit_length() - 1, free.bit_length() - 1 - _POINTS
    openings = []
    for turn in (clockwise, counter) if clockwise <= -counter else (counter, clockwise):
        if -widest <= turn <= widest:
            dx, dy = _STEPS[(ahead + turn) % _POINTS]
            openings.append(((x + dx, y + dy), turn))
    return openings


@cache
def _left_open(shadow: Callable[[float], float]) -> list[list[int]]:
    """For each square that a neighbour could be in, the points that are out of its shadow."""

    def mask(dx: float, dy: float) -> int:
        if not BASE / 2 < (away := hypot(dx, dy)) < _SIGHT:
            return _ALL
        middle, half = atan2(dy, dx), shadow(away)
        first, last = ceil((middle - half) / _POINT), floor((middle + half) / _POINT)
        barred = ((1 << last - first + 1) - 1) << first % _POINTS
        return _ALL & ~(barred >> _POINTS | barred | barred << _POINTS)

    middles = [edge + (_GRAIN - 1) / 2 for edge in range(-_SIGHT, _SIGHT, _GRAIN)]
    return [[mask(dx, dy) for dy in middles] for dx in middles]


def _ending_on(away: float) -> float:
    """Half the angle in which a step ends on a base that is so far away."""
    return acos((away**2 + _LENGTH**2 - _ROOM**2) / (2 * _LENGTH * away))


def _passing_through(away: float) -> float:
    """Half the angle in which a step meets that base at all."""
    if away <= _ROOM + 1:
        return _SQUARELY_AWAY
    return asin(_ROOM / away) if hypot(_LENGTH, _ROOM) >= away else _ending_on(away)
