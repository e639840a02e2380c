"""Dice that people roll for themselves."""

from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import TypeAlias

from shamble.core.errors import IllegalMoveError
from shamble.core.names import counted
from shamble.core.questions import Question
from shamble.core.referee import Event
from shamble.core.views import Report
from shamble.table.tape import RealDie, TapeEntry, Unanswered, WantedDice

SHAPES = frozenset({4, 6, 8, 10, 12, 20, 100})

_MOST_AT_ONCE = 24
_FALLS: tuple[Callable[[int], int], ...] = (lambda _: 1, lambda sides: sides // 2, int)

Rehearsal: TypeAlias = Callable[["Probe"], None]
"""Runs the step from its start, with the probe as its referee from where the tape ends."""


class Probe:
    """A referee for a dry run.

    It lists one figure's dice, and stops at any other die or question.
    """

    def __init__(self, figure: int, secret: Container[str], fall: Callable[[int], int]) -> None:
        self.dice: list[RealDie] = []
        self.needs: dict[str, str] = {}
        """By purpose, what the first such die must show, as the report of its roll puts it."""
        self.report: Callable[[Event], Report | None] = lambda _: None
        self._figure, self._secret, self._fall = figure, secret, fall

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        is_real = figure == self._figure and sides in SHAPES and purpose not in self._secret
        if not is_real or len(self.dice) == _MOST_AT_ONCE:
            raise Unanswered(WantedDice(figure, ()))
        self.dice.append(RealDie(purpose, sides))
        return self._fall(sides)

    def ask(self, question: Question) -> str:
        raise Unanswered(question)

    def tell(self, event: Event) -> None:
        report = self.report(event) if self.dice else None
        if not (report and (die := report.die)) or report.only_for is not None:
            return
        for purpose in {each.purpose for each in self.dice}:
            if purpose.lower() == die.purpose.lower():
                self.needs.setdefault(
                    purpose, f"{purpose}: {die.need}" if die.need else die.working
                )


def batch(
    first: WantedDice, secret: Container[str], rehearse: Rehearsal
) -> tuple[WantedDice, dict[str, str]]:
    """The dice to ask for at once, and by purpose what they need.

    Both are what holds whether the dice fall low, middling or high.
    """
    probes = [Probe(first.figure, secret, fall) for fall in _FALLS]
    for probe in probes:
        with suppress(Unanswered):
            rehearse(probe)
    columns = zip(*(probe.dice for probe in probes), strict=False)
    certain = tuple(dice[0] for dice in takewhile(lambda dice: len(set(dice)) == 1, columns))
    agreed = set.intersection(*(set(probe.needs.items()) for probe in probes))
    needs = {purpose: need for die in certain for purpose, need in agreed if purpose == die.purpose}
    return WantedDice(first.figure, certain or first.dice), needs


def read(wanted: WantedDice, faces: Sequence[int]) -> tuple[TapeEntry, ...]:
    if len(faces) > len(wanted.dice):
        raise IllegalMoveError(f"This roll is of {counted(len(wanted.dice), 'die', 'dice')}.")
    return tuple(
        TapeEntry(die.purpose, wanted.figure, die.sides, face_of(die.sides, face))
        for die, face in zip(wanted.dice, faces, strict=False)
    )


def face_of(sides: int, shown: int) -> int:
    if shown == 0 and sides in (10, 100):
        return sides
    if not 1 <= shown <= sides:
        raise IllegalMoveError(f"A d{sides} can't show {shown}.")
    return shown
