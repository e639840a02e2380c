"""The careful bot uses cover, keeps low, picks its shots, and reloads before it must."""

from shamble.games.czft.bot.moves import back_off, destination, head_for, may_move, take_cover
from shamble.games.czft.bot.shots import Shot, best_shot
from shamble.games.czft.bot.weapons import (
    blow,
    first_gun,
    first_ready,
    grenade_at,
    guns,
    reaches,
    ready,
)
from shamble.games.czft.characters import can_wield, lame
from shamble.games.czft.senses import unwary
from shamble.games.czft.state import Arm, Figure
from shamble.games.czft.world import World
from shamble.kit import Action

# Chances to hit: below the first it aims, and below the second it stops firing.
_POOR, _HOPELESS = 15, 10
_WORTH_TREATING = 0.7


def careful(world: World, figure_id: int) -> Action:
    figure = world.figures[figure_id]
    choice = respond(world, figure, world.nearest_enemy(figure))
    return choice.action() if isinstance(choice, Shot) else choice


def respond(world: World, figure: Figure, seen: Figure | None) -> Action | Shot:
    """The next action of a figure of any side, given the nearest enemy in its sight."""
    if seen and not (seen.alert or seen.undead):
        seen = next((each for each in world.enemies_in_sight(figure) if each.alert), seen)
    action: Action | Shot | None
    if figure.statuses and world.book.bar_to_attacking(figure):
        action = None if world.state.now.shots else _keep_clear(world, figure, seen)
    elif world.state.now.shots:
        action = _follow_up(world, figure, seen) if seen else None
    elif seen:
        action = _fight(world, figure, seen)
    else:
        action = _carry_on(world, figure)
    return action or Action(figure.id, "wait")


def _keep_clear(world: World, figure: Figure, threat: Figure | None) -> Action | None:
    """One who can't attack moves as it would have, and uses the time as it would a lull."""
    if threat and may_move(world, figure):
        gun = first_gun(world, figure)
        return _manoeuvre(world, figure, threat, gun) or _tend(world, figure)
    return _carry_on(world, figure)


def _follow_up(world: World, figure: Figure, target: Figure) -> Shot | None:
    now = world.state.now
    for arm in figure.arms if now.mode != "lob" else ():
        if arm.name == now.arm and can_wield(figure, world.weapons[arm.name]):
            if not (line := ready(world, figure, arm, target)):
                return None
            shot = best_shot(world, line)
            return shot if shot.chance >= _HOPELESS else None
    return None


def _fight(world: World, figure: Figure, target: Figure) -> Action | Shot | None:
    now, first = world.state.now, first_gun(world, figure)
    if may_move(world, figure) and (move := _manoeuvre(world, figure, target, first)):
        return move
    if first and not now.shifted and figure.stance != "prone" and _under_fire(figure, target):
        return Action(figure.id, "stance", "prone")
    line = None
    if first and not (line := ready(world, figure, first, target)):
        line = first_ready(world, figure, guns(world, figure), target)
    quiet = line and (not line.gun.loud or line.engagement.house.silent)
    if target.alert and not quiet and (grenade := grenade_at(world, figure, target, line is None)):
        return grenade
    if line:
        shot = best_shot(world, line)
        aimed = figure.aimed if figure.aim_at == target.id else 0
        at_leisure = not (target.alert or aimed or now.moved)
        if (
            shot.chance < _POOR and aimed < world.rules.aim_rounds and not target.undead
        ) or at_leisure:
            return Action(figure.id, "aim", figures=(target.id,))
        return shot
    if first and (reload := _reload(world, figure, first)):
        return reload
    return blow(world, figure, target) if world.can_strike(figure, target) else None


def _manoeuvre(world: World, figure: Figure, target: Figure, gun: Arm | None) -> Action | None:
    errand = figure.side == "party" and world.exit is not None
    escaping = errand and not world.state.prize
    goal = destination(world, figure) if errand else None
    if goal and (escaping or target.undead):
        return head_for(world, figure, goal, run=escaping)
    if not gun:
        close = world.can_strike(figure, target)
        return None if close else head_for(world, figure, target.at, run=True)
    if _gun_of(target) or not target.alert:
        if not reaches(world, figure, gun, target):
            return head_for(world, figure, goal or target.at, run=True)
        return take_cover(world, figure, target)
    if world.distance(figure, target) <= world.rules.walk + world.rules.reach:
        return back_off(world, figure, target)
    return None


def _gun_of(figure: Figure) -> Arm | None:
    for arm in figure.arms:
        if arm.loaded or arm.spare:
            return arm
    return None


def _under_fire(figure: Figure, target: Figure) -> bool:
    """One who has just run means to run on, and so stays up."""
    return target.alert and figure.gait != "ran" and not lame(figure) and bool(_gun_of(target))


def _carry_on(world: World, figure: Figure) -> Action | None:
    """With no enemy in sight: move on, and use the lull."""
    goal = may_move(world, figure) and destination(world, figure)
    if goal:
        sneaking = figure.side == "party" and world.state.prize and unwary(world, figure)
        if move := head_for(world, figure, goal, run=not sneaking):
            return move
    return _tend(world, figure)


def _tend(world: World, figure: Figure) -> Action | None:
    for arm in figure.arms:
        if reload := _reload(world, figure, arm):
            return reload
    return _first_aid(world, figure)


def _reload(world: World, figure: Figure, arm: Arm) -> Action | None:
    low = arm.spare and 2 * arm.loaded < world.weapons[arm.name].magazine
    return Action(figure.id, "reload", text=arm.name) if low else None


def _first_aid(world: World, figure: Figure) -> Action | None:
    skills = figure.profile.skills
    skill = "medical" if "medical" in skills else "first aid"
    for patient in world.side(figure.side) if skill in skills else ():
        for location, part in patient.body.items():
            hurt = part.wounds and part.left < part.full * _WORTH_TREATING
            if hurt and world.within_reach(figure, patient):
                return Action(figure.id, "treat", location, (patient.id,), text=skill)
    return None
