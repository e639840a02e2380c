"""Shots and melee on the table: who is obscured, who falls, and who is pushed back."""

from collections.abc import Iterator

from shamble.games.skirmish.attacks import Attack, Result, attack_in, resolve, roll_damage
from shamble.games.skirmish.events import Struck
from shamble.games.skirmish.noise import roll_for_noise
from shamble.games.skirmish.rules import HANDS
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World
from shamble.kit import Outcome, Referee
from shamble.kit.attacks import Attacked, Engagement, deflected
from shamble.kit.engine import ENEMIES
from shamble.kit.showing import Point


def aim(world: World, soldier: Figure, zombie: Figure, ruling: int = 0) -> Attack:
    return attack_in(world.rules, world.engage(soldier, zombie, soldier.weapon, "shot", ruling))


def swing(world: World, soldier: Figure, zombie: Figure, ruling: int = 0) -> Attack:
    return attack_in(world.rules, world.engage(soldier, zombie, HANDS, "strike", ruling))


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
    shot = world.begin(world.engage(soldier, zombie, soldier.weapon, "shot", ruling), referee)
    soldier.shots, soldier.snapped = soldier.shots + 1, shot.moved
    if shot.house.silent:
        soldier.hushed += 1
    else:
        world.note_gunfire(soldier.at)
    state, result = world.state, _attack(world, shot, referee)
    if soldier.seat is not None:
        state.ammunition += 1
        state.shot_down += result >= Result.KILL
        state.headshots += result is Result.HEADSHOT
    if world.rules.noise_per_shot and not shot.house.silent:
        roll_for_noise(world, soldier, referee)


def strike(
    world: World, soldier: Figure, zombie: Figure, referee: Referee, ruling: int = 0
) -> None:
    blow = world.begin(world.engage(soldier, zombie, HANDS, "strike", ruling), referee)
    if _attack(world, blow, referee) is not Result.MISS:
        world.push_back(soldier, referee)


def within_grasp(world: World, zombie: Figure) -> list[Figure]:
    """Those that it touches, unless it was pushed back, or else one that its kind can reach."""
    if zombie.pushed or not world.can_attack(zombie):
        return []
    afar = world.prey_in_range(zombie)
    return world.touching(zombie.at, world.living) or ([afar] if afar else [])


def grab(world: World, zombie: Figure, referee: Referee) -> bool:
    """A zombie strikes at the nearest person within its grasp."""
    if prey := world.nearest_in_sight(zombie, within_grasp(world, zombie)):
        grab_at(world, zombie, prey, referee)
    return prey is not None


def grab_at(world: World, zombie: Figure, prey: Figure, referee: Referee, ruling: int = 0) -> None:
    afar = world.kind(zombie).range and not world.touches(zombie, prey.at)
    attack = world.engage(zombie, prey, HANDS, "shot" if afar else "strike", ruling)
    _attack(world, world.begin(attack, referee), referee)


def _attack(world: World, engagement: Engagement[Figure], referee: Referee) -> Result:
    """The best result of all the times that it is made."""
    attack, target, best = attack_in(world.rules, engagement), engagement.target, Result.MISS
    dice = world.watching(target, referee) if world.has_fog else referee
    for _ in range(attack.times):
        if deflected(world, engagement, referee):
            break
        referee.tell(Attacked(engagement))
        result = resolve(attack, engagement.attacker.id, dice)
        if result >= Result.KILL and world.endures(target):
            result = Result.HIT
        referee.tell(Struck(engagement, result))
        world.conclude(engagement, result.outcome, referee)
        if (best := max(best, result)) >= Result.KILL:
            break
    return best


def harm(world: World, hit: Engagement[Figure], referee: Referee) -> Outcome:
    """A hit that needs no roll to hit has only the die for damage."""
    result = roll_damage(attack_in(world.rules, hit), hit.attacker.id, referee)
    return Outcome.HIT if result is Result.KILL and world.endures(hit.target) else result.outcome
