"""One search for everyone who is making for the same goal."""

from collections import OrderedDict
from heapq import heapify, heappop, heappush
from itertools import count
from math import dist, inf
from typing import cast

import numpy as np

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import BASE
from shamble.board.tabletop.network.arrays import Flags, Floats, Indices
from shamble.board.tabletop.network.graph import PER_LEG, Graph
from shamble.board.tabletop.table import Tabletop

_GOAL = -1
# Bends stand a little clear of their corners, so the last leg may cut in further than is taut.
_GIVE = 0.1
# The searches that are kept for a table hold about this many bends between them.
_BENDS_KEPT = 500_000
_MOST_KEPT, _FEWEST_KEPT = 512, 16
# A way is first sought with a detour of this share of its length and this much more.
# Each further attempt allows a detour so many times as long.
_DETOUR_SHARE, _DETOUR = 0.015, BASE
_WIDENING = 2
# After so many, it is worth asking whether there is a way at all.
_HOPEFUL_ATTEMPTS = 4


class Searches:
    """Those made lately on one table, by any game in any thread."""

    def __init__(self, table: Tabletop) -> None:
        self.graph = graph = Graph(table)
        self._most = max(_FEWEST_KEPT, min(_MOST_KEPT, _BENDS_KEPT // (len(graph.points) + 1)))
        self._kept: OrderedDict[tuple[Point, int | None], _Search] = OrderedDict()

    def bends_between(self, start: Point, goal: Point, climb: int | None) -> list[Point]:
        """Those of the shortest way that has any. If there is no such way, none."""
        key = goal, climb if self.graph.climbs else None
        # A search is taken out while in use, so one that is interrupted is never used again.
        search = self._kept.pop(key, None) or _Search(self.graph, *key)
        bends = search.bends_from(start)
        self._kept[key] = search
        if len(self._kept) > self._most:
            self._kept.popitem(last=False)
        return bends


class _Search:
    """A* outwards from the goal, resumed towards each new start.

    What it answers doesn't depend on what it was asked before, even between ways of one length.
    """

    def __init__(self, graph: Graph, goal: Point, climb: int | None) -> None:
        self._graph, self._goal, self._climb = graph, goal, climb
        bends = len(graph.points)
        self._lengths = np.full(bends, inf)
        """Of the best way yet found from each bend to the goal."""
        self._onward = np.full(bends, _GOAL, np.int32)
        """The next bend on that way."""
        self._open = np.full(bends, inf)
        """The same lengths, for the bends whose own legs have yet to be followed."""
        self._untried = graph.distances(goal)
        """The straight line to the goal, from the bends where that has yet to be tested."""
        self._reachable: Indices | None = None

    def bends_from(self, start: Point) -> list[Point]:
        away, straight = self._graph.distances(start), dist(start, self._goal)
        longest = straight * (1 + _DETOUR_SHARE) + _DETOUR
        for attempt in count():
            if attempt == _HOPEFUL_ATTEMPTS and not self._any_way(start, away):
                break
            self._extend(away, longest)
            totals = self._lengths + away
            if bends := self._best(start, totals, totals <= longest):
                return bends
            unknown = (np.minimum(self._open, self._untried) + away).min(initial=inf)
            if unknown == inf:
                return self._best(start, totals, totals < inf)
            longest = max(unknown, straight + (longest - straight) * _WIDENING)
        return []

    def _any_way(self, start: Point, away: Floats) -> bool:
        graph = self._graph
        if self._reachable is None:
            self._reachable = graph.reachable_from(self._goal, self._climb is not None).nonzero()[0]
        return next(graph.legs_from(start, self._reachable, away), None) is not None

    def _extend(self, away: Floats, longest: float) -> None:
        """Settle every bend that a way no longer than this could pass. `away` is from its start."""
        untried = self._untried
        if len(among := (untried + away <= longest).nonzero()[0]):
            for bend in self._graph.legs_from(self._goal, among, untried, _GIVE):
                self._lengths[bend] = self._open[bend] = untried[bend]
                self._onward[bend] = _GOAL
            untried[among] = inf
        totals = self._open + away
        if len(due := (totals <= longest).nonzero()[0]):
            queue = list(zip(totals[due].tolist(), due.tolist(), strict=True))
            self._follow_legs(queue, away, longest)

    def _follow_legs(self, queue: list[tuple[float, int]], away: Floats, longest: float) -> None:
        graph = self._graph
        climbs, climb = ({}, 0) if self._climb is None else (graph.climbs, self._climb)
        # A memoryview reads and writes one number much faster than its array does.
        to_start, lengths, is_open = _view(away), _view(self._lengths), _view(self._open)
        onward = self._onward.data
        heapify(queue)
        while queue:
            if (so_far := is_open[bend := heappop(queue)[1]]) == inf:
                continue
            is_open[bend] = inf
            ends, legs = graph.legs_of(bend)
            if bend in climbs:
                ends, legs = [*ends, climbs[bend]], [*legs, climb + BASE + PER_LEG]
            for end, leg in zip(ends, legs):  # noqa: B905 (a keyword doubles the cost of the call)
                if so_far + leg <= lengths[end]:
                    if (length := so_far + leg) < lengths[end]:
                        lengths[end] = is_open[end] = length
                        onward[end] = bend
                        if (total := length + to_start[end]) <= longest:
                            heappush(queue, (total, end))
                    elif bend < onward[end]:
                        onward[end] = bend

    def _best(self, start: Point, totals: Floats, allowed: Flags) -> list[Point]:
        """The bends of the shortest way that begins with one of those allowed."""
        graph = self._graph
        bend = next(graph.legs_from(start, allowed.nonzero()[0], totals), _GOAL)
        points, onward, bends = graph.points, self._onward.data, []
        while bend != _GOAL:
            bends.append(points[bend])
            bend = onward[bend]
        return bends


def _view(numbers: Floats) -> "memoryview[float]":
    return cast("memoryview[float]", numbers.data)
