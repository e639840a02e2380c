"""Choosing a weapon: a gun, a grenade or a blade."""

from math import dist

from shamble.core.actions import Action
from shamble.games.czft import blasts
from shamble.games.czft.characters import can_wield
from shamble.games.czft.combat import BARE_HANDS
from shamble.games.czft.shooting import Bead, draw_bead
from shamble.games.czft.state import Arm, Figure
from shamble.games.czft.terrain import HEAVY, metres_to, points
from shamble.games.czft.world import World

# Metres that friends should be outside a blast, in case it scatters.
_MARGIN = 2


def guns(world: World, figure: Figure) -> list[Arm]:
    """Those that it can hold, and has anything for."""
    return [arm for arm in figure.arms if _usable(world, figure, arm)]


def first_bead(world: World, figure: Figure, target: Figure) -> Bead | None:
    """With the first of its `guns`."""
    for arm in figure.arms:
        if _usable(world, figure, arm):
            return draw_bead(world, figure, arm, target)
    return None


def _usable(world: World, figure: Figure, arm: Arm) -> bool:
    if not (arm.loaded or arm.spare) or arm.calibre in world.armoury.explosives:
        return False
    return can_wield(figure, world.weapons[arm.name])


def ready(bead: Bead) -> bool:
    """Loaded, and in range."""
    return bead.arm.loaded > 0 and bead.band is not None


def first_ready(world: World, figure: Figure, arms: list[Arm], target: Figure) -> Bead | None:
    return next(filter(ready, (draw_bead(world, figure, arm, target) for arm in arms)), None)


def grenade_at(world: World, figure: Figure, target: Figure, unarmed: bool) -> Action | None:
    """For a group, or someone dug in, with no friend near. `unarmed`: no gun will reach them."""
    for arm in figure.arms:
        if not (arm.loaded and arm.calibre in world.armoury.explosives):
            continue
        rings, spot = world.rules.blast_rings, target.at
        if metres_to(figure.at, spot) <= rings[2] + _MARGIN:
            return None
        usable = can_wield(figure, world.weapons[arm.name])
        if not usable or blasts.band_to(world, figure, arm, spot) is None:
            continue
        inner, outer = points(rings[1]), points(rings[2] + _MARGIN)
        known = (each for each in world.enemies(figure.side) if world.knows(figure, each))
        enemies = [dist(each.at, spot) for each in known]
        crowd = sum([gap < inner for gap in enemies]) >= (4 if target.undead else 2)
        dug_in = not target.undead and world.terrain.cover(figure.at, spot) == HEAVY
        if crowd or dug_in or unarmed:
            near = [each for each in world.figures.values() if dist(each.at, spot) < outer]
            if sum(world.knows(figure, each) for each in near) == sum(g < outer for g in enemies):
                return Action(figure.id, "lob", text=arm.name, spot=spot)
    return None


def blow(world: World, figure: Figure, target: Figure) -> Action:
    """One with no blade grapples, if their Melee is better than their Unarmed."""
    blades = (arm.name for arm in figure.arms if not arm.calibre)
    name = next((name for name in blades if can_wield(figure, world.weapons[name])), BARE_HANDS)
    skills, where = figure.profile.skills, "head" if target.undead else ""
    if name == BARE_HANDS and skills.get("melee", 0) > skills.get("unarmed", 0):
        return Action(figure.id, "grapple", where, (target.id,))
    return Action(figure.id, "strike", where, (target.id,), text=name)
