"""Fields of view, as masks with one bit a cell.

One cell sees another unless the segment between their centres touches a wall or a shut door.
That test is symmetric, and so is sight. It is worked out for whole rows at a time, from the
three straight edges of each wall's shadow.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from shamble.board.geometry import CELL, Point, side, squared_distance
from shamble.board.grids import Grid
from shamble.board.horizon import exposed
from shamble.board.walls import Wall

# The points where a*x + b*y + c >= 0.
_HalfPlane: TypeAlias = tuple[int, int, int]


def survey(
    grid: Grid, cell: int, walls: Sequence[Wall], doors: Sequence[Wall]
) -> tuple[int, list[tuple[int, int]]]:
    """What a cell sees with all doors open, and for each door's bit what shutting it leaves."""
    eye = grid.centres[cell]
    lit = dict.fromkeys(range(grid.rows), (1 << grid.columns) - 1)
    numbers = list(exposed(eye, [*walls, *doors], len(walls)))
    # Near walls come first: they darken whole rows, which far walls then skip.
    for wall in (walls[number] for number in numbers if number < len(walls)):
        for row, dark in _shadow(grid, eye, wall, list(lit)):
            lit[row] &= ~dark
            if not lit[row]:
                del lit[row]
    view = _join(grid, lit.items())
    in_view = (number - len(walls) for number in numbers if number >= len(walls))
    shadows = ((n, _join(grid, _shadow(grid, eye, doors[n], lit)) & view) for n in in_view)
    return view, [(1 << door, ~shadow) for door, shadow in shadows if shadow]


def _join(grid: Grid, rows: Iterable[tuple[int, int]]) -> int:
    return sum(columns << row * grid.columns for row, columns in rows)


def _shadow(grid: Grid, eye: Point, wall: Wall, rows: Iterable[int]) -> Iterator[tuple[int, int]]:
    """For each of these rows that the wall's shadow falls on, the columns that it covers."""
    edges = _shadow_edges(eye, wall.a, wall.b)
    top, bottom = sorted((wall.a[1], wall.b[1]))
    for row in rows:
        x, y = grid.centres[row * grid.columns]
        if (y < top and eye[1] <= top) or (y > bottom and eye[1] >= bottom):
            continue
        first, last = 0, grid.columns - 1
        for a, b, c in edges:
            level = a * x + b * y + c
            if a > 0:
                first = max(first, -(level // (a * CELL)))
            elif a < 0:
                last = min(last, level // (-a * CELL))
            elif level < 0:
                last = -1
        if first <= last:
            yield row, (2 << last) - (1 << first)


def _shadow_edges(eye: Point, a: Point, b: Point) -> tuple[_HalfPlane, _HalfPlane, _HalfPlane]:
    turn = side(eye, a, b)
    if turn:
        a, b = (a, b) if turn > 0 else (b, a)
        return _left_of(eye, a), _left_of(b, eye), _left_of(b, a)
    # Seen end on, a wall hides only the line that it lies along.
    end = min(a, b, key=lambda point: squared_distance(eye, point))
    dx, dy = end[0] - eye[0], end[1] - eye[1]
    return _left_of(a, b), _left_of(b, a), (dx, dy, -dx * end[0] - dy * end[1])


def _left_of(a: Point, b: Point) -> _HalfPlane:
    dx, dy = b[0] - a[0], b[1] - a[1]
    return -dy, dx, dy * a[0] - dx * a[1]
