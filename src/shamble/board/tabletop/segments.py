"""A fixed set of segments, indexed so that a line is tested only against those near it."""

from collections.abc import Iterable, Iterator
from math import dist, hypot, isqrt, sqrt
from typing import TypeAlias

from shamble.board.geometry import Point, midpoint, near, touch
from shamble.board.tabletop.measures import RADIUS

Segment: TypeAlias = tuple[Point, Point]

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


class Segments:
    """`margin` is how near a line they are to be found from. `stop` needs a base's radius."""

    def __init__(self, segments: Iterable[Segment], margin: int = RADIUS) -> None:
        self.all = [(a, b) for a, b in dict.fromkeys(segments) if a != b]
        self._eastward = _Sweep(min(a[0], b[0]) - margin for a, b in self.all)
        self._westward = _Sweep(-max(a[0], b[0]) - margin for a, b in self.all)
        self._southward = _Sweep(min(a[1], b[1]) - margin for a, b in self.all)
        self._northward = _Sweep(-max(a[1], b[1]) - margin for a, b in self.all)
        self._few: dict[int, tuple[Segment, ...]] = {}

    def boxed(self, a: Point, b: Point, margin: int) -> Iterable[Segment]:
        """At least the segments within `margin` of the box with these two corners."""
        (left, right), (top, bottom) = sorted((a[0], b[0])), sorted((a[1], b[1]))
        return self.along((left - margin, top - margin), (right + margin, bottom + margin), True)

    def along(self, a: Point, b: Point, whole_box: bool = False) -> Iterable[Segment]:
        """At least the segments within the margin of a line. One may come more than once."""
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

    def cross(self, a: Point, b: Point) -> bool:
        """Whether a line touches any of them. It is exact, and the same in both directions."""
        if nearby := self.along(a, b):
            x, y = a
            dx, dy = b[0] - x, b[1] - y
            level = dx * y - dy * x
            for c, d in nearby:
                c_side, d_side = dx * c[1] - dy * c[0] - level, dx * d[1] - dy * d[0] - level
                if c_side * d_side <= 0 and touch(a, b, c, d):
                    return True
        return False

    def crossed(self, a: Point, b: Point) -> set[Segment]:
        """Those that a line touches."""
        return {segment for segment in self.along(a, b) if touch(a, b, *segment)}

    def stop(self, a: Point, b: Point) -> Segment | None:
        """One that a base would overlap if it slid from a to b."""
        if not (nearby := self.along(a, b)):
            return None
        x, y = a
        dx, dy = b[0] - x, b[1] - y
        level, wide = dx * y - dy * x, RADIUS * isqrt(dx * dx + dy * dy) + RADIUS
        low, high = level - wide, level + wide
        for c, d in nearby:
            c_side, d_side = dx * c[1] - dy * c[0], dx * d[1] - dy * d[0]
            if (c_side > high and d_side > high) or (c_side < low and d_side < low):
                continue
            if brushes(a, b, c, d):
                return c, d
        return None

    def _by_halves(self, a: Point, b: Point) -> Iterator[Segment]:
        middle = midpoint(a, b)
        yield from self.along(a, middle)
        yield from self.along(middle, b)

    def _list(self, mask: int) -> tuple[Segment, ...]:
        found, rest = [], mask
        while rest:
            found.append(self.all[(rest & -rest).bit_length() - 1])
            rest &= rest - 1
        if len(found) <= _FEW:
            if len(self._few) >= _CACHED_SETS:
                self._few.clear()
            self._few[mask] = tuple(found)
        return tuple(found)


def brushes(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether a base that slides from a to b overlaps the segment from c to d."""
    if a == b:
        return near(b, c, d, RADIUS)
    return (
        touch(a, b, c, d) or near(b, c, d, RADIUS) or near(c, a, b, RADIUS) or near(d, a, b, RADIUS)
    )


def headroom(a: Point, b: Point, segments: Iterable[Segment]) -> float:
    """How far a base can slide from a to b, and stay a point clear of these segments."""
    (x, y), far, room = a, dist(a, b), RADIUS + 1
    dx, dy = (b[0] - x) / far, (b[1] - y) / far
    for (cx, cy), (ex, ey) in segments:
        cx, cy, ex, ey = cx - x, cy - y, ex - x, ey - y
        for px, py in ((cx, cy), (ex, ey)):
            if -room < (off := px * dy - py * dx) < room and (along := px * dx + py * dy) > 0:
                far = min(far, along - sqrt(room * room - off * off))
        sx, sy = ex - cx, ey - cy
        height, closing = cx * sy - cy * sx, dx * sy - dy * sx
        if height * closing > 0:
            face = max(0, (abs(height) - room * hypot(sx, sy)) / abs(closing))
            if face < far and 0 < (dx * face - cx) * sx + (dy * face - cy) * sy < sx * sx + sy * sy:
                far = face
    return far
