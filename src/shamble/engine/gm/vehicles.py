"""The GM's tools for vehicles. One that acts on a vehicle has its id in place of a figure's."""

from collections.abc import Callable, Iterator
from typing import Any

from shamble.board.tabletop.measures import heading
from shamble.core.actions import Action, Choice, ChoiceSlot, Offer, Slot, SpotSlot
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import MOST_VEHICLES
from shamble.core.names import capital, counted, with_article
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.core.ruleset import NOBODY
from shamble.engine.gm.placing import site_of
from shamble.engine.gm.reading import chosen
from shamble.engine.gm.telling import tell
from shamble.engine.state import F, P
from shamble.engine.vehicles import damage, riding
from shamble.engine.vehicles.garage import unseat
from shamble.engine.vehicles.model import Parked, Vehicle
from shamble.engine.world import World


def adding(world: World[F, Any], where: SpotSlot) -> Offer:
    slots = ChoiceSlot(_kinds(world)), where
    return Offer(Action(NOBODY, "add vehicle"), "Add a vehicle", "car", "", slots, free=True)


def offers(world: World[F, P], vehicle: Vehicle[P]) -> Iterator[Offer]:
    def tool(verb: str, label: str, icon: str, *slots: Slot) -> Offer:
        return Offer(Action(vehicle.id, f"{verb} vehicle"), label, icon, slots=slots, free=True)

    yield tool("move", "Move", "move", SpotSlot("Where to", world.point(vehicle.place)))
    if vehicle.dents:
        yield tool("repair", "Repair", "heal")
    if not vehicle.wrecked:
        if vehicle.key or vehicle.skill:
            yield tool("start", "Let anyone drive", "key")
        yield tool("dent", "Dent", "force")
        yield tool("wreck", "Wreck", "skull")
    yield tool("remove", "Remove", "trash")


def _kinds(world: World[F, Any]) -> list[Choice]:
    kinds = world.garage.kinds.items()
    return [Choice(name, capital(name), counted(kind.seats, "seat")) for name, kind in kinds]


def _add(world: World[F, P], action: Action) -> Plan:
    kind, place = chosen(action, _kinds(world), "vehicle").value, site_of(world, action).place
    if len(world.state.vehicles) >= MOST_VEHICLES:
        raise IllegalMoveError(f"A map holds {MOST_VEHICLES} vehicles at most.")

    def resolve(referee: Referee) -> None:
        riding.park(world, Parked(kind=kind, at=(0, 0)), place)
        tell(referee, f"The GM adds {with_article(kind)}.")

    return Plan(
        resolve, [], lambda: Preview(f"Add {with_article(kind)}", blast=[world.point(place)])
    )


def _move(world: World[F, P], action: Action) -> Plan:
    """It takes its riders along, and rams nobody."""
    vehicle = _vehicle(world, action)
    place = world.garage.parking(site_of(world, action).place)
    line = [world.point(vehicle.place), world.point(place)]

    def resolve(referee: Referee) -> None:
        if place != vehicle.place:
            vehicle.place, vehicle.angle = place, heading(*line)
        riding.seat(world, vehicle, referee)
        tell(referee, f"The GM moves {vehicle.title}.")

    return Plan(resolve, [], lambda: Preview(f"Move {vehicle.title}", path=line))


def _repair(world: World[F, P], vehicle: Vehicle[P], referee: Referee) -> None:
    vehicle.dents, vehicle.wrecked = 0, False
    tell(referee, f"The GM repairs {vehicle.title}.")


def _start(world: World[F, P], vehicle: Vehicle[P], referee: Referee) -> None:
    vehicle.key = vehicle.skill = ""
    tell(referee, f"The GM rules that anyone can drive {vehicle.title}.")


def _dent(world: World[F, P], vehicle: Vehicle[P], referee: Referee) -> None:
    vehicle.dents += 1
    tell(referee, f"The GM dents {vehicle.title}.")
    damage.tell_of_dents(world, vehicle, referee)


def _wreck(world: World[F, P], vehicle: Vehicle[P], referee: Referee) -> None:
    tell(referee, f"The GM wrecks {vehicle.title}.")
    damage.crash(world, vehicle, referee)


def _remove(world: World[F, P], vehicle: Vehicle[P], referee: Referee) -> None:
    for rider in world.garage.riders(vehicle):
        unseat(vehicle, rider)
    world.state.vehicles.remove(vehicle)
    tell(referee, f"The GM removes {vehicle.title}.")


def _vehicle(world: World[F, P], action: Action) -> Vehicle[P]:
    if (vehicle := world.garage.numbered(action.figure)) is None:
        raise IllegalMoveError("There is no such vehicle.")
    return vehicle


def _at_once(
    change: Callable[[World[Any, Any], Vehicle[Any], Referee], None], even_a_wreck: bool = False
) -> Callable[[World[Any, Any], Action], Plan]:
    """The tool for a change that has nothing to choose."""

    def tool(world: World[Any, Any], action: Action) -> Plan:
        if (vehicle := _vehicle(world, action)).wrecked and not even_a_wreck:
            raise IllegalMoveError(f"{vehicle.subject} is wrecked.")
        return Plan(lambda referee: change(world, vehicle, referee), [])

    return tool


TOOLS: dict[str, Callable[[World[Any, Any], Action], Plan]] = {
    "add vehicle": _add,
    "move vehicle": _move,
    "repair vehicle": _at_once(_repair, even_a_wreck=True),
    "start vehicle": _at_once(_start),
    "dent vehicle": _at_once(_dent),
    "wreck vehicle": _at_once(_wreck),
    "remove vehicle": _at_once(_remove, even_a_wreck=True),
}
