"""The zombies, who run themselves unless they are moved by hand."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType

from msgspec.structs import replace

from shamble.games.western.attacks import attack, extra_dice
from shamble.games.western.rules import D6, MOST_DICE
from shamble.games.western.state import Figure, legless
from shamble.games.western.words import Blow, working_of
from shamble.games.western.world import World
from shamble.kit import Action, Plan, Preview, Referee
from shamble.kit.attacks import Engagement, ruled
from shamble.kit.engine import Doors, judge, objections, tell_all
from shamble.kit.grid import CLIMB, UNREACHABLE, GridZombieVerbs, approach, door_ahead, reach
from shamble.kit.showing import Die, Report


def prey_of(
    world: World, zombie: Figure, among: Sequence[Figure] = ()
) -> tuple[int, Figure] | None:
    """The steps to the nearest survivor, and who it is. In a tie, whoever entered play first."""
    found, nearest, cell = None, UNREACHABLE, zombie.cell
    for survivor, steps in world.trails():
        if steps[cell] < nearest and (not among or survivor in among):
            found, nearest = survivor, steps[cell]
    return (nearest, found) if found else None


def rouse(world: World) -> None:
    """Begin the zombies' own turn. The nearest go first, and so make way for the rest."""
    stirring, excused = [], world.state.excused
    for zombie in world.zombies():
        if zombie.still:
            zombie.still = not any(world.sees(person, zombie) for person in world.living)
        if not zombie.still and zombie.id not in excused and (prey := prey_of(world, zombie)):
            stirring.append((prey[0], zombie.id))
    _begin_turn(world, [zombie_id for _, zombie_id in sorted(stirring)])


def rouse_nearest(world: World, survivor: Figure) -> None:
    """URGH: every zombie that is tied for nearest takes an extra turn."""
    zombies = world.nearest_to(survivor, world.zombies())
    for zombie in zombies:
        zombie.still = False
    _begin_turn(world, [zombie.id for zombie in zombies])


def _begin_turn(world: World, zombies: list[int]) -> None:
    waiting = [each for each in world.state.horde if each not in zombies]
    world.state.horde = zombies + waiting
    world.state.horde_turns += 1


def activate(world: World, zombie: Figure, referee: Referee) -> bool:
    """One zombie's move and attack, and whether it did anything with them."""
    if not (found := prey_of(world, zombie)):
        return False
    # It may have been moved by hand, and left to attack by itself.
    moved, zombie.moved = zombie.moved, False
    (steps, prey), rules, board = found, world.rules, world.board
    field, pace = board.field(prey.cell), 0 if moved else world.pace(zombie)
    close = steps <= pace + rules.claw_range or steps <= pace + rules.lunge_range
    path: Sequence[int] | None = None
    afar = rules.kinds[zombie.kind].range
    if (close and can_claw(world, zombie.cell, prey)) or (afar and world.prey_in_range(zombie)):
        path = ()
    elif close and not legless(rules, zombie.body):
        paths = {zombie.cell: ()} | reach(board, zombie.cell, pace, world.at, world.shut)
        near = board.in_range(prey.cell, rules.claw_range, world.shut)
        clawing = [way for c, way in paths.items() if near >> c & 1 and can_claw(world, c, prey)]
        if clawing:
            path = min(clawing, key=len)
        elif leap := leap_at(world, zombie, prey, paths):
            maul(world, melee(world, zombie, prey, "lunge"), referee, leap)
            return True
    if path is None:
        path = _shamble(world, zombie, prey, field, pace)
    world.walk(zombie, path, referee)

    if zombie.statuses and not world.can_attack(zombie):
        return bool(path)
    # Long claws can reach over what it would take many steps to get round.
    victim = None
    if close or rules.claw_range > 1:
        victim = next(filter(partial(can_claw, world, zombie.cell), (prey, *world.living)), None)
    if victim := victim or (world.prey_in_range(zombie) if afar else None):
        maul(world, melee(world, zombie, victim, "claws", moved or bool(path)), referee)
        return True
    if world.shut and (door := door_ahead(board, field, zombie.cell, world.shut)) is not None:
        world.doors.batter(zombie, door, referee)
        return True
    return bool(path)


def can_claw(world: World, cell: int, survivor: Figure) -> bool:
    if world.rules.claw_range == 1:
        return world.board.adjacent(cell, survivor.cell, world.shut)
    return world.in_range(cell, survivor.cell, world.rules.claw_range)


def _shamble(
    world: World, zombie: Figure, prey: Figure, field: Sequence[int], pace: int
) -> Sequence[int]:
    board, start = world.board, zombie.cell
    path = approach(board, field, start, pace, world.at, world.shut)
    if board.grid.even_steps or board.grid.length(start, path) <= pace:
        return path
    # Its diagonals count for more than it has, so it takes the best move that it can afford.
    paths = reach(board, start, pace, world.at, world.shut)
    return paths[min(paths, key=lambda cell: (field[cell], world.grid.distance(cell, prey.cell)))]


def leap_at(
    world: World, zombie: Figure, prey: Figure, paths: Mapping[int, tuple[int, ...]]
) -> tuple[int, ...] | None:
    """One of these moves, and a leap from its end to a free square next to the prey."""
    board, rules = world.board, world.rules
    if not world.can_lunge(zombie):
        return None
    near = board.in_range(prey.cell, rules.lunge_range, world.shut)
    for cell, path in paths.items():
        if not near >> cell & 1:
            continue
        leaps = reach(board, cell, rules.lunge_range - 1, world.at, world.shut)
        for landing, leap in leaps.items():
            climbs = board.links[cell][leap[0]] == CLIMB
            if not climbs and board.adjacent(landing, prey.cell, world.shut):
                return *path, *leap
    return None


def melee(
    world: World,
    zombie: Figure,
    prey: Figure,
    weapon: str,
    moved: bool = True,
    ruling: int = 0,
    afar: bool | None = None,
) -> Engagement[Figure]:
    """A lunge strikes once it has landed. Claws are a shot if only a kind's `range` reaches."""
    leaps = weapon == "lunge"
    if afar is None and not leaps and world.kind(zombie).range:
        afar = not can_claw(world, zombie.cell, prey)
    bare = Engagement(
        attacker=zombie,
        target=prey,
        weapon=weapon,
        manner="shot" if afar else "strike",
        range=1 if leaps else world.distance(zombie, prey),
        moved=moved or leaps,
        modifiers=ruled(ruling),
    )
    return bare if world.book.plain else world.book.adjusted(bare, world.moment())


def melee_dice(world: World, blow: Engagement[Figure]) -> int:
    usual = world.rules.lunge_dice if blow.weapon == "lunge" else world.rules.claw_dice
    return min(world.attack_dice(blow.attacker, usual + extra_dice(blow)) * blow.times, MOST_DICE)


def blow_in(blow: Engagement[Figure]) -> Blow:
    return "lunge" if blow.weapon == "lunge" else "spit" if blow.manner == "shot" else "claws"


def preview(world: World, blow: Engagement[Figure]) -> Preview:
    dice = f"{melee_dice(world, blow)}d6"
    return Preview(f"{dice} at {blow.target.name}", working_of(blow), need=dice)


def maul(
    world: World, blow: Engagement[Figure], referee: Referee, leap: Sequence[int] = ()
) -> None:
    if (kind := blow_in(blow)) == "lunge":
        world.walk(blow.attacker, leap, referee)
        blow.target.prone |= not world.garage.carrying(blow.target)
    if not (blow := world.begin(blow, referee)).house.silent:
        world.wake(blow.target.cell, world.rules.zombie_move)
    attack(world, blow, kind, melee_dice(world, blow), D6, referee)
    judge(world)


class WesternDoors(Doors[World, Figure]):
    def gives_way(self, foe: Figure, door: int, referee: Referee) -> bool:
        """It is sure to hold for some turns of battering, and then each zombie at it rolls."""
        state, rules = self.world.state, self.world.rules
        wood = state.doors[door]
        if wood.battered_in != state.horde_turns:
            wood.battered, wood.battered_in = wood.battered + 1, state.horde_turns
        if wood.battered <= rules.door_holds:
            return False
        face = referee.roll(D6, "door", foe.id)
        broke, need = face >= rules.door_breaks_on, f"{rules.door_breaks_on} or more"
        result = "breaks" if broke else "holds"
        die = Die(D6, face, "Door", f"Breaks on {need}", result, False, broke, need)
        tell_all(referee, Report(die=die))
        return broke


class WesternZombie(GridZombieVerbs[World, Figure]):
    """A move, and then an attack."""

    attacks = MappingProxyType({"attack": "Claws and teeth", "lunge": "Lunge"})

    def speeds(self) -> tuple[int, int]:
        pace = 0 if self.zombie.moved else self.world.pace(self.zombie)
        return pace, pace

    def move(self, action: Action) -> Plan:
        return replace(super().move(action), free=True)

    def go(self, path: Sequence[int], referee: Referee) -> None:
        self.zombie.still, self.zombie.moved = False, True
        super().go(path, referee)
        if not any(self.attack_offers()):
            self.world.excuse(self.zombie)

    def attack(self, prey: Figure, verb: str, modifier: int) -> Plan:
        world, zombie = self.world, self.zombie
        leap = leap_at(world, zombie, prey, {zombie.cell: ()}) if verb == "lunge" else ()
        afar = world.kind(zombie).range
        reaches = can_claw(world, zombie.cell, prey) or world.in_range(zombie.cell, prey.cell, afar)
        reasons = objections(
            (bar := world.book.bar_to_attacking(zombie), bar),
            (leap is None, "It can't lunge that far."),
            (verb != "lunge" and not reaches, "Its claws don't reach."),
        )
        weapon = "lunge" if verb == "lunge" else "claws"
        blow = melee(world, zombie, prey, weapon, zombie.moved, modifier)
        resolve = partial(maul, world, blow, leap=leap or ())
        return Plan(resolve, reasons, partial(preview, world, blow), waivable=True)
