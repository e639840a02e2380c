"""Which parts of an open table a base can get between, if doors open and fences are climbed.

The table is cut into rows. Obstacles leave runs of each row for the centre of a base, and runs that
overlap in neighbouring rows are on one floor. A gap with less than a row to spare may be shut.
"""

from bisect import bisect_right
from collections.abc import Iterator
from math import hypot

import numpy as np

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import BASE, RADIUS
from shamble.board.tabletop.network.arrays import Floats, Indices, joined, spread
from shamble.board.tabletop.table import Tabletop

_PITCH = 10
# A gap of exactly a base's width is too tight for a route.
_CLEARANCE = RADIUS + 1


class Floors:
    """Rows are laid end to end in one line, so that one sort or search serves them all."""

    def __init__(self, table: Tabletop) -> None:
        self._table = table
        self._rows = max(0, (table.centres.bottom - RADIUS) // _PITCH + 1)
        self._stride = float(table.width + 4 * BASE)
        starts, ends = self._runs()
        self._starts: list[float] = starts.tolist()
        self._ends: list[float] = ends.tolist()

        first_below = ends.searchsorted(starts + self._stride)
        slides = spread(first_below, starts.searchsorted(ends + self._stride))
        climbs = [(self._run_at(foot), self._run_at(top)) for foot, top in table.climbs.items()]
        links = np.array([pair for pair in climbs if None not in pair], np.intp).reshape(-1, 2)
        one, other = np.concatenate([slides, links.T], axis=1)
        both_ways = np.concatenate([one, other]), np.concatenate([other, one])
        self._floors: list[int] = joined(np.arange(len(starts)), *both_ways).tolist()

    def at(self, point: Point) -> int | None:
        """The number of the floor that a base would be on, or None if it overlaps an obstacle."""
        run = self._run_at(point) if self._table.clear(point, point) else None
        return None if run is None else self._floors[run]

    def nearest(self, point: Point, within: int) -> set[int]:
        """The floor that is nearest, and any that is about as near, as on both sides of a wall."""
        found = list(self._near(point, within))
        least = min((distance for distance, _ in found), default=0)
        return {self._floors[run] for distance, run in found if distance <= least + _PITCH}

    def _run_at(self, point: Point) -> int | None:
        return min(self._near(point, _PITCH + 1), default=(0, None))[1]

    def _near(self, point: Point, within: int) -> Iterator[tuple[float, int]]:
        """Each run that is so near a point, after its distance."""
        x, y = point[0], point[1] - RADIUS
        first, last = max(0, -((within - y) // _PITCH)), min(self._rows - 1, (y + within) // _PITCH)
        for row in range(first, last + 1):
            along = row * self._stride + x
            run = bisect_right(self._starts, along + within) - 1
            while run >= 0 and self._ends[run] >= along - within:
                aside = max(0, self._starts[run] - along, along - self._ends[run])
                if (distance := hypot(aside, row * _PITCH - y)) <= within:
                    yield distance, run
                run -= 1

    def _runs(self) -> tuple[Floats, Floats]:
        """Where each run starts and ends, in order."""
        rows, lefts, rights = self._blocked()
        # The stretch from the end of one row to the start of the next is blocked too.
        origins = np.arange(self._rows + 1) * self._stride
        row_ends = origins - self._stride + self._table.centres.right
        lefts = np.concatenate([origins[rows] + lefts.clip(0, self._table.width), row_ends])
        rights = np.concatenate(
            [origins[rows] + rights.clip(0, self._table.width), origins + RADIUS]
        )
        order = lefts.argsort()
        starts, ends = np.maximum.accumulate(rights[order])[:-1], lefts[order][1:]
        return starts[starts < ends], ends[starts < ends]

    def _blocked(self) -> tuple[Indices, Floats, Floats]:
        """Each row that each obstacle is near, and the two ends of what it blocks there."""
        downward = [(*a, *b) if a[1] <= b[1] else (*b, *a) for a, b in self._table.obstacles.all]
        segments = np.array(downward, np.intp).reshape(-1, 4)
        first = (segments[:, 1] - _CLEARANCE - RADIUS) // _PITCH + 1
        stop = -((RADIUS - _CLEARANCE - segments[:, 3]) // _PITCH)
        owners, rows = spread(first.clip(0), stop.clip(max=self._rows))
        x, y, end_x, end_y = segments[owners].T.astype(float)
        across, down, below = end_x - x, end_y - y, RADIUS + rows * _PITCH - y
        tilt = _CLEARANCE * across / np.sqrt(across**2 + down**2)

        def edge(side: int) -> Floats:
            """It is on the circle round one point of the obstacle, this share of the way along."""
            share = ((below + side * tilt) / np.maximum(down, 1e-9)).clip(0, 1)
            half_chord = np.sqrt((_CLEARANCE**2 - (below - share * down) ** 2).clip(0))
            found: Floats = x + share * across + side * half_chord
            return found

        return rows, edge(-1), edge(1)
