"""Short searches among bases, which move too often to be in a table's graph."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from itertools import count
from math import dist
from typing import TypeAlias

from shamble.board.geometry import Point
from shamble.board.tabletop.clumps import Clump, clumps_on
from shamble.board.tabletop.corners import Bend, bends_round_base, is_taut
from shamble.board.tabletop.crowds import base_met
from shamble.board.tabletop.measures import BASE, Way
from shamble.board.tabletop.table import Tabletop

PATIENCE = 900
"""A search gives up after trying so many legs, so that no crowd can make it slow."""

# It also gives up after weighing so many legs to corners, which only a long way in a maze does.
_MOST_WEIGHED = 200_000
# A base further than this from another is clear of the bends round it.
_CROWDING = 2 * BASE + 15

# A bend, after its place and its distance from the goal.
_Option: TypeAlias = tuple[Point, float, Bend]


class Detour:
    """A*, which tests a leg only when it is the best left, and looks round only what it has met."""

    def __init__(
        self, table: Tabletop, start: Point, goal: Point, bases: Sequence[Point], longest: float
    ) -> None:
        self.table, self.start, self.goal = table, start, goal
        self.bases, self.longest = bases, longest
        self.clumps = clumps_on(table)
        # The whole length at best, a tie-break, the length so far, and a leg.
        self.queue: list[tuple[float, int, float, Point, Bend]] = []
        self.order = count()
        self.reached: dict[Point, tuple[float, Point, Bend]] = {}
        self.clumps_met: set[Clump] = set()
        self.bases_met: set[Point] = set()
        self.round_clumps: list[_Option] = []
        self.round_bases: list[_Option] = []
        self.weighed = 0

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
        self.reached[bend.at] = length, before, bend
        if (whole := length + dist(bend.at, self.goal)) <= self.longest:
            heappush(self.queue, (whole, next(self.order), whole, bend.at, Bend(self.goal)))
        self.weighed += len(self.round_clumps)
        self._offer([self.reached[bend.at]], self.round_clumps + self.round_bases)

    def _offer(self, origins: Iterable[tuple[float, Point, Bend]], options: list[_Option]) -> None:
        reached, longest = self.reached, self.longest
        options = [option for option in options if option[0] not in reached]
        for length, _, origin in origins if options else ():
            at = origin.at
            for to, to_go, bend in options:
                leg = dist(at, to)
                if (at_best := length + leg + to_go) <= longest and is_taut(origin, bend, leg):
                    heappush(self.queue, (at_best, next(self.order), length + leg, at, bend))

    def _in_range(self, bends: Iterable[Bend]) -> list[_Option]:
        start, goal, longest = self.start, self.goal, self.longest
        options = ((bend.at, dist(bend.at, goal), bend) for bend in bends)
        return [option for option in options if dist(start, option[0]) + option[1] <= longest]

    def _meet_clump(self, clump: Clump) -> None:
        if clump not in self.clumps_met:
            self.clumps_met.add(clump)
            self.round_clumps += (options := self._in_range(clump.bends))
            self._offer(self.reached.values(), options)

    def _meet_base(self, base: Point) -> None:
        if base in self.bases_met:
            return
        self.bases_met.add(base)
        bends, close = [], [other for other in self.bases if 0 < dist(base, other) < _CROWDING]
        for bend in bends_round_base(base):
            if neighbour := next((b for b in close if dist(bend.at, b) < BASE), None):
                if len(self.bases_met) < PATIENCE // 30:
                    self._meet_base(neighbour)
            elif clump := self.clumps.met(bend.at, bend.at):
                self._meet_clump(clump)
            elif bend.at in self.table.centres:
                bends.append(bend)
        self.round_bases += (options := self._in_range(bends))
        self._offer(self.reached.values(), options)

    def _way_by(self, last: Point) -> Way:
        way = [self.goal, last]
        while (before := self.reached[way[-1]][1]) != way[-1]:
            way.append(before)
        return tuple(reversed(way))
