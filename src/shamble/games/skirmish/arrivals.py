"""Bringing figures on to the table, whatever noise draws included, and taking the fallen off."""

from collections.abc import Iterable
from itertools import chain, count, islice
from math import dist, tau

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import BASE, INCH, bearing, towards
from shamble.core.limits import MOST_FOES
from shamble.core.referee import Referee
from shamble.engine.cast import Cast
from shamble.engine.others import Person, name_for
from shamble.games.skirmish.events import Arrived, Did, Listened
from shamble.games.skirmish.rules import D10, ZOMBIE
from shamble.games.skirmish.scenario import weapon_of
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.world import World

NAMES = ("Ace", "Blaze", "Chip", "Dash", "Echo", "Flint", "Gizmo", "Hawk", "Indy", "Jet")

_HOURS = 12
_WALK_IN = 3 * INCH


class SkirmishCast(Cast[World, Figure, Point]):
    def add_foes(
        self, kind: str, places: Iterable[Point], referee: Referee, still: bool = False
    ) -> list[Figure]:
        zombies = [self.world.add(at, "zombie") for at in places]
        for zombie in zombies:
            zombie.kind = kind
        return zombies

    def add_player(self, seat: int, place: Point, referee: Referee) -> Figure:
        """A replacement, or one more than the scenario lists, takes a new name."""
        world, scenario = self.world, self.world.scenario
        model = scenario.party[seat % len(scenario.party)]
        used = {each.name for each in (*world.party(), *world.state.gone("killed", "party"))}
        used.update(scenario.taken_names)
        listed = {each.name for each in scenario.party}
        spare = chain(
            (name for name in NAMES if name not in listed), map("Recruit {}".format, count(1))
        )
        name = next(name for name in chain([model.name], spare) if name and name not in used)
        return world.add(place, "party", name, model.weapon, seat)

    def add_successor(self, fallen: Figure, referee: Referee) -> bool:
        if soldier := enlist(self.world, fallen.seat or 0, referee):
            referee.tell(Did(soldier, "join"))
        return soldier is not None

    def add_person(self, person: Person, place: Point, referee: Referee) -> Figure:
        world = self.world
        name = name_for(person, (each.name for each in world.living))
        figure = world.add(place, person.side, name, weapon_of(person, world.rules, ()))
        figure.photo = person.photo
        return figure

    def arrive(self, figure: Figure, marker: Point | None, referee: Referee) -> None:
        if marker is None:
            walk_in([figure], self.world.board.surface.middle, referee)
        elif figure.living:
            referee.tell(Arrived(figure, figure.at))
        else:
            referee.tell(Arrived(figure, marker))
            _join_the_horde(self.world, [figure])

    def fall(self, figure: Figure, killer: Figure, referee: Referee) -> None:
        lose(self.world, figure, referee)

    def kill(self, figure: Figure, referee: Referee) -> None:
        lose(self.world, figure, referee)
        if figure.side == "party":
            self.replace(figure, referee, free=True)


def enlist(world: World, seat: int, referee: Referee) -> Figure | None:
    """A seat's soldier, at the start or as near to it as there is room."""
    spots = world.spots(world.scenario.start)
    at = next(chain(filter(world.is_free, spots), world.room(spots[0])), None)
    return None if at is None else world.cast.add_player(seat, at, referee)


def lose(world: World, figure: Figure, referee: Referee) -> None:
    """Count a figure among the fallen. Whoever is touching the prize that it drops takes it."""
    had_the_prize = world.state.carrier == figure.id
    world.depart(figure, "killed")
    if had_the_prize:
        referee.tell(Did(figure, "drop"))
        for soldier in world.party():
            world.prize.pick_up(soldier, referee)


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
    if face > spawn_on(world) or len(world.figures) >= 2 * MOST_FOES:
        return []
    angle = tau * (referee.roll(_HOURS, "direction", soldier.id) - 3) / _HOURS
    length = world.rules.spawn_distance * INCH + BASE
    while length > 0 and bearing(soldier.at, angle, length) not in world.board.centres:
        length -= 10
    places = islice(world.room_for_foes(bearing(soldier.at, angle, length)), face)
    _join_the_horde(world, arrivals := world.cast.add_foes(ZOMBIE, places, referee))
    return arrivals


def walk_in(arrivals: list[Figure], toward: Point, referee: Referee) -> None:
    for zombie in arrivals:
        origin = towards(toward, zombie.at, dist(toward, zombie.at) + _WALK_IN)
        referee.tell(Arrived(zombie, origin))


def _join_the_horde(world: World, zombies: Iterable[Figure]) -> None:
    """Newcomers move with the rest, unless the moves are over."""
    if world.state.phase is Phase.MOVE:
        world.state.horde += [zombie.id for zombie in zombies]
        world.state.ranked = False
