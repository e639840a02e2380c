"""Shots and melee on the table: who is obscured, who falls, and who is pushed back."""

from collections.abc import Iterator
from math import dist

from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import INCH, RADIUS, gap, towards
from shamble.board.tabletop.routes import base_met
from shamble.board.tabletop.sliding import slide
from shamble.core.referee import Referee
from shamble.engine.others import ENEMIES
from shamble.games.skirmish import attacks
from shamble.games.skirmish.arrivals import listen, lose
from shamble.games.skirmish.attacks import Attack, Outcome
from shamble.games.skirmish.events import Attacked, Moved, Struck
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World


def aim(world: World, soldier: Figure, zombie: Figure, ruling: int = 0) -> Attack:
    others = world.bases_near(soldier, abs(soldier.at[0] - zombie.at[0]) + RADIUS)
    others.remove(zombie.at)
    return _aim_past(world, soldier, zombie, others, ruling)


def targets(world: World, soldier: Figure) -> Iterator[tuple[Figure, Attack]]:
    """Each enemy in sight and the shot at it, nearest first. Only nearer bases can obscure."""
    nearer: list[Point] = []
    enemies = ENEMIES[soldier.side]
    for figure in world.outward_from(soldier):
        if figure.side in enemies and world.sees(soldier, figure):
            yield figure, _aim_past(world, soldier, figure, nearer)
        nearer.append(figure.at)


def _aim_past(
    world: World, soldier: Figure, zombie: Figure, bases: list[Point], ruling: int = 0
) -> Attack:
    a, b = soldier.at, zombie.at
    obscured = base_met(a, b, bases, RADIUS) is not None or world.board.covered(a, b)
    weapon, snap = world.weapon(soldier), world.snapping(soldier)
    return _between(
        world, attacks.shot(world.rules, weapon, gap(a, b), obscured, snap, ruling), soldier, zombie
    )


def swing(world: World, soldier: Figure, zombie: Figure, ruling: int = 0) -> Attack:
    return _between(world, attacks.strike(world.rules, ruling), soldier, zombie)


def _between(world: World, attack: Attack, attacker: Figure, target: Figure) -> Attack:
    if attacker.side == "hostile":
        attack = replace(attack, ours=False)
    return attacks.against(attack, world.kind(target)) if target.side == "zombie" else attack


def shoot(world: World, soldier: Figure, zombie: Figure, referee: Referee, ruling: int = 0) -> None:
    state, attack = world.state, aim(world, soldier, zombie, ruling)
    soldier.shots, soldier.snapped = soldier.shots + 1, world.snapping(soldier)
    world.note_gunfire(soldier.at)
    outcome = _attack(world, attack, soldier, zombie, referee, shot=True)
    if soldier.seat is not None:
        state.ammunition += 1
        state.shot_down += outcome >= Outcome.KILL
        state.headshots += outcome is Outcome.HEADSHOT
    if outcome is Outcome.HIT and world.rules.suppression:
        zombie.slowed = True
    if world.rules.noise_per_shot:
        listen(world, soldier, referee)


def strike(
    world: World, soldier: Figure, zombie: Figure, referee: Referee, ruling: int = 0
) -> None:
    if (
        _attack(world, swing(world, soldier, zombie, ruling), soldier, zombie, referee)
        is Outcome.MISS
    ):
        return
    length = world.rules.push_back * INCH
    for each in world.zombies_touching(soldier.at):
        start = each.at
        back = towards(soldier.at, start, dist(soldier.at, start) + length)
        world.lift(each)
        world.set_down(each, slide(world.board, start, back, length + 1, world.crowd, world.shut))
        each.pushed = True
        referee.tell(Moved(each, (start, each.at), "pushed"))


def grab(world: World, zombie: Figure, referee: Referee) -> bool:
    """A zombie strikes at the nearest person that it touches, unless it was pushed back."""
    prey = world.nearest_in_sight(zombie, world.touching(zombie.at, world.living))
    if prey is None or zombie.pushed:
        return False
    grab_at(world, zombie, prey, referee)
    return True


def grab_at(world: World, zombie: Figure, prey: Figure, referee: Referee, ruling: int = 0) -> None:
    _attack(world, attacks.grab(world.rules, world.kind(zombie), ruling), zombie, prey, referee)


def _attack(
    world: World,
    attack: Attack,
    attacker: Figure,
    target: Figure,
    referee: Referee,
    shot: bool = False,
) -> Outcome:
    referee.tell(Attacked(attacker, target, shot))
    outcome = attacks.resolve(attack, attacker.id, referee)
    referee.tell(Struck(attacker, target, shot, outcome))
    if outcome >= Outcome.KILL:
        attacker.kills += 1
        world.note_progress()
        lose(world, target, referee)
    return outcome
