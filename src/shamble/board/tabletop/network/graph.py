"""Every place at which a shortest way can bend, and the straight legs between them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import dist

import numpy as np

from shamble.board.geometry import Point
from shamble.board.tabletop.corners import Bend, is_taut
from shamble.board.tabletop.measures import BASE
from shamble.board.tabletop.network.arrays import Flags, Floats, Indices, as_points, joined, spread
from shamble.board.tabletop.network.shadows import hidden
from shamble.board.tabletop.network.sweep import Bends, taut_legs
from shamble.board.tabletop.table import Tabletop

PER_LEG = 1e-6
"""Each leg counts as this much longer, so that of two ways as long, the straighter wins."""

# So few bends are quicker to test one by one than to rule out a shadow at a time.
_FEW = 40
# Lists are quicker to read than arrays, but far bigger, so only so many bends keep theirs.
_MOST_LISTED = 1024


class Graph:
    """It never changes. Bends are known by their numbers."""

    def __init__(self, table: Tabletop) -> None:
        self._obstacles = table.obstacles
        found: dict[Point, Bend] = {}
        for bend in (*table.bends, *map(Bend, table.climbs)):
            found[bend.at] = Bend(bend.at) if bend.at in found else bend
        self.points = sorted(found)
        self._bends = [found[point] for point in self.points]
        self._arrays = Bends(
            as_points(self.points),
            as_points(bend.out for bend in self._bends),
            np.array([bend.lean for bend in self._bends]),
        )
        self._numbers = numbers = {point: number for number, point in enumerate(self.points)}
        self.climbs = {numbers[foot]: numbers[top] for foot, top in table.climbs.items()}

        origins, ends = self._legs()
        self._first: list[int] = origins.searchsorted(np.arange(len(numbers) + 1)).tolist()
        self._ends = ends.astype(np.int32)
        self._lengths = np.abs(self._arrays.at[ends] - self._arrays.at[origins]) + PER_LEG
        self.legs_of = lru_cache(_MOST_LISTED)(self._legs_of)

        on_foot = joined(np.arange(len(numbers)), origins, ends)
        feet, tops = np.array([list(self.climbs), list(self.climbs.values())], int)
        self._regions = {False: on_foot, True: joined(on_foot, feet, tops)}

    def _legs_of(self, bend: int) -> tuple[list[int], list[float]]:
        """Where each of a bend's legs ends, and its length."""
        own = slice(self._first[bend], self._first[bend + 1])
        return self._ends[own].tolist(), self._lengths[own].tolist()

    def neighbours(self, at: Point) -> list[Point]:
        """The bends that are one leg from the bend at this point."""
        return [self.points[end] for end in self.legs_of(self._numbers[at])[0]]

    def distances(self, point: Point) -> Floats:
        """To each bend, in a straight line."""
        return np.abs(self._arrays.at - complex(*point))

    def legs_from(
        self, point: Point, among: Indices, ranks: Floats, give: float = 0
    ) -> Iterator[int]:
        """Those `among` the bends with a clear and taut leg from a point, from the lowest rank."""
        origin, stop, bends = Bend(point), self._obstacles.stop, self._bends
        among = among[ranks[among].argsort(kind="stable")]
        while True:
            for tried, number in enumerate(among.data, 1):
                bend = bends[number]
                if not is_taut(origin, bend, dist(point, bend.at), give):
                    continue
                if (obstacle := stop(point, bend.at)) is None:
                    yield number
                elif len(among) - tried > _FEW:
                    break
            else:
                return
            among = among[tried:]
            among = among[~hidden(point, obstacle, self._arrays.at[among])]

    def reachable_from(self, point: Point, climbing: bool) -> Flags:
        """The bends to which there is any way from a point."""
        regions, away = self._regions[climbing], self.distances(point)
        found = np.zeros(len(regions), bool)
        while seen := list(islice(self.legs_from(point, (~found).nonzero()[0], away, 1), 1)):
            found |= regions == regions[seen[0]]
        return found

    def _legs(self) -> tuple[Indices, Indices]:
        """Each in both directions, in order."""
        segments, count = self._obstacles.all, len(self.points)
        a, b = as_points(a for a, _ in segments), as_points(b for _, b in segments)
        legs = [*taut_legs(self._arrays, a, b), self._short_legs()]
        # In a browser an index has 32 bits, which is too few for the codes of a large map.
        one, other = np.concatenate(legs, axis=1, dtype=np.int64)
        codes = np.sort(np.concatenate([one * count + other, other * count + one]))
        origins, ends = np.divmod(codes[np.diff(codes, prepend=-1) > 0], count)
        return origins.astype(np.intp), ends.astype(np.intp)

    def _short_legs(self) -> tuple[Indices, Indices]:
        """Rounding can turn a short leg a long way, so those needn't be taut."""
        bends, points, stop = self._arrays, self.points, self._obstacles.stop
        one, other = _close_pairs(bends.at.real, bends.at.imag)
        legs = bends.at[other] - bends.at[one]
        slack = (np.abs(legs) < BASE) & ~(bends.taut(one, legs) & bends.taut(other, legs))
        one, other = one[slack], other[slack]
        pairs = zip(one.tolist(), other.tolist(), strict=True)
        clear = np.array([not stop(points[a], points[b]) for a, b in pairs], bool)
        return one[clear], other[clear]


def _close_pairs(x: Floats, y: Floats) -> tuple[Indices, Indices]:
    """At least the pairs of points that are less than a base apart."""
    # Columns a base wide are laid end to end, so neighbours are in two short runs of one line.
    height = y.max(initial=0) + 2 * BASE
    places = x // BASE * height + y
    order = places.argsort()
    places = places[order]
    below = spread(np.arange(len(x)) + 1, places.searchsorted(places + BASE))
    beside = spread(*(places.searchsorted(places + height + end) for end in (-BASE, BASE)))
    one, other = np.concatenate([below, beside], axis=1)
    return order[one], order[other]
