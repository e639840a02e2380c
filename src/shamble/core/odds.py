"""Exact odds, found by running a rule once for every way that its dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial
from math import prod
from typing import TypeAlias, TypeVar

from msgspec import Struct

from shamble.core.questions import Question
from shamble.core.referee import Event, Referee

T = TypeVar("T", bound=Hashable)

Odds: TypeAlias = dict[T, Fraction]


class AttackOdds(Struct):
    """The answer to `shamble odds`."""

    title: str
    working: Sequence[str]
    chances: dict[str, Fraction]


class _Odometer:
    """A referee whose dice count through every sequence of faces that a rule can call for."""

    def __init__(self) -> None:
        self.faces: list[int] = []
        self.sides: list[int] = []
        self._rolled = 0

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        if self._rolled == len(self.faces):
            self.faces.append(1)
            self.sides.append(sides)
        self._rolled += 1
        return self.faces[self._rolled - 1]

    def ask(self, question: Question) -> str:
        return question.default

    def tell(self, event: Event) -> None:
        pass

    def tick(self) -> bool:
        """Move on to the next sequence, if there is one."""
        while self.faces and self.faces[-1] == self.sides[-1]:
            del self.faces[-1], self.sides[-1]
        if self.faces:
            self.faces[-1] += 1
        self._rolled = 0
        return bool(self.faces)


def odds_of(rule: Callable[[Referee], T]) -> Odds[T]:
    """The chance of each result of a rule with no side effects. Costs a run a sequence of faces."""
    odds: Odds[T] = defaultdict(Fraction)
    dice = _Odometer()
    while True:
        result = rule(dice)
        odds[result] += Fraction(1, prod(dice.sides))
        if not dice.tick():
            return dict(odds)


def odds_after(times: int, rule: Callable[[T, Referee], T], start: T) -> Odds[T]:
    """The odds after feeding a rule its own result. Equal results merge, so the cost is linear."""
    odds = {start: Fraction(1)}
    steps: dict[T, Odds[T]] = {}
    for _ in range(times):
        merged: Odds[T] = defaultdict(Fraction)
        for before, chance in odds.items():
            if before not in steps:
                steps[before] = odds_of(partial(rule, before))
            for after, then in steps[before].items():
                merged[after] += chance * then
        odds = dict(merged)
    return odds


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to 0% or 100% unless it is."""
    # Comparing a fraction with a float is slow, and every target on offer comes through here.
    share = float(chance)
    if share <= 0.005 and chance:
        return "<1%"
    return ">99%" if share >= 0.995 and chance != 1 else f"{share:.0%}"
