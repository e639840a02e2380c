"""Those who need no tactics: zombies, bystanders, and anyone who has noticed nothing."""

from math import dist

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import BASE
from shamble.core.referee import Referee
from shamble.engine import encounters
from shamble.games.czft import combat
from shamble.games.czft.characters import can_wield
from shamble.games.czft.events import Did
from shamble.games.czft.movement import at_heel, doors_on, furthest, go, join
from shamble.games.czft.state import Figure
from shamble.games.czft.travel import away, stride
from shamble.games.czft.world import World


def activate(world: World, figure: Figure, prey: Figure | None, referee: Referee) -> bool:
    """A whole activation, and whether it did anything. `prey` is the nearest enemy that it sees."""
    if figure.side == "bystander":
        return _shelter(world, figure, referee)
    if prey is None:
        return _investigate(world, figure, referee)
    if not world.within_reach(figure, prey):
        acted = _approach(world, figure, prey.at, furthest(world, figure), referee)
        if not (world.state.now.moved and world.within_reach(figure, prey)):
            return acted
    usable = (arm for arm in figure.arms if can_wield(figure, world.weapons[arm.name]))
    arm = next((arm for arm in usable if not arm.calibre), None)
    melee = combat.close_in(world, figure, arm, prey)
    combat.strike(world, melee, combat.blow_in(world, melee), referee)
    return True


def _investigate(world: World, figure: Figure, referee: Referee) -> bool:
    if figure.lure and dist(figure.at, figure.lure) <= world.reach:
        figure.lure = None
    length = furthest(world, figure, run=False)
    return figure.lure is not None and _approach(world, figure, figure.lure, length, referee)


def _shelter(world: World, figure: Figure, referee: Referee) -> bool:
    length, leader = furthest(world, figure), _leader(world, figure, referee)
    if leader:
        if (exit := world.scenario.goal.area) and world.arrived(leader):
            acted = _approach(world, figure, world.terrain.spots(exit)[0], length, referee)
        else:
            close = at_heel(world, figure, leader)
            acted = not close and _approach(world, figure, leader.at, length, referee)
        if world.arrived(figure):
            referee.tell(Did(figure, "rescue"))
            world.depart(figure, "rescued")
        return acted
    free = figure.alert and figure.held_by is None and not world.state.now.moved
    threats = world.enemies_in_sight(figure, 1) if free else []
    way = away(world, figure, threats[0].at, length) if threats else ()
    go(world, figure, way, referee)
    return len(way) > 1


def _leader(world: World, figure: Figure, referee: Referee) -> Figure | None:
    """It follows whoever of the party is beside it or, if its leader falls, the nearest."""
    if leader := world.figures.get(figure.leader or 0):
        return leader
    near = (each for each in world.party() if figure.following or world.within_reach(figure, each))
    if leader := min(near, key=lambda each: dist(figure.at, each.at), default=None):
        join(figure, leader, referee)
    return leader


def _approach(world: World, figure: Figure, goal: Point, length: int, referee: Referee) -> bool:
    if figure.held_by is not None or world.state.now.moved:
        return False
    shut = world.shut if figure.side == "zombie" else 0
    way, climb = stride(world, figure, goal, length, shut)
    if len(way) > 1:
        go(world, figure, way, referee, climb)
        return True
    doors = doors_on(world, stride(world, figure, goal, 2 * BASE)[0]) if shut else []
    if doors and referee.roll(world.rules.door_breaks, "door", figure.id) == 1:
        world.set_door(doors[0], "broken")
        referee.tell(Did(figure, "break"))
        encounters.look(world, referee)
    elif doors:
        referee.tell(Did(figure, "batter"))
    return bool(doors)
