"""How zombies choose their prey, and close on it."""

from itertools import islice, pairwise
from math import dist

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import BASE, CONTACT, RADIUS
from shamble.board.tabletop.routes import Way, shortest_way, way_among
from shamble.board.tabletop.sliding import climb_ahead, follow, press_on
from shamble.board.tabletop.spots import spots_touching
from shamble.core.referee import Referee
from shamble.games.skirmish.events import Did, Gait, Moved
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World

# A zombie looks no harder than this for a way round the crowd to a gap beside its prey.
_LEGS_TRIED = 80


def prey_of(world: World, zombie: Figure) -> Figure | None:
    return next(world.in_sight(zombie, world.living), None)


def next_zombie(world: World) -> Figure:
    """The nearest to any soldier of those that have yet to act; of two as near, the older."""
    state, soldiers = world.state, [person.at for person in world.living]

    def nearness(number: int) -> tuple[float, int]:
        at = state.figures[number].at
        return min([dist(at, soldier) for soldier in soldiers], default=0), number

    if not state.ranked:
        state.horde.sort(key=nearness, reverse=True)
        state.ranked = True
    return state.figures[state.horde.pop()]


def activate(world: World, zombie: Figure, referee: Referee) -> bool:
    """One zombie's move. Says whether it did anything."""
    length = world.pace(zombie)
    zombie.slowed = zombie.climbed = False
    if world.touching(zombie.at, world.living):
        return False
    prey = prey_of(world, zombie)
    lure = prey.at if prey else world.state.gunfire
    if lure is None or (prey is None and dist(zombie.at, lure) <= CONTACT):
        return False
    table, bases = world.board, world.bases_near(zombie, length + 3 * BASE)
    way = shortest_way(table, zombie.at, lure, world.pace(zombie)) or (zombie.at, lure)
    if climb := climb_ahead(table, way, bases):
        return go(zombie, (zombie.at, climb[1]), "climb", referee)
    if (door := _door_ahead(world, way)) is not None:
        batter(world, zombie, door, referee)
        return True
    walked = press_on(table, way, length, bases, world.shut)
    if prey and dist(walked[-1], lure) > CONTACT and dist(zombie.at, lure) <= length + BASE:
        walked = _way_to_a_gap(world, zombie, lure, length, bases) or walked
    return go(zombie, walked, "move", referee)


def go(zombie: Figure, way: Way, gait: Gait, referee: Referee) -> bool:
    if len(way) < 2:
        return False
    zombie.at, zombie.climbed = way[-1], gait == "climb"
    referee.tell(Moved(zombie, way, gait))
    return True


def _way_to_a_gap(
    world: World, zombie: Figure, prey: Point, length: int, bases: list[Point]
) -> Way | None:
    table = world.board
    for spot in islice(spots_touching(table, prey, zombie.at, bases, world.shut), 2):
        way = way_among(table, zombie.at, spot, bases, length, _LEGS_TRIED)
        if way and follow(table, way, length, bases, world.shut)[-1] == spot:
            return way
    return None


def _door_ahead(world: World, way: Way) -> int | None:
    """The shut door that a zombie is up against, and that its way goes through."""
    table = world.board
    if not world.shut or not table.doors_near(way[0], BASE):
        return None
    for a, b in pairwise(follow(table, way, RADIUS, (), 0)):
        if doors := table.doors_met(a, b) & world.shut:
            return doors.bit_length() - 1
    return None


def batter(world: World, zombie: Figure, door: int, referee: Referee) -> None:
    if referee.roll(world.rules.door_breaks, "door", zombie.id) == 1:
        world.set_door(door, "broken")
        referee.tell(Did(zombie, "break"))
    else:
        referee.tell(Did(zombie, "batter"))
