"""A fixed set of segments, indexed so that a line is tested only against those near it."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import hypot
from typing import TypeAlias

from shamble.board.geometry import Point, near, touch
from shamble.board.tabletop.measures import RADIUS

Segment: TypeAlias = tuple[Point, Point]

_BUCKET = 300
# In buckets.
_DISTRICT = 4
_CACHED_BOXES = 20_000


class Segments:
    def __init__(self, segments: Iterable[Segment]) -> None:
        self._boxed = [
            (_buckets(a, b, RADIUS), (a, b)) for a, b in dict.fromkeys(segments) if a != b
        ]
        self.all = [segment for _, segment in self._boxed]
        self._filed: dict[Point, list[int]] = defaultdict(list)
        for number, (box, _) in enumerate(self._boxed):
            for district in _districts(box):
                self._filed[district].append(number)
        self._within = lru_cache(_CACHED_BOXES)(self._find_within)

    def around(self, point: Point, distance: int) -> tuple[Segment, ...]:
        """At least the segments within `distance` of a point."""
        return self._within(_buckets(point, point, distance))

    def cross(self, a: Point, b: Point) -> bool:
        """Whether a line touches any of them. It is exact, and the same in both directions."""
        (x, y), dx, dy = a, b[0] - a[0], b[1] - a[1]
        for c, d in self._within(_buckets(a, b, 0)):
            c_side, d_side = dx * (c[1] - y) - dy * (c[0] - x), dx * (d[1] - y) - dy * (d[0] - x)
            if c_side * d_side <= 0 and touch(a, b, c, d):
                return True
        return False

    def crossed(self, a: Point, b: Point) -> list[Segment]:
        """Those that a line touches."""
        (x, y), dx, dy = a, b[0] - a[0], b[1] - a[1]
        return [
            (c, d)
            for c, d in self._within(_buckets(a, b, 0))
            if (dx * (c[1] - y) - dy * (c[0] - x)) * (dx * (d[1] - y) - dy * (d[0] - x)) <= 0
            and touch(a, b, c, d)
        ]

    def stop(self, a: Point, b: Point) -> bool:
        """Whether a base that slides from a to b would overlap any of them."""
        (x, y), dx, dy = a, b[0] - a[0], b[1] - a[1]
        wide = RADIUS * hypot(dx, dy) + 1
        for c, d in self._within(_buckets(a, b, 0)):
            c_side, d_side = dx * (c[1] - y) - dy * (c[0] - x), dx * (d[1] - y) - dy * (d[0] - x)
            if (c_side > wide and d_side > wide) or (c_side < -wide and d_side < -wide):
                continue
            if brushes(a, b, c, d):
                return True
        return False

    def _find_within(self, box: tuple[int, int, int, int]) -> tuple[Segment, ...]:
        left, top, right, bottom = box
        filed = {number for district in _districts(box) for number in self._filed.get(district, ())}
        return tuple(
            segment
            for (x0, y0, x1, y1), segment in map(self._boxed.__getitem__, sorted(filed))
            if x0 <= right and x1 >= left and y0 <= bottom and y1 >= top
        )


def _districts(box: tuple[int, int, int, int]) -> Iterable[Point]:
    left, top, right, bottom = (side // _DISTRICT for side in box)
    return product(range(left, right + 1), range(top, bottom + 1))


def brushes(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether a base that slides from a to b overlaps the segment from c to d."""
    return (
        near(c, a, b, RADIUS)
        or near(d, a, b, RADIUS)
        or near(b, c, d, RADIUS)
        or (a != b and touch(a, b, c, d))
    )


def _buckets(a: Point, b: Point, margin: int) -> tuple[int, int, int, int]:
    (left, top), (right, bottom) = a, b
    if left > right:
        left, right = right, left
    if top > bottom:
        top, bottom = bottom, top
    return (
        (left - margin) // _BUCKET,
        (top - margin) // _BUCKET,
        (right + margin) // _BUCKET,
        (bottom + margin) // _BUCKET,
    )
