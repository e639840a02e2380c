"""Moving a base as far as it will go: in a line, along a way, through a crowd or over a wall."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, dist, radians, sqrt

from shamble.board.geometry import Point, near, touch
from shamble.board.tabletop.corners import either_side
from shamble.board.tabletop.measures import (
    BASE,
    CONTACT,
    INCH,
    RADIUS,
    bearing,
    foot_on,
    length_of,
    towards,
)
from shamble.board.tabletop.routes import Way, base_met
from shamble.board.tabletop.table import Tabletop
from shamble.board.walls import Wall

ARMS_LENGTH = RADIUS + INCH
"""How near the centre of a base must be to a wall to climb it, or to a door to work it."""

_SWERVES = [radians(turn * sign) for turn in (35, 60, 80, 91) for sign in (1, -1)]
_SIDESTEP = 45
_MOST_SIDESTEPS = 8
_WORTH_A_STEP = 15


def slide(
    table: Tabletop, start: Point, aim: Point, length: float, bases: Sequence[Point], shut: int
) -> Point:
    """Where a base stops if it slides straight at a point, for at most this length."""
    whole = dist(start, aim)
    if not whole:
        return start
    (x, y), far = start, min(whole, length)
    dx, dy = (aim[0] - x) / whole, (aim[1] - y) / whole
    for bx, by in bases:
        along = (bx - x) * dx + (by - y) * dy
        if 0 < along < far + BASE + 1 and abs(off := (bx - x) * dy - (by - y) * dx) < BASE + 1:
            far = min(far, along - sqrt((BASE + 1) ** 2 - off * off))
    best, clear, tried = start, 0.0, far
    while far - clear >= 2 or (tried == whole and best == start):
        end = towards(start, aim, tried)
        if table.clear(start, end, shut) and not base_met(start, end, bases):
            best, clear = end, tried
        else:
            far = tried - 1
        tried = (clear + far) / 2
    return best


def follow(table: Tabletop, way: Way, length: int, bases: Sequence[Point], shut: int) -> Way:
    """As much of a way as can be walked. Every leg of the result is clear."""
    walked = [way[0]]
    for point in way[1:]:
        left = length - length_of(walked)
        if dist(walked[-1], point) < left - 1 and _free(table, walked[-1], point, bases, shut):
            walked.append(point)
            continue
        for spare in (0, 2):
            end = slide(table, walked[-1], point, left - spare, bases, shut)
            if end != walked[-1] and length_of([*walked, end]) <= length:
                return (*walked, end)
        break
    return tuple(walked)


def press_on(table: Tabletop, way: Way, length: int, bases: Sequence[Point], shut: int) -> Way:
    """Follow a way to within touch of its end, edging round any bases in it.

    It stops at the last point that gained ground, so a crowd settles and never jitters.
    """
    walked, ahead = [way[0]], list(way[1:])
    best, least = 1, length_of(way) - _WORTH_A_STEP
    for _ in range(_MOST_SIDESTEPS + 1):
        leg = follow(table, (walked[-1], *ahead), length - length_of(walked), bases, shut)
        walked += leg[1:]
        ahead = [point for point in ahead if point not in leg[1:]]
        while len(ahead) > 1 and table.clear(walked[-1], ahead[1]):
            del ahead[0]
        if (left := length_of([walked[-1], *ahead])) <= CONTACT:
            return tuple(walked)
        if left < least:
            best, least = len(walked), left - _WORTH_A_STEP
        if length - length_of(walked) <= _SIDESTEP + 1:
            break
        step = _sidestep(table, walked, ahead[0], bases, shut)
        if step is None:
            break
        walked.append(step)
    return tuple(walked[:best])


def landings(table: Tabletop, start: Point, bases: Sequence[Point]) -> Iterator[tuple[Wall, Point]]:
    """Each wall that a base is near enough to climb, with a free place to come down."""
    for wall in table.climbable:
        if not near(start, wall.a, wall.b, ARMS_LENGTH + 1):
            continue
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


def _free(table: Tabletop, a: Point, b: Point, bases: Sequence[Point], shut: int) -> bool:
    return not base_met(a, b, bases) and table.clear(a, b, shut)


def _sidestep(
    table: Tabletop, walked: list[Point], aim: Point, bases: Sequence[Point], shut: int
) -> Point | None:
    here = walked[-1]
    close = [base for base in bases if dist(here, base) < BASE + _SIDESTEP + 1]
    if not close or dist(here, aim) < _SIDESTEP:
        return None
    heading = atan2(aim[1] - here[1], aim[0] - here[0])
    for swerve in _SWERVES:
        step = bearing(here, heading + swerve, _SIDESTEP)
        going_back = any(dist(step, point) < _SIDESTEP - 10 for point in walked[-4:-1])
        if not going_back and _free(table, here, step, close, shut):
            return step
    return None
