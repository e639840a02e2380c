"""The reckless bot. It fires at anything in sight, whatever the noise, and never runs away."""

from shamble.games.skirmish.bot.errands import errand_of, make_for, post_of
from shamble.games.skirmish.mission import site_at
from shamble.games.skirmish.state import Phase
from shamble.games.skirmish.turns import bar_to_firing, bar_to_moving
from shamble.games.skirmish.world import World
from shamble.kit import Action


def reckless(world: World, figure_id: int) -> Action:
    soldier, wait = world.figures[figure_id], Action(figure_id, "wait")
    if world.state.phase is Phase.MELEE:
        zombies = world.zombies_touching(soldier.at)
        return Action(figure_id, "strike", figures=(zombies[0].id,)) if zombies else wait
    nearest = world.nearest_in_sight(soldier, world.foes())
    if nearest and not bar_to_firing(world, soldier):
        return Action(figure_id, "fire", figures=(nearest.id,))
    if bar_to_moving(world, soldier):
        return wait
    if site_at(world, soldier.at) is not None and not soldier.busy:
        return Action(figure_id, "search")
    place = errand_of(world, soldier) or post_of(world, soldier)
    return (make_for(world, soldier, place, lambda world, at: 0) if place else None) or wait
