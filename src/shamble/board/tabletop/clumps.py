"""Obstacles that stand too close for a base to pass between, and so are gone round as one."""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct

from shamble.board.geometry import Point, Segment, near, touch
from shamble.board.tabletop.corners import Bend, bends_round
from shamble.board.tabletop.measures import BASE
from shamble.board.tabletop.table import Tabletop

# An obstacle this near another may leave no room for the bends round it.
_NEIGHBOURLY = BASE + 12
_CACHED = 30_000


class Clump(Struct, frozen=True, eq=False):
    bends: list[Bend]


class Clumps:
    """Each is found when a way first runs into it, so the size of the map doesn't matter."""

    def __init__(self, table: Tabletop) -> None:
        self._table = table
        self._known: dict[Segment, Clump] = {}
        self._feet: dict[Segment, list[Point]] = defaultdict(list)
        for foot, top in table.climbs.items():
            for wall in table.obstacles.crossed(foot, top):
                self._feet[wall].append(foot)
        self.met = lru_cache(_CACHED)(self._met)

    def _met(self, a: Point, b: Point) -> Clump | None:
        """One that stops a base on its way from a to b."""
        segment = self._table.obstacles.stop(a, b)
        return None if segment is None else self._known.get(segment) or self._gather(segment)

    def _gather(self, first: Segment) -> Clump:
        table, members, left = self._table, {first}, [first]
        while left:
            a, b = segment = left.pop()
            for other in table.obstacles.boxed(a, b, _NEIGHBOURLY):
                if other not in members and _neighbours(segment, other):
                    members.add(other)
                    left.append(other)
        segments = sorted(members)
        bends = [bend for bend in bends_round(segments) if table.fits(bend.at)]
        feet = [Bend(foot) for segment in segments for foot in self._feet.get(segment, ())]
        clump = Clump(bends + feet)
        self._known.update(dict.fromkeys(members, clump))
        return clump


@lru_cache(8)
def clumps_on(table: Tabletop) -> Clumps:
    return Clumps(table)


def _neighbours(one: Segment, other: Segment) -> bool:
    return (
        any(near(end, *other, _NEIGHBOURLY) for end in one)
        or any(near(end, *one, _NEIGHBOURLY) for end in other)
        or touch(*one, *other)
    )
