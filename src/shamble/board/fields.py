"""Distance fields: every cell's steps to the nearest of some cells."""

from array import array
from collections.abc import MutableSequence, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

UNREACHABLE = 0xFFFF

# A ring of so many cells is quicker to widen as an array. Only big maps have one, so numpy,
# which is slow to import, is left until then.
_WIDE_RING = 200
# A list is quicker to read than an array, but four times the size, so only small maps use lists.
_MOST_LISTED = 2000


class Fields:
    """A breadth-first search, one ring of cells at a time."""

    def __init__(self, neighbours: Sequence[tuple[int, ...]]) -> None:
        self._neighbours = neighbours

    def round(self, *cells: int) -> Sequence[int]:
        size = len(self._neighbours)
        steps = [UNREACHABLE] * size if size <= _MOST_LISTED else array("H", [UNREACHABLE]) * size
        for cell in cells:
            steps[cell] = 0
        ring, further = list(cells), 1
        while ring:
            if len(ring) >= _WIDE_RING and isinstance(steps, array):
                ring = self._widen_as_array(ring, steps, further)
            else:
                ring = self._widen(ring, steps, further)
            further += 1
        return steps

    def _widen(self, ring: list[int], steps: MutableSequence[int], further: int) -> list[int]:
        neighbours, wider = self._neighbours, []
        for cell in ring:
            for other in neighbours[cell]:
                if further < steps[other]:
                    steps[other] = further
                    wider.append(other)
        return wider

    def _widen_as_array(self, ring: list[int], steps: "array[int]", further: int) -> list[int]:
        import numpy as np

        known, others = np.frombuffer(steps, np.uint16), self._table.take(ring, axis=0).ravel()
        fresh = np.sort(others[known.take(others) > further])
        known[fresh] = further
        wider: list[int] = fresh[:1].tolist() + fresh[1:][fresh[1:] != fresh[:-1]].tolist()
        return wider

    @cached_property
    def _table(self) -> "NDArray[np.int32]":
        """Each cell's neighbours, made up to one length with the cell itself."""
        import numpy as np

        most = max(map(len, self._neighbours))
        rows = [row + (cell,) * (most - len(row)) for cell, row in enumerate(self._neighbours)]
        return np.array(rows, np.int32)
