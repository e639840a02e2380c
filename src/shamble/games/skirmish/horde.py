"""How zombies choose their prey, and close on it."""

from collections.abc import Iterator
from functools import partial
from itertools import repeat
from math import dist, inf
from types import MappingProxyType

from shamble.games.skirmish.combat import grab_at, within_grasp
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.world import World
from shamble.kit import Action, IllegalMoveError, Offer, PathSlot, Plan, Preview, Referee
from shamble.kit.engine import Doors, Moved, ZombieVerbs, objections
from shamble.kit.tabletop import (
    BASE,
    CONTACT,
    RADIUS,
    Way,
    climb_ahead,
    follow,
    ground_within,
    inches,
    length_of,
    press_on,
    shortest_way,
    way_among,
)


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
    zombie.climbed = False
    if not length or world.prey_in_range(zombie):
        return False
    prey = prey_of(world, zombie)
    if prey and dist(zombie.at, prey.at) <= CONTACT and world.touching(zombie.at, world.living):
        return False
    lure = prey.at if prey else world.state.gunfire.place
    if lure is None or (prey is None and dist(zombie.at, lure) <= CONTACT):
        return False
    table, shut = world.board, world.shut
    way = shortest_way(table, zombie.at, lure, length) or (zombie.at, lure)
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
        world.note_walk(zombie, walked)
    return moved


def go(world: World, zombie: Figure, way: Way, gait: str, referee: Referee) -> bool:
    if len(way) < 2:
        return False
    zombie.climbed = gait == "climb"
    world.walk(zombie, way, referee, gait)
    return True


def _door_ahead(world: World, way: Way) -> int | None:
    """The shut door that a zombie is up against, and that its way goes through."""
    if not world.board.doors_near(way[0], BASE):
        return None
    return next(iter(world.doors_ahead(way, RADIUS, world.shut)), None)


class SkirmishDoors(Doors[World, Figure]):
    battering = "thumps on a door", "thump on doors"


class SkirmishZombie(ZombieVerbs[World, Figure]):
    """By hand, it has two turns a round: its move, and its grab."""

    attacks = MappingProxyType({"attack": "Grab"})

    def move_offers(self) -> Iterator[Offer]:
        if not self._held():
            pace = self.world.pace(self.zombie)
            ground = PathSlot(ground_within(self.world.board, self.zombie.at, pace, pace)[0], [])
            yield Offer(Action(self.zombie.id, "move"), "Move", "move", inches(pace), (ground,))

    def move(self, action: Action) -> Plan:
        """As far toward the last point of the path as one move goes."""
        world, zombie = self.world, self.zombie
        table, start, pace = world.board, zombie.at, world.pace(zombie)
        if not action.path or action.path[-1] not in table.surface:
            raise IllegalMoveError("Pick a spot on the table.")
        aim = table.centres.nearest(action.path[-1])
        bases = world.bases_near(zombie, pace + 3 * BASE)
        way = way_among(table, start, aim, bases, pace) or shortest_way(table, start, aim, pace)
        if climb := way and climb_ahead(table, way, bases):
            way = start, climb[1]
        else:
            way = follow(table, way or (start, aim), pace, bases, world.shut)
        tape = inches(length_of(way))

        def resolve(referee: Referee) -> None:
            go(world, zombie, way, "climb" if climb else "move", referee)

        preview = Preview("Climb over" if climb else f"Move {tape}", path=way, tape=tape)
        return Plan(resolve, self._held(), lambda: preview, waivable=True)

    def attack(self, prey: Figure, verb: str, modifier: int) -> Plan:
        world, zombie = self.world, self.zombie
        reasons = objections(
            (world.state.phase is Phase.MOVE, "Grabs come after everyone has moved."),
            (prey not in within_grasp(world, zombie), f"It can't reach {prey.name}."),
        )
        return Plan(partial(grab_at, world, zombie, prey, ruling=modifier), reasons, waivable=True)

    def batter(self, door: int) -> Plan:
        plan, near = super().batter(door), self.world.board.doors_near(self.zombie.at, BASE)
        plan.objections += objections((door not in near, "It isn't at that door.")) + self._held()
        return plan

    def _held(self) -> list[str]:
        world = self.world
        held = world.state.phase is not Phase.MOVE or world.touching(self.zombie.at, world.living)
        return objections((held, "It is in a fight, and can't move."))
