"""The ground within a move, as polygons to light up. They are a guide, and ignore other bases."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import pairwise
from math import atan2, ceil, cos, dist, pi, sin, tau
from typing import TypeAlias

from shamble.board.geometry import Point, Segment, edges_of, near
from shamble.board.tabletop.corners import Bend, legs_from
from shamble.board.tabletop.measures import bearing, circle
from shamble.board.tabletop.routes import bends_after
from shamble.board.tabletop.table import Tabletop

Polygon: TypeAlias = list[Point]
# Directions from a point, in order, each with the distance to the first obstacle.
_Rays: TypeAlias = list[tuple[float, float]]

_ARC_STEP = tau / 56
_PAST_A_CORNER = 0.001
_SMALLEST = 25


@lru_cache(64)
def ground_within(table: Tabletop, start: Point, *lengths: int) -> list[list[Polygon]]:
    """For each length, polygons that cover the ground so near by the shortest way."""
    longest = max(lengths)
    edges = edges_of(table.surface.corners)
    grounds: list[list[Polygon]] = [[] for _ in lengths]
    for origin, spent, first, sweep in _fans(table, start, longest):
        left = round(longest - spent)
        nearby = [*table.obstacles.boxed(origin, origin, left), *edges]
        rays = _cast(origin, first, sweep, left, nearby)
        for ground, length in zip(grounds, lengths, strict=True):
            if origin == start:
                ground.append(_outline(origin, rays, length))
            elif length - spent >= _SMALLEST:
                ground.append([origin, *_outline(origin, rays, length - spent)])
    return grounds


def disc(centre: Point, radius: int) -> Polygon:
    return circle(centre, radius, 16)


def _fans(
    table: Tabletop, start: Point, longest: int
) -> Iterator[tuple[Point, float, float, float]]:
    """The start, and each bend that a way turns at: how far it is, and the angles it opens up."""
    yield start, 0, 0, tau
    limit = longest - _SMALLEST
    left = {bend.at: bend for bend in table.bends if 0 < dist(start, bend.at) < limit}
    queue = [(leg, bend.at, start) for bend, leg in legs_from(Bend(start), left.values())]
    heapify(queue)
    while queue:
        spent, point, before = heappop(queue)
        if point not in left or not table.clear(before, point):
            continue
        bend = left.pop(point)
        out_x, out_y = bend.out
        dx, dy = point[0] - before[0], point[1] - before[1]
        heading, clockwise = atan2(dy, dx), dx * out_y - dy * out_x < 0
        # The way can swing in as far as the corner's next side, and the next bend does the rest.
        sweep = pi / 2.5
        yield point, spent, heading if clockwise else heading - sweep, sweep
        onward = (left[at] for at in bends_after(table, point) if at in left)
        for other, leg in legs_from(bend, onward):
            if spent + leg < limit:
                heappush(queue, (spent + leg, other.at, point))


def _cast(
    origin: Point, first: float, sweep: float, length: int, segments: Sequence[Segment]
) -> _Rays:
    x, y = origin
    count = ceil(sweep / _ARC_STEP)
    turns = {sweep * number / count for number in range(count + 1)}
    spans = []
    for a, b in segments:
        ax, ay, bx, by = a[0] - x, a[1] - y, b[0] - x, b[1] - y
        if (cross := ax * by - ay * bx) < 0:
            ax, ay, bx, by, cross = bx, by, ax, ay, -cross
        begin, end = (atan2(ay, ax) - first) % tau, (atan2(by, bx) - first) % tau
        if sweep < begin <= end or not cross or not near(origin, a, b, length):
            continue
        for low, high in [(begin, end)] if begin <= end else [(begin, tau), (0, end)]:
            spans.append((low, high, bx - ax, by - ay, cross))
        turns.update((begin - _PAST_A_CORNER, begin, end, end + _PAST_A_CORNER))
    ordered = sorted(turn for turn in turns if 0 <= turn <= sweep)
    units = [(cos(first + turn), sin(first + turn)) for turn in ordered]
    ranges = [float(length)] * len(ordered)
    for low, high, dx, dy, cross in spans:
        for ray in range(bisect_left(ordered, low), bisect_right(ordered, high)):
            slant = units[ray][0] * dy - units[ray][1] * dx
            if cross < slant * ranges[ray]:
                ranges[ray] = cross / slant
    return [(first + turn, reach) for turn, reach in zip(ordered, ranges, strict=True)]


def _outline(origin: Point, rays: _Rays, length: float) -> Polygon:
    """The ends of the rays, without those that add nothing to the shape."""
    points = [bearing(origin, angle, min(reach, length)) for angle, reach in rays]
    kept = points[:1]
    for point, after in pairwise(points[1:]):
        if not near(point, kept[-1], after, 1):
            kept.append(point)
    return [*kept, points[-1]]
