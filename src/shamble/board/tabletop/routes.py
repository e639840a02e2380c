"""Shortest ways across an open table, round obstacles and other bases.

Doors count as open: whether one stops a figure is for its game to say.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, pairwise
from math import dist, hypot
from typing import TYPE_CHECKING, TypeAlias
from weakref import WeakKeyDictionary

from shamble.board.geometry import Point, near
from shamble.board.tabletop.clumps import Clump, clumps_on
from shamble.board.tabletop.corners import Bend, Leg, bends_round_base, legs_from
from shamble.board.tabletop.measures import BASE, length_of
from shamble.board.tabletop.table import Tabletop

if TYPE_CHECKING:
    from shamble.board.tabletop.network.search import Searches

Way: TypeAlias = tuple[Point, ...]
"""Straight legs, from the start to the end."""

# A search among bases gives up after trying so many legs, so that no crowd can make it slow.
_PATIENCE = 900
# It also gives up after weighing so many legs to corners, which only a long way in a maze does.
_MOST_WEIGHED = 200_000

_searches: "WeakKeyDictionary[Tabletop, Searches]" = WeakKeyDictionary()


def shortest_way(
    table: Tabletop, start: Point, goal: Point, climb: int | None = None
) -> Way | None:
    """The way if no base is in it. It may climb, if `climb` gives the length that one is worth."""
    return (start, goal) if table.clear(start, goal) else _way_round(table, start, goal, climb)


@lru_cache(4096)
def _way_round(table: Tabletop, start: Point, goal: Point, climb: int | None) -> Way | None:
    bends = table.clear(goal, goal) and _searches_on(table).bends_between(start, goal, climb)
    return (start, *bends, goal) if bends else None


def prepare_ways(table: Tabletop) -> None:
    """Do the work that depends on the map alone, so that no turn has to wait for it."""
    _searches_on(table)


def _searches_on(table: Tabletop) -> "Searches":
    if (searches := _searches.get(table)) is None:
        # Importing numpy sooner would slow the start of every command.
        from shamble.board.tabletop.network.search import Searches

        searches = _searches[table] = Searches(table)
    return searches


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
    return _Detour(table, start, goal, bases, longest).run(patience)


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


class _Detour:
    """A short search among bases, which move too often to be in the table's graph.

    It is A*, which tests a leg only when it is the best left, and looks round only what it has met.
    """

    def __init__(
        self, table: Tabletop, start: Point, goal: Point, bases: Sequence[Point], longest: float
    ) -> None:
        self.table, self.start, self.goal = table, start, goal
        self.bases, self.longest, self.weighed = bases, longest, 0
        self.clumps = clumps_on(table)
        # The whole length at best, a tie-break, the length so far, and a leg.
        self.queue: list[tuple[float, int, float, Point, Bend]] = []
        self.order = count()
        self.reached: dict[Point, tuple[float, Point, Bend]] = {}
        self.clumps_met: set[Clump] = set()
        self.round_clumps: list[Bend] = []
        self.bases_met: set[Point] = set()
        self.round_bases: list[Bend] = []

    def run(self, patience: int) -> Way | None:
        queue, reached, bases = self.queue, self.reached, self.bases
        self._reach(Bend(self.start), 0.0, self.start)
        while queue and patience and self.weighed < _MOST_WEIGHED:
            _, _, length, before, bend = heappop(queue)
            if (point := bend.at) in reached:
                continue
            patience -= 1
            if base := base_met(before, point, bases):
                self._meet_base(base)
            elif clump := self.clumps.met(before, point):
                self._meet_clump(clump)
            elif point == self.goal:
                return self._way_by(before)
            else:
                self._reach(bend, length, before)
        return None

    def _reach(self, bend: Bend, length: float, before: Point) -> None:
        at = bend.at
        self.reached[at] = length, before, bend
        self._offer(at, length, [(Bend(self.goal), dist(at, self.goal))])
        if self.round_clumps:
            self.weighed += len(self.round_clumps)
            self._offer(at, length, legs_from(bend, self.round_clumps))
        if self.round_bases:
            self._offer(at, length, legs_from(bend, self.round_bases))

    def _offer(self, at: Point, length: float, legs: list[Leg]) -> None:
        for bend, leg in legs:
            if bend.at not in self.reached:
                at_best = length + leg + dist(bend.at, self.goal)
                if at_best <= self.longest:
                    heappush(self.queue, (at_best, next(self.order), length + leg, at, bend))

    def _meet_clump(self, clump: Clump) -> None:
        if clump not in self.clumps_met:
            self.clumps_met.add(clump)
            start, goal, longest = self.start, self.goal, self.longest
            bends = [b for b in clump.bends if dist(start, b.at) + dist(b.at, goal) <= longest]
            self.round_clumps += bends
            for at, (length, _, origin) in self.reached.items():
                self._offer(at, length, legs_from(origin, bends))

    def _meet_base(self, base: Point) -> None:
        if base in self.bases_met:
            return
        self.bases_met.add(base)
        bends = []
        for bend in bends_round_base(base):
            if neighbour := base_met(bend.at, bend.at, self.bases):
                if len(self.bases_met) < _PATIENCE // 30:
                    self._meet_base(neighbour)
            elif clump := self.clumps.met(bend.at, bend.at):
                self._meet_clump(clump)
            elif bend.at in self.table.centres:
                bends.append(bend)
        self.round_bases += bends
        for at, (length, _, origin) in self.reached.items():
            self._offer(at, length, legs_from(origin, bends))

    def _way_by(self, last: Point) -> Way:
        way = [self.goal, last]
        while (before := self.reached[way[-1]][1]) != way[-1]:
            way.append(before)
        return tuple(reversed(way))
