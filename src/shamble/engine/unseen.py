"""Dice that are rolled where the party can't see."""

from shamble.core.questions import Question
from shamble.core.referee import Event, Referee

UNSEEN = "unseen"
"""Their purpose, which belongs in a game's `secret_dice`."""


class OutOfSight(Event):
    """Only the GM is told of it."""

    event: Event


class Unseen:
    """A referee that tells only the GM, and asks nobody to roll or to choose."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        return self._referee.roll(sides, UNSEEN, 0)

    def ask(self, question: Question) -> str:
        return question.default

    def tell(self, event: Event) -> None:
        self._referee.tell(OutOfSight(event))
