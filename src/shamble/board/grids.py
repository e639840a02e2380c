"""Grids. A cell is an integer, counted along each row from the top left."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import ClassVar

from shamble.board.geometry import CELL, Point, midpoint


class Grid(ABC):
    """Rows of cells one `CELL` apart, each row `row_height` below the last."""

    kind: ClassVar[str]
    nouns: ClassVar[tuple[str, str]]
    """What one cell is called, and many."""
    even_steps: ClassVar[bool] = True
    """Every step counts 1."""
    row_height: ClassVar[int]
    odd_row_shift: ClassVar[int]

    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.width = columns * CELL + self.odd_row_shift
        self.height = rows * self.row_height
        self.centres: list[Point] = [
            (
                column * CELL + CELL // 2 + row % 2 * self.odd_row_shift,
                row * self.row_height + self.row_height // 2,
            )
            for row in range(rows)
            for column in range(columns)
        ]

    @abstractmethod
    def distance(self, a: int, b: int) -> int:
        """The range between two cells, whatever stands between them."""

    @abstractmethod
    def neighbours(self, cell: int) -> list[int]: ...

    def half_steps(self, start: int, path: Sequence[int]) -> int:
        return 2 * len(path)

    def length(self, start: int, path: Sequence[int]) -> int:
        """How much of a move a path takes."""
        return len(path) if self.even_steps else self.half_steps(start, path) // 2

    def cell(self, column: int, row: int) -> int:
        return row * self.columns + column

    def point(self, x: float, y: float) -> Point:
        """The point for a map's coordinates, which count columns and rows."""
        return round(x * CELL), round(y * self.row_height)

    def around(self, a: Point, b: Point, margin: int) -> Iterator[int]:
        """At least the cells within `margin` of the box that two points span."""
        left, right = sorted((a[0], b[0]))
        top, bottom = sorted((a[1], b[1]))
        columns = range(
            max(0, (left - margin) // CELL - 1), min(self.columns, (right + margin) // CELL + 1)
        )
        rows = range(
            max(0, (top - margin) // self.row_height),
            min(self.rows, (bottom + margin) // self.row_height + 1),
        )
        return (self.cell(column, row) for row in rows for column in columns)

    def beside(self, a: Point, b: Point, margin: int) -> set[int]:
        """At least the cells within `margin` of a line. A long diagonal's box holds far more."""
        if min(abs(b[0] - a[0]), abs(b[1] - a[1])) <= 4 * CELL:
            return set(self.around(a, b, margin))
        # Each halving rounds by less than a point.
        middle, margin = midpoint(a, b), margin + 1
        return self.beside(a, middle, margin) | self.beside(middle, b, margin)


class HexGrid(Grid):
    """Pointy-topped hexes. Rows 87 apart, not 86.6, put every centre and corner on an integer."""

    kind = "hex"
    nouns = ("hex", "hexes")
    row_height = 87
    odd_row_shift = CELL // 2

    def __init__(self, columns: int, rows: int) -> None:
        super().__init__(columns, rows)
        self._axial = [(column - row // 2, row) for row in range(rows) for column in range(columns)]

    def distance(self, a: int, b: int) -> int:
        aq, ar = self._axial[a]
        bq, br = self._axial[b]
        q, r = aq - bq, ar - br
        return (abs(q) + abs(r) + abs(q + r)) // 2

    def neighbours(self, cell: int) -> list[int]:
        row, column = divmod(cell, self.columns)
        left = column - 1 + row % 2
        places = [
            (left, row - 1),
            (left + 1, row - 1),
            (left, row + 1),
            (left + 1, row + 1),
            (column - 1, row),
            (column + 1, row),
        ]
        # Paths take the first of equal steps. Alternating the order keeps them near straight.
        if row % 2:
            places.reverse()
        return [self.cell(x, y) for x, y in places if 0 <= x < self.columns and 0 <= y < self.rows]


class SquareGrid(Grid):
    """A diagonal step counts 1. It touches any wall that ends at its corner, so can't cut it."""

    kind = "square"
    nouns = ("square", "squares")
    row_height = CELL
    odd_row_shift = 0
    # Paths take the first of equal steps. With the straight ones first, they don't zigzag.
    steps: ClassVar[tuple[Point, ...]] = (
        *((1, 0), (-1, 0), (0, 1), (0, -1)),
        *((1, 1), (-1, -1), (1, -1), (-1, 1)),
    )

    def offset(self, a: int, b: int) -> Point:
        """The columns and rows from one cell to another."""
        return b % self.columns - a % self.columns, b // self.columns - a // self.columns

    def distance(self, a: int, b: int) -> int:
        columns = self.columns
        across, down = abs(b % columns - a % columns), abs(b // columns - a // columns)
        return across if across > down else down

    def neighbours(self, cell: int) -> list[int]:
        row, column = divmod(cell, self.columns)
        places = ((column + across, row + down) for across, down in self.steps)
        return [self.cell(x, y) for x, y in places if 0 <= x < self.columns and 0 <= y < self.rows]


class AlternatingGrid(SquareGrid):
    """Squares on which every second diagonal step of a move counts 2."""

    even_steps = False

    def distance(self, a: int, b: int) -> int:
        diagonal, longer = sorted(map(abs, self.offset(a, b)))
        return longer + diagonal // 2

    def half_steps(self, start: int, path: Sequence[int]) -> int:
        return sum(3 if all(self.offset(a, b)) else 2 for a, b in pairwise((start, *path)))


class OrthogonalGrid(SquareGrid):
    """Squares with no diagonal steps."""

    steps = SquareGrid.steps[:4]

    def distance(self, a: int, b: int) -> int:
        return sum(map(abs, self.offset(a, b)))
