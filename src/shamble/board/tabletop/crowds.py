"""The bases on a table, and how far one of them can go before it meets another."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from math import floor, hypot, sqrt

from shamble.board.geometry import Point, near
from shamble.board.tabletop.measures import BASE

SHORTEST = 3.0
"""No slide is shorter."""

# Bases are kept this far apart, so that rounding to a point can't make two overlap.
_ROOM = BASE + 1.0
_WIDE = BASE + 3
# Rounding turns a short slide a little, so a base that is hardly behind counts as ahead.
_ABREAST = -25.0


class Crowd:
    """The centres of bases, kept in order from west to east so that a few are quick to find."""

    __slots__ = ("_bases", "_xs")

    def __init__(self, bases: Iterable[Point] = ()) -> None:
        self._bases = sorted(bases)
        # Numbers are searched three times as fast as points.
        self._xs = [x for x, _ in self._bases]

    def add(self, base: Point) -> None:
        place = bisect_left(self._bases, base)
        self._bases.insert(place, base)
        self._xs.insert(place, base[0])

    def remove(self, base: Point) -> None:
        place = self._bases.index(base, bisect_left(self._xs, base[0]))
        del self._bases[place], self._xs[place]

    def between(self, west: int, east: int) -> list[Point]:
        """Those in a strip that runs the whole way from north to south."""
        return self._bases[bisect_left(self._xs, west) : bisect_right(self._xs, east)]

    def within(self, point: Point, distance: int) -> list[Point]:
        """Exactly those within this distance of a point."""
        (x, y), most, found = point, distance * distance, []
        top, bottom = y - distance, y + distance
        for bx, by in self.between(x - distance, x + distance):
            if top <= by <= bottom and (bx - x) * (bx - x) + (by - y) * (by - y) <= most:
                found.append((bx, by))
        return found

    def headroom(self, x: int, y: int, dx: float, dy: float, far: float) -> float:
        """How much of `far` a base can slide along a unit vector, and meet none of these."""
        across, down = floor(dx * far), floor(dy * far)
        west, east = (x + across, x) if across < 0 else (x, x + across)
        top, bottom = (y + down, y) if down < 0 else (y, y + down)
        top, bottom, bases = top - _WIDE, bottom + _WIDE, self.between(west - _WIDE, east + _WIDE)
        if across < 0:
            bases.reverse()
        for bx, by in bases:
            if top < by < bottom and -_ROOM < (aside := dy * (bx - x) - dx * (by - y)) < _ROOM:
                along = dx * (bx - x) + dy * (by - y)
                if along > _ABREAST:
                    depth = sqrt(_ROOM * _ROOM - aside * aside)
                    if -depth < along < far + depth:
                        far = along - depth
                        if far < SHORTEST:
                            return 0.0
                        # The rest of the way no longer matters.
                        if down < 0:
                            top = y + floor(dy * far) - _WIDE
                        else:
                            bottom = y + floor(dy * far) + _WIDE
        return far


def base_met(a: Point, b: Point, bases: Iterable[Point], room: int = BASE) -> Point | None:
    """A base whose centre is less than `room` from the line: by default, one in another's way."""
    (x, y), dx, dy = a, b[0] - a[0], b[1] - a[1]
    left, right = (x - room, x + dx + room) if dx > 0 else (x + dx - room, x + room)
    top, bottom = (y - room, y + dy + room) if dy > 0 else (y + dy - room, y + room)
    wide = room * hypot(dx, dy) + 1
    for base in bases:
        bx, by = base
        if (
            left < bx < right
            and top < by < bottom
            and -wide < dx * (by - y) - dy * (bx - x) < wide
            and near(base, a, b, room)
        ):
            return base
    return None
