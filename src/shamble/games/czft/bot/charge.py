"""The reckless bot runs at its goal upright, and empties its gun at whoever is nearest."""

from shamble.games.czft.bot.moves import destination, head_for, may_move
from shamble.games.czft.bot.weapons import blow, first_ready, guns
from shamble.games.czft.world import World
from shamble.kit import Action


def reckless(world: World, figure_id: int) -> Action:
    figure, now = world.figures[figure_id], world.state.now
    target = next(iter(world.enemies_in_sight(figure, 1)), None)
    if not now.shots and may_move(world, figure):
        goal = destination(world, figure) or (target and target.at)
        if goal and (move := head_for(world, figure, goal, run=True)):
            return move
    arms = [arm for arm in guns(world, figure) if now.arm in ("", arm.name)]
    if target and (line := first_ready(world, figure, arms, target)):
        mode = now.mode or line.gun.weapon.modes[-1]
        return Action(figure_id, mode, figures=(target.id,), text=line.arm.name)
    if not now.shots:
        if arms and not arms[0].loaded:
            return Action(figure_id, "reload", text=arms[0].name)
        if target and world.within_reach(figure, target):
            return blow(world, figure, target)
    return Action(figure_id, "wait")
