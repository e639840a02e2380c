"""What one of the party can do with a vehicle, and how it is offered."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from shamble.core.actions import Action, Candidate, FiguresSlot, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan, do_nothing
from shamble.engine.menu import Menu
from shamble.engine.state import F, P
from shamble.engine.vehicles import riding
from shamble.engine.vehicles.driving import Drive
from shamble.engine.vehicles.garage import REACH
from shamble.engine.vehicles.model import Vehicle
from shamble.engine.vehicles.rams import rams_in_reach, way_through
from shamble.engine.verbs import Verb, number, objections
from shamble.engine.world import World

# A kit game may have its own "drive" or "ram".
BOARD, LEAVE, DRIVE, RAM = "vehicle board", "vehicle leave", "vehicle drive", "vehicle ram"

_ON_FOOT = frozenset({"move", "climb", "charge"})


def _board(world: World[F, P], figure: F, action: Action) -> Plan:
    """It is free, so that nobody is left behind only because the driver's turn came first."""
    garage = world.garage
    if (vehicle := garage.numbered(number(action, "vehicle"))) is None:
        raise IllegalMoveError("There is no such vehicle.")
    reasons = objections(
        (vehicle.wrecked, f"{vehicle.subject} is wrecked."),
        (garage.carrying(figure), f"{figure.name} is in a vehicle already."),
        (not garage.is_near(vehicle, figure, REACH), f"{figure.name} isn't at {vehicle.title}."),
        (garage.free_seats(vehicle) <= 0, f"{vehicle.subject} is full."),
    )
    return Plan(partial(riding.board, world, vehicle, [figure]), reasons, free=True)


def _leave(world: World[F, P], figure: F, action: Action) -> Plan:
    resolve = partial(riding.alight, world, _vehicle_of(world, figure), [figure])
    return world.game.as_action(world, figure, Plan(resolve, []))


def _drive(world: World[F, P], figure: F, action: Action) -> Plan:
    """Toward a place, as far as one drive goes."""
    vehicle, roads = _vehicle_of(world, figure), world.garage.roads
    if (goal := roads.destination(action)) is None:
        raise IllegalMoveError("Choose a place on the map.")
    if goal == vehicle.place:
        raise IllegalMoveError(f"{vehicle.subject} is there already.")
    if len(way := roads.way(vehicle.place, goal, world.shut)) < 2:
        reason = "It climbs nothing, and fits through no door but an open gate."
        raise IllegalMoveError(f"{vehicle.subject} can't get there. {reason}")
    return _planned(Drive(world, figure, vehicle, way))


def _ram(world: World[F, P], figure: F, action: Action) -> Plan:
    vehicle = _vehicle_of(world, figure)
    foe = world.only_target(figure, action, "Choose one foe.")
    if foe not in world.foes() or not (way := way_through(world, vehicle, foe)):
        raise IllegalMoveError(f"{vehicle.subject} can't ram that in one drive.")
    return _planned(Drive(world, figure, vehicle, way))


def _vehicle_of(world: World[F, P], figure: F) -> Vehicle[P]:
    if (vehicle := world.garage.carrying(figure)) is None:
        raise IllegalMoveError(f"{figure.name} isn't in a vehicle.")
    return vehicle


def _planned(drive: Drive[F, P]) -> Plan:
    world, figure = drive.world, drive.figure
    plan = Plan(drive.resolve, _bars(world, figure, drive.vehicle), drive.preview, waivable=True)
    plan.label = lambda: _label(len(drive.known_victims()))
    return world.game.as_action(world, figure, plan)


def _label(victims: int) -> str:
    return f"\N{MULTIPLICATION SIGN}{victims}"


def _bars(world: World[F, P], figure: F, vehicle: Vehicle[P]) -> list[str]:
    bar = world.garage.bar_to_starting(figure, vehicle)
    # Where the party moves freely, an action by one whose turn is spent waits for the next round.
    is_put_off = world.game.moves_freely(world) and not world.yet_to_act(figure)
    driven = vehicle.driven_in == world.state.round and not is_put_off
    return objections((bar, bar), (driven, f"{vehicle.subject} has been driven this round."))


def bar_to_driving(world: World[F, P], figure: F, vehicle: Vehicle[P]) -> str:
    """Why a rider can't drive anywhere now. Empty if it can."""
    plan = Plan(do_nothing, _bars(world, figure, vehicle))
    return next(iter(world.game.as_action(world, figure, plan).objections), "")


VERBS: dict[str, Verb] = {BOARD: _board, LEAVE: _leave, DRIVE: _drive, RAM: _ram}


def with_vehicles(menu: Menu[Any, Any], offers: Sequence[Offer]) -> list[Offer]:
    """A game's offers to a figure. A rider has the vehicle's in place of those for walking."""
    world, figure = menu.world, menu.figure
    if (vehicle := world.garage.carrying(figure)) is None:
        return [*_boarding(menu), *offers]
    seated = [each for each in offers if each.action.verb not in _ON_FOOT]
    if not world.game.is_up(world, figure):
        return seated
    leave = menu.offer(LEAVE, "Get out", "leave", f"Of {vehicle.title}")
    driving = list(_driving(menu, vehicle))
    if driving[0].objection:
        return [*seated[:1], *driving, leave, *seated[1:]]
    return [*driving, *seated[:1], leave, *seated[1:]]


def _boarding(menu: Menu[World[F, P], F]) -> Iterator[Offer]:
    world = menu.world
    for vehicle in world.garage.running():
        if world.garage.is_near(vehicle, menu.figure, REACH):
            hint = f"{vehicle.subject}. It takes no turn"
            offer = menu.offer(BOARD, "Get in", "board", hint, str(vehicle.id))
            yield replace(offer, free=True, at=world.point(vehicle.place))


def _driving(menu: Menu[World[F, P], F], vehicle: Vehicle[P]) -> Iterator[Offer]:
    world, figure, garage = menu.world, menu.figure, menu.world.garage
    speed, bar = garage.kind(vehicle).speed, bar_to_driving(world, figure, vehicle)
    if not bar and (rams := rams_in_reach(world, vehicle)):
        slot = FiguresSlot([Candidate(each.target.id, _label(each.victims)) for each in rams])
        yield Offer(menu.action(RAM), "Ram", "ram", "Tap a foe", (slot,))
    driver, hint = garage.driver_for(figure, vehicle), world.book.house.vocabulary.span(speed)
    if driver and driver is not figure:
        hint = f"{driver.name} drives {hint}"
    ground = garage.roads.slot(vehicle.place, 0 if bar else speed, world.shut)
    yield Offer(menu.action(DRIVE), "Drive", "drive", hint, (ground,), bar)
