"""Every place at which a shortest way can bend, and the straight legs between them."""

from collections.abc import Iterator

import numpy as np

from shamble.board.geometry import Point
from shamble.board.tabletop.corners import Bend
from shamble.board.tabletop.measures import BASE
from shamble.board.tabletop.network.arrays import Flags, Floats, Indices, as_points, spread
from shamble.board.tabletop.network.shadows import in_view
from shamble.board.tabletop.network.sweep import Bends, taut_legs
from shamble.board.tabletop.table import Tabletop

PER_LEG = 1e-6
"""Each leg counts as this much longer, so that of two ways as long, the straighter wins."""


class Graph:
    """It never changes. Bends are known by their numbers."""

    def __init__(self, table: Tabletop) -> None:
        self._obstacles = table.obstacles
        found: dict[Point, Bend] = {}
        for bend in (*table.bends, *map(Bend, table.climbs)):
            found[bend.at] = Bend(bend.at) if bend.at in found else bend
        self.points = sorted(found)
        self._bends = Bends(
            as_points(self.points),
            as_points(found[point].out for point in self.points),
            np.array([found[point].lean for point in self.points]),
        )
        self._x, self._y = self._bends.at.real.copy(), self._bends.at.imag.copy()
        numbers = {point: number for number, point in enumerate(self.points)}
        self.climbs = {numbers[foot]: numbers[top] for foot, top in table.climbs.items()}

        origins, ends = self._legs()
        self.first: list[int] = origins.searchsorted(np.arange(len(numbers) + 1)).tolist()
        """The legs from bend n are those from `first[n]` up to `first[n + 1]`."""
        self.ends = ends.astype(np.int32)
        across, down = self._x[ends] - self._x[origins], self._y[ends] - self._y[origins]
        self.lengths = np.sqrt(across * across + down * down) + PER_LEG

        on_foot = _joined(np.arange(len(numbers)), origins, ends)
        feet, tops = np.array([list(self.climbs), list(self.climbs.values())], int)
        self._regions = {False: on_foot, True: _joined(on_foot, feet, tops)}

    def distances(self, point: Point) -> Floats:
        """To each bend, in a straight line."""
        across, down = self._x - point[0], self._y - point[1]
        return np.sqrt(across * across + down * down)

    def taut_from(self, point: Point, among: Indices) -> Indices:
        """Those `among` the bends that a string from a point could be pulled tight round."""
        legs = self._bends.at[among] - complex(*point)
        return among[self._bends.taut(among, legs) | (np.abs(legs) < BASE)]

    def clear_from(self, point: Point, among: Indices, ranks: Floats) -> Iterator[int]:
        """Those `among` the bends that are a straight slide from a point, from the lowest rank."""
        among = among[ranks[among].argsort(kind="stable")]
        offsets = self._bends.at[among] - complex(*point)
        return in_view(self._obstacles, point, self.points, among, offsets)

    def reachable_from(self, point: Point, climbing: bool) -> Flags:
        """The bends to which there is any way from a point."""
        regions, away = self._regions[climbing], self.distances(point)
        found = np.zeros(len(regions), bool)
        while (bend := next(self.clear_from(point, (~found).nonzero()[0], away), None)) is not None:
            found |= regions == regions[bend]
        return found

    def _legs(self) -> tuple[Indices, Indices]:
        """Each in both directions, in order."""
        segments, count = self._obstacles.all, len(self.points)
        a, b = as_points(a for a, _ in segments), as_points(b for _, b in segments)
        one, other = np.concatenate([*taut_legs(self._bends, a, b), self._short_legs()], axis=1)
        codes = np.sort(np.concatenate([one * count + other, other * count + one]))
        return np.divmod(codes[np.diff(codes, prepend=-1) > 0], count)

    def _short_legs(self) -> tuple[Indices, Indices]:
        """Rounding can turn a short leg a long way, so those needn't be taut."""
        bends, points, stop = self._bends, self.points, self._obstacles.stop
        one, other = _close_pairs(self._x, self._y)
        legs = bends.at[other] - bends.at[one]
        slack = (np.abs(legs) < BASE) & ~(bends.taut(one, legs) & bends.taut(other, legs))
        one, other = one[slack], other[slack]
        pairs = zip(one.tolist(), other.tolist(), strict=True)
        clear = np.array([not stop(points[a], points[b]) for a, b in pairs], bool)
        return one[clear], other[clear]


def _joined(regions: Indices, one: Indices, other: Indices) -> Indices:
    """Each bend's region once these pairs are joined, both ways. It is named by its first bend."""
    regions = regions.copy()
    while (apart := regions[one] != regions[other]).any():
        one, other = one[apart], other[apart]
        np.minimum.at(regions, regions[one], regions[other])
        while (regions[regions] != regions).any():
            regions = regions[regions]
    return regions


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
