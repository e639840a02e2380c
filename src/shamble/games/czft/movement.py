"""How far a figure can go, by which way, and what comes of going."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from shamble.games.czft.characters import capacity, lame, load
from shamble.games.czft.senses import sneak
from shamble.games.czft.state import Figure, Gait, Stance
from shamble.games.czft.terrain import METRE, points, taped
from shamble.games.czft.world import World
from shamble.kit import Referee
from shamble.kit.showing import Point
from shamble.kit.tabletop import (
    BASE,
    Crowd,
    Wall,
    Way,
    base_met,
    climb_ahead,
    follow,
    free_spots,
    heading,
    landings,
    length_of,
    press_on,
    rest_of,
    shortest_way,
    towards,
    way_among,
)

CLIMBING_ROOM = 6 * BASE
"""No base further off than this can be in the way of a climb."""
_LOOKING_FOR_ROOM = points(2)
_AT_HEEL = points(3)
# Ways are planned between the points of a lattice, so that most have been planned before.
_LATTICE = 200
_SHUFFLE = 20
ROUNDING = 3
"""A move falls this much short, so that rounding can't make it too long."""


def overloaded(world: World, figure: Figure) -> bool:
    carried = load(world.rules, world.weapons, figure.profile, figure.arms)
    return carried > capacity(world.rules, figure.scores)


def furthest(world: World, figure: Figure, run: bool = True) -> int:
    """Its longest move, in points. It gets up to make it, if it may still change its stance."""
    stance = figure.stance if world.state.now.shifted and world.is_up(figure) else "standing"
    speed, paces = world.rules.roles[figure.kind].speed, world.paces(figure)
    if stance == "prone" or lame(figure):
        most = paces.crawl if run else min(paces.crawl, paces.walk)
    elif (
        (figure.undead and not speed)
        or not run
        or stance == "crouched"
        or overloaded(world, figure)
    ):
        most = paces.walk
    else:
        most = points(speed) + 1 if speed else paces.run
    if speed:
        most = min(most, points(speed) + 1)
    if figure.statuses:
        # The point to spare is kept, unless it can't move at all.
        most = world.book.limited(figure, most - 1, METRE)
        return most and most + 1
    return most


def can_climb(world: World, figure: Figure, landing: Point) -> bool:
    if figure.statuses and world.book.bar_to_moving(figure):
        return not lame(figure) and dist(figure.at, landing) <= furthest(world, figure)
    return not lame(figure)


def pace(world: World, figure: Figure, length: int) -> tuple[Gait, Stance]:
    """The gait of a move of this length, and the stance that it leaves the figure in."""
    if not length:
        return "", figure.stance
    paces = world.paces(figure)
    if figure.stance == "prone" and (length <= paces.crawl or lame(figure)):
        return "crawled", "prone"
    if length <= paces.walk:
        return "walked", "standing" if figure.stance == "standing" else "crouched"
    return "ran", "standing"


def route(world: World, figure: Figure, stops: Sequence[Point], most: int = 0) -> tuple[Way, str]:
    """The shortest way by these stops, and what is wrong with it. One too long is still whole."""
    table, most = world.board, most or furthest(world, figure)
    bases = world.bases_near(figure, most + 2 * BASE)
    way: Way = (figure.at,)
    for stop in stops:
        here = way[-1]
        if stop == here:
            continue
        if (
            stop in table.centres
            and world.terrain.clear(here, stop)
            and not base_met(here, stop, bases)
        ):
            way += (stop,)
            continue
        if stop not in table.centres or not table.fits(stop) or base_met(stop, stop, bases):
            return (), "There is no room to stand there."
        if (leg := way_among(table, here, stop, bases, most + BASE)) is None:
            return (), "The way is blocked."
        way += leg[1:]
    if lock := world.lock_on(way):
        return way, lock
    if (length := length_of(way)) > most:
        return way, f"Too far: that is {taped(length)}, and {figure.name} can go {taped(most)}."
    return way, ""


def toward(world: World, figure: Figure, point: Point, most: int = 0) -> tuple[Way, Way]:
    """The allowed move that best makes for a point, and what is then left of the way."""
    table, most = world.board, most or furthest(world, figure)
    bases = world.bases_near(figure, most + 2 * BASE)
    point = table.centres.nearest(point)
    goal = next(free_spots(table, point, bases, 0, _LOOKING_FOR_ROOM), point)
    whole = (
        way_among(table, figure.at, goal, bases, most + 4 * BASE)
        or shortest_way(table, figure.at, goal)
        or (figure.at, goal)
    )
    walked = follow(table, whole, most, bases, world.locked)
    return walked, rest_of(whole, walked)


def climbs(world: World, figure: Figure) -> list[tuple[Wall, Point]]:
    """What it is near enough to climb, and where it would come down."""
    near = landings(world.board, figure.at, world.bases_near(figure, CLIMBING_ROOM))
    return [(wall, landing) for wall, landing in near if can_climb(world, figure, landing)]


def go(
    world: World,
    figure: Figure,
    way: Way,
    referee: Referee,
    climb: bool = False,
    modifier: int = 0,
    told: bool = True,
    sneaks: bool = True,
) -> None:
    """A part of a longer move isn't `told` in words, and only the first part `sneaks`."""
    now = world.state.now
    now.moved = True
    if len(way := world.unobstructed(figure, way, referee)) < 2:
        return
    gait, stance = pace(world, figure, length_of(way))
    if climb:
        gait, stance = "walked", figure.stance
    now.shifted |= stance != figure.stance
    figure.facing = heading(way[-2], way[-1])
    figure.gait, figure.stance, figure.held_by = gait, stance, None
    world.let_go(figure)
    world.walk(figure, way, referee, "climb" if climb else gait if told else "onward")
    if sneaks:
        sneak(world, figure, modifier, referee)
    if figure.side == "party":
        gather(world, figure, referee)


def gather(world: World, figure: Figure, referee: Referee) -> None:
    """The prize and bystanders come along with whoever stops beside them."""
    world.prize.pick_up(figure, referee)
    for bystander in world.side("bystander"):
        if bystander.leader not in world.figures and world.within_reach(figure, bystander):
            world.npc(bystander, referee).join(figure)


def at_heel(world: World, follower: Figure, leader: Figure) -> bool:
    return dist(follower.at, leader.at) <= _AT_HEEL and world.sees(follower, leader)


# Finding the way, for any figure that a person isn't steering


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
    length, shut = length - ROUNDING, shut | world.locked
    walked = _cut(way, length)
    if figure.living and world.lock_on(walked):
        # They queue, since two who pressed up to the door would wedge each other in it.
        walked = follow(table, way, length, bases, shut)
    elif not all(_free(world, a, b, bases, shut) for a, b in pairwise(walked)):
        walked = press_on(table, way, length, Crowd(bases), shut)
    return (walked if dist(at, walked[-1]) >= _SHUFFLE else (at,)), False


def lock_toward(world: World, figure: Figure, goal: Point) -> int | None:
    """The locked door that it has come up to, on its way to a goal."""
    if not (world.locked and world.doors_at(figure)):
        return None
    return world.lock_ahead(figure, _way(world, figure.at, goal))


def away(world: World, figure: Figure, threat: Point, length: int) -> Way:
    """The straight move, of a few tried, that puts most ground between it and a threat."""
    at, bases = figure.at, world.bases_near(figure, length + BASE)
    dx, dy = at[0] - threat[0], at[1] - threat[1]
    for x, y in ((dx, dy), (dx - dy, dy + dx), (dx + dy, dy - dx), (-dy, dx), (dy, -dx)):
        end = towards(at, (at[0] + x, at[1] + y), length - ROUNDING)
        if _free(world, at, end, bases, world.shut):
            return at, end
    return (at,)


def _way(world: World, start: Point, goal: Point) -> Way:
    terrain = world.terrain
    first, last = _snapped(start), _snapped(goal)
    if terrain.clear(start, first) and terrain.clear(goal, last):
        way = terrain.way(first, last)
        # The lattice may have moved an end of the way to the wrong side of a locked door.
        if way and len(way) > 2 and terrain.clear(start, way[1]) and not world.lock_on(way):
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
