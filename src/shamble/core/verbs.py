"""What every game's verbs share. A verb turns an action into a plan, and changes nothing."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from shamble.core.actions import Action
from shamble.core.conform import one_line
from shamble.core.errors import IllegalMoveError
from shamble.core.events import Renamed
from shamble.core.limits import HIGHEST_MODIFIER, LONGEST_NAME
from shamble.core.names import shown
from shamble.core.plans import Plan
from shamble.core.referee import Referee

V = TypeVar("V")


class Named(Protocol):
    id: int
    name: str


def verb_for(action: Action, verbs: Mapping[str, V]) -> V:
    if action.verb not in verbs:
        raise IllegalMoveError(f"There is no action called {shown(action.verb)}.")
    return verbs[action.verb]


def in_turn(plan: Plan, figure: Named, over: bool, may_act: bool) -> Plan:
    """The plan, with the objection that comes before all others if this is no time for it."""
    if over:
        plan.objections.insert(0, "The game is over.")
        plan.waivable = False
    elif not (plan.free or may_act):
        plan.objections.insert(0, f"It isn't {figure.name}'s turn.")
    return plan


def objections(*rules: tuple[object, str]) -> list[str]:
    """The reasons whose conditions hold."""
    return [reason for broken, reason in rules if broken]


def number(action: Action, what: str) -> int:
    """The number of the thing that an action chooses, such as a door."""
    if not (action.choice.isdecimal() and len(action.choice) < 9):
        raise IllegalMoveError(f"There is no such {what}.")
    return int(action.choice)


def modifier_of(action: Action) -> int:
    if abs(action.modifier) > HIGHEST_MODIFIER:
        raise IllegalMoveError(f"A modifier is from -{HIGHEST_MODIFIER} to +{HIGHEST_MODIFIER}.")
    return action.modifier


def typed(text: str, what: str, longest: int) -> str:
    if not 0 < len(text := one_line(text)) <= longest:
        raise IllegalMoveError(f"{what} takes 1 to {longest} characters.")
    return text


def rename(world: object, figure: Named, action: Action) -> Plan:
    name = typed(action.text, "A name", LONGEST_NAME)

    def resolve(referee: Referee) -> None:
        referee.tell(Renamed(figure.name, name))
        figure.name = name

    return Plan(resolve, [], free=True)
