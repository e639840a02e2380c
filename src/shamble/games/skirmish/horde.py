"""How zombies choose their prey, and close on it."""

from itertools import repeat
from math import dist, inf

from shamble.board.tabletop.measures import BASE, CONTACT, RADIUS
from shamble.board.tabletop.pressing import press_on
from shamble.board.tabletop.routes import Way, shortest_way
from shamble.board.tabletop.sliding import climb_ahead, follow
from shamble.core.referee import Referee
from shamble.engine.doors import Doors
from shamble.games.skirmish.events import Gait, Moved
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World


def prey_of(world: World, zombie: Figure) -> Figure | None:
    return world.nearest_in_sight(zombie, world.living)


def next_zombie(world: World) -> Figure:
    """The nearest to any soldier of those that have yet to act; of two as near, the older."""
    state = world.state
    if not state.ranked:
        spots = [state.figures[number].at for number in state.horde]
        distances = (map(dist, spots, repeat(person.at)) for person in world.living)
        nearest = map(min, zip(repeat(inf), *distances))
        ranks = sorted(zip(nearest, state.horde, strict=False), reverse=True)
        state.horde, state.ranked = [number for _, number in ranks], True
    return state.figures[state.horde.pop()]


def activate(world: World, zombie: Figure, referee: Referee) -> bool:
    """One zombie's move. Says whether it did anything."""
    length = world.pace(zombie)
    zombie.slowed = zombie.climbed = False
    prey = prey_of(world, zombie)
    if prey and dist(zombie.at, prey.at) <= CONTACT and world.touching(zombie.at, world.living):
        return False
    lure = prey.at if prey else world.state.gunfire.place
    if lure is None or (prey is None and dist(zombie.at, lure) <= CONTACT):
        return False
    table, shut = world.board, world.shut
    way = shortest_way(table, zombie.at, lure, world.pace(zombie)) or (zombie.at, lure)
    to_a_wall = len(way) > 2 or way[0] in table.climbs
    if to_a_wall and (climb := climb_ahead(table, way, world.bases_near(zombie, 6 * BASE))):
        return go(world, zombie, (zombie.at, climb[1]), "climb", referee)
    if shut and (door := _door_ahead(world, way)) is not None:
        world.doors.batter(zombie, door, referee)
        return True
    world.lift(zombie)
    walked = press_on(table, way, length, world.crowd, shut, hunting=prey is not None)
    world.set_down(zombie, walked[-1])
    if moved := len(walked) > 1:
        referee.tell(Moved(zombie, walked, "move"))
    return moved


def go(world: World, zombie: Figure, way: Way, gait: Gait, referee: Referee) -> bool:
    if len(way) < 2:
        return False
    world.move(zombie, way[-1])
    zombie.climbed = gait == "climb"
    referee.tell(Moved(zombie, way, gait))
    return True


def _door_ahead(world: World, way: Way) -> int | None:
    """The shut door that a zombie is up against, and that its way goes through."""
    table = world.board
    if not table.doors_near(way[0], BASE):
        return None
    return next(iter(world.doors_on(follow(table, way, RADIUS, (), 0), world.shut)), None)


class SkirmishDoors(Doors[World, Figure]):
    battering = "thumps on a door", "thump on doors"
