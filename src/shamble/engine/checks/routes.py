"""Ways across a map on which some doors can't be opened. Each mask has a bit for each door."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise, takewhile
from math import dist
from typing import Any, Generic

from shamble.board.board import Board
from shamble.board.geometry import Point
from shamble.board.tabletop.measures import INCH, length_of
from shamble.board.tabletop.routes import shortest_way
from shamble.board.tabletop.table import Tabletop, walled_up
from shamble.engine.state import P


class Routes(ABC, Generic[P]):
    @abstractmethod
    def length(self, start: P, goals: Sequence[P], barred: int) -> float | None:
        """Of the way to the nearest goal, in the map's units. None if there is no way."""

    @abstractmethod
    def way(self, start: P, goals: Sequence[P], barred: int) -> Sequence[P]:
        """The places that it goes through after the start. Empty if there is no way."""

    @abstractmethod
    def meets(self, start: P, goals: Sequence[P], doors: int) -> int:
        """Those of these doors that a figure might make for, if it took every door to be open."""

    def waypoint(self, start: P, goals: Sequence[P], barred: int) -> P | None:
        """Where to head first, to get round the barred doors. None if none is in the way."""
        if not (barred and self.meets(start, goals, barred)):
            return None
        way = self.way(start, goals, barred)
        safe = list(takewhile(lambda place: not self.meets(start, (place,), barred), way))
        return next(iter(safe[-1:] or way), None)


def routes_on(board: Board | Tabletop) -> Routes[Any]:
    return _GridRoutes(board) if isinstance(board, Board) else _TabletopRoutes(board)


class _GridRoutes(Routes[int]):
    def __init__(self, board: Board) -> None:
        self.board = board

    def length(self, start: int, goals: Sequence[int], barred: int) -> float | None:
        return _steps(self.board, tuple(goals), barred).get(start)

    def way(self, start: int, goals: Sequence[int], barred: int) -> Sequence[int]:
        steps, way = _steps(self.board, tuple(goals), barred), [start]
        while steps.get(way[-1]):
            way.append(min(_onward(self.board, way[-1], barred), key=steps.__getitem__))
        return way[1:]

    def meets(self, start: int, goals: Sequence[int], doors: int) -> int:
        field, met = self.board.field, 0
        before = field(start)
        shortest = min(before[goal] for goal in goals)
        for near, far, door in _crossings(self.board, doors):
            if before[near] + 1 + min(field(far)[goal] for goal in goals) <= shortest:
                met |= 1 << door
        return met


def _onward(board: Board, cell: int, barred: int) -> list[int]:
    steps = board.links[cell].items()
    return [other for other, crossing in steps if crossing < 0 or not barred >> crossing & 1]


@lru_cache(64)
def _steps(board: Board, goals: tuple[int, ...], barred: int) -> dict[int, int]:
    """For each cell that has a way to any of the goals, its length."""
    steps, queue = dict.fromkeys(goals, 0), list(goals)
    for cell in queue:
        for other in _onward(board, cell, barred):
            if other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


@lru_cache(64)
def _crossings(board: Board, doors: int) -> list[tuple[int, int, int]]:
    """Each step through one of these doors: from where, to where, and the door."""
    steps = ((cell, *step) for cell, some in enumerate(board.doorways) for step in some)
    return [each for each in steps if doors >> each[2] & 1]


class _TabletopRoutes(Routes[Point]):
    """Like the bots, it takes the nearest goal to be the nearest as the crow flies."""

    def __init__(self, table: Tabletop) -> None:
        self.table = table

    def length(self, start: Point, goals: Sequence[Point], barred: int) -> float | None:
        way = self.way(start, goals, barred)
        return length_of((start, *way)) / self.table.sizes.unit if way else None

    def way(self, start: Point, goals: Sequence[Point], barred: int) -> Sequence[Point]:
        table, goal = _walled(self.table, barred), min(goals, key=partial(dist, start))
        way = shortest_way(table, start, goal) or shortest_way(table, start, goal, INCH)
        return way[1:] if way else ()

    def meets(self, start: Point, goals: Sequence[Point], doors: int) -> int:
        goal, met = min(goals, key=partial(dist, start)), 0
        for a, b in pairwise(shortest_way(self.table, start, goal) or ()):
            met |= self.table.doors_met(a, b)
        return met & doors


_walled = lru_cache(16)(walled_up)
