"""One attack: its numbers, and the dice that settle it. Play and exact odds both run this."""

from collections.abc import Callable
from functools import lru_cache, partial

from msgspec import Struct

from shamble.core.memos import by_identity
from shamble.core.referee import Referee
from shamble.games.z3e.events import SecretRolled
from shamble.games.z3e.rolls import (
    ALIGHT,
    D6,
    INJURED,
    STAGGERED,
    UNHARMED,
    WOUNDS,
    Check,
    Damage,
    Wound,
    roll_open,
)
from shamble.games.z3e.rules import Rules, Weapon
from shamble.games.z3e.state import Figure

INFECTION, HOURS_TO_LIVE = "infection", "hours to live"


class Attack(Struct, frozen=True, gc=False):
    weapon: Weapon
    to_hit: Check
    damage: Damage
    staggers: bool
    """Whether the target can be staggered."""
    infect_on: int | None


def attack_on(
    rules: Rules, attacker: Figure, name: str, target: Figure, distance: int, pressing: bool = False
) -> Attack:
    skill = rules.weapons[name].kind
    return _attacks_under(rules)(
        attacker.kind,
        name,
        target.kind,
        distance,
        skill != "none" and attacker.skilled(skill),
        "to hit" in attacker.picks,
        attacker.injuries,
        target.armour,
        pressing,
    )


@by_identity
def _attacks_under(rules: Rules) -> Callable[..., Attack]:
    """The same few attacks are made over and over, so each is worked out once."""
    return lru_cache(4096)(partial(_attack, rules))


def _attack(
    rules: Rules,
    attacker: str,
    name: str,
    target: str,
    distance: int,
    specialised: bool,
    trained: bool,
    injuries: int,
    armour: int,
    pressing: bool,
) -> Attack:
    """Between two kinds of figure. The injuries are the attacker's, and the armour the target's."""
    weapon, kind, target_kind = rules.weapons[name], rules.kinds[attacker], rules.kinds[target]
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
    bonus = sum([value for _, value in harm])
    damage = Damage(harm, bonus, rules.injure_from, rules.kill_from, rules.six_always_kills)
    check = Check(
        "to hit",
        to_hit,
        sum([value for _, value in to_hit]),
        one_succeeds=rules.natural_rolls or (rules.zombies_always_hit_on_1 and not kind.living),
        six_fails=rules.natural_rolls,
        deadly=weapon.effect == "wound" and 1 + bonus >= rules.kill_from,
    )
    infect_on = rules.infect_on if weapon.infects and target_kind.living else None
    return Attack(weapon, check, damage, not target_kind.ignores_stagger, infect_on)


def _range_bands(rules: Rules, distance: int) -> int:
    return (
        (distance > rules.short_range)
        + (distance > rules.medium_range)
        + (distance > rules.long_range)
    )


def longest_reach(rules: Rules, weapon: Weapon) -> int | None:
    if weapon.reach and rules.longest_range:
        return min(weapon.reach, rules.longest_range)
    return weapon.reach or rules.longest_range or None


def hits(attack: Attack, attacker: Figure, target: Figure, referee: Referee) -> bool:
    return bool(roll_open(referee, attack.to_hit, attacker, target))


def wound(attack: Attack, attacker: Figure, target: Figure, referee: Referee) -> Wound:
    """What a hit does."""
    if attack.weapon.effect == "burn":
        return ALIGHT
    result = STAGGERED
    if attack.weapon.effect == "wound":
        result = WOUNDS[roll_open(referee, attack.damage, attacker, target)]
    return UNHARMED if result is STAGGERED and not attack.staggers else result


def infects(attack: Attack, result: Wound, target: Figure, referee: Referee) -> bool | None:
    """The secret die, or None if this wound calls for none."""
    if result is not INJURED or attack.infect_on is None:
        return None
    face = referee.roll(D6, INFECTION, target.id)
    referee.tell(SecretRolled(face, attack.infect_on))
    return face == attack.infect_on
