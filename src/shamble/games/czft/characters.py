"""Making a character, and the numbers that follow from its attributes and kit."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import lru_cache

from shamble.games.czft.dice import Dice, dice
from shamble.games.czft.rules import HitPoints, Rules
from shamble.games.czft.state import (
    CON,
    HIGHEST_SCORE,
    INT,
    LOCATIONS,
    STR,
    Arm,
    Figure,
    Part,
    Profile,
)
from shamble.games.czft.tables import Location, Role, Weapon
from shamble.games.czft.validation import rating
from shamble.kit import Referee
from shamble.kit.showing import capital

_LIMBS = LOCATIONS[2:]
# The scores at which the die for STR grows, whatever a theme's modifiers are.
_STRENGTH_STEPS = (14, 16, 17, 18, *range(19, HIGHEST_SCORE, 2))


def modifier(rules: Rules, score: int) -> int:
    steps = rules.themes[rules.theme].modifiers
    *_, before, last = ordered = sorted(steps)
    return bisect_right(ordered, score) + max(0, score - last) // max(1, last - before)


def strength_bonus(rules: Rules, setting: HitPoints, strength: int) -> Dice:
    if setting == "low":
        return Dice((), modifier(rules, strength))
    step = min(bisect_right(_STRENGTH_STEPS, strength), len(rules.strength_dice))
    return dice(rules.strength_dice[step - 1]) if step else Dice((), 0)


def skill_points(rules: Rules, intelligence: int) -> int:
    return intelligence * rules.points_per_int + rules.base_points


def capacity(rules: Rules, scores: tuple[int, ...]) -> int:
    return scores[STR] + scores[CON] + rules.carry


def throwing_range(rules: Rules, strength: int) -> int:
    return strength * rules.throw_per_str + rules.throw


def roll_attributes(rules: Rules, race: str, referee: Referee, figure: int = 0) -> tuple[int, ...]:
    rolls = rules.races[race].rolls
    return tuple([dice(each).roll(referee, "attribute", figure) or 1 for each in rolls])


def profile_for(rules: Rules, name: str, attributes: tuple[int, ...], race: str = "") -> Profile:
    """A role's character. Only the party pay for their skills."""
    role = rules.roles[name]
    skills = role_skills(rules, role, attributes[INT])
    kit = role.weapons, role.armour, role.gear, role.magazines, role.grenades
    return Profile(name, race or role.race, attributes, skills, *kit)


def role_skills(rules: Rules, role: Role, intelligence: int) -> dict[str, int]:
    if role.side != "party":
        return _listed(role.skills).copy()
    return _bought(role.skills, skill_points(rules, intelligence), rules.skill_cap).copy()


def skills_to_wield(rules: Rules, name: str, weapons: Iterable[str]) -> dict[str, int]:
    """The skill of each weapon and its fitting, at the role's best with any weapon of its own."""
    role, table = rules.roles[name], rules.weapons
    listed = _listed(role.skills)
    level = max((listed.get(table[each].skill, 0) for each in role.weapons), default=0)
    fitted = (each for weapon in weapons for each in (weapon, table[weapon].under) if each)
    return {table[each].skill: level for each in fitted if level}


@lru_cache(512)
def _listed(skills: tuple[str, ...]) -> dict[str, int]:
    return dict(map(rating, skills))


@lru_cache(512)
def _bought(wanted: tuple[str, ...], points: int, cap: int) -> dict[str, int]:
    """As listed while the points last, with any left over shared out evenly."""
    skills: dict[str, int] = {}
    for skill, value in _listed(wanted).items():
        skills[skill] = min(value, cap, points)
        points -= skills[skill]
    while points and (short := [skill for skill, value in skills.items() if value < cap][:points]):
        for skill in short:
            skills[skill] += 1
        points -= len(short)
    return {skill: value for skill, value in skills.items() if value}


def overspend(rules: Rules, skills: Mapping[str, int], intelligence: int) -> str:
    """What is wrong with a new character's skills, if anything."""
    for skill, value in skills.items():
        if value > rules.skill_cap:
            return f"{capital(skill)} {value} is over a new character's cap of {rules.skill_cap}."
    spent, points = sum(skills.values()), skill_points(rules, intelligence)
    if spent > points:
        excess = f"The skills are overspent by {spent - points}"
        return f"{excess}: they cost {spent} points, and INT {intelligence} gives {points}."
    return ""


def body_for(
    rules: Rules, setting: HitPoints, constitution: int, worn: Iterable[str] = ()
) -> dict[Location, Part]:
    """Where two pieces of armour cover one location, the better counts."""
    if setting == "low":
        head, torso, limb = [constitution + extra for extra in rules.low_points]
    else:
        head, torso, limb = [constitution * times for times in rules.high_points]
    body: dict[Location, Part] = {"head": Part(head, head), "torso": Part(torso, torso)}
    for location in _LIMBS:
        body[location] = Part(limb, limb)
    for name in worn:
        piece = rules.armour[name]
        for location in piece.covers:
            if piece.value > body[location].armour:
                body[location].armour = piece.value
    return body


def arms_for(rules: Rules, weapons: Mapping[str, Weapon], profile: Profile) -> list[Arm]:
    fitted = (name for each in profile.weapons for name in (each, weapons[each].under) if name)
    return [_issued(rules, name, weapons[name], profile) for name in dict.fromkeys(fitted)]


def _issued(rules: Rules, name: str, weapon: Weapon, profile: Profile) -> Arm:
    if not weapon.calibre:
        return Arm(name, "", 0, 0)
    calibre = (profile.other_load and weapon.other_load) or weapon.calibre
    explosive = rules.calibres[calibre].kind == "blast"
    rounds = profile.grenades if explosive else weapon.magazine * (profile.magazines + 1)
    loaded = min(rounds, weapon.magazine)
    return Arm(name, calibre, loaded, rounds - loaded)


def load(rules: Rules, weapons: Mapping[str, Weapon], profile: Profile, arms: list[Arm]) -> float:
    """In kilograms. It lightens as ammunition is spent."""
    total = 0.0
    for arm in arms:
        weapon = weapons[arm.name]
        total += weapon.kg + weapon.magazine_kg * (arm.loaded + arm.spare) / weapon.magazine
    for name in profile.armour:
        total += rules.armour[name].kg
    for name in profile.gear:
        total += rules.gear[name].kg
    return round(total, 2)


def vitals(undead: bool) -> tuple[Location, ...]:
    return ("head",) if undead else ("head", "torso")


def is_dead(body: Mapping[Location, Part], undead: bool) -> bool:
    return body["head"].left <= 0 or (not undead and body["torso"].left <= 0)


def lame(figure: Figure) -> bool:
    return figure.body["left leg"].left <= 0 or figure.body["right leg"].left <= 0


def can_wield(figure: Figure, weapon: Weapon) -> bool:
    """With no arms left, only what is part of the body: a zombie still bites."""
    hands = (figure.body["left arm"].left > 0) + (figure.body["right arm"].left > 0)
    if hands == 2:
        return True
    return "one-handed" in weapon.traits and (hands == 1 or "fitted" in weapon.traits)


def has_gear(rules: Rules, figure: Figure, use: str) -> bool:
    return any(rules.gear[name].use == use for name in figure.profile.gear)
