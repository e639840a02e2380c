"""Attacks between figures on the table: shots, blows and grapples."""

from math import dist

from msgspec.structs import replace

from shamble.board.tabletop.measures import RADIUS
from shamble.core.referee import Referee
from shamble.games.czft import attacks
from shamble.games.czft.attacks import Attack, Harm, Term, outcome_of
from shamble.games.czft.characters import (
    has_gear,
    is_dead,
    lame,
    strength_bonus,
    throwing_range,
)
from shamble.games.czft.checks import skill_check, skill_term
from shamble.games.czft.dice import Dice, dice
from shamble.games.czft.events import Attacked, Grappled, Wounded
from shamble.games.czft.senses import hindrances, make_noise, surprised
from shamble.games.czft.state import DEX, STR, Arm, Fallen, Figure
from shamble.games.czft.tables import Location, Weapon
from shamble.games.czft.terrain import heading, metres_between, points
from shamble.games.czft.world import World

_PACE = {"walked": 0, "ran": 1}
_SHOOTER = ("shooter walked", "shooter ran")
_TARGET = ("target walked", "target ran")


def ranges_for(world: World, figure: Figure, weapon: Weapon) -> tuple[float, float, float]:
    if "thrown" not in weapon.traits:
        return weapon.ranges
    return attacks.thirds(throwing_range(world.rules, figure.scores[STR]))


def shooter_terms(world: World, figure: Figure, weapon: Weapon, mode: str) -> list[Term]:
    """The skill, and the modifiers that don't depend on the target."""
    rules, terms = world.rules, [skill_term(figure, weapon.skill)]
    if figure.gait in _PACE:
        pace = _PACE[figure.gait]
        terms.append((_SHOOTER[pace], rules.shooter_moved[pace]))
    if "scope" in weapon.traits and has_gear(rules, figure, "scope"):
        terms.append(("scope", rules.scope))
    if world.state.now.shots and world.is_up(figure):
        if mode == "burst" and rules.quick_shots == "single":
            terms.append(("later burst", rules.later_burst))
        else:
            terms.append(("quick shot", rules.quick_shot))
    return terms


def sighting(world: World, figure: Figure, weapon: Weapon, target: Figure, mode: str) -> list[Term]:
    rules, terms = world.rules, shooter_terms(world, figure, weapon, mode)
    if figure.aim_at == target.id:
        terms.append(("aimed", rules.aim * figure.aimed))
    if target.gait in _PACE:
        pace = _PACE[target.gait]
        terms.append((_TARGET[pace], rules.target_moved[pace]))
    if target.stance == "crouched":
        terms.append(("target crouched", rules.target_low[0]))
    elif target.stance == "prone":
        terms.append(("target prone", rules.target_low[1]))
    return terms + hindrances(world, figure, target)


def shot_at(
    world: World,
    figure: Figure,
    arm: Arm,
    target: Figure,
    mode: str,
    called: Location | None = None,
    tens: int = 0,
    modifier: int = 0,
) -> Attack:
    """Past long range, which only a GM can allow, it counts as long."""
    rules, weapon = world.rules, world.weapons[arm.name]
    band = attacks.band_of(ranges_for(world, figure, weapon), metres_between(figure.at, target.at))
    terms = sighting(world, figure, weapon, target, mode)
    if modifier:
        terms.append(("GM", modifier))
    rounds = attacks.rounds_in(rules, weapon, mode, tens)
    rounds = min(rounds, arm.loaded or rounds)
    calibre = rules.calibres[arm.calibre]
    return attacks.shot(
        rules, weapon, calibre, 2 if band is None else band, mode, rounds, terms, called
    )


def shoot(
    world: World,
    figure: Figure,
    arm: Arm,
    target: Figure,
    mode: str,
    attack: Attack,
    referee: Referee,
) -> None:
    spend(world, figure, arm, attack.harm.rounds)
    make_noise(world, figure, figure.at, "silenced" not in world.weapons[arm.name].traits)
    others = in_the_spread(world, figure, target, attack)
    if _attack(world, figure, target, mode, attack, referee):
        for other in others:
            hurt(world, figure, other, replace(attack.harm, called=None), False, referee)


def in_the_spread(world: World, figure: Figure, target: Figure, attack: Attack) -> list[Figure]:
    if not attack.width:
        return []
    radius = points(attack.width / 2) + RADIUS
    return [
        other
        for other in world.state.figures.values()
        if other.id not in (figure.id, target.id)
        and dist(other.at, target.at) <= radius
        and world.sees(figure.at, other.at)
    ]


def spend(world: World, figure: Figure, arm: Arm, rounds: int) -> None:
    arm.loaded = max(0, arm.loaded - rounds)
    if figure.side == "party":
        world.state.rounds_fired += rounds
    weapon = world.weapons[arm.name]
    if not (arm.loaded or weapon.reload):
        top_up(arm, weapon)


def top_up(arm: Arm, weapon: Weapon) -> None:
    taken = max(0, min(arm.spare, weapon.magazine - arm.loaded))
    arm.loaded, arm.spare = arm.loaded + taken, arm.spare - taken


def melee_damage(world: World, figure: Figure, weapon: Weapon | None) -> Dice:
    bonus = strength_bonus(world.rules, world.state.hit_points, figure.scores[STR])
    return dice(weapon.damage if weapon else world.rules.unarmed) + bonus


def blow_at(
    world: World,
    figure: Figure,
    arm: Arm | None,
    target: Figure,
    called: Location | None = None,
    modifier: int = 0,
) -> Attack:
    """With bare hands, if there is no arm."""
    weapon, surprise = world.weapons[arm.name] if arm else None, surprised(target, figure)
    terms = [skill_term(figure, weapon.skill if weapon else "unarmed"), ("GM", modifier)]
    if not surprise:
        terms.append(("their DEX", -target.scores[DEX]))
    if target.gait:
        terms.append(("target moving", world.rules.melee_moving))
    return attacks.blow(world.rules, melee_damage(world, figure, weapon), terms, surprise, called)


def strike(world: World, figure: Figure, target: Figure, attack: Attack, referee: Referee) -> None:
    make_noise(world, figure, figure.at, loud=False)
    _attack(world, figure, target, "blow", attack, referee)


def grip(world: World, figure: Figure, called: Location | None, modifier: int) -> list[Term]:
    terms = [skill_term(figure, "melee"), ("GM", modifier)]
    return [*terms, (f"at the {called}", world.rules.grapple_called)] if called else terms


def wins_grapple(margin: int, defence: int) -> bool:
    return margin >= 0 and margin > defence


def grapple(
    world: World,
    figure: Figure,
    target: Figure,
    terms: list[Term],
    called: Location | None,
    referee: Referee,
) -> None:
    _confront(figure, target)
    make_noise(world, figure, figure.at, loud=False)
    margin = skill_check(figure, terms, "grapple", referee)
    defence = skill_check(target, [skill_term(target, "melee")], "grapple", referee)
    held = wins_grapple(margin, defence)
    referee.tell(Grappled(figure, target, held))
    if held:
        target.held_by = figure.id
        if figure.held_by == target.id:
            figure.held_by = None
        harm = Harm(melee_damage(world, figure, None), called=called)
        hurt(world, figure, target, harm, False, referee)


def hurt(
    world: World, figure: Figure, target: Figure, harm: Harm, critical: bool, referee: Referee
) -> None:
    wounds = attacks.inflict(world.rules, harm, critical, target.body, referee, figure.id)
    dead = is_dead(target.body, target.undead)
    target.alert = True
    if lame(target):
        target.stance = "prone"
    if any(wound.through for wound in wounds):
        world.note_change()
    referee.tell(Wounded(figure, target, wounds, dead))
    if dead:
        figure.kills += target.side != figure.side
        kill(world, target)


def kill(world: World, figure: Figure) -> None:
    world.remove(figure)
    if figure.side == "party":
        world.state.fallen.append(Fallen(figure, world.state.round))


def record(world: World, event: Attacked, referee: Referee) -> attacks.Outcome:
    """Count a roll to hit, and tell of it."""
    outcome, state = outcome_of(event.attack, event.face), world.state
    if event.attacker.side == "party":
        state.attacks += 1
        state.hits += outcome != "miss"
        state.criticals += outcome == "critical"
    referee.tell(event)
    return outcome


def _attack(
    world: World, figure: Figure, target: Figure, mode: str, attack: Attack, referee: Referee
) -> bool:
    _confront(figure, target)
    face = attacks.roll_to_hit(referee, figure.id)
    outcome = record(world, Attacked(figure, target, target.at, mode, attack, face), referee)
    if outcome != "miss":
        hurt(world, figure, target, attack.harm, outcome == "critical", referee)
    return outcome != "miss"


def _confront(figure: Figure, target: Figure) -> None:
    figure.facing = heading(figure.at, target.at)
    target.alert, target.lure = True, figure.at
