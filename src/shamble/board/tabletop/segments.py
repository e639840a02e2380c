"""A fixed set of segments, indexed so that a line is tested only against those near it."""

from collections.abc import Callable, Iterable
from math import dist, hypot, isqrt, sqrt

from shamble.board.geometry import Point, Segment, near, touch
from shamble.board.tabletop.indexes import CellIndex, MaskIndex
from shamble.board.tabletop.measures import RADIUS
from shamble.board.walls import Wall

# With more segments than this, masks take longer to combine than cells do to look up.
_MOST_MASKED = 600


class Segments:
    """`margin` is how near a line they are to be found from. `stop` needs a base's radius."""

    def __init__(self, segments: Iterable[Segment], margin: int = RADIUS) -> None:
        self.all = [(a, b) for a, b in dict.fromkeys(segments) if a != b]
        index = (MaskIndex if len(self.all) <= _MOST_MASKED else CellIndex)(self.all, margin)
        self.along: Callable[[Point, Point], Iterable[Segment]] = index.along
        """`along(a, b)`: at least those within the margin of a line, some more than once."""
        self.boxed: Callable[[Point, Point, int], Iterable[Segment]] = index.boxed
        """`boxed(a, b, margin)`: at least those so near the box with these two corners."""

    def cross(self, a: Point, b: Point) -> bool:
        """Whether a line touches any of them. It is exact, and the same in both directions."""
        nearby = self.along(a, b)
        return bool(nearby and _touched(a, b, nearby, 1))

    def crossed(self, a: Point, b: Point) -> set[Segment]:
        """Those that a line touches."""
        return set(_touched(a, b, self.along(a, b), None))

    def stop(self, a: Point, b: Point) -> Segment | None:
        """One that a base would overlap if it slid from a to b."""
        if not (nearby := self.along(a, b)):
            return None
        if a == b:
            for c, d in nearby:
                if near(a, c, d, RADIUS):
                    return c, d
            return None
        x, y = a
        dx, dy = b[0] - x, b[1] - y
        level, wide = dx * y - dy * x, RADIUS * isqrt(dx * dx + dy * dy) + RADIUS
        low, high = level - wide, level + wide
        for c, d in nearby:
            c_side, d_side = dx * c[1] - dy * c[0], dx * d[1] - dy * d[0]
            if (c_side > high and d_side > high) or (c_side < low and d_side < low):
                continue
            # This is `brushes`, less the tests that the sides already answer.
            if (
                ((c_side - level) * (d_side - level) <= 0 and touch(a, b, c, d))
                or (low <= c_side <= high and near(c, a, b, RADIUS))
                or (low <= d_side <= high and near(d, a, b, RADIUS))
                or near(b, c, d, RADIUS)
            ):
                return c, d
        return None


class WallIndex:
    """Finds walls or doors by place, and gives their numbers in a list, in order."""

    def __init__(self, walls: Iterable[Wall], margin: int = 0) -> None:
        self._numbers: dict[Segment, list[int]] = {}
        for number, wall in enumerate(walls):
            self._numbers.setdefault((wall.a, wall.b), []).append(number)
        self._lines = Segments(self._numbers, margin)

    def along(self, a: Point, b: Point) -> list[int]:
        """At least those within the margin of a line."""
        return sorted({n for line in self._lines.along(a, b) for n in self._numbers[line]})

    def near(self, point: Point, distance: int) -> list[int]:
        """Exactly those that are less than this distance from a point."""
        lines = self._lines.boxed(point, point, distance)
        return sorted(
            n for a, b in lines if near(point, a, b, distance) for n in self._numbers[a, b]
        )


def _touched(a: Point, b: Point, segments: Iterable[Segment], most: int | None) -> list[Segment]:
    (x, y), found = a, []
    dx, dy = b[0] - x, b[1] - y
    level = dx * y - dy * x
    for c, d in segments:
        c_side, d_side = dx * c[1] - dy * c[0] - level, dx * d[1] - dy * d[0] - level
        if c_side * d_side <= 0 and touch(a, b, c, d):
            found.append((c, d))
            if len(found) == most:
                break
    return found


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
