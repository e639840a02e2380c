"""Which weapon a bot uses."""

from collections.abc import Iterable
from math import dist

from shamble.games.czft.characters import can_wield
from shamble.games.czft.shooting import LineOfFire, line_up
from shamble.games.czft.state import Arm, Figure
from shamble.games.czft.tables import BARE_HANDS
from shamble.games.czft.terrain import HEAVY, metres_to, points
from shamble.games.czft.world import World
from shamble.kit import Action
from shamble.kit.engine import ENEMIES
from shamble.kit.showing import Point

# Metres that friends should be outside a blast, in case it scatters.
_MARGIN = 2


def guns(world: World, figure: Figure) -> list[Arm]:
    """Those that it can hold, and has anything for."""
    return [arm for arm in figure.arms if _usable(world, figure, arm)]


def first_gun(world: World, figure: Figure) -> Arm | None:
    for arm in figure.arms:
        if _usable(world, figure, arm):
            return arm
    return None


def _usable(world: World, figure: Figure, arm: Arm) -> bool:
    if not (arm.loaded or arm.spare) or arm.calibre in world.armoury.explosives:
        return False
    return can_wield(figure, world.weapons[arm.name])


def reaches(world: World, figure: Figure, arm: Arm, target: Figure) -> bool:
    return (
        world.distance(figure, target) <= world.armoury.gun(arm.name, arm.calibre).ranges(figure)[2]
    )


def ready(world: World, figure: Figure, arm: Arm, target: Figure) -> LineOfFire | None:
    """None unless the gun is loaded, and the target is in its range."""
    line = line_up(world, figure, arm, target) if arm.loaded else None
    return line if line and line.band is not None else None


def first_ready(world: World, figure: Figure, arms: list[Arm], target: Figure) -> LineOfFire | None:
    return next(filter(None, (ready(world, figure, arm, target) for arm in arms)), None)


def grenade_at(world: World, figure: Figure, target: Figure, unarmed: bool) -> Action | None:
    """For a group, or someone dug in, with no friend near. `unarmed`: no gun will reach them."""
    for arm in figure.arms:
        if not (arm.loaded and arm.calibre in world.armoury.explosives):
            continue
        rings, spot = world.rules.blast_rings, target.at
        if (metres := metres_to(figure.at, spot)) <= rings[2] + _MARGIN:
            return None
        longest = world.armoury.gun(arm.name, arm.calibre).ranges(figure)[2]
        if metres > longest or not can_wield(figure, world.weapons[arm.name]):
            continue
        enemies = world.enemies(figure.side)
        crowd = len(_known(world, figure, enemies, spot, rings[1])) >= (4 if target.undead else 2)
        dug_in = not target.undead and world.terrain.cover(figure.at, spot) == HEAVY
        if crowd or dug_in or unarmed:
            near = _known(world, figure, world.figures.values(), spot, rings[2] + _MARGIN)
            if {each.side for each in near} <= ENEMIES[figure.side]:
                return Action(figure.id, "lob", text=arm.name, spot=spot)
    return None


def _known(
    world: World, figure: Figure, others: Iterable[Figure], spot: Point, metres: float
) -> list[Figure]:
    """Those that it knows to be within so many metres of a spot."""
    radius = points(metres)
    return [each for each in others if dist(each.at, spot) < radius and world.knows(figure, each)]


def blow(world: World, figure: Figure, target: Figure) -> Action:
    """One with no blade grapples, if their Melee is better than their Unarmed."""
    blades = (arm.name for arm in figure.arms if not arm.calibre)
    name = next((name for name in blades if can_wield(figure, world.weapons[name])), BARE_HANDS)
    skills, where = figure.profile.skills, "head" if world.only_head_kills(target) else ""
    wrestles = name == BARE_HANDS and skills.get("melee", 0) > skills.get("unarmed", 0)
    if wrestles and world.within_reach(figure, target):
        return Action(figure.id, "grapple", where, (target.id,))
    return Action(figure.id, "strike", where, (target.id,), text=name)
