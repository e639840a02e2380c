"""Exact geometry on integer points, in hundredths of a cell.

Floats misjudge lines that graze a corner, and can make sight work one way only.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

Point: TypeAlias = tuple[int, int]
Segment: TypeAlias = tuple[Point, Point]

CELL = 100


def side(a: Point, b: Point, point: Point) -> int:
    """Which side of the line from a to b the point is on: 1, -1, or 0 on the line."""
    cross = (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
    return (cross > 0) - (cross < 0)


def touch(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether two segments share a point. Ends count, so nothing slips between joined walls."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = a, b, c, d
    across, down = bx - ax, by - ay
    c_side, d_side = across * (cy - ay) - down * (cx - ax), across * (dy - ay) - down * (dx - ax)
    if c_side * d_side > 0:
        return False
    a_side = (dx - cx) * (ay - cy) - (dy - cy) * (ax - cx)
    if c_side == d_side:
        return not a_side and max(min(a, b), min(c, d)) <= min(max(a, b), max(c, d))
    return a_side * (a_side + c_side - d_side) <= 0


def stretch_within(a: Point, b: Point, low: Point, high: Point) -> tuple[float, float] | None:
    """Where a segment enters and leaves a box with these corners, as shares of its length."""
    enters, leaves = 0.0, 1.0
    for start, end, least, most in zip(a, b, low, high, strict=True):
        if start != end:
            first, last = sorted((edge - start) / (end - start) for edge in (least, most))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not least <= start <= most:
            return None
    return (enters, leaves) if enters <= leaves else None


def squared_distance(a: Point, b: Point) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def near(point: Point, a: Point, b: Point, distance: int) -> bool:
    """Whether the point is less than `distance` from the segment."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    px, py = point[0] - a[0], point[1] - a[1]
    along, length = px * dx + py * dy, dx * dx + dy * dy
    if along <= 0:
        return px * px + py * py < distance * distance
    if along >= length:
        return px * px + py * py - 2 * along + length < distance * distance
    across = px * dy - py * dx
    return across * across < distance * distance * length


def midpoint(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) // 2, (a[1] + b[1]) // 2


def edges_of(corners: Sequence[Point]) -> list[Segment]:
    """The sides of a polygon. One with no corners has none."""
    return list(pairwise([*corners, *corners[:1]]))


def inside(point: Point, corners: Sequence[Point]) -> bool:
    """Whether the point is strictly within a convex polygon whose corners go clockwise."""
    return all(side(a, b, point) > 0 for a, b in edges_of(corners))


def part_way(a: Point, b: Point, share: float) -> Point:
    return round(a[0] + (b[0] - a[0]) * share), round(a[1] + (b[1] - a[1]) * share)
