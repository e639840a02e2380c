"""Grids. A cell is an integer, counted along each row from the top left."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from shamble.board.geometry import CELL, Point


class Grid(ABC):
    """Rows of cells one `CELL` apart, each row `row_height` below the last."""

    kind: ClassVar[str]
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


class HexGrid(Grid):
    """Pointy-topped hexes. Rows 87 apart, not 86.6, put every centre and corner on an integer."""

    kind = "hex"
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
