"""Choosing among candidates: each is played out on the same guesses and dice as the usual choice.

Nothing here reads a clock, a secret or the game's own dice. So whatever the party can't tell apart
gets the same answer, on any machine.
"""

from collections.abc import Callable
from math import sqrt
from random import Random
from typing import Any

from msgspec import Struct

from shamble.core.actions import Action
from shamble.engine.planning.candidates import candidates
from shamble.engine.planning.dice import THROWS, PairedReferee, Spread
from shamble.engine.planning.playouts import Guess, Playout
from shamble.engine.state import Figure
from shamble.engine.world import World

PLANNER = "planner"

# A gain smaller than this, in members of the party, is within the evaluation's own error.
_MARGIN = 0.03
# In standard errors of its gain: the benefit of the doubt that keeps a candidate in the running,
# the lead at which it is chosen, and the lead at which the search ends early.
_HOPE, _EVIDENCE, _CERTAINTY = 0.5, 1.0, 3.0
# A playout counts once more for each so many steps, which bounds the work in a great horde.
_STEPS_A_PLAYOUT = 300


class Effort(Struct, frozen=True):
    playouts: int = 120
    """The most for one decision. Most decisions are clear long before."""
    candidates: int = 7
    rounds: int = 2
    """How many a playout lasts, after the present one."""


USUAL_EFFORT = Effort()


class Line(Struct, eq=False):
    """A candidate, and its playouts so far."""

    action: Action
    playouts: list[Playout] = []
    is_refused: bool = False
    """The rules didn't allow it in one of the guesses."""

    def gain(self, usual: "Line", errors: float = 0) -> float:
        """Its mean lead over another on the same dice, plus so many standard errors."""
        leads = [a.score - b.score for a, b in zip(self.playouts, usual.playouts, strict=True)]
        mean = sum(leads) / len(leads)
        variance = sum((lead - mean) ** 2 for lead in leads) / (len(leads) - 1)
        return mean + errors * sqrt(variance / len(leads))


def _carry_on() -> None:
    pass


def decide(
    world: World[Any, Any],
    number: int,
    effort: Effort = USUAL_EFFORT,
    check: Callable[[], None] = _carry_on,
) -> Action:
    """The planner's action. `check` is called before each playout, and may raise to stop it."""
    usual = world.game.best_bot(world, number)
    if not world.known_foes() or world.game.plan(world, usual).free:
        return usual
    return ranked(world, number, effort, check)[0].action


def ranked(
    world: World[Any, Any],
    number: int,
    effort: Effort = USUAL_EFFORT,
    check: Callable[[], None] = _carry_on,
    wanted: int = 1,
) -> list[Line]:
    """The best `wanted` lines. The usual choice is first, unless the evidence is against it."""
    figure, choice = world.figures[number], world.game.best_bot(world, number)
    random = Random(_seed(world, figure))
    usual, *rivals = map(Line, candidates(world, figure, choice, effort.candidates, random))
    spent = 0
    while rivals and (not spent or spent + THROWS * (1 + len(rivals)) <= effort.playouts):
        spent += _try_out(world, [usual, *rivals], effort.rounds, random, check)
        if usual.is_refused:
            return [Line(choice)]
        rivals = _still_in_the_running(rivals, usual, least=wanted - 1)
        is_lone = wanted == len(rivals) == 1 and len(usual.playouts) > THROWS
        if is_lone and rivals[0].gain(usual, -_CERTAINTY) > _MARGIN:
            break
    better = [line for line in rivals if line.gain(usual, -_EVIDENCE) > _MARGIN]
    return [*better, usual, *(line for line in rivals if line not in better)][:wanted]


def _try_out(
    world: World[Any, Any],
    lines: list[Line],
    rounds: int,
    random: Random,
    check: Callable[[], None],
) -> int:
    """Give each line a few more playouts, on the same guesses and dice. Gives the effort spent."""
    spread, spent = Spread(random), 0
    for throw in range(THROWS):
        guess = Guess(world, random)
        for line in lines:
            check()
            if playout := guess.play_out(line.action, PairedReferee(spread, throw), rounds):
                line.playouts.append(playout)
                spent += 1 + playout.steps // _STEPS_A_PLAYOUT
            else:
                line.is_refused = True
    return spent


def _still_in_the_running(rivals: list[Line], usual: Line, least: int) -> list[Line]:
    """The better half, if they may yet prove better than the usual choice."""
    allowed = (line for line in rivals if not line.is_refused)
    ranking = sorted(allowed, key=lambda line: line.gain(usual), reverse=True)
    hopeful = [line for line in ranking if line.gain(usual, _HOPE) > _MARGIN]
    kept = hopeful[: (len(ranking) + 1) // 2]
    return [*kept, *(line for line in ranking if line not in kept)][: max(len(kept), least)]


def _seed(world: World[Any, Any], figure: Figure) -> str:
    """It is made of public facts alone."""
    seen = [world.place_of(each) for each in (*world.party(), *world.known_foes())]
    return f"{world.state.round} {figure.id} {sorted(map(world.point, seen))}"
