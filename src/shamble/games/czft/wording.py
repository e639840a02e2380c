"""Phrases that previews, reports and the odds share."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from shamble.games.czft.attacks import Attack, Harm, damage_at
from shamble.games.czft.chances import hit_chance
from shamble.games.czft.dice import ONE
from shamble.games.czft.rules import Rules
from shamble.games.czft.tables import Calibre, Weapon, spelt
from shamble.kit import Modifier, percent
from shamble.kit.attacks import Adjustments, Attempt, total, working
from shamble.kit.showing import capital


def summed(terms: Sequence[Modifier]) -> str:
    """Such as "Rifle 50, aimed +5, target walked -5: 50%"."""
    (skill, value), *modifiers = terms
    return f"{working([(titled(skill), value), *modifiers])}: {chance(total(terms))}"


def chance(need: int) -> str:
    return f"{min(100, max(0, need))}%"


def hit_label(attempt: Attempt[Any], attack: Attack) -> str:
    if attempt.house.undecided or attempt.house.reroll:
        return percent(hit_chance(attempt, attack.need))
    return chance(attack.need)


def changes(damage: Sequence[Modifier]) -> str:
    """What inventions add to each wound, for the end of a phrase."""
    return f" ({working(damage, based=False)})" if damage else ""


def effect(harm: Harm, house: Adjustments) -> str:
    text = f"{harm.under(house).damage} damage{changes(house.damage)}"
    if harm.spread > 1:
        text += f" to each of 1D{harm.spread} locations"
    if harm.landing != ONE:
        text = f"{harm.landing} of {harm.rounds} rounds land, each for {text}"
    return text + {"full": "", "half": ", at half armour", "none": ", ignoring armour"}[harm.armour]


@lru_cache(1024)
def titled(name: str) -> str:
    return capital(spelt(name))


def skill_list(skills: Mapping[str, int]) -> str:
    return ", ".join(f"{titled(skill)} {value}" for skill, value in skills.items()) or "None"


def kilos(weight: float) -> str:
    return f"{round(weight, 1):g} kg"


def weapon_line(rules: Rules, weapon: Weapon, calibre: str = "") -> str:
    if not weapon.calibre:
        return f"{weapon.damage} and the STR bonus"
    return _gun_line(weapon, rules.calibres[calibre or weapon.calibre])


@lru_cache(256)
def _gun_line(weapon: Weapon, row: Calibre) -> str:
    by_band = [str(damage_at(weapon, row, band)) for band in range(3)]
    parts = [f"{row.title} {'/'.join(by_band if len(set(by_band)) > 1 else by_band[:1])}".strip()]
    if row.kind == "blast":
        parts[0] += " blast"
    if "thrown" not in weapon.traits:
        ranges = "/".join(map(str, weapon.ranges))
        parts += [f"{ranges} m", f"ROF {weapon.rate}", "/".join(weapon.modes)]
    return ", ".join([*parts, *(["half armour"] if row.half_armour else [])])
