"""Two ways to find the segments near a line. Each may find others too, and some more than once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise, product
from math import ceil, dist, isqrt

from shamble.board.geometry import Point, Segment, midpoint
from shamble.board.tabletop.measures import BASE, towards

_STRIPE = 32
# Enough to allow for rounding, as a line is halved again and again.
_SLACK = 8
# A line is halved while it is longer than this, and has more than a few segments in its box.
_SHORT, _FEW = 400, 24
_CACHED_SETS = 8192


class _Sweep(dict[int, int]):
    """For each stripe of the table, a mask of the segments that have begun by its far side."""

    def __init__(self, beginnings: Iterable[int]) -> None:
        for number, beginning in enumerate(beginnings):
            stripe = (beginning - _SLACK) // _STRIPE
            self[stripe] = self.get(stripe, 0) | 1 << number
        self._first, self._all = min(self, default=0), 0
        for stripe in range(self._first, max(self, default=0) + 1):
            if stripe in self:
                self._all |= self[stripe]
            self[stripe] = self._all

    def __missing__(self, stripe: int) -> int:
        mask = self[stripe] = 0 if stripe < self._first else self._all
        return mask


class MaskIndex:
    """Finds just those in the line's box. Its masks have a bit for each, so it suits a few."""

    def __init__(self, segments: Sequence[Segment], margin: int) -> None:
        self._all = segments
        self._eastward = _Sweep(min(a[0], b[0]) - margin for a, b in self._all)
        self._westward = _Sweep(-max(a[0], b[0]) - margin for a, b in self._all)
        self._southward = _Sweep(min(a[1], b[1]) - margin for a, b in self._all)
        self._northward = _Sweep(-max(a[1], b[1]) - margin for a, b in self._all)
        self._few: dict[int, tuple[Segment, ...]] = {}

    def boxed(self, a: Point, b: Point, margin: int) -> Iterable[Segment]:
        (left, right), (top, bottom) = sorted((a[0], b[0])), sorted((a[1], b[1]))
        return self.along((left - margin, top - margin), (right + margin, bottom + margin), True)

    def along(self, a: Point, b: Point, whole_box: bool = False) -> Iterable[Segment]:
        left, top = a
        right, bottom = b
        if left > right:
            left, right = right, left
        if top > bottom:
            top, bottom = bottom, top
        mask = (
            self._eastward[right // _STRIPE]
            & self._westward[-left // _STRIPE]
            & self._southward[bottom // _STRIPE]
            & self._northward[-top // _STRIPE]
        )
        if not mask:
            return ()
        if few := self._few.get(mask):
            return few
        if mask.bit_count() <= _FEW or whole_box or dist(a, b) < _SHORT:
            return self._list(mask)
        return self._by_halves(a, b)

    def _by_halves(self, a: Point, b: Point) -> Iterator[Segment]:
        middle = midpoint(a, b)
        yield from self.along(a, middle)
        yield from self.along(middle, b)

    def _list(self, mask: int) -> tuple[Segment, ...]:
        found, rest = [], mask
        while rest:
            found.append(self._all[(rest & -rest).bit_length() - 1])
            rest &= rest - 1
        if len(found) <= _FEW:
            if len(self._few) >= _CACHED_SETS:
                self._few.clear()
            self._few[mask] = tuple(found)
        return tuple(found)


class CellIndex:
    """Files them by square cells, and follows a line through those, however many there are."""

    def __init__(self, segments: Sequence[Segment], margin: int) -> None:
        xs, ys = zip(*chain.from_iterable(segments), strict=True)
        area = (max(xs) - min(xs)) * (max(ys) - min(ys))
        self._size = size = max(BASE, isqrt(area // len(segments) // 2))
        # A line is looked up at points one cell apart, so none of it is over half a cell from one.
        margin += size // 2 + _SLACK
        cells: dict[Point, list[Segment]] = defaultdict(list)
        for segment in segments:
            a, b = segment
            joints = [a, *(towards(a, b, gone) for gone in range(size, int(dist(a, b)), size)), b]
            for cell in {cell for part in pairwise(joints) for cell in self._under(*part, margin)}:
                cells[cell].append(segment)
        self._cells = dict(cells)

    def boxed(self, a: Point, b: Point, margin: int) -> Iterable[Segment]:
        filed = (self._cells.get(cell, ()) for cell in self._under(a, b, margin))
        return dict.fromkeys(chain.from_iterable(filed))

    def along(self, a: Point, b: Point) -> Iterable[Segment]:
        if (steps := ceil(dist(a, b) / self._size)) > 1:
            return self._by_steps(a, b, steps)
        twice = 2 * self._size
        return self._cells.get(((a[0] + b[0]) // twice, (a[1] + b[1]) // twice), ())

    def _by_steps(self, a: Point, b: Point, steps: int) -> Iterator[Segment]:
        cells, scale, dx, dy = self._cells, 2 * steps * self._size, b[0] - a[0], b[1] - a[1]
        x, y = 2 * steps * a[0], 2 * steps * a[1]
        for odd in range(1, 2 * steps, 2):
            if filed := cells.get(((x + odd * dx) // scale, (y + odd * dy) // scale)):
                yield from filed

    def _under(self, a: Point, b: Point, margin: int) -> Iterator[Point]:
        size, (ax, ay), (bx, by) = self._size, a, b
        return product(
            range((min(ax, bx) - margin) // size, (max(ax, bx) + margin) // size + 1),
            range((min(ay, by) - margin) // size, (max(ay, by) + margin) // size + 1),
        )
