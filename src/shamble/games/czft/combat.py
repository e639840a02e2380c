"""Blows and grapples, and what any attack on the table comes to."""

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import heading
from shamble.core.referee import Referee
from shamble.engine.attacks import Attempt, Engagement, Modifier, Outcome
from shamble.games.czft import attacks
from shamble.games.czft.attacks import Attack, Harm, result_of
from shamble.games.czft.characters import is_dead, lame, strength_bonus
from shamble.games.czft.checks import skill_check, skill_term
from shamble.games.czft.dice import D100, Dice, dice
from shamble.games.czft.events import Grappled, Rolled, Wounded
from shamble.games.czft.senses import make_noise, surprised
from shamble.games.czft.state import DEX, STR, Arm, Figure
from shamble.games.czft.tables import Location, Weapon
from shamble.games.czft.world import World

BARE_HANDS = "bare hands"


def melee_damage(world: World, figure: Figure, weapon: Weapon | None) -> Dice:
    bonus = strength_bonus(world.rules, world.state.hit_points, figure.scores[STR])
    return dice(weapon.damage if weapon else world.rules.unarmed) + bonus


def close_in(
    world: World, figure: Figure, arm: Arm | None, target: Figure, ruling: int = 0
) -> Engagement[Figure]:
    """With bare hands, if there is no arm."""
    return world.engage(figure, target, arm.name if arm else BARE_HANDS, "strike", ruling)


def blow_in(world: World, melee: Engagement[Figure], called: Location | None = None) -> Attack:
    figure, target = melee.attacker, melee.target
    weapon = None if melee.weapon == BARE_HANDS else world.weapons[melee.weapon]
    terms = [skill_term(figure, weapon.skill if weapon else "unarmed"), *melee.modifiers]
    if not (surprise := surprised(target, figure)):
        terms.append(("their DEX", -target.scores[DEX]))
    if target.gait:
        terms.append(("target moving", world.rules.melee_moving))
    return attacks.blow(world.rules, melee_damage(world, figure, weapon), terms, surprise, called)


def strike(world: World, melee: Engagement[Figure], attack: Attack, referee: Referee) -> None:
    make_noise(world, melee.attacker, melee.attacker.at, loud=False)
    confront(melee.attacker, melee.target)
    roll_attack(world, melee, "blow", attack, referee)


def grip(world: World, melee: Engagement[Figure], called: Location | None) -> list[Modifier]:
    terms = [skill_term(melee.attacker, "melee"), *melee.modifiers]
    return [*terms, (f"at the {called}", world.rules.grapple_called)] if called else terms


def wins_grapple(margin: int, defence: int) -> bool:
    return margin >= 0 and margin > defence


def grapple(
    world: World, melee: Engagement[Figure], called: Location | None, referee: Referee
) -> None:
    figure, target = melee.attacker, melee.target
    confront(figure, target)
    make_noise(world, figure, figure.at, loud=False)
    margin = skill_check(figure, grip(world, melee, called), "grapple", referee)
    defence = skill_check(target, [skill_term(target, "melee")], "grapple", referee)
    held = wins_grapple(margin, defence)
    referee.tell(Grappled(melee, held))
    if not held:
        world.conclude(melee, Outcome.MISS, referee)
        return
    target.held_by = figure.id
    if figure.held_by == target.id:
        figure.held_by = None
    hurt(world, melee, Harm(melee_damage(world, figure, None), called=called), False, referee)


def hurt(
    world: World, engagement: Engagement[Figure], harm: Harm, critical: bool, referee: Referee
) -> None:
    figure, target = engagement.attacker, engagement.target
    roller = world.watching(target, referee) if world.has_fog else referee
    wounds = attacks.inflict(world.rules, harm, critical, target.body, roller, figure.id)
    dead = is_dead(target.body, target.undead)
    target.alert = True
    if lame(target):
        target.stance = "prone"
    referee.tell(Wounded(target, wounds, dead))
    if dead:
        outcome = Outcome.KILL
    else:
        outcome = Outcome.WOUND if any(wound.through for wound in wounds) else Outcome.HIT
    world.conclude(engagement, outcome, referee)


def roll_to_hit(
    world: World, attempt: Attempt[Figure], at: Point, mode: str, attack: Attack, referee: Referee
) -> attacks.Result:
    face = referee.roll(D100, "to hit", attempt.attacker.id)
    result, state = result_of(attack, face), world.state
    if attempt.attacker.side == "party":
        state.attacks += 1
        state.hits += result != "miss"
        state.criticals += result == "critical"
    referee.tell(Rolled(attempt, at, mode, attack, face))
    return result


def roll_attack(
    world: World, engagement: Engagement[Figure], mode: str, attack: Attack, referee: Referee
) -> bool:
    """Says whether it hit."""
    result = roll_to_hit(world, engagement, engagement.target.at, mode, attack, referee)
    if result == "miss":
        world.conclude(engagement, Outcome.MISS, referee)
    else:
        hurt(world, engagement, attack.harm, result == "critical", referee)
    return result != "miss"


def confront(figure: Figure, target: Figure) -> None:
    figure.facing = heading(figure.at, target.at)
    target.alert, target.lure = True, figure.at
