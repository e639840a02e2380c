"""The careful bot. It plays party members handed to it, and all other armed survivors.

It reads only what its figure may know: what its side can see, and infections that it found itself.
It keeps no memory and rolls no dice, so the same position always gets the same action.
"""

from shamble.core.actions import Action
from shamble.games.z3e.tactics import arms, chores, fighting, footwork, goals, points, travel
from shamble.games.z3e.tactics.situation import Situation
from shamble.games.z3e.world import World


def careful(world: World, figure_id: int) -> Action:
    """The first piece of advice that applies, from the most urgent to the least."""
    now = Situation(world, world.figures[figure_id])
    return (
        points.claim_background(now)
        or points.train(now)
        or chores.save_a_life(now)
        or travel.clinch(now)
        or footwork.back_away(now)
        or arms.throw(now)
        or arms.rearm(now)
        or chores.heal(now)
        or chores.check_for_bites(now)
        or goals.pursue(now)
        or fighting.attack(now, now.foes)
        or fighting.finish(now)
        or chores.help_up(now)
        or now.act("wait")
    )
