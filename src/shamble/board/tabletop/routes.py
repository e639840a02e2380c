"""Shortest ways across an open table, round obstacles and other bases.

Doors count as open: whether one stops a figure is for its game to say.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from math import dist, hypot, inf
from typing import TypeAlias

from shamble.board.geometry import Point, near
from shamble.board.tabletop.corners import Bend, bends_round_base, taut
from shamble.board.tabletop.measures import BASE, length_of
from shamble.board.tabletop.table import Tabletop

Way: TypeAlias = tuple[Point, ...]
"""Straight legs, from the start to the end."""

# A search among bases gives up after trying so many legs, so that no crowd can make it slow.
_PATIENCE = 900


@lru_cache(4096)
def shortest_way(
    table: Tabletop, start: Point, goal: Point, climb: int | None = None
) -> Way | None:
    """The way if no base is in it. It may climb, if `climb` gives the length that one is worth."""
    if table.clear(start, goal):
        return start, goal
    return _Search(table, goal, (), inf, climb).run(start)


def way_among(
    table: Tabletop,
    start: Point,
    goal: Point,
    bases: Sequence[Point],
    longest: float,
    patience: int = _PATIENCE,
) -> Way | None:
    """The shortest way that also goes round these bases, if there is one no longer than this.

    A way that needs no detour is returned however long it is.
    """
    way = shortest_way(table, start, goal)
    if way is None or not any(base_met(a, b, bases) for a, b in pairwise(way)):
        return way
    if not patience or length_of(way) > longest:
        return None
    bases = [base for base in bases if dist(start, base) + dist(base, goal) < longest + 2 * BASE]
    return _Search(table, goal, bases, longest, None).run(start, patience)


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


class _Search:
    """A*, which tests a leg only when it is the best left, and goes round a base once it is met."""

    def __init__(
        self,
        table: Tabletop,
        goal: Point,
        bases: Sequence[Point],
        longest: float,
        climb: int | None,
    ) -> None:
        self.table, self.goal, self.bases = table, goal, bases
        self.longest, self.climb = longest, climb
        self.queue: list[tuple[float, float, Point, Point, bool]] = []
        self.reached: dict[Point, tuple[float, Point]] = {}
        self.met: set[Point] = set()
        self.round_bases: dict[Point, Bend] = {}
        self.bends: Iterable[Bend] = ()

    def run(self, start: Point, patience: int = _PATIENCE) -> Way | None:
        self.bends = self.table.bends.values()
        if self.bases:
            goal, longest = self.goal, self.longest
            self.bends = [b for b in self.bends if dist(start, b.at) + dist(b.at, goal) <= longest]
        self.reached[start] = 0, start
        self._fan_out(start, self.bends)
        self._offer_climb(start, 0)
        tried = 0
        while self.queue and tried < patience:
            _, length, point, before, known_clear = heappop(self.queue)
            if point in self.reached:
                continue
            if self.bases:
                tried += 1
                if base := base_met(before, point, self.bases):
                    self._go_round(base)
                    continue
            if known_clear or self.table.clear(before, point):
                self.reached[point] = length, before
                if point == self.goal:
                    return self._way_back()
                self._go_on(point, length)
        return None

    def _go_on(self, point: Point, length: float) -> None:
        table = self.table
        if point not in table.bends:
            self._fan_out(point, [*self.bends, *self.round_bases.values()])
            return
        self._fan_out(point, self.round_bases.values())
        for other, leg in table.onward(point):
            if other not in self.reached:
                self._offer(point, other, length + leg, True)
        self._offer_climb(point, length)

    def _offer_climb(self, point: Point, length: float) -> None:
        if self.climb is not None and point in self.table.climbs:
            self._offer(point, self.table.climbs[point], length + self.climb + BASE, True)

    def _fan_out(self, point: Point, bends: Iterable[Bend]) -> None:
        self._offer(point, self.goal, self.reached[point][0] + dist(point, self.goal), False)
        self._offer_bends(point, bends)

    def _offer_bends(self, point: Point, bends: Iterable[Bend]) -> None:
        length, own = self.reached[point][0], self.round_bases.get(point)
        for bend in taut(bends, point):
            if bend.at not in self.reached and (own is None or taut((own,), bend.at)):
                self._offer(point, bend.at, length + dist(point, bend.at), False)

    def _offer(self, before: Point, point: Point, length: float, known_clear: bool) -> None:
        if (at_best := length + dist(point, self.goal)) <= self.longest:
            heappush(self.queue, (at_best, length, point, before, known_clear))

    def _go_round(self, base: Point) -> None:
        if base in self.met:
            return
        self.met.add(base)
        bends = []
        for bend in bends_round_base(base):
            if neighbour := base_met(bend.at, bend.at, self.bases):
                if len(self.met) < _PATIENCE // 30:
                    self._go_round(neighbour)
            elif self.table.clear(bend.at, bend.at):
                bends.append(bend)
        self.round_bases.update((bend.at, bend) for bend in bends)
        for point in self.reached:
            self._offer_bends(point, bends)

    def _way_back(self) -> Way:
        way = [self.goal]
        while (before := self.reached[way[-1]][1]) != way[-1]:
            way.append(before)
        return tuple(reversed(way))
