"""A bot that runs at its goal upright, and empties its gun at whoever is nearest."""

from shamble.core.actions import Action
from shamble.games.czft.tactics import footwork, gunnery
from shamble.games.czft.world import World


def reckless(world: World, figure_id: int) -> Action:
    figure, now = world.figures[figure_id], world.state.now
    target = next(iter(world.enemies_in_sight(figure, 1)), None)
    if not now.shots and footwork.may_move(world, figure):
        goal = footwork.destination(world, figure) or (target and target.at)
        if goal and (move := footwork.head_for(world, figure, goal, run=True)):
            return move
    guns = [arm for arm in gunnery.guns(world, figure) if now.arm in ("", arm.name)]
    if target and (bead := gunnery.first_ready(world, figure, guns, target)):
        mode = now.mode or bead.gun.weapon.modes[-1]
        return Action(figure_id, mode, figures=(target.id,), text=bead.arm.name)
    if not now.shots:
        if guns and not guns[0].loaded:
            return Action(figure_id, "reload", text=guns[0].name)
        if target and world.within_reach(figure, target):
            return gunnery.blow(world, figure, target)
    return Action(figure_id, "wait")
