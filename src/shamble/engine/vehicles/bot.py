"""What any game's bots do with vehicles. Walking to one is left to the game's own bot."""

from collections.abc import Sequence
from fractions import Fraction

from shamble.core.actions import Action
from shamble.engine.goals import objective
from shamble.engine.state import F, P
from shamble.engine.vehicles import verbs
from shamble.engine.vehicles.garage import REACH
from shamble.engine.vehicles.journeys import worth_taking
from shamble.engine.vehicles.model import Vehicle
from shamble.engine.vehicles.odds import wreck_chance
from shamble.engine.vehicles.rams import rams_in_reach
from shamble.engine.world import World

# The rounds that a driver waits for stragglers, since anyone last got in.
_PATIENCE = 3
_WORTH_A_RAM = 3
_ACCEPTABLE_RISK = Fraction(1, 4)


def advice(world: World[F, P], figure: F) -> Action | None:
    """For one of the party. With none, it does whatever its game's bot would."""
    if figure.side != "party":
        return None
    goals, garage = objective(world, figure), world.garage
    wanted = worth_taking(world, goals)
    if (vehicle := garage.carrying(figure)) is None:
        action = _get_in(world, figure, wanted)
    elif vehicle is wanted:
        action = _travel(world, figure, vehicle, goals)
    else:
        action = _stay_or_go(world, figure, vehicle)
    return action if action and not world.game.plan_for(world, figure, action).objections else None


def _get_in(world: World[F, P], figure: F, wanted: Vehicle[P] | None) -> Action | None:
    for vehicle in world.garage.running():
        if world.garage.is_near(vehicle, figure, REACH):
            if vehicle is wanted and (lesson := _lesson(world, figure, vehicle)):
                return lesson
            if vehicle is wanted:
                is_of_use = vehicle.riders or not world.garage.bar_to_starting(figure, vehicle)
            else:
                is_free = not (vehicle.riders or verbs.bar_to_driving(world, figure, vehicle))
                is_of_use = is_free and _is_a_fight(world) and bool(_ram(world, figure, vehicle))
            if is_of_use:
                return Action(figure.id, verbs.BOARD, str(vehicle.id))
    return None


def _lesson(world: World[F, P], figure: F, vehicle: Vehicle[P]) -> Action | None:
    """The gaining of its skill, in a game that allows that, if nobody friendly has it."""
    ours = (each for each in world.living if each.side != "hostile")
    if not vehicle.skill or any(each.has_skill(vehicle.skill) for each in ours):
        return None
    return world.checks.lesson(figure, vehicle.skill, True)


def _travel(
    world: World[F, P], figure: F, vehicle: Vehicle[P], goals: Sequence[P]
) -> Action | None:
    garage = world.garage
    if (at_the_wheel := _at_the_wheel(world, vehicle)) is None:
        return _lesson(world, figure, vehicle) or Action(figure.id, verbs.LEAVE)
    if at_the_wheel is not figure or _should_wait(world, vehicle):
        return None
    way, _ = garage.roads.toward(vehicle.place, goals, world.shut)
    return garage.roads.bound_for(Action(figure.id, verbs.DRIVE), way[-1])


def _at_the_wheel(world: World[F, P], vehicle: Vehicle[P]) -> F | None:
    """The first of the party who got in and could start it. So a bot leaves a person to drive."""
    riders = (each for each in world.garage.riders(vehicle) if each.side == "party")
    return next((each for each in riders if not world.garage.bar_to_starting(each, vehicle)), None)


def _should_wait(world: World[F, P], vehicle: Vehicle[P]) -> bool:
    """For anyone who is on foot and not far behind, unless the vehicle won't last."""
    garage, kind = world.garage, world.garage.kind(vehicle)
    is_failing = 2 * vehicle.dents >= kind.hull and _is_swarmed(world, vehicle)
    if is_failing or world.state.round >= vehicle.boarded_in + _PATIENCE:
        return False
    ours = [each for each in world.living if each.side == "party" or each.following]
    behind = (each for each in ours if not (garage.carrying(each) or _is_out(world, each)))
    near = (each for each in behind if world.gap(each, (vehicle.place,)) <= 2 * kind.speed)
    return garage.free_seats(vehicle) > 0 and any(map(world.seen, near))


def _stay_or_go(world: World[F, P], figure: F, vehicle: Vehicle[P]) -> Action | None:
    """The vehicle is no use for getting anywhere now."""
    if _is_a_fight(world):
        if _at_the_wheel(world, vehicle) is figure and (ram := _ram(world, figure, vehicle)):
            return ram
    elif _is_out(world, figure):
        return None
    return None if _is_a_refuge(world, vehicle) else Action(figure.id, verbs.LEAVE)


def _is_a_refuge(world: World[F, P], vehicle: Vehicle[P]) -> bool:
    """To last, it is enough to sit in it. To defeat the foes, the party must go after them."""
    kind = world.scenario.goal.kind
    if kind == "last":
        return _keeps_the_post(world, vehicle.place)
    return kind == "defeat" and _is_swarmed(world, vehicle)


def _keeps_the_post(world: World[F, P], place: P) -> bool:
    overrun = world.scenario.goal.overrun
    return overrun is None or world.crosses(overrun.surroundings, (place, place))


def _is_out(world: World[F, P], figure: F) -> bool:
    """Whether it is in the goal's area, and that is where the party is heading."""
    return world.arrived(figure) and objective(world, figure) == world.way_out(figure)


def _is_a_fight(world: World[F, P]) -> bool:
    return world.scenario.goal.kind in ("defeat", "last")


def _is_swarmed(world: World[F, P], vehicle: Vehicle[P]) -> bool:
    return any(world.garage.is_near(vehicle, foe, REACH) for foe in world.known_foes())


def _ram(world: World[F, P], figure: F, vehicle: Vehicle[P]) -> Action | None:
    """The one that hits most, among those that hit enough and are unlikely to wreck it."""
    kind = world.garage.kind(vehicle)
    good = [
        each
        for each in rams_in_reach(world, vehicle)
        if each.victims >= _WORTH_A_RAM
        and wreck_chance(kind, vehicle.dents, each.victims) <= _ACCEPTABLE_RISK
        and _keeps_the_post(world, each.way[-1])
    ]
    best = max(good, key=lambda each: each.victims, default=None)
    return Action(figure.id, verbs.RAM, figures=(best.target.id,)) if best else None
