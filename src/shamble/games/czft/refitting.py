"""Changing a character who is already on the table."""

from collections.abc import Mapping

from msgspec.structs import replace

from shamble.games.czft.characters import body_for, lame, vitals
from shamble.games.czft.checks import rescore
from shamble.games.czft.rules import HitPoints
from shamble.games.czft.state import CON, Figure, Part, Profile
from shamble.games.czft.tables import Location
from shamble.games.czft.world import World


def regrown(old: Mapping[Location, Part], new: dict[Location, Part]) -> dict[Location, Part]:
    """A new body, with the old one's wounds."""
    for location, part in new.items():
        before = old[location]
        part.left, part.wounds = max(0, part.full - before.full + before.left), before.wounds
    return new


def refit(world: World, figure: Figure, profile: Profile) -> None:
    """Its wounds stay, and its weapons come fully loaded."""
    before, figure.profile, figure.kind = figure.profile, profile, profile.role
    figure.arms = world.armoury.issue(profile)
    rescore(figure)
    resize(world, figure, new_armour=profile.armour != before.armour)


def set_hit_points(world: World, setting: HitPoints) -> None:
    """Wounds stay, but the change kills nobody."""
    if setting != world.state.hit_points:
        world.state.hit_points = setting
        for figure in world.figures.values():
            resize(world, figure)
            for part in (
                figure.body[location] for location in vitals(world.only_head_kills(figure))
            ):
                part.left = max(1, part.left)


def resize(world: World, figure: Figure, new_armour: bool = False) -> None:
    profile = figure.profile
    body = body_for(world.rules, world.state.hit_points, profile.attributes[CON], profile.armour)
    for location in () if new_armour else body:
        body[location].armour = figure.body[location].armour
    figure.body = regrown(figure.body, body)
    if lame(figure):
        figure.stance = "prone"


def equip(world: World, figure: Figure, kind: str, name: str) -> None:
    """Add to its "weapons", "armour" or "gear". One that it has already is as good as new."""
    rules, had = world.rules, getattr(figure.profile, kind)
    figure.profile = replace(figure.profile, **{kind: tuple(dict.fromkeys([*had, name]))})
    if kind == "weapons":
        issued = world.armoury.issue(replace(figure.profile, weapons=(name,)))
        figure.arms = list({arm.name: arm for arm in (*figure.arms, *issued)}.values())
    elif kind == "armour":
        for part in (figure.body[location] for location in rules.armour[name].covers):
            part.armour = max(part.armour, rules.armour[name].value)
