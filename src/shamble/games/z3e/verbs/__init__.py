"""What the living can do. Each verb turns an action into a plan, and changes nothing."""

from shamble.engine.verbs import Verb
from shamble.games.z3e.state import Figure, Phase
from shamble.games.z3e.verbs import care, doors, fight, kit, moves, sheet
from shamble.games.z3e.world import World

VERBS: dict[str, Verb] = {
    "attack": fight.attack,
    "finish": fight.finish,
    "move": moves.move,
    "wait": moves.wait,
    "bar": doors.bar,
    "pick lock": doors.pick_lock,
    "force": doors.force_door,
    "reload": kit.reload,
    "draw": kit.draw,
    "give": kit.give,
    "search": kit.search,
    "heal": care.heal,
    "examine": care.examine,
    "dose": care.dose,
    "help up": care.help_up,
    "put out": care.put_out,
    "buy": sheet.buy,
    "claim": sheet.claim,
    "asking": sheet.asking,
    "describe": sheet.describe,
}


def may_act(world: World) -> tuple[int, ...]:
    """Who may take the next action. Nobody, if the next to act must first lose an activation."""
    state = world.state
    if world.rules.free_order and state.phase is Phase.PARTY:
        return tuple([each for each in state.agenda if able(state.figures[each])])
    return (state.agenda[0],) if state.agenda and able(state.figures[state.agenda[0]]) else ()


def able(figure: Figure) -> bool:
    """Whether a figure's next activation is its own to use."""
    return not (figure.down or figure.task)
