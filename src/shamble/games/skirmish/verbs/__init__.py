"""What a soldier can do. Each verb turns an action into a plan, and changes nothing."""

from collections.abc import Callable

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan
from shamble.core.verbs import in_turn, modifier_of, rename, verb_for
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.turns import may_act
from shamble.games.skirmish.verbs import deeds, fight, moves
from shamble.games.skirmish.world import World

_VERBS: dict[str, Callable[[World, Figure, Action], Plan]] = {
    "fire": fight.fire,
    "strike": fight.strike,
    "move": moves.move,
    "charge": moves.charge,
    "climb": moves.climb,
    "search": deeds.search,
    "door": deeds.door,
    "wait": deeds.wait,
    "rename": rename,
}


def plan(world: World, action: Action) -> Plan:
    soldier = world.figures.get(action.figure)
    if soldier is None or soldier.seat is None:
        raise IllegalMoveError("There is no such soldier.")
    planned = plan_for(world, soldier, action)
    return in_turn(planned, soldier, world.state.over is not None, soldier.id in may_act(world))


def plan_for(world: World, person: Figure, action: Action) -> Plan:
    """For any of the living, whoever's turn it is."""
    modifier_of(action)
    return verb_for(action, _VERBS)(world, person, action)
