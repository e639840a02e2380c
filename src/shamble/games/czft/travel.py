"""One move along the way to somewhere, for any figure that a person isn't steering."""

from itertools import pairwise
from math import dist

from shamble.board.geometry import Point
from shamble.board.tabletop.crowds import Crowd
from shamble.board.tabletop.measures import BASE, towards
from shamble.board.tabletop.pressing import press_on
from shamble.board.tabletop.routes import Way, base_met
from shamble.board.tabletop.sliding import climb_ahead
from shamble.games.czft.movement import CLIMBING_ROOM, can_climb
from shamble.games.czft.state import Figure
from shamble.games.czft.world import World

# Ways are planned between the points of a lattice, so that most have been planned before.
_LATTICE = 200
_SHUFFLE = 20
# A move falls this much short, so that rounding can't make it too long.
_ROUNDING = 3


def stride(
    world: World, figure: Figure, goal: Point, length: int, shut: int = 0
) -> tuple[Way, bool]:
    """The next move towards a goal, and whether it is a climb. It may go nowhere."""
    table, at = world.board, figure.at
    way = (at, goal) if world.terrain.clear(at, goal) else _way(world, at, goal)
    bases = world.bases_near(figure, max(length + 2 * BASE, CLIMBING_ROOM))
    climb = climb_ahead(table, way, bases) if len(way) > 2 else None
    if climb and can_climb(world, figure, climb[1]):
        return (at, climb[1]), True
    length -= _ROUNDING
    walked = _cut(way, length)
    if not all(_free(world, a, b, bases, shut) for a, b in pairwise(walked)):
        walked = press_on(table, way, length, Crowd(bases), shut)
    return (walked if dist(at, walked[-1]) >= _SHUFFLE else (at,)), False


def away(world: World, figure: Figure, threat: Point, length: int) -> Way:
    """The straight move, of a few tried, that puts most ground between it and a threat."""
    at, bases = figure.at, world.bases_near(figure, length + BASE)
    dx, dy = at[0] - threat[0], at[1] - threat[1]
    for x, y in ((dx, dy), (dx - dy, dy + dx), (dx + dy, dy - dx), (-dy, dx), (dy, -dx)):
        end = towards(at, (at[0] + x, at[1] + y), length - _ROUNDING)
        if _free(world, at, end, bases, world.shut):
            return at, end
    return (at,)


def _way(world: World, start: Point, goal: Point) -> Way:
    terrain = world.terrain
    first, last = _snapped(start), _snapped(goal)
    if terrain.clear(start, first) and terrain.clear(goal, last):
        way = terrain.way(first, last)
        if way and len(way) > 2 and terrain.clear(start, way[1]):
            return (start, *way[1:], goal)
    return terrain.way(start, goal) or (start, goal)


def _snapped(point: Point) -> Point:
    return round(point[0] / _LATTICE) * _LATTICE, round(point[1] / _LATTICE) * _LATTICE


def _cut(way: Way, length: int) -> Way:
    left = float(length)
    for index, (a, b) in enumerate(pairwise(way), 1):
        if (leg := dist(a, b)) > left:
            return (*way[:index], towards(a, b, left)) if left >= 1 else way[:index]
        left -= leg
    return way


def _free(world: World, a: Point, b: Point, bases: list[Point], shut: int) -> bool:
    return (
        world.terrain.clear(a, b)
        and not base_met(a, b, bases)
        and not (shut and world.board.doors_met(a, b) & shut)
    )
