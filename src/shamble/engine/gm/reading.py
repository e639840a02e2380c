"""Reading the slots of a GM's action, or refusing it with the reason."""

from collections.abc import Sequence
from typing import Any

from shamble.core.actions import Action, Choice
from shamble.core.errors import IllegalMoveError
from shamble.core.names import shown
from shamble.engine.state import F
from shamble.engine.world import World


def figure_of(world: World[F, Any], number: int) -> F:
    if (figure := world.figures.get(number)) is None:
        raise IllegalMoveError("There is no such figure.")
    return figure


def figures_of(world: World[F, Any], numbers: Sequence[int]) -> list[F]:
    if not numbers:
        raise IllegalMoveError("Choose at least one figure.")
    return [figure_of(world, number) for number in dict.fromkeys(numbers)]


def chosen(action: Action, choices: Sequence[Choice], what: str) -> Choice:
    """The first, if the action names none."""
    for choice in choices:
        if action.choice in (choice.value, ""):
            return choice
    raise IllegalMoveError(f"There is no {what} called {shown(action.choice)}.")


def amount(action: Action, what: str, most: int) -> int:
    if not 1 <= action.number <= most:
        raise IllegalMoveError(f"{what} takes a number from 1 to {most}.")
    return action.number
