"""Walls as segments, with the layout's doors and windows cut into them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, pairwise, product
from math import dist

from msgspec import Struct

from shamble.board.geometry import Point, midpoint, near, part_way, stretch_within
from shamble.board.layout import (
    LONGEST_WALLS,
    AlteredLayout,
    Area,
    Layout,
    Line,
    Opening,
    Scale,
    Spot,
    WallKind,
)

# How far from a wall an opening's `at` may be and still mean that wall.
_SNAP = 15
_DISTRICT = 800


class LayoutError(ValueError):
    """A map that can't be built, with the keys that lead to the fault."""

    def __init__(self, message: str, *keys: str | int) -> None:
        super().__init__(message)
        self.keys = keys


class Wall(Struct, frozen=True):
    kind: WallKind
    a: Point
    b: Point

    @property
    def middle(self) -> Point:
        return midpoint(self.a, self.b)

    @property
    def blocks_sight(self) -> bool:
        return self.kind in ("wall", "barricade", "cliff")

    @property
    def climbable(self) -> bool:
        return self.kind in ("window", "fence", "barricade")


class Walls:
    """Walls in the order of their adding, filed by place so that a big map is quick to search."""

    def __init__(self, walls: Iterable[Wall]) -> None:
        self._numbers = count()
        self._standing: dict[int, Wall] = {}
        self._filed: dict[Point, list[int]] = defaultdict(list)
        self.extend(walls)

    def __iter__(self) -> Iterator[Wall]:
        return iter(self._standing.values())

    def extend(self, walls: Iterable[Wall]) -> None:
        for wall, number in zip(walls, self._numbers, strict=False):
            self._standing[number] = wall
            for district in _districts(wall.a, wall.b, 0):
                self._filed[district].append(number)

    def close_to(self, point: Point, distance: int) -> dict[int, Wall]:
        filed = {
            n for district in _districts(point, point, distance) for n in self._filed[district]
        }
        walls = ((n, self._standing[n]) for n in sorted(filed) if n in self._standing)
        return {n: wall for n, wall in walls if near(point, wall.a, wall.b, distance)}

    def remove(self, number: int) -> None:
        del self._standing[number]


def _districts(a: Point, b: Point, margin: int) -> Iterator[Point]:
    across, down = (
        range((min(ends) - margin) // _DISTRICT, (max(ends) + margin) // _DISTRICT + 1)
        for ends in zip(a, b, strict=True)
    )
    return product(across, down)


def raise_walls(layout: Layout, grid: Scale) -> tuple[list[Wall], list[Wall]]:
    """The layout's fixed walls, and its doors in the order it lists them."""
    if sum(dist(a, b) for _, line in _lines(layout) for a, b in pairwise(line)) > LONGEST_WALLS:
        raise LayoutError(f"its walls are longer in all than the limit of {LONGEST_WALLS:,}")
    walls = Walls(
        Wall(kind, a, b)
        for kind, line in _lines(layout)
        for a, b in pairwise(grid.point(*spot) for spot in line)
        if a != b
    )
    doors = [
        Wall("door", *_cut(walls, doorway, grid, "doors", number))
        for number, doorway in enumerate(layout.doors)
    ]
    windows = [
        Wall("window", *_cut(walls, window, grid, "windows", number))
        for number, window in enumerate(layout.windows)
    ]
    fixed = [*walls, *windows]
    for alteration in layout.alterations if isinstance(layout, AlteredLayout) else ():
        fixed = _altered(fixed, alteration, grid)
    return fixed, doors


def _altered(walls: list[Wall], alteration: Line | Area, grid: Scale) -> list[Wall]:
    if isinstance(alteration, Line):
        ends = pairwise(grid.point(*spot) for spot in alteration.line)
        return [*walls, *(Wall(alteration.kind, a, b) for a, b in ends if a != b)]
    x, y, width, height = alteration
    corners = grid.point(x, y), grid.point(x + width, y + height)
    return [part for wall in walls for part in _outside(wall, *corners)]


def _outside(wall: Wall, low: Point, high: Point) -> list[Wall]:
    """What is left of a wall once a box is cut out of it."""
    a, b = wall.a, wall.b
    if (inside := stretch_within(a, b, low, high)) is None:
        return [wall]
    start, end = (part_way(a, b, share) for share in inside)
    return [Wall(wall.kind, p, q) for p, q in ((a, start), (end, b)) if p != q]


def _lines(layout: Layout) -> Iterator[tuple[WallKind, tuple[Spot, ...]]]:
    for building in layout.buildings:
        x, y, width, height = building.area
        if building.walled:
            yield "wall", ((x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y))
    for wall in layout.walls:
        yield wall.kind, wall.line


def _cut(walls: Walls, opening: Opening, grid: Scale, *keys: str | int) -> tuple[Point, Point]:
    """Take the opening out of `walls`, and return its two ends."""
    at = grid.point(*opening.at)
    if opening.to:
        if (to := grid.point(*opening.to)) == at:
            raise LayoutError("its two ends are in one place", *keys)
        return at, to
    # Buildings that adjoin each have a wall here, and the opening goes through both.
    crossed = walls.close_to(at, _SNAP)
    if not crossed:
        raise LayoutError("there is no wall here to put it in", *keys)
    if not all(_parallel(*pair) for pair in pairwise(crossed.values())):
        raise LayoutError("it is on a corner; move it along one of the walls", *keys)
    ends = []
    for number, wall in crossed.items():
        a, b = sorted((wall.a, wall.b))
        start, end = _gap(a, b, at, opening.width, grid)
        walls.remove(number)
        walls.extend(Wall(wall.kind, p, q) for p, q in ((a, start), (end, b)) if p != q)
        ends += [start, end]
    return min(ends), max(ends)


def _parallel(one: Wall, other: Wall) -> bool:
    (ax, ay), (bx, by) = ((w.b[0] - w.a[0], w.b[1] - w.a[1]) for w in (one, other))
    return ax * by == ay * bx


def _gap(a: Point, b: Point, at: Point, width: float, grid: Scale) -> tuple[Point, Point]:
    dx, dy = b[0] - a[0], b[1] - a[1]
    cell_width, cell_height = grid.point(1, 1)
    middle = ((at[0] - a[0]) * dx + (at[1] - a[1]) * dy) / (dx * dx + dy * dy)
    half = width / 2 / dist((0, 0), (dx / cell_width, dy / cell_height))
    return part_way(a, b, max(0.0, middle - half)), part_way(a, b, min(1.0, middle + half))
