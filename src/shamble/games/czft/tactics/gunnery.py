"""Choosing a weapon and how to fire it, by rule of thumb: exact odds would be too slow."""

from functools import lru_cache
from math import dist

from shamble.core.actions import Action
from shamble.games.czft import blasts, combat
from shamble.games.czft.attacks import TEN, band_of, damage_at, total
from shamble.games.czft.characters import can_wield
from shamble.games.czft.state import Arm, Figure, Part
from shamble.games.czft.terrain import HEAVY, metres_between, metres_to, points
from shamble.games.czft.verbs.fight import BARE_HANDS
from shamble.games.czft.world import World

_HEAD_SHARE, _TORSO_SHARE, _AUTO_SHARE = 0.1, 0.5, 0.55
# What a round of ammunition is worth, as a share of a kill.
_A_ROUND = 0.002
# Metres that friends should be outside a blast, in case it scatters.
_MARGIN = 2


def guns(world: World, figure: Figure) -> list[Arm]:
    """Those that it can hold, and has anything for."""
    return [
        arm
        for arm in figure.arms
        if (arm.loaded or arm.spare)
        and not blasts.explosive(world, arm)
        and can_wield(figure, world.weapons[arm.name])
    ]


def band_to(world: World, figure: Figure, arm: Arm, target: Figure) -> int | None:
    ranges = combat.ranges_for(world, figure, world.weapons[arm.name])
    return band_of(ranges, metres_between(figure.at, target.at))


def ready_gun(world: World, figure: Figure, arms: list[Arm], target: Figure) -> Arm | None:
    """The first that is loaded and can reach."""
    for arm in arms:
        if arm.loaded and band_to(world, figure, arm, target) is not None:
            return arm
    return None


def best_shot(world: World, figure: Figure, arm: Arm, target: Figure) -> tuple[Action, int] | None:
    """The likeliest to kill for the rounds that it costs, and its chance to hit."""
    if (band := band_to(world, figure, arm, target)) is None:
        return None
    rules, weapon, now = world.rules, world.weapons[arm.name], world.state.now
    calibre = rules.calibres[arm.calibre]
    need = total(combat.sighting(world, figure, weapon, target, now.mode)) + rules.at_range[band]
    damage = damage_at(weapon, calibre, band).mean
    head = _tenths(damage, target.body["head"], calibre.half_armour)
    torso = 0 if target.undead else _tenths(damage, target.body["torso"], calibre.half_armour)
    modes, pulls = ((now.mode,), 1) if now.shots else (weapon.modes, weapon.rate)
    tens = min(weapon.rate, rules.short_auto // TEN or 1)
    costs = rules.burst, rules.later_burst, rules.quick_shot, rules.full_auto[0], rules.called_shot
    mode, called, cost = _choose(modes, pulls, tens, arm.loaded, need, head, torso, costs)
    number = tens if mode == "auto" else 0
    return Action(figure.id, mode, called, (target.id,), number=number, text=arm.name), need + cost


@lru_cache(65_536)
def _choose(
    modes: tuple[str, ...],
    rate: int,
    tens: int,
    loaded: int,
    need: int,
    head: int,
    torso: int,
    costs: tuple[int, int, int, int, int],
) -> tuple[str, str, int]:
    """A mode, where to aim, and the modifier for both. It takes only numbers, to be cached."""
    burst, later_burst, quick_shot, full_auto, called_shot = costs
    anywhere = (_HEAD_SHARE * head + _TORSO_SHARE * torso) / TEN
    choices = []
    for mode in modes:
        if mode == "auto":
            rounds, pulls, first, later = min(loaded, TEN * tens), 1, full_auto, 0
            lands = rounds * _AUTO_SHARE
        else:
            rounds = min(loaded, burst if mode == "burst" else 1)
            pulls, lands = min(rate, loaded // rounds), (rounds + 1) / 2
            first, later = 0, later_burst if mode == "burst" else quick_shot
        for called, cost, opening in (("", 0, anywhere), ("head", called_shot, head / TEN)):
            hits = max(0, need + first + cost) + (pulls - 1) * max(0, need + later + cost)
            # Squared, since one who is only wounded shoots back.
            worth = hits / 100 * min(1, opening + (lands - 1) * anywhere) ** 2
            choices.append((worth - _A_ROUND * rounds * pulls, (mode, called, first + cost)))
    return max(choices)[1]


def _tenths(damage: float, part: Part, half_armour: bool) -> int:
    """Roughly how many tenths of what is left of a location one round takes."""
    through = damage - (part.armour // 2 if half_armour else part.armour)
    return TEN if through >= part.left else int(TEN * through / part.left + 1) if through > 0 else 1


def grenade_at(world: World, figure: Figure, target: Figure, unarmed: bool) -> Action | None:
    """For a group, or someone dug in, with no friend near. `unarmed`: no gun will reach them."""
    for arm in figure.arms:
        if not (arm.loaded and blasts.explosive(world, arm)):
            continue
        rings, spot = world.rules.blast_rings, target.at
        if metres_to(figure.at, spot) <= rings[2] + _MARGIN:
            return None
        usable = can_wield(figure, world.weapons[arm.name])
        if not usable or blasts.band_to(world, figure, arm, spot) is None:
            continue
        inner, outer = points(rings[1]), points(rings[2] + _MARGIN)
        enemies = [dist(each.at, spot) for each in world.enemies[figure.side]]
        crowd = sum([gap < inner for gap in enemies]) >= (4 if target.undead else 2)
        dug_in = not target.undead and world.terrain.cover(figure.at, spot) == HEAVY
        if crowd or dug_in or unarmed:
            near = sum([dist(each.at, spot) < outer for each in world.state.figures.values()])
            if near == sum([gap < outer for gap in enemies]):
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
