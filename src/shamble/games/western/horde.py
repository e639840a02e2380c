"""The zombies, who run themselves."""

from collections.abc import Mapping, Sequence

from shamble.board.board import UNREACHABLE
from shamble.board.links import CLIMB
from shamble.board.paths import approach, door_ahead, reach
from shamble.core.grid.witness import Moved
from shamble.core.referee import Referee
from shamble.games.western.bodies import legless
from shamble.games.western.combat import roll_at, strike
from shamble.games.western.events import Attacked, Battered, Manner
from shamble.games.western.rules import D6
from shamble.games.western.state import Figure
from shamble.games.western.world import World


def prey_of(
    world: World, zombie: Figure, among: Sequence[Figure] = ()
) -> tuple[int, Figure] | None:
    """The steps to the nearest survivor, and who it is. In a tie, whoever entered play first."""
    found, nearest = None, UNREACHABLE
    for survivor in among or world.living:
        if (steps := world.board.field(survivor.cell)[zombie.cell]) < nearest:
            found, nearest = (steps, survivor), steps
    return found


def rouse(world: World) -> None:
    """Begin the zombies' own turn. The nearest go first, and so make way for the rest."""
    sight, stirring, excused = 0, [], world.state.excused
    for person in world.living:
        sight |= world.board.view(person.cell, world.shut)
    for zombie in world.zombies():
        if zombie.still and sight >> zombie.cell & 1:
            zombie.still = False
        if not zombie.still and zombie.id not in excused and (prey := prey_of(world, zombie)):
            stirring.append((prey[0], zombie.id))
    _begin_turn(world, [zombie_id for _, zombie_id in sorted(stirring)])


def rouse_nearest(world: World, survivor: Figure) -> None:
    """URGH: every zombie that is tied for nearest takes an extra turn."""
    zombies = nearest_to(world, survivor, world.zombies())
    for zombie in zombies:
        zombie.still = False
    _begin_turn(world, [zombie.id for zombie in zombies])


def nearest_to(world: World, survivor: Figure, zombies: Sequence[Figure]) -> list[Figure]:
    steps = world.board.field(survivor.cell)
    least = min((steps[zombie.cell] for zombie in zombies), default=UNREACHABLE)
    return [zombie for zombie in zombies if steps[zombie.cell] == least < UNREACHABLE]


def _begin_turn(world: World, zombies: list[int]) -> None:
    waiting = [each for each in world.state.horde if each not in zombies]
    world.state.horde = zombies + waiting
    world.state.horde_turns += 1


def activate(world: World, zombie: Figure, referee: Referee) -> bool:
    """One zombie's move and attack, and whether it did anything with them."""
    if not (found := prey_of(world, zombie)):
        return False
    # It may have been moved by hand, and left to attack by itself.
    pace, zombie.moved = 0 if zombie.moved else world.pace(zombie), False
    (steps, prey), rules = found, world.rules
    field = world.board.field(prey.cell)
    path = None
    if steps <= pace + max(rules.claw_range, rules.lunge_range):
        paths = {zombie.cell: ()} | reach(world.board, zombie.cell, pace, world.at, world.shut)
        clawing = (way for cell, way in paths.items() if can_claw(world, cell, prey))
        path = min(clawing, key=len, default=None)
        if path is None and (leap := leap_at(world, zombie, prey, paths)):
            lunge(world, zombie, prey, leap, referee)
            return True
    if path is None:
        path = _shamble(world, zombie, prey, pace)
    walk(world, zombie, path, referee)

    in_reach = (each for each in (prey, *world.living) if can_claw(world, zombie.cell, each))
    if victim := next(in_reach, None):
        claw(world, zombie, victim, referee)
    elif (door := door_ahead(world.board, field, zombie.cell, world.shut)) is not None:
        batter(world, zombie, door, referee)
    else:
        return bool(path)
    return True


def can_claw(world: World, cell: int, survivor: Figure) -> bool:
    if world.rules.claw_range == 1:
        return world.board.adjacent(cell, survivor.cell, world.shut)
    return world.in_range(cell, survivor.cell, world.rules.claw_range)


def _shamble(world: World, zombie: Figure, prey: Figure, pace: int) -> tuple[int, ...]:
    board, start, field = world.board, zombie.cell, world.board.field(prey.cell)
    path = tuple(approach(board, field, start, pace, world.at, world.shut))
    if world.grid.length(start, path) <= pace:
        return path
    # Its diagonals count for more than it has, so it takes the best move that it can afford.
    paths = reach(board, start, pace, world.at, world.shut)
    return paths[min(paths, key=lambda cell: (field[cell], world.grid.distance(cell, prey.cell)))]


def walk(world: World, zombie: Figure, path: Sequence[int], referee: Referee) -> None:
    if path:
        start = zombie.cell
        world.move(zombie, path[-1])
        referee.tell(Moved(zombie, start, path, ran=False))


def leap_at(
    world: World, zombie: Figure, prey: Figure, paths: Mapping[int, tuple[int, ...]]
) -> tuple[int, ...] | None:
    """One of these moves, and a leap from its end to a free square next to the prey."""
    board, rules = world.board, world.rules
    if legless(rules, zombie.body):
        return None
    for cell, path in paths.items():
        if not world.in_range(cell, prey.cell, rules.lunge_range):
            continue
        leaps = reach(board, cell, rules.lunge_range - 1, world.at, world.shut)
        for landing, leap in leaps.items():
            climbs = board.links[cell][leap[0]] == CLIMB
            if not climbs and board.adjacent(landing, prey.cell, world.shut):
                return *path, *leap
    return None


def lunge(
    world: World,
    zombie: Figure,
    prey: Figure,
    leap: Sequence[int],
    referee: Referee,
    modifier: int = 0,
) -> None:
    walk(world, zombie, leap, referee)
    prey.prone = True
    _attack(world, zombie, prey, "lunge", world.rules.lunge_dice + modifier, referee)


def claw(world: World, zombie: Figure, prey: Figure, referee: Referee, modifier: int = 0) -> None:
    _attack(world, zombie, prey, "claws", world.rules.claw_dice + modifier, referee)


def _attack(
    world: World, zombie: Figure, victim: Figure, manner: Manner, dice: int, referee: Referee
) -> None:
    _make_a_scuffle(world, victim.cell)
    referee.tell(Attacked(zombie, victim, manner))
    faces = roll_at(world, zombie, victim, (world.attack_dice(zombie, dice), D6), manner, referee)
    strike(world, zombie, victim, manner, D6, faces, referee)


def _make_a_scuffle(world: World, cell: int) -> None:
    """A fight hand to hand is heard within one move."""
    for figure in world.state.figures.values():
        if figure.still and world.grid.distance(cell, figure.cell) <= world.rules.zombie_move:
            figure.still = False


def batter(world: World, zombie: Figure, number: int, referee: Referee) -> None:
    door, turn = world.state.doors[number], world.state.horde_turns
    if door.last_turn != turn:
        door.battered, door.last_turn = door.battered + 1, turn
    face = referee.roll(D6, "door", zombie.id) if door.battered > world.rules.door_holds else 0
    if broke := face >= world.rules.door_breaks_on:
        door.state = "broken"
        world.set_shut(number, False)
        world.stir()
    referee.tell(Battered(zombie, face, broke))
