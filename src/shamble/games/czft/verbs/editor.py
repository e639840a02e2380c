"""The character editor, which is open until a figure's first action."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from shamble.games.czft import previews
from shamble.games.czft.cast import refit, regrown, set_hit_points
from shamble.games.czft.characters import (
    body_for,
    is_dead,
    overspend,
    profile_for,
    role_skills,
    roll_attributes,
)
from shamble.games.czft.events import Edited
from shamble.games.czft.rules import HitPoints
from shamble.games.czft.setting import on_offer, roles_of, skills_of
from shamble.games.czft.state import ATTRIBUTES, CON, HIGHEST_SCORE, INT, Figure, Profile
from shamble.games.czft.wording import kilos, titled
from shamble.games.czft.world import World
from shamble.kit import Action, Plan, Referee
from shamble.kit.engine import changes, refused, with_values
from shamble.kit.reading import Option

NONE = "none"

RESETS = {"role": ("Skills", "Weapons", "Armour", "Gear")}

_SLOTS = 4


def weapons_on_offer(world: World) -> list[str]:
    names = [*on_offer(world.rules, world.rules.weapons), *world.state.arsenal]
    return [name for name in names if "fitted" not in world.weapons[name].traits]


def fields(world: World, profile: Profile) -> list[Option]:
    rules = world.rules
    races = [name for name in on_offer(rules, rules.races) if not rules.races[name].undead]
    who = "Character"
    return [
        _pick(
            "role", profile.role, "Ready role: sets skills and kit", who, roles_of(rules, "party")
        ),
        _pick("race", profile.race, "Race", who, races),
        *(
            Option(name, score, "author", name, who, 1, HIGHEST_SCORE)
            for name, score in zip(ATTRIBUTES, profile.attributes, strict=True)
        ),
        _pick(
            "hit_points", world.state.hit_points, "Hit points, for everyone", who, ("low", "high")
        ),
        *(
            Option(
                f"skill:{name}",
                profile.skills.get(name, 0),
                "author",
                titled(name),
                "Skills",
                0,
                1000,
            )
            for name in skills_of(rules)
        ),
        *_kit_fields(world, profile),
    ]


def _kit_fields(world: World, profile: Profile) -> Iterator[Option]:
    rules, weapons = world.rules, [NONE, *weapons_on_offer(world)]
    for slot, name in enumerate(_slots(profile), 1):
        yield _pick(f"weapon:{slot}", name, f"Weapon {slot}", "Weapons", weapons)
    yield Option(
        "magazines", profile.magazines, "ruling", "Spare magazines a gun", "Weapons", 0, 30
    )
    yield Option("grenades", profile.grenades, "ruling", "Grenades of each kind", "Weapons", 0, 30)
    yield Option("other_load", profile.other_load, "author", "Start with solid shot", "Weapons")
    for name in dict.fromkeys([*on_offer(rules, rules.armour), *profile.armour]):
        piece = rules.armour[name]
        label = f"{titled(name)}: AV {piece.value}, {kilos(piece.kg)}"
        yield Option(f"armour:{name}", name in profile.armour, "ruling", label, "Armour")
    for name in dict.fromkeys([*on_offer(rules, rules.gear), *profile.gear]):
        label = f"{titled(name)}: {kilos(rules.gear[name].kg)}"
        yield Option(f"gear:{name}", name in profile.gear, "ruling", label, "Gear")


def _pick(key: str, value: str, label: str, group: str, choices: Iterable[str]) -> Option:
    return Option(key, value, "author", label, group, choices=(*dict.fromkeys([*choices, value]),))


def _slots(profile: Profile) -> list[str]:
    names = dict.fromkeys(profile.weapons)
    return [*names, *[NONE] * (_SLOTS - len(names))]


def closed(figure: Figure) -> Plan:
    return refused(f"{figure.name} has acted, so it is too late for that.", free=True)


def edit(world: World, figure: Figure, action: Action) -> Plan:
    if not figure.fresh:
        return closed(figure)
    start = _in_role(world, figure.profile, action.values)
    form = fields(world, start)
    changed = changes(form, action.values)
    profile, form = _edited(start, changed), with_values(form, changed)
    setting: HitPoints = changed.get("hit_points", world.state.hit_points)

    def resolve(referee: Referee) -> None:
        refit(world, figure, profile)
        set_hit_points(world, setting)
        referee.tell(Edited(figure))

    weapons = [each.default for each in form if each.key.startswith("weapon:")]
    twice = (name for name in profile.weapons if weapons.count(name) > 1)
    reasons, before = [f"The {name} is chosen twice." for name in twice], figure.profile
    if (profile.skills, profile.attributes[INT]) != (before.skills, before.attributes[INT]):
        reasons.append(overspend(world.rules, profile.skills, profile.attributes[INT]))
    for each in world.figures.values() if action.values else ():
        if not _survives(world, each, profile if each is figure else each.profile, setting):
            reasons.append(f"With so few hit points, {each.name}'s wounds would be fatal.")
    return Plan(
        resolve,
        [reason for reason in reasons if reason],
        lambda: previews.character(world.rules, world.weapons, profile, setting),
        free=True,
        form=form,
    )


def _survives(world: World, figure: Figure, profile: Profile, setting: HitPoints) -> bool:
    fresh = body_for(world.rules, setting, profile.attributes[CON])
    return not is_dead(regrown(figure.body, fresh), world.only_head_kills(figure))


def _in_role(world: World, profile: Profile, values: Mapping[str, Any]) -> Profile:
    """What the other changes go on top of. A new role buys its skills with the new INT."""
    first = {key: values[key] for key in ("role", *ATTRIBUTES) if key in values}
    changed = changes(fields(world, profile), first)
    scores = zip(ATTRIBUTES, profile.attributes, strict=True)
    attributes = tuple(changed.get(name, score) for name, score in scores)
    if "role" in changed:
        return profile_for(world.rules, changed["role"], attributes)
    return replace(profile, attributes=attributes)


def _edited(profile: Profile, changed: Mapping[str, Any]) -> Profile:
    def under(heading: str) -> dict[str, Any]:
        keys = (key for key in changed if key.startswith(f"{heading}:"))
        return {key.partition(":")[2]: changed[key] for key in keys}

    def ticked(heading: str, before: tuple[str, ...]) -> tuple[str, ...]:
        boxes = dict.fromkeys(before, True) | under(heading)
        return tuple(name for name, tick in boxes.items() if tick)

    slots = {str(slot): name for slot, name in enumerate(_slots(profile), 1)} | under("weapon")
    plain = {k: changed[k] for k in ("race", "magazines", "grenades", "other_load") if k in changed}
    return replace(
        profile,
        skills={name: value for name, value in (profile.skills | under("skill")).items() if value},
        weapons=tuple(name for name in dict.fromkeys(slots.values()) if name != NONE),
        armour=ticked("armour", profile.armour),
        gear=ticked("gear", profile.gear),
        **plain,
    )


def reroll(world: World, figure: Figure, action: Action) -> Plan:
    """New attributes for its race. Its skills go back to its role's, to suit the new INT."""
    if not figure.fresh:
        return closed(figure)
    if any(part.left < part.full for part in figure.body.values()):
        return refused(f"{figure.name} is wounded, so it is too late to roll again.", free=True)

    def resolve(referee: Referee) -> None:
        rules, profile = world.rules, figure.profile
        attributes = roll_attributes(rules, profile.race, referee, figure.id)
        skills = role_skills(rules, rules.roles[profile.role], attributes[INT])
        refit(world, figure, replace(profile, attributes=attributes, skills=skills))
        referee.tell(Edited(figure))

    return Plan(resolve, [], free=True)
