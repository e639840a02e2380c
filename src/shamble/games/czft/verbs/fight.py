"""Firing, throwing, striking and grappling."""

from functools import partial

from shamble.games.czft import combat, previews, shooting
from shamble.games.czft.attacks import Attack
from shamble.games.czft.characters import can_wield
from shamble.games.czft.shooting import LineOfFire
from shamble.games.czft.state import Arm, Figure
from shamble.games.czft.tables import BARE_HANDS
from shamble.games.czft.verbs.common import (
    arm_of,
    busy_firing,
    commit,
    location_of,
    spot_of,
    target_of,
)
from shamble.games.czft.wording import hit_label
from shamble.games.czft.world import World
from shamble.kit import Action, IllegalMoveError, Plan, Referee


def bars_to_firing(world: World, figure: Figure, arm: Arm, mode: str) -> list[str]:
    weapon, now, reasons = world.weapons[arm.name], world.state.now, []
    if figure.statuses:
        reasons += _barred(world, figure)
    if now.shots and (now.arm != arm.name or now.mode != mode):
        reasons += busy_firing(world, figure)
    if mode != "lob" and mode not in weapon.modes:
        reasons.append(f"The {arm.name} has no {mode} fire.")
    if not can_wield(figure, weapon):
        reasons.append(f"{figure.name} has too few arms left to use the {arm.name}.")
    if not arm.loaded:
        reasons.append(f"The {arm.name} is empty." if weapon.reload else "None are left.")
    return reasons


def bars_to_sighting(world: World, line: LineOfFire) -> list[str]:
    figure, target, metres = line.engagement.attacker, line.engagement.target, line.engagement.range
    if not world.sees(figure, target):
        return [f"{figure.name} can't see {target.name}."]
    if line.band is None:
        longest = line.gun.ranges(figure)[2]
        return [f"That is {metres:g} m, and the {line.arm.name} reaches {longest:g}."]
    return []


def fire(world: World, figure: Figure, action: Action) -> Plan:
    """The verb is the mode. For full auto, `number` is the tens of rounds."""
    arm, target, mode = arm_of(figure, action), _opponent(world, figure, action), action.verb
    if not arm.calibre or shooting.explosive(world, arm):
        raise IllegalMoveError(f"The {arm.name} isn't fired at a figure.")
    line = shooting.line_up(world, figure, arm, target, action.modifier, mode)
    if not 0 <= action.number <= (most := line.gun.weapon.rate):
        raise IllegalMoveError(f"The {arm.name} fires up to {most} tens of rounds.")
    attack = shooting.shot(world, line, mode, location_of(action), action.number)
    return Plan(
        partial(open_fire, world, line, mode, attack),
        bars_to_firing(world, figure, arm, mode) + bars_to_sighting(world, line),
        lambda: previews.attack(world, line.engagement, attack),
        waivable=True,
        label=lambda: hit_label(line.engagement, attack),
    )


def open_fire(world: World, line: LineOfFire, mode: str, attack: Attack, referee: Referee) -> None:
    figure = line.engagement.attacker
    commit(world, figure)
    shooting.shoot(world, line, mode, attack, referee)
    _after_firing(world, figure, line.arm, mode)


def lob(world: World, figure: Figure, action: Action) -> Plan:
    arm, spot = arm_of(figure, action), spot_of(world, action)
    if not shooting.explosive(world, arm):
        raise IllegalMoveError(f"The {arm.name} makes no blast.")
    throw = world.attempt(figure, spot, arm.name, action.modifier)
    attack = shooting.lob_at(world, throw, arm, spot)
    reasons = bars_to_firing(world, figure, arm, "lob")
    if not world.line_of_sight(figure.at, spot):
        reasons.append(f"{figure.name} can't see that spot.")
    elif shooting.band_to(world, figure, arm, spot) is None:
        longest = world.armoury.gun(arm.name, arm.calibre).ranges(figure)[2]
        reasons.append(f"That is {throw.range:g} m, and it can go {longest:g}.")

    def resolve(referee: Referee) -> None:
        commit(world, figure)
        shooting.lob(world, throw, arm, spot, attack, referee)
        _after_firing(world, figure, arm, "lob")

    return Plan(
        resolve, reasons, lambda: previews.blast(world, throw, arm, spot, attack), waivable=True
    )


def _after_firing(world: World, figure: Figure, arm: Arm, mode: str) -> None:
    if not world.is_up(figure):
        return
    weapon, now = world.weapons[arm.name], world.state.now
    now.shots, now.arm, now.mode = now.shots + 1, arm.name, mode
    if arm is not figure.arms[0] and not {"fitted", "thrown"} & set(weapon.traits):
        figure.arms.sort(key=lambda each: each is not arm)
    if mode == "auto" or now.shots >= weapon.rate or not arm.loaded:
        world.excuse(figure)


def strike(world: World, figure: Figure, action: Action) -> Plan:
    target = _opponent(world, figure, action)
    arm = None if action.text == BARE_HANDS else arm_of(figure, action)
    if arm and arm.calibre:
        raise IllegalMoveError(f"The {arm.name} isn't a melee weapon.")
    melee = combat.close_in(world, figure, arm, target, action.modifier)
    attack = combat.blow_in(world, melee, location_of(action))
    reasons = _bars_to_melee(world, figure, target, world.can_strike(figure, target))
    if arm and not can_wield(figure, world.weapons[arm.name]):
        reasons.append(f"{figure.name} has too few arms left to use the {arm.name}.")

    def resolve(referee: Referee) -> None:
        commit(world, figure)
        combat.strike(world, melee, attack, referee)
        world.excuse(figure)

    return Plan(
        resolve,
        reasons,
        lambda: previews.attack(world, melee, attack),
        waivable=True,
        label=lambda: hit_label(melee, attack),
    )


def grapple(world: World, figure: Figure, action: Action) -> Plan:
    target, called = _opponent(world, figure, action), location_of(action)
    melee = combat.close_in(world, figure, None, target, action.modifier)
    attack = combat.grip(world, melee, called)
    reasons = _bars_to_melee(world, figure, target, world.within_reach(figure, target))
    if not any(target is enemy for enemy in world.enemies(figure.side)):
        raise IllegalMoveError("Only an enemy can be grappled.")

    def resolve(referee: Referee) -> None:
        commit(world, figure)
        combat.grapple(world, melee, attack, referee)
        world.excuse(figure)

    return Plan(
        resolve,
        reasons,
        lambda: previews.grapple(world, melee, attack),
        waivable=True,
        label=lambda: hit_label(melee, attack),
    )


def _opponent(world: World, figure: Figure, action: Action) -> Figure:
    if (target := target_of(world, action)) is figure:
        raise IllegalMoveError("Pick someone else.")
    return target


def _barred(world: World, figure: Figure) -> list[str]:
    return [bar] if (bar := world.book.bar_to_attacking(figure)) else []


def _bars_to_melee(world: World, figure: Figure, target: Figure, near: bool) -> list[str]:
    reasons = _barred(world, figure) + busy_firing(world, figure)
    if not near:
        reasons.append(f"{target.name} is out of reach, which is {world.rules.reach} m.")
    return reasons
