"""Shortest ways across an open table, round obstacles and other bases.

Doors count as open: whether one stops a figure is for its game to say.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from shamble.board.geometry import Point
from shamble.board.tabletop.crowds import base_met as base_met
from shamble.board.tabletop.detours import PATIENCE, Detour
from shamble.board.tabletop.measures import BASE, length_of
from shamble.board.tabletop.measures import Way as Way
from shamble.board.tabletop.table import Tabletop

if TYPE_CHECKING:
    from shamble.board.tabletop.network.search import Searches

_searches: "WeakKeyDictionary[Tabletop, Searches]" = WeakKeyDictionary()


def shortest_way(
    table: Tabletop, start: Point, goal: Point, climb: int | None = None
) -> Way | None:
    """The way if no base is in it. It may climb, if `climb` gives the length that one is worth."""
    return (start, goal) if table.clear(start, goal) else _way_round(table, start, goal, climb)


@lru_cache(4096)
def _way_round(table: Tabletop, start: Point, goal: Point, climb: int | None) -> Way | None:
    bends = table.clear(goal, goal) and _searches_on(table).bends_between(start, goal, climb)
    return (start, *bends, goal) if bends else None


def bends_after(table: Tabletop, bend: Point) -> list[Point]:
    """Those that a shortest way can go straight on to from one of the table's bends."""
    return _searches_on(table).graph.neighbours(bend)


def prepare_ways(table: Tabletop) -> None:
    """Do the work that depends on the map alone, so that no turn has to wait for it."""
    _searches_on(table)


def _searches_on(table: Tabletop) -> "Searches":
    if (searches := _searches.get(table)) is None:
        # Importing numpy sooner would slow the start of every command.
        from shamble.board.tabletop.network.search import Searches

        searches = _searches[table] = Searches(table)
    return searches


def way_among(
    table: Tabletop,
    start: Point,
    goal: Point,
    bases: Sequence[Point],
    longest: float,
    patience: int = PATIENCE,
) -> Way | None:
    """The shortest way that also goes round these bases, if there is one no longer than this.

    A way that needs no detour is returned however long it is.
    """
    way = shortest_way(table, start, goal)
    if way is None or not any(base_met(a, b, bases) for a, b in pairwise(way)):
        return way
    if not patience or length_of(way) > longest:
        return None
    bases = [base for base in bases if dist(start, base) + dist(base, goal) < longest + 2 * BASE]
    return Detour(table, start, goal, bases, longest).run(patience)
