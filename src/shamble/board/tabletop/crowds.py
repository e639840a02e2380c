"""The bases on a table, and how one of them gets through the rest."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from math import acos, asin, atan2, copysign, dist, hypot, pi, radians, remainder, tau

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import BASE, CONTACT, bearing, length_of, towards
from shamble.board.tabletop.routes import Way
from shamble.board.tabletop.sliding import slide
from shamble.board.tabletop.table import Tabletop

# Bases are kept this far apart, so that rounding to a point can't make two overlap.
_ROOM = BASE + 2
_SQUARELY_AWAY = radians(91)
_BESIDE = BASE + 3
_SIDESTEP = 75
_MOST_SIDESTEPS = 4
_WIDEST_SWERVE = radians(95)
# One who is this near its prey can see a gap beside it, and will give ground to get there.
_SEES_A_GAP = 240
_WIDEST_TO_A_GAP = radians(125)
_WORTH_A_STEP = 15


class Crowd:
    """The centres of bases, kept in order from west to east so that a few are quick to find."""

    __slots__ = ("_bases",)

    def __init__(self, bases: Iterable[Point] = ()) -> None:
        self._bases = sorted(bases)

    def add(self, base: Point) -> None:
        insort(self._bases, base)

    def remove(self, base: Point) -> None:
        self._bases.remove(base)

    def move(self, base: Point, to: Point) -> None:
        del self._bases[bisect_left(self._bases, base)]
        insort(self._bases, to)

    def around(self, a: Point, b: Point, margin: int, but: Point | None = None) -> list[Point]:
        """Those less than `margin` outside the box with these two corners."""
        (left, top), (right, bottom), bases = a, b, self._bases
        if left > right:
            left, right = right, left
        if top > bottom:
            top, bottom = bottom, top
        top, bottom = top - margin, bottom + margin
        strip = bases[bisect_left(bases, (left - margin,)) : bisect_left(bases, (right + margin,))]
        return [base for base in strip if top < base[1] < bottom and base != but]


def press_on(
    table: Tabletop, way: Way, length: int, crowd: Crowd, shut: int, hunting: bool = False
) -> Way:
    """Follow a way to within touch of its end, edging round any bases in it.

    It stops at the last point that gained ground, so a crowd settles and never jitters.
    `hunting`: the way ends at a base, and any gap beside that will do.
    """
    start, aim, *later = way
    walk, beyond = _Walk(table, crowd, shut, start, length), length_of(way[1:]) if later else 0
    kept, least = 1, dist(start, aim) + beyond - _WORTH_A_STEP
    sidesteps = _MOST_SIDESTEPS
    while True:
        here, cornered = walk.go_straight(aim), False
        while later and (here == aim or table.clear(here, later[0])):
            beyond, aim, cornered = length_of(later), later.pop(0), True
        if (to_go := dist(here, aim) + beyond) <= CONTACT:
            return tuple(walk.points)
        if to_go < least:
            kept, least = len(walk.points), to_go - _WORTH_A_STEP
        if cornered:
            continue
        if hunting and to_go < _SEES_A_GAP:
            hunting = False
            if rest := walk.on_to_a_gap(way[-1]):
                return (*walk.points, *rest)
        if not (sidesteps and walk.sidestep(aim, _WIDEST_SWERVE)):
            return tuple(walk.points[:kept])
        sidesteps -= 1


class _Walk:
    """A move that is being tried out. The base is still at its start, as far as the crowd knows."""

    __slots__ = ("crowd", "left", "points", "shut", "side", "start", "table")

    def __init__(self, table: Tabletop, crowd: Crowd, shut: int, start: Point, left: float) -> None:
        self.table, self.crowd, self.shut, self.start = table, crowd, shut, start
        self.points, self.left = [start], left
        self.side = 0.0
        """The turn of its last sidestep. To change sides would be to go back."""

    def go_straight(self, aim: Point) -> Point:
        here, left = self.points[-1], self.left
        furthest = aim if dist(here, aim) <= left else towards(here, aim, left)
        bases = self.crowd.around(here, furthest, _BESIDE, self.start)
        if (end := slide(self.table, here, aim, left, bases, self.shut)) != here:
            self.left -= dist(here, end)
            self.points.append(end)
        return end

    def sidestep(self, aim: Point, widest: float) -> bool:
        """Take a step that just clears the nearest bases, if there is one to take."""
        if self.left <= _SIDESTEP + 1:
            return False
        here = self.points[-1]
        heading = atan2(aim[1] - here[1], aim[0] - here[0])
        close = self.crowd.around(here, here, _ROOM + _SIDESTEP, self.start)
        for turn in _openings(here, heading, _BARRING_A_STEP, close, widest):
            if turn * self.side >= 0.0:
                step = bearing(here, heading + turn, _SIDESTEP)
                if self.table.clear(here, step, self.shut):
                    self.left, self.side = self.left - dist(here, step), turn
                    self.points.append(step)
                    return True
        return False

    def on_to_a_gap(self, prey: Point) -> list[Point]:
        """The rest of a move to the nearest free place beside a base, if it can be got to."""
        here = self.points[-1]
        if self.left <= _SIDESTEP + 1 or not (gap := self._gap_beside(prey)):
            return []
        detour = _Walk(self.table, self.crowd, self.shut, self.start, self.left)
        detour.points = [here]
        while dist(here, gap) < detour.left and detour.sidestep(gap, _WIDEST_TO_A_GAP):
            if dist(here := detour.go_straight(gap), prey) <= CONTACT:
                return detour.points[1:]
        return []

    def _gap_beside(self, prey: Point) -> Point | None:
        here, table = self.points[-1], self.table
        facing = atan2(here[1] - prey[1], here[0] - prey[0])
        ring = self.crowd.around(prey, prey, _ROOM + _BESIDE, self.start)
        for turn in _openings(prey, facing, _FILLING_A_GAP, ring, pi):
            gap = bearing(prey, facing + turn, _BESIDE)
            if table.clear(gap, gap, self.shut) and not table.parted(prey, gap, self.shut):
                return gap
        return None


def _openings(
    here: Point, heading: float, widths: list[float], bases: Iterable[Point], widest: float
) -> list[float]:
    """The least turn each way, if any, that is out of every base's shadow. The lesser is first.

    `widths` gives half the angle of a shadow, for each distance.
    """
    (x, y), reach, shadows = here, float(len(widths)), []
    for base in bases:
        if 0.0 < (away := dist(here, base)) < reach:
            middle = remainder(atan2(base[1] - y, base[0] - x) - heading, tau)
            half = widths[int(away)]
            shadows.append((middle - half, middle + half))
            if abs(middle) + half > tau - widest:
                middle -= copysign(tau, middle)
                shadows.append((middle - half, middle + half))
    shadows.sort()
    # Shadows that overlap make one, and the way out is at the ends of the one that lies ahead.
    first = last = -tau
    for low, high in shadows:
        if low > last:
            if low > 0.0:
                break
            first = low
        if high > last:
            last = high
    if last <= 0.0:
        return [0.0]
    if last > widest:
        return [first] if first >= -widest else []
    if first < -widest:
        return [last]
    return [last, first] if last <= -first else [first, last]


def _ending_on(away: int, length: int) -> float:
    """Half the angle in which a step this long ends on a base that is so far away."""
    return acos(min(1, (away**2 + length**2 - _ROOM**2) / (2 * length * max(1, away))))


def _passing_through(away: int, length: int) -> float:
    """Half the angle in which such a step meets that base at all."""
    if away <= _ROOM:
        return _SQUARELY_AWAY
    return asin(_ROOM / away) if hypot(length, _ROOM) >= away else _ending_on(away, length)


_BARRING_A_STEP = [_passing_through(away, _SIDESTEP) for away in range(_ROOM + _SIDESTEP)]
_FILLING_A_GAP = [_ending_on(away, _BESIDE) for away in range(_ROOM + _BESIDE)]
