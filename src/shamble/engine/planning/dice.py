"""Dice for playouts, arranged so that luck cancels out when two actions are compared."""

from collections import defaultdict
from random import Random
from typing import TypeAlias

from shamble.core.questions import Question
from shamble.core.referee import Event

THROWS = 4
"""How many playouts of one action share a `Spread`."""

_Run: TypeAlias = tuple[str, int]


class Spread:
    """The dice of a few playouts. Between them, each die falls once in each part of its range."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._runs: dict[_Run, list[list[float]]] = defaultdict(list)

    def shares(self, run: _Run, number: int) -> list[float]:
        """For each playout, how far up its range one die of a run falls."""
        dice, random = self._runs[run], self._random
        if number == len(dice):
            dice.append([(part + random.random()) / THROWS for part in range(THROWS)])
            random.shuffle(dice[-1])
        return dice[number]


class PairedReferee:
    """A figure's third roll to hit is the same whichever action the playout began with.

    Each figure has a run of dice for each purpose, so one roll more or less shifts no other run.
    """

    def __init__(self, spread: Spread, throw: int) -> None:
        self._spread, self._throw = spread, throw
        self._rolled: dict[_Run, int] = defaultdict(int)

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        run = purpose, figure
        number = self._rolled[run]
        self._rolled[run] = number + 1
        return int(self._spread.shares(run, number)[self._throw] * sides) + 1

    def ask(self, question: Question) -> str:
        return question.default

    def tell(self, event: Event) -> None:
        pass
