"""Blows and grapples, and what any attack on the table comes to."""

from shamble.core.referee import Referee
from shamble.engine.others import ENEMIES
from shamble.games.czft import attacks
from shamble.games.czft.attacks import Attack, Harm, Term, outcome_of
from shamble.games.czft.characters import (
    is_dead,
    lame,
    strength_bonus,
)
from shamble.games.czft.checks import skill_check, skill_term
from shamble.games.czft.dice import Dice, dice
from shamble.games.czft.events import Attacked, Grappled, Wounded
from shamble.games.czft.senses import make_noise, surprised
from shamble.games.czft.state import DEX, STR, Arm, Figure
from shamble.games.czft.tables import Location, Weapon
from shamble.games.czft.terrain import heading
from shamble.games.czft.world import World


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
    confront(figure, target, heading(figure.at, target.at))
    roll_attack(world, figure, target, "blow", attack, referee)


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
    confront(figure, target, heading(figure.at, target.at))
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
        world.note_progress()
    referee.tell(Wounded(figure, target, wounds, dead))
    if dead:
        figure.kills += target.side in ENEMIES[figure.side]
        world.depart(target, "killed")


def record(world: World, event: Attacked, referee: Referee) -> attacks.Outcome:
    """Count a roll to hit, and tell of it."""
    outcome, state = outcome_of(event.attack, event.face), world.state
    if event.attacker.side == "party":
        state.attacks += 1
        state.hits += outcome != "miss"
        state.criticals += outcome == "critical"
    referee.tell(event)
    return outcome


def roll_attack(
    world: World, figure: Figure, target: Figure, mode: str, attack: Attack, referee: Referee
) -> bool:
    face = attacks.roll_to_hit(referee, figure.id)
    outcome = record(world, Attacked(figure, target, target.at, mode, attack, face), referee)
    if outcome != "miss":
        hurt(world, figure, target, attack.harm, outcome == "critical", referee)
    return outcome != "miss"


def confront(figure: Figure, target: Figure, facing: int) -> None:
    figure.facing = facing
    target.alert, target.lure = True, figure.at
