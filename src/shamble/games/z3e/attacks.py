"""One attack: its numbers, and the dice that settle it. Play and exact odds both run this."""

from collections.abc import Callable
from functools import lru_cache, partial

from msgspec import Struct

from shamble.core.memos import by_identity
from shamble.core.referee import Referee
from shamble.engine.attacks import total
from shamble.games.z3e.characters import TO_HIT
from shamble.games.z3e.events import SecretRolled
from shamble.games.z3e.rolls import D6, Check, Damage, Wound, roll_open
from shamble.games.z3e.rules import Rules, Weapon
from shamble.games.z3e.state import Figure

INFECTION, HOURS_TO_LIVE = "infection", "hours to live"


class Attack(Struct, frozen=True, gc=False, cache_hash=True):
    weapon: Weapon
    to_hit: Check
    damage: Damage
    staggers: bool
    """Whether the target can be staggered."""
    infect_on: int | None


@by_identity
def attacks_under(rules: Rules) -> Callable[..., Attack]:
    """`attack_on`, less its first argument. The same few are made over and over."""
    return lru_cache(4096)(partial(attack_on, rules))


def attack_on(
    rules: Rules,
    attacker: str,
    skills: tuple[str, ...],
    injuries: int,
    name: str,
    target: str,
    armour: int,
    distance: float,
    pressing: bool,
) -> Attack:
    """One kind of figure, with its skills and injuries, uses a weapon on another in its armour."""
    weapon, kind, target_kind = rules.weapons[name], rules.kinds[attacker], rules.kinds[target]
    specialised, trained = weapon.kind != "none" and weapon.kind in skills, TO_HIT in skills
    injuries = -min(injuries, rules.injury_cap)
    armour = -(armour or target_kind.armour) if rules.armour else 0
    to_hit = (
        ("base", kind.to_hit + trained),
        (name, weapon.to_hit + weapon.beyond_short * (distance > rules.short_range)),
        ("specialised", rules.specialised_to_hit * specialised),
        ("range", -_range_bands(rules, distance) * rules.range_penalty * weapon.range_penalty),
        ("pressing horde", rules.pressing_bonus * pressing),
        ("injuries", injuries),
    )
    harm = (
        (name, weapon.damage),
        (attacker, kind.damage),
        ("specialised", rules.specialised_damage * specialised),
        ("injuries", injuries),
        ("armour", armour),
    )
    bonus = total(harm)
    damage = Damage(harm, bonus, rules.injure_from, rules.kill_from, rules.six_always_kills)
    check = Check(
        "to hit",
        to_hit,
        total(to_hit),
        one_succeeds=rules.natural_rolls or (rules.zombies_always_hit_on_1 and not kind.living),
        six_fails=rules.natural_rolls,
        deadly=weapon.effect == "wound" and 1 + bonus >= rules.kill_from,
    )
    infect_on = rules.infect_on if weapon.infects and target_kind.living else None
    return Attack(weapon, check, damage, not target_kind.ignores_stagger, infect_on)


def _range_bands(rules: Rules, distance: float) -> int:
    return (
        (distance > rules.short_range)
        + (distance > rules.medium_range)
        + (distance > rules.long_range)
    )


def longest_reach(rules: Rules, weapon: Weapon) -> int | None:
    if weapon.reach and rules.longest_range:
        return min(weapon.reach, rules.longest_range)
    return weapon.reach or rules.longest_range or None


def wound(attack: Attack, attacker: Figure, target: Figure, referee: Referee) -> Wound:
    """What a hit does."""
    if attack.weapon.effect == "burn":
        return Wound.ALIGHT
    result = Wound.STAGGERED
    if attack.weapon.effect == "wound":
        result = roll_open(referee, attack.damage, attacker, target)
    return Wound.UNHARMED if result is Wound.STAGGERED and not attack.staggers else result


def infects(attack: Attack, result: Wound, target: Figure, referee: Referee) -> bool | None:
    """The secret die, or None if this wound calls for none."""
    if result is not Wound.INJURED or attack.infect_on is None:
        return None
    face = referee.roll(D6, INFECTION, target.id)
    referee.tell(SecretRolled(face, attack.infect_on))
    return face == attack.infect_on
