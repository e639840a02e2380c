"""The bots. `careful` plays party members handed to it, and all other armed survivors.

A bot reads only what its figure may know: what its side can see, and infections that it found.
It keeps no memory and rolls no dice, so the same position always gets the same action.
"""

from shamble.games.z3e.bot import arms, chores, fighting, footwork, goals, points, travel
from shamble.games.z3e.bot.situation import Situation
from shamble.games.z3e.world import World
from shamble.kit import Action
from shamble.kit.engine import objective


def careful(world: World, figure_id: int) -> Action:
    """The first piece of advice that applies, from the most urgent to the least."""
    now = Situation(world, world.figures[figure_id])
    return (
        points.claim_background(now)
        or points.train(now)
        or chores.save_a_life(now)
        or travel.finish_the_goal(now)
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


def reckless(world: World, figure_id: int) -> Action:
    """It attacks whatever it sees, at any odds, and never heals or trains."""
    now = Situation(world, world.figures[figure_id])
    if now.me.burning:
        return now.act("put out", "", now.me)
    return (
        fighting.finish(now)
        or _blaze_away(now)
        or _charge(now)
        or goals.pursue(now)
        or now.act("wait")
    )


def _blaze_away(now: Situation) -> Action | None:
    if now.weapon.rounds and not now.held.loaded:
        return now.act("reload") if now.me.gear.spares else None
    target = next((foe for foe in now.threats if arms.in_reach(now, now.weapon, foe)), None)
    if target is None or not now.world.can_attack(now.me):
        return None
    return now.act("wait") if now.me.winded else now.fire_at([target.id], now.weapon.attacks)


def _charge(now: Situation) -> Action | None:
    """With nowhere to get to, it leaves any cover to meet them."""
    return (
        footwork.close_with(now, now.threats[0])
        if now.threats and not objective(now.world, now.me)
        else None
    )
