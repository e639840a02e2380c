"""Which parts of a map can be walked between, on any board. Doors open, and fences are climbed."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from math import atan2, pi

import shapely
from shapely import STRtree

from shamble.board.board import Board
from shamble.board.geometry import Point, midpoint
from shamble.board.layout import Area, Layout, Spot
from shamble.board.tabletop.measures import RADIUS, bearing
from shamble.board.tabletop.spots import room_in, spots_in
from shamble.board.tabletop.table import Tabletop
from shamble.maps.scenario_profile import ScenarioProfile

_BATCH = 200


class Regions:
    """Each place to stand has a region's number. Two with the same number have a way between."""

    def __init__(self, layout: Layout, profile: ScenarioProfile) -> None:
        self.board = board = profile.board(layout)
        self._unit = profile.unit
        walls = [(wall.a, wall.b) for wall in board.walls + board.doors]
        self._barriers = STRtree(_lines(walls + board.impassable.shores))
        if isinstance(board, Board):
            self._numbers = _number_cells(board)
            places = {board.grid.centres[cell]: n for cell, n in self._numbers.items()}
        else:
            self._floors, self._numbers = _number_floors(board)
            pitch = round(profile.square * self._unit[0])
            across, down = (range(pitch // 2, side, pitch) for side in (board.width, board.height))
            places = self._on_floors(list(product(across, down)))
        self.places = {self.spot(point): number for point, number in places.items()}
        """A place to stand in each square that has one, with its region."""

    def spot(self, point: Point) -> Spot:
        return round(point[0] / self._unit[0], 2), round(point[1] / self._unit[1], 2)

    def within(self, area: Area) -> list[int]:
        """The region of each place to stand in an area, from the one that a game uses first."""
        if isinstance(self.board, Board):
            return [self._numbers[cell] for cell in self.board.cells_in(area)]
        return list(self._on_floors(spots_in(self.board, self.board.zone(area))).values())

    def reaches_into(self, region: int, area: Area) -> bool:
        """Whether `within` would give this region. It stops as soon as it knows."""
        if isinstance(self.board, Board):
            return region in self.within(area)
        spots = room_in(self.board, self.board.zone(area))
        while batch := list(islice(spots, _BATCH)):
            if region in self._on_floors(batch).values():
                return True
        return False

    def first_within(self, area: Area) -> int | None:
        """Returns the first region that `within` would, with less work."""
        if isinstance(self.board, Board):
            return next(iter(self.within(area)), None)
        spots = room_in(self.board, self.board.zone(area))
        return next((n for spot in spots for n in self._on_floors([spot]).values()), None)

    def beside(self, spot: Spot) -> set[int]:
        """The regions from which a thing at this spot is at hand."""
        if isinstance(self.board, Board):
            cell = self.board.cell_at((spot[0], spot[1]))
            return set() if cell is None else {self._numbers[cell]}
        point = shapely.Point(self.board.point(*spot))
        floors = self._floors.query_nearest(point, max_distance=2 * RADIUS)
        return {self._numbers[floor] for floor in floors.tolist()}

    def is_open(self, area: Area) -> bool:
        """Whether an area is all on the map, and no wall or shore runs through it."""
        (x, y, width, height), (across, down) = area, self._unit
        columns, rows = self.board.layout.size
        box = shapely.box(x * across, y * down, (x + width) * across, (y + height) * down)
        on_map = x >= 0 and y >= 0 and x + width <= columns and y + height <= rows
        return on_map and not len(self._barriers.query(box.buffer(-5), "intersects"))

    def heart(self) -> int | None:
        """The map's main region. Size alone won't find it, as the rock round a cave is bigger."""
        doors = Counter(number for spot in self._doorsteps() for number in self.beside(spot))
        sizes = Counter(self.places.values())
        return max(sizes, key=lambda number: (doors[number], sizes[number]), default=None)

    def _doorsteps(self) -> Iterator[Spot]:
        for door in self.board.doors:
            along = atan2(door.b[1] - door.a[1], door.b[0] - door.a[0])
            for turn in (pi / 2, -pi / 2):
                yield self.spot(bearing(midpoint(door.a, door.b), along + turn, RADIUS))

    def _on_floors(self, points: list[Point]) -> dict[Point, int]:
        return {point: self._numbers[floor] for point, floor in _find(self._floors, points).items()}


def _lines(segments: list[tuple[Point, Point]]) -> list[shapely.LineString]:
    return list(shapely.MultiLineString(segments).geoms)


def _number_cells(board: Board) -> dict[int, int]:
    numbers: dict[int, int] = {}
    for cell, room in enumerate(board.room):
        if room and cell not in numbers:
            numbers |= dict.fromkeys(board.outward(cell), cell)
    return numbers


def _number_floors(table: Tabletop) -> tuple[STRtree, dict[int, int]]:
    """The shapes that the centre of a base can slide about in, and the region of each."""
    lines = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(table.obstacles.all)))
    blocked = shapely.disjoint_subset_union_all(shapely.buffer(lines, RADIUS, quad_segs=4))
    floors = STRtree(shapely.get_parts(shapely.Polygon(table.centres.corners) - blocked))
    shapely.prepare(floors.geometries)
    groups = {floor: {floor} for floor in range(len(floors.geometries))}
    feet = _find(floors, list(table.climbs))
    for foot, other in table.climbs.items():
        if foot in feet and other in feet and feet[other] not in groups[feet[foot]]:
            joined = groups[feet[foot]] | groups[feet[other]]
            groups |= dict.fromkeys(joined, joined)
    return floors, {floor: min(group) for floor, group in groups.items()}


def _find(floors: STRtree, points: list[Point]) -> dict[Point, int]:
    """The floor that each point is on, for those that are on one."""
    if not points:
        return {}
    spots = shapely.points(points)
    held, found = floors.query(spots)
    on = shapely.intersects(floors.geometries[found], spots[held])
    pairs = zip(held[on].tolist(), found[on].tolist(), strict=True)
    return {points[point]: floor for point, floor in sorted(pairs)}
