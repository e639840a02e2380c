"""Getting in and out, and keeping each rider on a place by its vehicle."""

from collections.abc import Sequence
from itertools import chain, islice

from shamble.board.geometry import Point
from shamble.core.names import listed
from shamble.core.referee import Referee, SeededReferee
from shamble.core.views import Cue, Report
from shamble.engine.events import Moved, tell_all
from shamble.engine.inventions.rulebook import ABOARD
from shamble.engine.state import F, Held, P
from shamble.engine.vehicles.garage import unseat
from shamble.engine.vehicles.model import Parked, Vehicle
from shamble.engine.world import World


def lay_out(world: World[F, P]) -> None:
    for parked in world.scenario.vehicles:
        park(world, parked, world.locate(parked.at))


def park(world: World[F, P], parked: Parked, place: P) -> Vehicle[P]:
    """Put a vehicle on the map. It is numbered with the figures, so that an id means one thing."""
    hull = world.garage.kinds[parked.kind].hull
    vehicle = Vehicle(
        id=world.new_id(place),
        kind=parked.kind,
        place=world.garage.parking(place),
        angle=round(parked.angle) % 360,
        name=parked.name,
        skill=parked.skill,
        key=parked.key,
        dents=min(parked.dents, hull),
        wrecked=parked.dents >= hull,
    )
    world.state.vehicles.append(vehicle)
    return vehicle


def board(world: World[F, P], vehicle: Vehicle[P], figures: Sequence[F], referee: Referee) -> None:
    starts = [world.display.at(each) for each in figures]
    for figure in figures:
        vehicle.riders.append(figure.id)
        figure.statuses[ABOARD] = Held(0)
    vehicle.boarded_in = world.state.round
    seat(world, vehicle, referee)
    _tell_of_steps(world, figures, starts, f"into {vehicle.title}", referee)


def alight(world: World[F, P], vehicle: Vehicle[P], figures: Sequence[F], referee: Referee) -> None:
    """Each steps to the nearest free place beside the vehicle."""
    starts = [world.display.at(each) for each in figures]
    for figure in figures:
        unseat(vehicle, figure)
    taken = [vehicle.place, *_seats(world, vehicle)]
    for figure in figures:
        _clear(world, figure, vehicle, taken)
    seat(world, vehicle, referee)
    _tell_of_steps(world, figures, starts, f"out of {vehicle.title}", referee)


def _tell_of_steps(
    world: World[F, P],
    figures: Sequence[F],
    starts: Sequence[Point],
    where: str,
    referee: Referee,
) -> None:
    for counter, start in zip(map(world.display.counter, figures), starts, strict=True):
        tell_all(referee, Report(cue=Cue("hop", [start, counter.at], counter)))
    verb = "gets" if len(figures) == 1 else "get"
    tell_all(referee, Report(f"{listed(each.name for each in figures)} {verb} {where}."))


def _call_aboard(world: World[F, P], vehicle: Vehicle[P], referee: Referee) -> None:
    """Friends and bystanders take the seats that the party won't need, and a driver takes any."""
    garage = world.garage
    near, free = list(garage.within_call(vehicle)), garage.free_seats(vehicle)
    spare = free - sum(ABOARD not in each.statuses for each in world.party())
    if not any(garage.can_drive(each, vehicle) for each in garage.riders(vehicle)):
        near.sort(key=lambda each: not garage.can_drive(each, vehicle))
        if near and free and garage.can_drive(near[0], vehicle):
            spare = max(spare, 1)
    if coming := near[: max(0, spare)]:
        for figure in coming:
            if not figure.following:
                world.npc(figure, referee).join(world.garage.riders(vehicle)[0])
        board(world, vehicle, coming, referee)


def settle(world: World[F, P], referee: Referee) -> None:
    """Followers ride only with one of the party, and a rider who has been pushed is put back."""
    for vehicle in world.state.vehicles:
        _enlist(world, vehicle, referee)
        if riders := world.garage.riders(vehicle):
            if any(each.side == "party" for each in riders):
                seat(world, vehicle, referee)
                _call_aboard(world, vehicle, referee)
            else:
                alight(world, vehicle, riders, referee)


def _enlist(world: World[F, P], vehicle: Vehicle[P], referee: Referee) -> None:
    """A friend who has its skill or its key falls in with the party as soon as they meet."""
    for friend in () if vehicle.wrecked else world.side("friend"):
        is_driver = vehicle.skill and friend.has_skill(vehicle.skill)
        if is_driver or (vehicle.key and world.items.is_on(friend, vehicle.key)):
            world.npc(friend, referee).fall_in()


def refit(world: World[F, P]) -> None:
    """The map or the house rules may have changed. No change wrecks a vehicle, or walls it in.

    Its riders are moved only if it is, so that opening a saved game changes nothing.
    """
    for vehicle in world.state.vehicles:
        garage = world.garage
        if vehicle.kind not in garage.kinds:
            vehicle.kind = next(iter(garage.kinds))
        kind = garage.kind(vehicle)
        vehicle.dents = kind.hull if vehicle.wrecked else min(vehicle.dents, kind.hull - 1)
        for figure in garage.riders(vehicle)[kind.seats :]:
            unseat(vehicle, figure)
        if (place := garage.parking(vehicle.place)) != vehicle.place:
            vehicle.place = place
            seat(world, vehicle, SeededReferee(0))


def seat(world: World[F, P], vehicle: Vehicle[P], referee: Referee) -> None:
    """Put the riders on their places. Whoever stands on one is shoved aside."""
    overlap, seats = world.garage.roads.overlap, _seats(world, vehicle)
    riders = dict(zip(world.garage.riders(vehicle), seats, strict=False))
    if unseated := [each for each, place in riders.items() if world.place_of(each) != place]:
        _make_room(world, vehicle, riders, referee)
    for figure in unseated:
        if world.is_free(place := riders[figure]) or overlap(world.place_of(figure), place):
            world.levers.put(figure, place)
    # In a cramped spot, the last riders come as near as there is room for.
    for figure in world.garage.riders(vehicle)[len(seats) :] if unseated else ():
        world.levers.put(figure, next(world.room(vehicle.place), world.place_of(figure)))


def _make_room(
    world: World[F, P], vehicle: Vehicle[P], riders: dict[F, P], referee: Referee
) -> None:
    overlap, seats = world.garage.roads.overlap, list(riders.values())
    for figure in list(world.figures.values()):
        start = world.place_of(figure)
        if riders.get(figure) != start and any(overlap(start, place) for place in seats):
            _clear(world, figure, vehicle, seats)
            if figure not in riders:
                referee.tell(Moved(figure, (start, world.place_of(figure)), "pushed"))


def _seats(world: World[F, P], vehicle: Vehicle[P]) -> list[P]:
    """A place for each rider, unless it is hemmed in. Those in other vehicles keep theirs."""
    if not vehicle.riders:
        return []
    garage, roads = world.garage, world.garage.roads
    others = (each for each in world.state.vehicles if each is not vehicle)
    kept = [world.place_of(rider) for each in others for rider in garage.riders(each)]
    near = roads.around(vehicle.place, vehicle.angle, world.shut)
    free = (place for place in near if not any(roads.overlap(place, each) for each in kept))
    return list(islice(free, len(vehicle.riders)))


def _clear(world: World[F, P], figure: F, vehicle: Vehicle[P], taken: Sequence[P]) -> None:
    """Move a figure to the nearest free place that is none of these, unless it is on none."""
    roads, start = world.garage.roads, world.place_of(figure)

    def is_clear(place: P) -> bool:
        return not any(roads.overlap(place, each) for each in taken)

    if not is_clear(start):
        near = chain(roads.around(start, vehicle.angle + 90, world.shut), world.room(start))
        world.levers.put(figure, next(filter(is_clear, filter(world.is_free, near)), start))
