"""Friends, hostiles and bystanders, who run themselves by the soldiers' rules."""

from collections.abc import Sequence
from itertools import islice
from math import dist, tau

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import BASE, CONTACT, INCH, bearing, length_of
from shamble.core.referee import Referee
from shamble.games.skirmish import combat
from shamble.games.skirmish.arrivals import listen
from shamble.games.skirmish.attacks import kill_chance
from shamble.games.skirmish.events import Did
from shamble.games.skirmish.footing import Footing
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.tactics.errands import make_for
from shamble.games.skirmish.verbs import plan_for
from shamble.games.skirmish.verbs.moves import walk
from shamble.games.skirmish.world import World

# How near a soldier must come for a bystander to follow, and how near followers then keep.
_BESIDE, _AT_HEEL = BASE + INCH, BASE + 3 * INCH
_TARGETS_WEIGHED = 4
_WAYS_TO_FLEE = 8


def activate(world: World, figure: Figure, referee: Referee) -> bool:
    """One person's fire or move, and whether they did anything."""
    _fall_in(world, figure, referee)
    if not figure.held:
        (_fight if figure.weapon else _scurry)(world, figure, referee)
    end_turn(world, figure, referee)
    return figure.moved or figure.shots > 0


def end_turn(world: World, figure: Figure, referee: Referee) -> None:
    figure.slowed = False
    if figure.shots and not world.rules.noise_per_shot:
        listen(world, figure, referee)
    if figure.side == "bystander" and figure.following and world.arrived(figure):
        referee.tell(Did(figure, "rescued"))
        world.depart(figure, "rescued")


def fight_back(world: World, figure: Figure, referee: Referee) -> bool:
    """Anyone armed strikes in melee as a soldier does."""
    zombies = world.zombies_touching(figure.at) if figure.weapon else []
    if zombies:
        combat.strike(world, figure, zombies[0], referee)
    return bool(zombies)


def _fall_in(world: World, figure: Figure, referee: Referee) -> None:
    """A bystander follows once a soldier is beside them, and a friend once one is in sight."""
    if figure.following or figure.side == "hostile":
        return
    soldier = next(world.in_sight(figure, world.party()), None)
    if soldier and (figure.side == "friend" or dist(figure.at, soldier.at) <= _BESIDE):
        figure.following = True
        world.note_progress()
        referee.tell(Did(figure, "follow"))


def _fight(world: World, figure: Figure, referee: Referee) -> None:
    if _fire(world, figure, referee):
        return
    if figure.following:
        _keep_up(world, figure, referee)
    elif figure.side == "hostile":
        prey = next(world.in_sight(figure, world.party()), None)
        if lure := prey.at if prey else world.state.gunfire.place:
            _make_for(world, figure, lure, referee)
    if not figure.spent:
        _fire(world, figure, referee)


def _fire(world: World, figure: Figure, referee: Referee) -> bool:
    """Every shot that is left, each at the likeliest kill in range. Nobody fires out of a grip."""
    within = world.weapon(figure).range * INCH + BASE
    while world.shots_left(figure) > 0 and not world.zombies_touching(figure.at):
        nearest = islice(combat.targets(world, figure), _TARGETS_WEIGHED)
        shots = [pair for pair in nearest if dist(figure.at, pair[0].at) <= within]
        if not shots:
            break
        target, _ = max(shots, key=lambda pair: kill_chance(pair[1]))
        combat.shoot(world, figure, target, referee)
    return figure.shots > 0


def _scurry(world: World, figure: Figure, referee: Referee) -> None:
    """One who is alone runs from any threat within a move. A follower trusts the party."""
    reach = world.rules.zombie_move * INCH + CONTACT
    near = [each for each in world.enemies(figure.side) if dist(each.at, figure.at) <= reach]
    way_out = world.exit.nearest(figure.at, INCH // 2) if world.exit else None
    if figure.following and way_out and dist(figure.at, way_out) <= world.strides(figure)[1]:
        _make_for(world, figure, way_out, referee)
    elif figure.following:
        _keep_up(world, figure, referee)
    if not figure.moved and (threats := list(world.in_sight(figure, near))):
        _flee(world, figure, threats, referee)


def _flee(world: World, figure: Figure, threats: Sequence[Figure], referee: Referee) -> None:
    footing = Footing(world, figure)
    turns = (tau * number / _WAYS_TO_FLEE for number in range(_WAYS_TO_FLEE))
    aims = (bearing(figure.at, angle, footing.sprint) for angle in turns)
    ways = [(figure.at,), *(footing.along((figure.at, aim), footing.sprint) for aim in aims)]
    best = max(ways, key=lambda way: min(dist(way[-1], each.at) for each in threats))
    if length_of(best):
        walk(world, figure, best).resolve(referee)


def _keep_up(world: World, figure: Figure, referee: Referee) -> None:
    leader = min(world.party(), key=lambda each: dist(figure.at, each.at), default=None)
    if leader and (dist(figure.at, leader.at) > _AT_HEEL or not world.sees(figure, leader)):
        _make_for(world, figure, leader.at, referee)


def _make_for(world: World, figure: Figure, goal: Point, referee: Referee) -> None:
    if action := make_for(world, figure, goal, lambda world, at: 0):
        plan = plan_for(world, figure, action)
        if not plan.objections:
            plan.resolve(referee)
