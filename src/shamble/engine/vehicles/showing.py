"""How a vehicle looks and reads. Every vehicle is known to all, as the map is."""

from collections.abc import Iterator

from shamble.core.names import capital, counted, listed
from shamble.core.views import Counter, Gauge, Sheet, VehicleView
from shamble.engine.state import F, P
from shamble.engine.vehicles.model import Vehicle
from shamble.engine.world import World


def counter_of(world: World[F, P], vehicle: Vehicle[P]) -> Counter:
    kind, at = world.garage.kind(vehicle), world.point(vehicle.place)
    marks = (
        ["wrecked"] if vehicle.wrecked else ["damaged"] if 2 * vehicle.dents >= kind.hull else []
    )
    name = capital(vehicle.name or vehicle.kind)
    return Counter(vehicle.id, name, kind.look, "vehicle", at, None, "", marks, vehicle.angle)


def portrait_of(world: World[F, P], vehicle: Vehicle[P]) -> VehicleView:
    counter, kind = counter_of(world, vehicle), world.garage.kind(vehicle)
    length, width = world.garage.size(vehicle)
    if vehicle.wrecked:
        sheet = Sheet(counter.name, "Wrecked", [], "It will never run again.")
    else:
        dents = f"{counted(vehicle.dents, 'dent')} of {kind.hull}"
        summary = f"{len(vehicle.riders)} of {kind.seats} seats taken, {dents}"
        hull = Gauge("Hull", kind.hull - vehicle.dents, kind.hull)
        sheet = Sheet(
            counter.name, summary, list(_facts(world, vehicle)), _note(world, vehicle), [hull]
        )
    return VehicleView(counter, sheet, length=length, width=width)


def _facts(world: World[F, P], vehicle: Vehicle[P]) -> Iterator[tuple[str, str]]:
    kind, words = world.garage.kind(vehicle), world.book.house.vocabulary

    def hits(count: int, damage: int) -> str:
        return counted(count, "hit") + (f" at {words.damage_of(damage)}" if damage else "")

    if riders := world.garage.riders(vehicle):
        yield "Aboard", listed(each.name for each in riders)
    if vehicle.key:
        yield "Key", f"The {vehicle.key}{'' if world.garage.lacks_key(vehicle) else ', found'}"
    if vehicle.skill:
        yield "Driver needs", capital(vehicle.skill)
    yield "Speed", words.span(kind.speed) + (", and loud" if kind.loud else "")
    whom = f"within {words.span(kind.sweep)} of" if kind.sweep else "in"
    yield "Ramming", f"{hits(kind.hits, kind.damage)} on each foe {whom} its path"
    yield "Shelter", f"It takes any {'blow or bullet' if kind.armoured else 'blow'} for its riders"
    yield "Dented", f"On a d6 of {kind.dented_on} or less, for each of those and each foe rammed"
    yield "A wreck", f"{hits(kind.crash, kind.crash_damage)} on each rider"


def _note(world: World[F, P], vehicle: Vehicle[P]) -> str:
    garage = world.garage
    if garage.lacks_key(vehicle):
        return f"It won't start without the {vehicle.key}."
    if vehicle.skill and not any(
        garage.can_drive(each, vehicle) for each in garage.riders(vehicle)
    ):
        return f"It needs a driver with {vehicle.skill}."
    return "" if vehicle.riders else "It runs. Go up to it, and get in."
