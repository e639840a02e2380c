"""Where a kind of ground shows on a map, and the lines round it. Water and crag need this."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from shamble.board.geometry import Point, Segment
from shamble.board.layout import Area, Ground, Layout, Scale

# Edges are rounded to a quarter of a unit, which bounds the work on a map of many patches.
_GRAIN = 4
# Edges are moved up and left by these points, so that none runs through the centre of a cell.
_NUDGE = 2
_BEYOND = 2

_Box: TypeAlias = tuple[int, int, int, int]


class Expanse:
    """All of one ground that no later patch or floor covers. It is false if there is none."""

    def __init__(self, layout: Layout, scale: Scale, ground: Ground) -> None:
        layers = _layers(layout, scale, ground)
        self._xs = sorted({x for (left, _, right, _), _ in layers for x in (left, right)})
        self._ys = sorted({y for (_, top, _, bottom), _ in layers for y in (top, bottom)})
        # Those lines cut the map into rectangles. Each row of them is a mask, with a bit for each.
        self._rows = rows = [0] * (len(self._ys) + 1)
        for (left, top, right, bottom), shows in layers:
            span = (1 << bisect_right(self._xs, right)) - (1 << bisect_right(self._xs, left))
            for row in range(bisect_right(self._ys, top), bisect_right(self._ys, bottom)):
                rows[row] = rows[row] | span if shows else rows[row] & ~span

    def __bool__(self) -> bool:
        return bool(self._xs)

    def __contains__(self, point: Point) -> bool:
        row = self._rows[bisect_right(self._ys, point[1])]
        return bool(row >> bisect_right(self._xs, point[0]) & 1)

    def outline(self) -> Iterator[Segment]:
        tops: dict[int, int] = {}
        for y, (above, below) in zip(self._ys, pairwise(self._rows), strict=True):
            change = above ^ below
            corners = [self._xs[line] for line in _bits(change ^ change >> 1)]
            for left, right in zip(corners[::2], corners[1::2], strict=True):
                yield (left, y), (right, y)
            # An upright side starts or ends wherever a level one does.
            for x in corners:
                if x in tops:
                    yield (x, tops.pop(x)), (x, y)
                else:
                    tops[x] = y


def _layers(layout: Layout, scale: Scale, ground: Ground) -> list[tuple[_Box, bool]]:
    """Each area from the first of this ground upwards, and whether it is of this ground."""
    columns, rows = layout.size
    areas: list[tuple[Area, Ground]] = [((0, 0, columns, rows), layout.ground)]
    areas += [(patch.area, patch.ground) for patch in layout.patches]
    areas += [(building.area, building.floor) for building in layout.buildings]
    layers: list[tuple[_Box, bool]] = []
    for (x, y, width, height), kind in areas:
        if layers or kind == ground:
            (west, east), (north, south) = _edges(x, width, columns), _edges(y, height, rows)
            (left, top), (right, bottom) = scale.point(west, north), scale.point(east, south)
            box = left - _NUDGE, top - _NUDGE, right - _NUDGE, bottom - _NUDGE
            layers.append((box, kind == ground))
    return layers


def _edges(start: float, length: float, side: int) -> list[float]:
    """Ground that meets a side of the map goes on beyond it, and so has no edge there."""
    edges = (round(edge * _GRAIN) / _GRAIN for edge in (start, start + length))
    return [-_BEYOND if edge <= 0 else side + _BEYOND if edge >= side else edge for edge in edges]


def _bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
