"""A lock gathers a crowd, whose bases can wedge each other in the doorway once it opens."""

from math import dist
from typing import Any

from shamble.board.tabletop.measures import BASE, Way, circle
from shamble.board.tabletop.sliding import follow
from shamble.engine.tabletop.world import TabletopWorld

_BEARINGS = 12
_NEAR = 2 * BASE


def step_back(world: TabletopWorld[Any], figure: Any, pace: int) -> Way | None:
    """For a bot that can gain no ground: a move that unwedges it, if that is what is wrong."""
    table, at, doors = world.board, figure.at, world.scenario.map.doors
    opened = (n for n in table.doors_near(at, _NEAR) if not world.shut >> n & 1)
    if (door := next((n for n in opened if doors[n].state == "locked"), None)) is None:
        return None
    middle = table.doors[door].middle
    bases = world.bases_near(figure, 2 * _NEAR)
    if not any(dist(base, middle) < _NEAR for base in bases):
        return None
    aims = circle(at, _NEAR, _BEARINGS)
    ways = (follow(table, (at, aim), min(pace - 1, _NEAR), bases, world.shut) for aim in aims)
    way = max(ways, key=lambda each: dist(each[-1], middle))
    return way if len(way) > 1 else None
