"""Checks that the names and dice in a set of house rules all mean something."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from shamble.games.czft.dice import dice
from shamble.games.czft.tables import Calibre, Race, Role, Row, Weapon
from shamble.kit import look_up
from shamble.kit.reading import InputError, Keys, plain, shown

if TYPE_CHECKING:
    from shamble.games.czft.rules import Rules

R = TypeVar("R", bound="Rules")

_SINGLE_DICE = (
    "attribute_roll",
    "initiative",
    "unarmed",
    "critical_damage",
    "plain_hit",
    "first_aid",
    "medical",
    "scatter",
)
_LISTS_OF_DICE = ("strength_dice", "range_dice", "spread_damage")
_ATTRIBUTES = ("strength", "constitution", "dexterity", "intelligence")


def settled(rules: R, keys: Keys) -> R:
    for key in _SINGLE_DICE:
        check_dice(getattr(rules, key), (*keys, key))
    for key in _LISTS_OF_DICE:
        for formula in getattr(rules, key):
            check_dice(formula, (*keys, key))
    themes = {
        name: replace(
            theme,
            adds=tuple(map(plain, theme.adds)),
            drops=tuple(map(plain, theme.drops)),
            borrows=each_named(theme.borrows, rules.themes, "theme", (*keys, "themes", name)),
        )
        for name, theme in rules.themes.items()
    }
    theme = look_up(rules.theme, themes, "theme", (*keys, "theme"))
    rules = replace(rules, theme=theme, themes=themes, skills=tuple(map(plain, rules.skills)))
    skills = {*rules.skills, *(skill for each in themes.values() for skill in each.adds)}
    tables = {
        table: {
            name: _row(rules, skills, row, (*keys, table, name))
            for name, row in getattr(rules, table).items()
        }
        for table in ("races", "calibres", "weapons", "armour", "gear", "roles")
    }
    return replace(rules, **tables)


def check_dice(formula: str, keys: Keys) -> None:
    try:
        dice(formula)
    except InputError as error:
        raise InputError(error.problem, keys) from None


def each_named(
    names: tuple[str, ...], known: Collection[str], what: str, keys: Keys
) -> tuple[str, ...]:
    return tuple(look_up(name, known, what, keys) for name in names)


def calibre_named(name: str, calibres: Mapping[str, Calibre], keys: Keys) -> str:
    """A calibre by its row's name, such as 556n, or by its title, such as 5.56N."""
    if name in calibres:
        return name
    # A row that is `like` another has its title too, and the first keeps it.
    titles = {row.title: key for key, row in reversed([*calibres.items()]) if row.title}
    known = {key: key for key in calibres} | titles
    return known[look_up(name, known, "calibre", keys)]


@lru_cache(1024)
def rating(entry: str) -> tuple[str, int]:
    """A skill and its percentage, from words such as "first aid 40"."""
    skill, _, number = entry.removesuffix("%").strip().rpartition(" ")
    if not (skill and number.isdecimal() and len(number) <= 3):
        raise InputError(f"write {shown(entry)} as a skill and a number, such as 'rifle 50'")
    return skill, int(number)


def _row(rules: "Rules", skills: Collection[str], row: Row, keys: Keys) -> Row:
    if row.theme and row.theme not in rules.themes:
        row = replace(row, theme=look_up(row.theme, rules.themes, "theme", (*keys, "theme")))
    match row:
        case Race():
            for key, formula in zip(_ATTRIBUTES, row.rolls, strict=True):
                check_dice(formula, (*keys, key))
        case Calibre():
            for formula in row.damage:
                check_dice(formula, (*keys, "damage"))
            check_dice(row.sniper or "0", (*keys, "sniper"))
        case Weapon():
            return _weapon(rules, skills, row, keys)
        case Role():
            return _role(rules, skills, row, keys)
    return row


def _weapon(rules: "Rules", skills: Collection[str], weapon: Weapon, keys: Keys) -> Weapon:
    if not (weapon.calibre or weapon.damage):
        raise InputError("needs a calibre, or damage of its own", keys)
    check_dice(weapon.damage or "0", (*keys, "damage"))
    if list(weapon.ranges) != sorted(weapon.ranges):
        raise InputError("must go from the shortest to the longest", (*keys, "ranges"))
    calibre, other, under = weapon.calibre, weapon.other_load, weapon.under
    return replace(
        weapon,
        skill=look_up(weapon.skill, skills, "skill", (*keys, "skill")),
        calibre=calibre and calibre_named(calibre, rules.calibres, (*keys, "calibre")),
        other_load=other and calibre_named(other, rules.calibres, (*keys, "other_load")),
        under=under and look_up(under, rules.weapons, "weapon", (*keys, "under")),
    )


def _role(rules: "Rules", skills: Collection[str], role: Role, keys: Keys) -> Role:
    try:
        ratings = [rating(entry) for entry in role.skills]
    except InputError as error:
        raise InputError(error.problem, (*keys, "skills")) from None
    return replace(
        role,
        race=look_up(role.race, rules.races, "race", (*keys, "race")),
        skills=tuple(
            f"{look_up(skill, skills, 'skill', (*keys, 'skills'))} {value}"
            for skill, value in ratings
        ),
        weapons=each_named(role.weapons, rules.weapons, "weapon", (*keys, "weapons")),
        armour=each_named(role.armour, rules.armour, "armour", (*keys, "armour")),
        gear=each_named(role.gear, rules.gear, "gear", (*keys, "gear")),
    )
