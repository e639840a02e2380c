"""Shots and melee on the table: who is obscured, who falls, and who is pushed back."""

from collections.abc import Iterator
from math import dist

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import INCH, towards
from shamble.board.tabletop.sliding import slide
from shamble.core.referee import Referee
from shamble.engine.attacks import Attacked, Engagement
from shamble.engine.events import Moved
from shamble.engine.others import ENEMIES
from shamble.games.skirmish.arrivals import listen
from shamble.games.skirmish.attacks import Attack, Result, attack_in, resolve
from shamble.games.skirmish.events import Struck
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World

_HANDS = "hands"


def aim(world: World, soldier: Figure, zombie: Figure, ruling: int = 0) -> Attack:
    return attack_in(world.rules, world.engage(soldier, zombie, soldier.weapon, "shot", ruling))


def swing(world: World, soldier: Figure, zombie: Figure, ruling: int = 0) -> Attack:
    return attack_in(world.rules, world.engage(soldier, zombie, _HANDS, "strike", ruling))


def targets(world: World, soldier: Figure) -> Iterator[tuple[Figure, Attack]]:
    """Each enemy in sight and the shot at it, nearest first. Only nearer bases can obscure."""
    nearer: list[Point] = []
    enemies = ENEMIES[soldier.side]
    for figure in world.outward_from(soldier):
        if figure.side in enemies and world.sees(soldier, figure):
            cover = world.obscured(soldier, figure, nearer)
            shot = world.engage(soldier, figure, soldier.weapon, cover=cover)
            yield figure, attack_in(world.rules, shot)
        if not world.has_fog or world.knows(soldier, figure):
            nearer.append(figure.at)


def shoot(world: World, soldier: Figure, zombie: Figure, referee: Referee, ruling: int = 0) -> None:
    state, shot = world.state, world.engage(soldier, zombie, soldier.weapon, "shot", ruling)
    soldier.shots, soldier.snapped = soldier.shots + 1, shot.moved
    world.note_gunfire(soldier.at)
    result = _attack(world, shot, referee)
    if soldier.seat is not None:
        state.ammunition += 1
        state.shot_down += result >= Result.KILL
        state.headshots += result is Result.HEADSHOT
    if result is Result.HIT and world.rules.suppression:
        zombie.slowed = True
    if world.rules.noise_per_shot:
        listen(world, soldier, referee)


def strike(
    world: World, soldier: Figure, zombie: Figure, referee: Referee, ruling: int = 0
) -> None:
    blow = world.engage(soldier, zombie, _HANDS, "strike", ruling)
    if _attack(world, blow, referee) is Result.MISS:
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
    _attack(world, world.engage(zombie, prey, _HANDS, "strike", ruling), referee)


def _attack(world: World, engagement: Engagement[Figure], referee: Referee) -> Result:
    referee.tell(Attacked(engagement))
    dice = world.watching(engagement.target, referee) if world.has_fog else referee
    result = resolve(attack_in(world.rules, engagement), engagement.attacker.id, dice)
    referee.tell(Struck(engagement, result))
    world.conclude(engagement, result.outcome, referee)
    return result
