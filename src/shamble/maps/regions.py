"""Which parts of a map can be walked between, on any board. Doors open, and fences are climbed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from math import atan2, pi

from shamble.board.board import Board
from shamble.board.geometry import Point, stretch_within
from shamble.board.layout import Area, Layout, Spot
from shamble.board.tabletop.measures import BASE, RADIUS, bearing
from shamble.board.tabletop.segments import Segments
from shamble.board.tabletop.spots import room_in
from shamble.maps.scenario_profile import ScenarioProfile

# A wall along the very edge of an area leaves it open.
_RIM = 5


class Regions:
    """Each place to stand has a region's number. Two with the same number have a way between."""

    def __init__(self, layout: Layout, profile: ScenarioProfile) -> None:
        self.board = board = profile.board(layout)
        self._unit = profile.unit
        walls = [(wall.a, wall.b) for wall in board.walls + board.doors]
        self._barriers = Segments(walls + board.impassable.shores, margin=0)
        if isinstance(board, Board):
            self._numbers = _number_cells(board)
            places = {board.grid.centres[cell]: n for cell, n in self._numbers.items()}
        else:
            # numpy is slow to import, and most grids never need it.
            from shamble.board.tabletop.network.floors import Floors

            self._floors = Floors(board)
            pitch = round(profile.square * self._unit[0])
            across, down = (range(pitch // 2, side, pitch) for side in (board.width, board.height))
            places = dict(self._on_floors(product(across, down)))
        self.places = {self.spot(point): number for point, number in places.items()}
        """A place to stand in each square that has one, with its region."""

    def spot(self, point: Point) -> Spot:
        return round(point[0] / self._unit[0], 2), round(point[1] / self._unit[1], 2)

    def within(self, area: Area) -> Iterator[int]:
        """The region of each place to stand in an area, from the one that a game uses first."""
        if isinstance(self.board, Board):
            return (self._numbers[cell] for cell in self.board.cells_in(area))
        return (n for _, n in self._on_floors(room_in(self.board, self.board.zone(area))))

    def beside(self, spot: Spot) -> set[int]:
        """The regions from which a thing at this spot is at hand."""
        if isinstance(self.board, Board):
            cell = self.board.cell_at((spot[0], spot[1]))
            return set() if cell is None else {self._numbers[cell]}
        return self._floors.nearest(self.board.point(*spot), BASE)

    def is_open(self, area: Area) -> bool:
        """Whether an area is all on the map, and no wall or shore runs through it."""
        (x, y, width, height), (across, down) = area, self._unit
        columns, rows = self.board.layout.size
        if not (x >= 0 and y >= 0 and x + width <= columns and y + height <= rows):
            return False
        low = round(x * across) + _RIM, round(y * down) + _RIM
        high = round((x + width) * across) - _RIM, round((y + height) * down) - _RIM
        nearby = self._barriers.boxed(low, high, 0)
        return not any(stretch_within(a, b, low, high) for a, b in nearby)

    def main_region(self) -> int | None:
        """It has the most doors. Size alone won't find it: the rock round a cave is bigger."""
        doors = Counter(number for spot in self._doorsteps() for number in self.beside(spot))
        sizes = Counter(self.places.values())
        return max(sizes, key=lambda number: (doors[number], sizes[number]), default=None)

    def _doorsteps(self) -> Iterator[Spot]:
        for door in self.board.doors:
            along = atan2(door.b[1] - door.a[1], door.b[0] - door.a[0])
            for turn in (pi / 2, -pi / 2):
                yield self.spot(bearing(door.middle, along + turn, RADIUS))

    def _on_floors(self, points: Iterable[Point]) -> Iterator[tuple[Point, int]]:
        return ((point, n) for point in points if (n := self._floors.at(point)) is not None)


def _number_cells(board: Board) -> dict[int, int]:
    numbers: dict[int, int] = {}
    for cell, room in enumerate(board.room):
        if room and cell not in numbers:
            numbers |= dict.fromkeys(board.outward(cell), cell)
    return numbers
