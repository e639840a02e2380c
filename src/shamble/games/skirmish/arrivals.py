"""Bringing figures on to the table: the party, bands, waves, and whatever noise draws."""

from collections.abc import Iterator
from itertools import chain, count, islice
from math import dist, tau

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import BASE, CONTACT, INCH, bearing, towards
from shamble.board.tabletop.routes import base_met
from shamble.board.tabletop.spots import free_spots
from shamble.core.limits import MOST_FOES
from shamble.core.referee import Referee
from shamble.core.scenario import Band
from shamble.core.waves import announcement, waves_due
from shamble.games.skirmish.events import Arrived, Did, Listened, WaveCame
from shamble.games.skirmish.rules import D10
from shamble.games.skirmish.scenario import spots_of
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.world import World

NAMES = ("Ace", "Blaze", "Chip", "Dash", "Echo", "Flint", "Gizmo", "Hawk", "Indy", "Jet")

_HOURS = 12
_WALK_IN = 3 * INCH


def enlist(world: World, seat: int) -> Figure | None:
    """A seat's soldier, at the start or as near to it as there is room."""
    spots, bases = spots_of(world.scenario.map, world.scenario.start), world.bases()
    free = (spot for spot in spots if not base_met(spot, spot, bases))
    at = next(chain(free, free_spots(world.board, spots[0], bases, shut=-1)), None)
    return None if at is None else enlist_at(world, seat, at)


def enlist_at(world: World, seat: int, at: Point) -> Figure:
    """A replacement, or one more than the scenario lists, takes a new name."""
    scenario = world.scenario
    model = scenario.party[seat % len(scenario.party)]
    used = {each.name for each in (*world.soldiers, *(f.figure for f in world.state.fallen))}
    used.update(scenario.taken_names)
    listed = {each.name for each in scenario.party}
    spare = chain(
        (name for name in NAMES if name not in listed), map("Recruit {}".format, count(1))
    )
    name = next(name for name in chain([model.name], spare) if name and name not in used)
    return world.add(at, seat, name, model.weapon)


def replace_the_fallen(world: World, referee: Referee) -> None:
    state, seated = world.state, {soldier.seat for soldier in world.soldiers}
    for seat in sorted({each.figure.seat or 0 for each in state.fallen}.difference(seated)):
        if state.replacements or state.open_ended:
            state.replacements -= not state.open_ended
            if soldier := enlist(world, seat):
                referee.tell(Did(soldier, "join"))


def muster(world: World, band: Band, size: int, referee: Referee) -> list[Figure]:
    """Zombies at random in an area, and then as near to it as there is room."""
    spots, zombies = list(spots_of(world.scenario.map, band.area)), list[Figure]()
    middle = spots[0]
    while spots and len(zombies) < size:
        spot = spots.pop(referee.roll(len(spots), "placing", 0) - 1)
        close = world.crowd.within(spot, BASE)
        if not base_met(spot, spot, close) and _out_of_reach(world, spot):
            zombies.append(world.add(spot))
    zombies += islice(crowd_at(world, middle), size - len(zombies))
    for zombie in zombies:
        zombie.kind = band.kind
    return zombies


def bring_waves(world: World, referee: Referee) -> None:
    state = world.state
    gunfire = state.gunfire_rounds if state.fired_in == state.round else None
    for wave, size in waves_due(world.scenario, state.round, gunfire, state.figures):
        if arrivals := muster(world, wave, size, referee):
            referee.tell(WaveCame(announcement(wave), arrivals))
            walk_in(arrivals, world.board.surface.middle, referee)


def spawn_on(world: World) -> int:
    return world.rules.horde_spawn_on if world.horde_mode else world.rules.spawn_on


def listen(world: World, soldier: Figure, referee: Referee) -> None:
    """The roll that gunfire calls for."""
    state, face = world.state, referee.roll(D10, "noise", soldier.id)
    arrivals = draw(world, soldier, face, referee)
    referee.tell(Listened(soldier, face, arrivals))
    walk_in(arrivals, soldier.at, referee)
    if arrivals:
        state.drawn, state.drawn_in = arrivals[0].at, state.round
        state.drawn_count += len(arrivals) if soldier.seat is not None else 0


def draw(world: World, soldier: Figure, face: int, referee: Referee) -> list[Figure]:
    """The zombies that a noise or search die brings. A d12 gives their direction, as a clock's."""
    if face > spawn_on(world) or len(world.state.figures) >= 2 * MOST_FOES:
        return []
    angle = tau * (referee.roll(_HOURS, "direction", soldier.id) - 3) / _HOURS
    length = world.rules.spawn_distance * INCH + BASE
    while length > 0 and bearing(soldier.at, angle, length) not in world.board.centres:
        length -= 10
    arrivals = list(islice(crowd_at(world, bearing(soldier.at, angle, length)), face))
    if world.state.phase is Phase.MOVE:
        world.state.horde += [zombie.id for zombie in arrivals]
        world.state.ranked = False
    return arrivals


def walk_in(arrivals: list[Figure], toward: Point, referee: Referee) -> None:
    for zombie in arrivals:
        origin = towards(toward, zombie.at, dist(toward, zombie.at) + _WALK_IN)
        referee.tell(Arrived(zombie, origin))


def crowd_at(world: World, point: Point) -> Iterator[Figure]:
    """Puts one new zombie after another on the nearest free spot."""
    placed: list[Point] = []
    for spot in free_spots(world.board, point, world.bases(), shut=-1):
        if not base_met(spot, spot, placed) and _out_of_reach(world, spot):
            placed.append(spot)
            yield world.add(spot)


def _out_of_reach(world: World, spot: Point) -> bool:
    return all(dist(spot, person.at) > CONTACT for person in world.living)
