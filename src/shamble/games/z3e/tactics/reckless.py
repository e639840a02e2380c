"""The reckless bot. It attacks whatever it sees, at any odds, and never heals or trains."""

from shamble.core.actions import Action
from shamble.engine.goals import objective
from shamble.games.z3e.tactics.arms import in_reach
from shamble.games.z3e.tactics.fighting import finish
from shamble.games.z3e.tactics.footwork import close_with
from shamble.games.z3e.tactics.goals import pursue
from shamble.games.z3e.tactics.situation import Situation
from shamble.games.z3e.world import World


def reckless(world: World, figure_id: int) -> Action:
    now = Situation(world, world.figures[figure_id])
    if now.me.burning:
        return now.act("put out", "", now.me)
    return finish(now) or _blaze_away(now) or _charge(now) or pursue(now) or now.act("wait")


def _blaze_away(now: Situation) -> Action | None:
    if now.weapon.rounds and not now.held.loaded:
        return now.act("reload") if now.me.gear.spares else None
    target = next((foe for foe in now.threats if in_reach(now, now.weapon, foe)), None)
    if target is None or not now.world.can_attack(now.me):
        return None
    return now.act("wait") if now.me.winded else now.fire_at([target.id], now.weapon.attacks)


def _charge(now: Situation) -> Action | None:
    """With nowhere to get to, it leaves any cover to meet them."""
    return (
        close_with(now, now.threats[0])
        if now.threats and not objective(now.world, now.me)
        else None
    )
