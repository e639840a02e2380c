"""Bringing figures on to the table, whatever noise draws included, and taking the fallen off."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import dist, tau

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import BASE, INCH, bearing, towards
from shamble.core.limits import MOST_FOES
from shamble.core.referee import Referee
from shamble.core.scenario import Band
from shamble.engine.cast import Cast
from shamble.engine.events import Appeared, Did
from shamble.engine.hidden_state import HiddenState
from shamble.engine.others import Stranger
from shamble.games.skirmish.events import Listened
from shamble.games.skirmish.rules import D10, ZOMBIE
from shamble.games.skirmish.scenario import weapon_of
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.world import World

NAMES = ("Ace", "Blaze", "Chip", "Dash", "Echo", "Flint", "Gizmo", "Hawk", "Indy", "Jet")

_HOURS = 12
_WALK_IN = 3 * INCH


class SkirmishCast(Cast[World, Figure, Point]):
    joining = "{who} runs up to join the squad."

    def add_foes(
        self, kind: str, places: Iterable[Point], referee: Referee, still: bool = False
    ) -> list[Figure]:
        zombies = [self.world.add(at, "zombie") for at in places]
        for zombie in zombies:
            zombie.kind = kind
        return zombies

    def add_player(self, seat: int, place: Point, referee: Referee) -> Figure:
        """A replacement, or one more than the scenario lists, takes a new name."""
        party = self.world.scenario.party
        model = party[seat % len(party)]
        name = self.unused_name(model.name, NAMES, "Recruit")
        return self.world.add(place, "party", name, model.weapon, seat)

    def add_stranger(self, stranger: Stranger, place: Point, referee: Referee) -> Figure:
        weapon = weapon_of(stranger, self.world.rules, ())
        return self.world.add(place, stranger.side, self.name_for(stranger), weapon)

    def after_death(self, figure: Figure, cause: str, referee: Referee) -> None:
        """Whoever is touching the prize that a soldier drops takes it."""
        world = self.world
        if figure.side == "party" and world.state.prize == figure.at:
            words = "The {thing} falls to the ground. Touch it to pick it up."
            referee.tell(Did(figure, words, thing=world.prize.name, tone="news"))
            for soldier in world.party():
                world.prize.pick_up(soldier, referee)

    def arrive(self, figure: Figure, marker: Point | None, referee: Referee) -> None:
        if marker is None:
            walk_in([figure], self.world.board.surface.middle, referee)
        elif figure.living:
            referee.tell(Appeared(figure, figure.at))
        else:
            referee.tell(Appeared(figure, marker))
            _join_the_horde(self.world, [figure])


class SkirmishHiddenState(HiddenState[World, Figure, Point]):
    def sent(self) -> Iterator[tuple[Band, int, int]]:
        """Those that the squad's noise has drawn could be anywhere."""
        yield from super().sent()
        anywhere = Band(area=(0, 0, *self.world.scenario.map.size), count=1)
        yield anywhere, self.world.state.drawn_count, 1


def spawn_on(world: World) -> int:
    return world.rules.horde_spawn_on if world.horde_mode else world.rules.spawn_on


def listen(world: World, soldier: Figure, referee: Referee) -> None:
    """The roll that a soldier's firing calls for, unless every shot was silent."""
    if soldier.shots > soldier.hushed:
        roll_for_noise(world, soldier, referee)


def make_noise(world: World, figure: Figure, referee: Referee) -> None:
    world.note_gunfire(figure.at)
    roll_for_noise(world, figure, referee)


def roll_for_noise(world: World, soldier: Figure, referee: Referee) -> None:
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
        referee.tell(Appeared(zombie, origin))


def _join_the_horde(world: World, zombies: Iterable[Figure]) -> None:
    """Newcomers move with the rest, unless the moves are over."""
    if world.state.phase is Phase.MOVE:
        world.state.horde += [zombie.id for zombie in zombies]
        world.state.ranked = False
