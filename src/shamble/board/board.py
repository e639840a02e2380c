"""A layout laid on a grid."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from shamble.board.alterations import shared
from shamble.board.fields import UNREACHABLE as UNREACHABLE
from shamble.board.fields import Fields
from shamble.board.geometry import CELL, squared_distance
from shamble.board.grids import Grid
from shamble.board.impassable import Impassable
from shamble.board.layout import Area, Layout, Spot
from shamble.board.links import CLEAR, CLIMB, link_cells, standing_room
from shamble.board.props import footprint
from shamble.board.sight import survey
from shamble.board.walls import raise_walls

# Each cache holds this many cells' worth: every answer for a map of 2,000 cells.
_CACHE_CELLS = 4_000_000
# On the biggest maps it holds more: an answer for each of the living, before and after they move.
_FEWEST_CACHED = 256


class Board:
    """The fixed facts of a map, shared by every game that is played on it.

    Doors belong to a game, so callers pass `shut`, a mask with a bit for each shut door. No cache
    is ever stale.
    """

    def __init__(self, layout: Layout, grid: Grid) -> None:
        self.layout = layout
        self.grid = grid
        self.walls, self.doors = raise_walls(layout, grid)
        self.impassable = Impassable(layout, grid)
        self.walls += self.impassable.cliffs
        props = [corners for prop in layout.props if (corners := footprint(prop, grid))]
        self.room = standing_room(grid, self.walls, self.doors, props, self.impassable)
        shores = self.impassable.shores
        self.links = link_cells(grid, self.room, self.walls, self.doors, props, shores)
        self.doorways = [
            tuple(step for step in links.items() if step[1] >= 0) for links in self.links
        ]
        """For each cell, those that are a step away through a door, each with its door."""
        self.climbs = [
            tuple(other for other, crossing in links.items() if crossing == CLIMB)
            for links in self.links
        ]
        """For each cell, those that are a climb away."""
        self._by_door: list[set[int]] = [set() for _ in self.doors]
        for cell, doorways in enumerate(self.doorways):
            for _, door in doorways:
                self._by_door[door].add(cell)
        self._latest_ways = 0, [self._ways_from(cell, 0) for cell in range(len(self.links))]
        self._opaque = [wall for wall in self.walls if wall.blocks_sight]

        size = max(_FEWEST_CACHED, _CACHE_CELLS // len(self.room))
        self._survey = lru_cache(size)(self._look_round)
        fields = Fields(list(map(tuple, self.links)))
        self.field: Callable[..., Sequence[int]] = lru_cache(size)(fields.round)
        """`field(*cells)`: every cell's steps to the nearest of these, through any door."""
        self.view: Callable[[int, int], int] = lru_cache(size)(self._view)
        """`view(cell, shut)`: the cells in sight of this one, as a mask."""
        self.within: Callable[[int, int], int] = lru_cache(8 * size)(self._within)
        """`within(cell, range)`: the cells no further than that, as a mask."""
        self.in_range: Callable[[int, int, int], int] = lru_cache(8 * size)(self._in_range)
        """`in_range(cell, range, shut)`: those of them that are in sight."""
        self.ways: Callable[[int], Sequence[tuple[int, ...]]] = lru_cache(size // 8)(self._ways)
        """`ways(shut)`: for each cell, those that can be walked to in one step."""
        self.cells_in: Callable[[Area], tuple[int, ...]] = lru_cache(size // 8)(self._cells_in)
        self.cell_at: Callable[[Spot], int | None] = lru_cache(size)(self._cell_at)
        """The nearest cell to a spot on the map that a figure can stand on, if one is close."""

    def sees(self, cell: int, other: int, shut: int) -> bool:
        return bool(self.view(cell, shut) >> other & 1)

    def adjacent(self, cell: int, other: int, shut: int) -> bool:
        """Whether two cells are in arm's reach: a step apart, and not across a shut door."""
        crossing = self.links[cell].get(other)
        return crossing is not None and (crossing < 0 or not shut >> crossing & 1)

    def doors_at(self, cell: int) -> list[int]:
        return sorted({door for _, door in self.doorways[cell]})

    def outward(self, *cells: int) -> Iterator[int]:
        """These cells and all that can be reached from them, nearest first."""
        queue, found = list(cells), set(cells)
        for cell in queue:
            yield cell
            for other in self.links[cell]:
                if other not in found:
                    found.add(other)
                    queue.append(other)

    def _cell_at(self, spot: Spot) -> int | None:
        point = self.grid.point(*spot)
        return min(
            (cell for cell in self.grid.around(point, point, CELL) if self.room[cell]),
            key=lambda cell: squared_distance(point, self.grid.centres[cell]),
            default=None,
        )

    def _cells_in(self, area: Area) -> tuple[int, ...]:
        x, y, width, height = area
        left, top = corner = self.grid.point(x, y)
        right, bottom = opposite = self.grid.point(x + width, y + height)
        centres = self.grid.centres
        return tuple(
            cell
            for cell in self.grid.around(corner, opposite, 0)
            if self.room[cell]
            and left <= centres[cell][0] < right
            and top <= centres[cell][1] < bottom
        )

    def _view(self, cell: int, shut: int) -> int:
        view, doors = self._survey(cell)
        for door, left in doors:
            if shut & door:
                view &= left
        return view

    def _within(self, cell: int, reach: int) -> int:
        grid, mask = self.grid, 0
        row, column = divmod(cell, grid.columns)
        left, right = max(0, column - reach), min(grid.columns - 1, column + reach)
        for other_row in range(max(0, row - reach), min(grid.rows, row + reach + 1)):
            first, last = grid.cell(left, other_row), grid.cell(right, other_row)
            while grid.distance(cell, first) > reach:
                first += 1
            while grid.distance(cell, last) > reach:
                last -= 1
            mask |= (2 << last) - (1 << first)
        return mask

    def _in_range(self, cell: int, reach: int, shut: int) -> int:
        return self.within(cell, reach) & self.view(cell, shut)

    def _ways(self, shut: int) -> Sequence[tuple[int, ...]]:
        """Doors change one at a time, so it starts from its last answer."""
        before, ways = self._latest_ways
        ways, changed = ways.copy(), (before ^ shut) & ((1 << len(self.doors)) - 1)
        while changed:
            door = changed.bit_length() - 1
            changed ^= 1 << door
            for cell in self._by_door[door]:
                ways[cell] = self._ways_from(cell, shut)
        self._latest_ways = shut, ways
        return ways

    def _ways_from(self, cell: int, shut: int) -> tuple[int, ...]:
        return tuple(
            other
            for other, crossing in self.links[cell].items()
            if crossing == CLEAR or (crossing >= 0 and not shut >> crossing & 1)
        )

    def _look_round(self, cell: int) -> tuple[int, list[tuple[int, int]]]:
        view, doors = survey(self.grid, cell, self._opaque, self.doors)
        # The step through an awkward opening can be crooked, but whoever is in reach is in sight.
        for other, crossing in self.links[cell].items():
            if not view >> other & 1:
                view |= 1 << other
                if crossing >= 0:
                    doors.append((1 << crossing, ~(1 << other)))
        return view, doors


@shared
def board_for(layout: Layout, grid: type[Grid]) -> Board:
    return Board(layout, grid(*layout.size))
