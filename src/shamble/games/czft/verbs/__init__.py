"""What a figure can do. Each verb turns an action into a plan, and changes nothing."""

from collections.abc import Callable

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan
from shamble.core.verbs import in_turn, modifier_of, rename, verb_for
from shamble.games.czft.state import Figure
from shamble.games.czft.verbs import builder, deeds, editor, fight, moves
from shamble.games.czft.world import World

_VERBS: dict[str, Callable[[World, Figure, Action], Plan]] = {
    "move": moves.move,
    "climb": moves.climb,
    "stance": moves.stance,
    "face": moves.face,
    "door": moves.door,
    "single": fight.fire,
    "burst": fight.fire,
    "auto": fight.fire,
    "lob": fight.lob,
    "strike": fight.strike,
    "grapple": fight.grapple,
    "aim": deeds.aim,
    "reload": deeds.reload,
    "treat": deeds.treat,
    "roll": deeds.roll,
    "wait": deeds.wait,
    "edit": editor.edit,
    "reroll": editor.reroll,
    "build": builder.build,
    "rename": rename,
}


def plan(world: World, action: Action) -> Plan:
    figure = world.figures.get(action.figure)
    if figure is None or figure.seat is None:
        raise IllegalMoveError("That figure isn't one of the party.")
    return plan_for(world, figure, action)


def plan_for(world: World, figure: Figure, action: Action) -> Plan:
    """For a figure of any side."""
    if action.modifier:
        modifier_of(action)
    planned, up = verb_for(action, _VERBS)(world, figure, action), world.is_up(figure)
    if up and not world.state.over:
        return planned
    # An action out of turn would use up someone else's activation.
    planned.waivable = False
    return in_turn(planned, figure, world.state.over is not None, up)
