"""Where a vehicle can go on an open table. It fits wherever a base does, but for narrow doors."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, pairwise, product
from math import cos, dist, inf, radians, sin

from msgspec.structs import replace

from shamble.board.geometry import CELL, Point
from shamble.board.tabletop.measures import BASE, RADIUS, Way, foot_on, length_of, towards
from shamble.board.tabletop.reach import ground_within
from shamble.board.tabletop.routes import prepare_ways, shortest_way
from shamble.board.tabletop.sliding import follow
from shamble.board.tabletop.spots import free_spots
from shamble.board.tabletop.table import Tabletop, walled_up
from shamble.core.actions import Action, PathSlot
from shamble.engine.vehicles.roads import Roads, narrow_doors, off_centre

_PITCH = BASE + 4
_LATTICE = sorted(product(range(-4, 5), range(-3, 4)), key=partial(off_centre, (0, 0), 0))
_GOALS_TRIED = 3
# How far from a tap on an obstacle a vehicle may stop instead.
_BESIDE = 3 * BASE
_ANY_LENGTH = 10**7


class TabletopRoads(Roads[Point]):
    def __init__(self, table: Tabletop) -> None:
        self.table, self.unit, self.scale = table, table.sizes.unit, table.sizes.prop_scale
        self._open_air = walled_up(table, narrow_doors(table.doors, self.scale))
        """The same table, with a wall in place of each door that is too narrow."""
        prepare_ways(self._open_air)

    def way(self, start: Point, goal: Point, shut: int) -> Way:
        """It ends at any shut gate. A goal that nothing can stand on means the ground beside it."""
        goal = next(free_spots(self._open_air, goal, (), 0, _BESIDE), goal)
        way = shortest_way(self._open_air, start, goal)
        return follow(self.table, way, _ANY_LENGTH, (), shut) if way else ()

    def toward(self, start: Point, goals: Sequence[Point], shut: int) -> tuple[Way, float]:
        nearest = islice(sorted(goals, key=partial(dist, start)), _GOALS_TRIED)
        tried = (self._toward(start, goal, shut) for goal in nearest)
        return min(tried, key=lambda each: (int(min(each[1], _ANY_LENGTH)), length_of(each[0])))

    def _toward(self, start: Point, goal: Point, shut: int) -> tuple[Way, float]:
        if not (way := self.way(start, goal, shut)):
            on_foot = shortest_way(self.table, start, goal, BASE) or (start,)
            way = follow(self._open_air, on_foot, _ANY_LENGTH, (), 0)
            way = follow(self.table, way, _ANY_LENGTH, (), shut)
        rest = shortest_way(self.table, way[-1], goal, BASE)
        return way, self.length(rest) if rest else inf

    def straight_on(self, way: Sequence[Point], length: float, shut: int) -> Way:
        if len(way) < 2 or (left := int(length * self.unit) - length_of(way)) <= 0:
            return ()
        aim = towards(way[-2], way[-1], dist(way[-2], way[-1]) + left)
        onward = follow(self._open_air, (way[-1], aim), left, (), 0)
        return follow(self.table, onward, left, (), shut)[1:]

    def span(self, place: Point, other: Point) -> float:
        return dist(place, other) / self.unit

    def length(self, way: Sequence[Point]) -> float:
        return length_of(way) / self.unit

    def first_part(self, way: Sequence[Point], length: float) -> Way:
        return follow(self.table, tuple(way), int(length * self.unit), (), 0)

    def swept(
        self, way: Sequence[Point], sweep: int, places: Iterable[Point], shut: int
    ) -> Iterator[tuple[Point, float]]:
        reach = max(BASE, RADIUS + sweep * self.unit)
        for place in places:
            along = 0.0
            for a, b in pairwise(way):
                passing = foot_on(place, a, b)
                is_hit = passing != way[0] and dist(passing, place) <= reach
                if is_hit and not self.table.parted(passing, place, shut):
                    yield place, along + dist(a, passing)
                    break
                along += dist(a, b)

    def around(self, place: Point, angle: int, shut: int) -> Iterator[Point]:
        (x, y), c, s = place, cos(radians(angle)) * _PITCH, sin(radians(angle)) * _PITCH
        for row, file in _LATTICE:
            spot = round(x + row * c - file * s), round(y + row * s + file * c)
            if self.table.fits(spot, shut) and not self.table.parted(place, spot, shut):
                yield spot

    def is_near(self, place: Point, other: Point, cells: int, shut: int) -> bool:
        near = dist(place, other) <= cells * CELL * self.scale + RADIUS
        return near and not self.table.parted(place, other, shut)

    def overlap(self, place: Point, other: Point) -> bool:
        return dist(place, other) <= BASE

    def slot(self, start: Point, length: int, shut: int) -> PathSlot:
        [ground] = ground_within(self._open_air, start, int(length * self.unit))
        return PathSlot(ground, [])

    def destination(self, action: Action) -> Point | None:
        return action.path[-1] if action.path and action.path[-1] in self.table.surface else None

    def bound_for(self, action: Action, place: Point) -> Action:
        return replace(action, path=(place,))
