"""Where a vehicle can go on hexes or squares."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist

from msgspec.structs import replace

from shamble.board.board import UNREACHABLE, Board
from shamble.board.fields import Fields
from shamble.board.tabletop.measures import foot_on, towards
from shamble.core.actions import Action, PlaceSlot
from shamble.engine.vehicles.roads import Roads, narrow_doors, off_centre

_FIELDS_KEPT = 64
# So many steps from a vehicle are room enough for the most riders that one can have.
_AROUND = 4
# A way is straight while it keeps within this many points of a line, which is drawn this long.
_STRAIGHT, _FAR = 75, 10_000


class GridRoads(Roads[int]):
    def __init__(self, board: Board) -> None:
        self.board, self.centres = board, board.grid.centres
        self._narrow = narrow_doors(board.doors)
        self._steps: Callable[[int, int], Sequence[int]] = lru_cache(_FIELDS_KEPT)(self._search)
        """`_steps(cell, shut)`: the steps that a vehicle takes from it to every other."""

    def _ways(self, shut: int) -> Sequence[tuple[int, ...]]:
        return self.board.ways(shut | self._narrow)

    def _search(self, cell: int, shut: int) -> Sequence[int]:
        return Fields(self._ways(shut)).round(cell)

    def way(self, start: int, goal: int, shut: int) -> Sequence[int]:
        """Of the shortest ways, it is the one that keeps nearest to a straight line."""
        steps, ways, centres = self._steps(start, shut), self._ways(shut), self.centres
        if steps[goal] == UNREACHABLE:
            return ()

        def straying(cell: int) -> float:
            return dist(centres[cell], foot_on(centres[cell], centres[start], centres[goal]))

        back = [goal]
        while (cell := back[-1]) != start:
            back.append(min((c for c in ways[cell] if steps[c] < steps[cell]), key=straying))
        return back[::-1]

    def toward(self, start: int, goals: Sequence[int], shut: int) -> tuple[Sequence[int], float]:
        steps, on_foot = self._steps(start, shut), self.board.field(*goals)
        ends = zip(on_foot, steps, range(len(steps)), strict=True)
        walk, _, end = min(each for each in ends if each[1] != UNREACHABLE)
        return self.way(start, end, shut), walk

    def straight_on(self, way: Sequence[int], length: float, shut: int) -> Sequence[int]:
        ways, centres, longer = self._ways(shut), self.centres, list(way)
        start, beyond = centres[way[0]], towards(centres[way[0]], centres[way[-1]], _FAR)

        def straying(cell: int) -> float:
            return dist(centres[cell], foot_on(centres[cell], start, beyond))

        while len(way) > 1 and len(longer) <= length:
            gone = self.span(way[0], longer[-1])
            onward = (cell for cell in ways[longer[-1]] if self.span(way[0], cell) > gone)
            cell = min(onward, key=straying, default=None)
            if cell is None or straying(cell) > _STRAIGHT:
                break
            longer.append(cell)
        return longer[len(way) :]

    def span(self, place: int, other: int) -> int:
        return self.board.grid.distance(place, other)

    def length(self, way: Sequence[int]) -> int:
        """Where diagonal steps count for more, the range between its ends allows for them."""
        return max(len(way) - 1, self.board.grid.distance(way[0], way[-1]))

    def first_part(self, way: Sequence[int], length: float) -> Sequence[int]:
        way = way[: int(length) + 1]
        while self.length(way) > length:
            way = way[:-1]
        return way

    def swept(
        self, way: Sequence[int], sweep: int, places: Iterable[int], shut: int
    ) -> Iterator[tuple[int, float]]:
        met: dict[int, float] = {}
        along = 0.0
        for before, cell in pairwise(way):
            along += dist(self.centres[before], self.centres[cell])
            for each in self._within(cell, sweep, shut):
                met.setdefault(each, along)
        return ((place, met[place]) for place in places if place in met)

    def _within(self, cell: int, steps: int, shut: int) -> set[int]:
        ways, cells = self._ways(shut), {cell}
        for _ in range(steps):
            cells = cells.union(*(ways[each] for each in cells))
        return cells

    def around(self, place: int, angle: int, shut: int) -> Sequence[int]:
        distance, centres = self.board.grid.distance, self.centres

        def rank(cell: int) -> tuple[int, float, int]:
            return distance(place, cell), off_centre(centres[place], angle, centres[cell]), cell

        return sorted(self._within(place, _AROUND, shut), key=rank)

    def is_near(self, place: int, other: int, cells: int, shut: int) -> bool:
        near = self.board.grid.distance(place, other) <= cells
        return near and other in self._within(place, cells, shut)

    def overlap(self, place: int, other: int) -> bool:
        return place == other

    def slot(self, start: int, length: int, shut: int) -> PlaceSlot:
        steps, distance = self._steps(start, shut), self.board.grid.distance
        near = (cell for cell, away in enumerate(steps) if 0 < away <= length)
        return PlaceSlot([cell for cell in near if distance(start, cell) <= length], [])

    def destination(self, action: Action) -> int | None:
        return action.place if action.place in range(len(self.centres)) else None

    def bound_for(self, action: Action, place: int) -> Action:
        return replace(action, place=place)
