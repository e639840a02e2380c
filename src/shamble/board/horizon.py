"""Which walls and doors are worth a look from a point, because no nearer wall hides them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import TypeAlias

from shamble.board.geometry import Point, side, squared_distance
from shamble.board.walls import Wall

# Directions run from 0 to this. They are ratios, not angles, so those that are equal compare so.
_ROUND = 4.0

_Span: TypeAlias = tuple[float, float]


def exposed(eye: Point, walls: Sequence[Wall], solid: int) -> Iterator[int]:
    """The numbers of at least the walls that can be seen, nearest first.

    Only the first `solid` of them hide others. The rest are doors, which may be open.
    """
    hidden: list[float] = []
    pending: list[tuple[int, list[_Span]]] = []
    for nearest, number in sorted(
        zip(_least_distances(eye, walls), range(len(walls)), strict=True)
    ):
        # A wall hides only what is beyond both its ends.
        while pending and pending[0][0] <= nearest:
            for span in heappop(pending)[1]:
                _add(hidden, *span)
        if hidden == [0, _ROUND]:
            return
        wall = walls[number]
        spans = _spans(eye, wall)
        if not (spans and all(_holds(hidden, *span) for span in spans)):
            yield number
            if number < solid:
                furthest = max(squared_distance(eye, wall.a), squared_distance(eye, wall.b))
                heappush(pending, (furthest, spans))


def _least_distances(eye: Point, walls: Sequence[Wall]) -> Iterator[int]:
    """To the box round each, squared."""
    x, y = eye
    for wall in walls:
        (ax, ay), (bx, by) = wall.a, wall.b
        across = 0 if (ax < x) != (bx < x) else min(abs(ax - x), abs(bx - x))
        down = 0 if (ay < y) != (by < y) else min(abs(ay - y), abs(by - y))
        yield across * across + down * down


def _spans(eye: Point, wall: Wall) -> list[_Span]:
    """The directions that a wall covers. One that is seen end on has none."""
    if not (turn := side(eye, wall.a, wall.b)):
        return []
    first, last = _direction(eye, wall.a), _direction(eye, wall.b)
    if turn < 0:
        first, last = last, first
    return [(first, last)] if first <= last else [(first, _ROUND), (0, last)]


def _direction(eye: Point, point: Point) -> float:
    dx, dy = point[0] - eye[0], point[1] - eye[1]
    share = dx / (abs(dx) + abs(dy))
    return 1 - share if dy >= 0 else 3 + share


def _holds(ends: list[float], first: float, last: float) -> bool:
    """`ends` lists where each of some spans begins and ends, in order."""
    place = bisect_right(ends, first)
    return place % 2 == 1 and last <= ends[place]


def _add(ends: list[float], first: float, last: float) -> None:
    before, after = bisect_left(ends, first), bisect_right(ends, last)
    ends[before:after] = [first] * (1 - before % 2) + [last] * (1 - after % 2)
