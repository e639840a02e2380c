"""Walls as segments, with the layout's doors and windows cut into them."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from msgspec import Struct

from shamble.board.geometry import Point, near
from shamble.board.layout import Layout, Opening, Scale, Spot, WallKind

# How far from a wall an opening's `at` may be and still mean that wall.
_SNAP = 15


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
    def blocks_sight(self) -> bool:
        return self.kind in ("wall", "barricade")

    @property
    def climbable(self) -> bool:
        return self.kind in ("window", "fence", "barricade")


def raise_walls(layout: Layout, grid: Scale) -> tuple[list[Wall], list[Wall]]:
    """The layout's fixed walls, and its doors in the order it lists them."""
    walls = [
        Wall(kind, a, b)
        for kind, line in _lines(layout)
        for a, b in pairwise(grid.point(*spot) for spot in line)
        if a != b
    ]
    doors = [
        Wall("door", *_cut(walls, doorway, grid, "doors", number))
        for number, doorway in enumerate(layout.doors)
    ]
    windows = [
        Wall("window", *_cut(walls, window, grid, "windows", number))
        for number, window in enumerate(layout.windows)
    ]
    return walls + windows, doors


def _lines(layout: Layout) -> Iterator[tuple[WallKind, tuple[Spot, ...]]]:
    for building in layout.buildings:
        x, y, width, height = building.area
        yield "wall", ((x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y))
    for wall in layout.walls:
        yield wall.kind, wall.line


def _cut(walls: list[Wall], opening: Opening, grid: Scale, *keys: str | int) -> tuple[Point, Point]:
    """Take the opening out of `walls`, and return its two ends."""
    at = grid.point(*opening.at)
    # Buildings that adjoin each have a wall here, and the opening goes through both.
    crossed = [wall for wall in walls if near(at, wall.a, wall.b, _SNAP)]
    if not crossed:
        raise LayoutError("there is no wall here to put it in", *keys)
    if not all(_parallel(crossed[0], wall) for wall in crossed):
        raise LayoutError("it is on a corner; move it along one of the walls", *keys)
    ends = []
    for wall in crossed:
        a, b = sorted((wall.a, wall.b))
        start, end = _gap(a, b, at, opening.width, grid)
        walls.remove(wall)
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
    start, end = max(0.0, middle - half), min(1.0, middle + half)
    return (
        (round(a[0] + dx * start), round(a[1] + dy * start)),
        (round(a[0] + dx * end), round(a[1] + dy * end)),
    )
