"""The zombies that gunfire and searching draw."""

from collections.abc import Iterable
from itertools import islice
from math import dist

from shamble.games.skirmish.events import Listened
from shamble.games.skirmish.rules import D10, ZOMBIE
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.world import HOURS, World
from shamble.kit import Referee
from shamble.kit.engine import Appeared
from shamble.kit.reading import MOST_ON_A_MAP
from shamble.kit.showing import Point
from shamble.kit.tabletop import INCH, towards

_WALK_IN = 3 * INCH


def spawn_on(world: World) -> int:
    return world.rules.horde_spawn_on if world.horde_mode else world.rules.spawn_on


def listen(world: World, soldier: Figure, referee: Referee) -> None:
    """The roll that a soldier's firing calls for, unless every shot was silent."""
    if soldier.shots > soldier.hushed:
        roll_for_noise(world, soldier, referee)


def make_noise(world: World, figure: Figure, referee: Referee) -> None:
    world.note_gunfire(figure.at)
    if figure.living:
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
    if face > spawn_on(world) or len(world.figures) >= MOST_ON_A_MAP:
        return []
    places = islice(world.room_towards(soldier, referee.roll(HOURS, "direction", soldier.id)), face)
    join_the_horde(world, arrivals := world.cast.add_foes(ZOMBIE, places, referee))
    return arrivals


def walk_in(arrivals: list[Figure], toward: Point, referee: Referee) -> None:
    for zombie in arrivals:
        origin = towards(toward, zombie.at, dist(toward, zombie.at) + _WALK_IN)
        referee.tell(Appeared(zombie, origin))


def join_the_horde(world: World, zombies: Iterable[Figure]) -> None:
    """Newcomers move with the rest, unless the moves are over."""
    if world.state.phase is Phase.MOVE:
        world.state.horde += [zombie.id for zombie in zombies]
        world.state.ranked = False
