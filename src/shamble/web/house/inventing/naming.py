"""Names for new inventions, so that none need be typed."""

from collections.abc import Callable, Mapping
from typing import Any

from shamble.core.inventions.house import HouseRules
from shamble.core.inventions.model import Rule, Status
from shamble.core.limits import LONGEST_NAME
from shamble.core.names import capital, numbered

# For each effect, the name if it is more than nothing, and the name otherwise.
_RULES = {
    "to_hit": ("Good aim", "Poor aim"),
    "damage": ("Hard hits", "Weak hits"),
    "attacks": ("Quick attacks",) * 2,
    "reroll": ("Second chance",) * 2,
    "push": ("Knockback",) * 2,
    "near": ("Blast",) * 2,
    "harm": ("Mishap",) * 2,
    "noise": ("A racket", "Silence"),
    "foes": ("Reinforcements",) * 2,
    "ammunition": ("Resupply", "Wasted shots"),
    "say": ("Commentary",) * 2,
}
_STATUSES = {
    "loses_turn": ("stunned",) * 2,
    "harm": ("poisoned",) * 2,
    "cannot_attack": ("disarmed",) * 2,
    "move": ("tangled", "stuck"),
    "to_hit": ("focused", "dazzled"),
    "damage": ("enraged", "weakened"),
    "to_be_hit": ("exposed", "dodging"),
    "armour": ("shielded", "brittle"),
}
_FOES = {
    "wounds": "juggernaut",
    "range": "spitter",
    "speed": "runner",
    "move": "runner",
    "armour": "brute",
    "toughness": "brute",
    "headshots": "bonehead",
}
_WEAPONS = {"blast": "blaster", "silent": "silenced gun", "status": "stun gun"}
_ROOM_FOR_A_NUMBER = 4


def for_rule(rules: HouseRules, rule: Rule) -> str:
    conditions, then = rule.conditions, rule.then
    if then.status or then.clear:
        what = capital(then.status) or f"No longer {then.clear}"
    else:
        what = _by_sign(_RULES, then.given()) or "New rule"
    if conditions.weapon in rules.weapon_titles():
        return f"{what} {'by' if then.status else 'with'} {rules.the_weapon(conditions.weapon)}"
    if conditions.within is not None:
        return f"{what} up close"
    return f"{what} from afar" if conditions.beyond is not None else what


def for_status(status: Status) -> str:
    by_pace = "" if status.pace == 100 else "hasty" if status.pace > 100 else "slowed"
    return _by_sign(_STATUSES, status.given()) or by_pace or "marked"


def for_row(is_foe: bool, like: str, traits: Mapping[str, Any]) -> str:
    names = _FOES if is_foe else _WEAPONS
    return next((name for trait, name in names.items() if trait in traits), f"new {like}")


def _by_sign(names: Mapping[str, tuple[str, ...]], given: Mapping[str, Any]) -> str:
    for key, (more, less) in names.items():
        if key in given:
            return more if isinstance(given[key], str) or given[key] > 0 else less
    return ""


def unused(name: str, is_taken: Callable[[str], bool]) -> str:
    stem = name[: LONGEST_NAME - _ROOM_FOR_A_NUMBER].strip()
    return next(each for each in numbered(stem) if not is_taken(each))
