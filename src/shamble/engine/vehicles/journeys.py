"""Whether a vehicle would get the party to where it is going sooner than walking would."""

from collections.abc import Sequence

from shamble.engine.checks.errands import fetch
from shamble.engine.checks.routes import routes_on
from shamble.engine.state import F, P
from shamble.engine.vehicles.garage import CALL, REACH
from shamble.engine.vehicles.model import Vehicle
from shamble.engine.world import World

# A party on foot stops to fight, so a vehicle is taken to be this many times as quick.
_QUICKER = 3
# A friend who is this near to where the scenario put them is taken to be still waiting there.
_AT_THEIR_POST = 3
# The bots go back for a driver for so many rounds, and give the vehicle up after so many in all.
_ESCORTING, _PATIENCE = 5, 14


def worth_taking(world: World[F, P], goals: Sequence[P]) -> Vehicle[P] | None:
    """The vehicle that saves most ground on the way to these places, if any saves some."""
    if not goals or world.scenario.goal.kind in ("defeat", "last"):
        return None
    savings = ((_saving(world, each, goals), each) for each in world.garage.running())
    saving, best = max(savings, key=lambda each: each[0], default=(0, None))
    return best if saving > 0 else None


def key_to_fetch(world: World[F, P], goals: Sequence[P]) -> P | None:
    """Where the key lies to a vehicle that is worth taking, if the party has yet to find it."""
    if not any(map(world.garage.lacks_key, world.state.vehicles)):
        return None
    vehicle = worth_taking(world, goals)
    if vehicle and world.garage.lacks_key(vehicle):
        return fetch(world, world.party()[0], vehicle.key)
    return None


def stop_for_a_ride(world: World[F, P], figure: F, goals: Sequence[P]) -> P | None:
    """Where one who is on foot should go so as to ride to these places, if that is worthwhile."""
    vehicle = None if world.garage.carrying(figure) else worth_taking(world, goals)
    return _next_stop(world, vehicle) if vehicle and world.garage.free_seats(vehicle) else None


def note_waiting(world: World[F, P]) -> None:
    """As a round ends, count it if the party spent it on a driver who has yet to get there."""
    for vehicle in world.garage.running() if world.state.vehicles else ():
        if world.party() and not _would_start(world, vehicle):
            stop = _next_stop(world, vehicle)
            is_there = any(world.garage.is_near(vehicle, each, CALL) for each in world.party())
            is_escorting = any(
                each.following and world.place_of(each) == stop for each in world.others()
            )
            vehicle.waited += is_escorting or (is_there and stop == vehicle.place)


def _would_start(world: World[F, P], vehicle: Vehicle[P]) -> bool:
    return not all(world.garage.bar_to_starting(each, vehicle) for each in world.party())


def _next_stop(world: World[F, P], vehicle: Vehicle[P]) -> P | None:
    """Where the party must go to get it moving: to its key, its driver or itself, in that order."""
    party, people = world.party(), (*world.side("friend"), *world.side("bystander"))
    wanted: list[F] = []
    if world.garage.lacks_key(vehicle):
        if not (bearers := [each for each in people if world.items.is_on(each, vehicle.key)]):
            return fetch(world, party[0], vehicle.key)
        wanted.append(bearers[0])
    if vehicle.skill and not any(each.has_skill(vehicle.skill) for each in party):
        if drivers := [each for each in people if each.has_skill(vehicle.skill)]:
            wanted.append(drivers[0])
        elif not any(world.checks.lesson(each, vehicle.skill, True) for each in party):
            return None
    for person in wanted:
        if not _is_coming(world, person) or _needs_an_escort(world, person, vehicle):
            is_found = person.following or world.seen(person) or _is_at_post(world, person)
            return world.place_of(person) if is_found else None
    return vehicle.place


def _is_coming(world: World[F, P], person: F) -> bool:
    """Whether they have fallen in with the party, and no locked door holds them back."""
    if not (person.following and world.locked):
        return person.following
    party = tuple(map(world.place_of, world.party()))
    return routes_on(world.board).length(world.place_of(person), party, world.locked) is not None


def _needs_an_escort(world: World[F, P], person: F, vehicle: Vehicle[P]) -> bool:
    """The party goes back for one who has a foe close by."""
    if vehicle.waited >= _ESCORTING or world.garage.is_near(vehicle, person, CALL):
        return False
    return any(world.distance(person, foe) <= REACH for foe in world.known_foes())


def _is_at_post(world: World[F, P], person: F) -> bool:
    alike = (each for each in world.scenario.others if each.name in ("", person.name))
    return any(world.distance_to(person, world.locate(each.at)) <= _AT_THEIR_POST for each in alike)


def _saving(world: World[F, P], vehicle: Vehicle[P], goals: Sequence[P]) -> float:
    """For whichever of the party gains most by it, in the map's units."""
    garage = world.garage
    has_room = garage.free_seats(vehicle) > 0
    party = [each for each in world.party() if has_room or each.id in vehicle.riders]
    if vehicle.waited >= _PATIENCE and not _would_start(world, vehicle):
        return 0
    if not party or (stop := _next_stop(world, vehicle)) is None:
        return 0
    if _would_be_shot_up(world, vehicle, goals):
        return 0
    way, walk = garage.roads.toward(vehicle.place, goals, world.shut)
    if (length := garage.roads.length(way)) < 1:
        return 0
    if stop == vehicle.place and any(each.id in vehicle.riders for each in party):
        return length
    # Getting everyone in and out costs about as much ground as half a drive gains.
    delay = garage.kind(vehicle).speed / 2
    cost = length / _QUICKER + walk + garage.roads.span(stop, vehicle.place) + delay
    return max(world.gap(each, goals) - world.gap(each, (stop,)) for each in party) - cost


def _would_be_shot_up(world: World[F, P], vehicle: Vehicle[P], goals: Sequence[P]) -> bool:
    """Against people with guns, a vehicle with no armour is good only for getting away."""
    if world.garage.kind(vehicle).armoured:
        return False
    has_gunmen = any(world.rules.side_of(each.kind) == "hostile" for each in world.scenario.bands)
    return has_gunmen and all(goals != world.way_out(each) for each in world.party())
