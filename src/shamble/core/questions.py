"""Choices that come up inside one resolution. Every answer is a string, so that it can be taped."""

from collections import Counter

from msgspec import Struct

from shamble.core.actions import Choice
from shamble.core.views import Die


class Deal(Struct, frozen=True):
    """Dice to share among figures as evenly as they go.

    The answer names the figure that gets each die, as in "7,9,7".
    """

    dice: tuple[Die, ...]
    figures: tuple[int, ...]

    def accepts(self, answer: str) -> bool:
        shares, names = Counter(answer.split(",")), [str(figure) for figure in self.figures]
        sizes = [shares[name] for name in names]
        return shares.total() == sum(sizes) == len(self.dice) and max(sizes) - min(sizes) <= 1


class Moan(Struct, frozen=True):
    at: int
    """Milliseconds from the start of the race."""
    face: int


class Race(Struct, frozen=True):
    """Dice to turn and seat in order, in real time, before the last moan.

    The answer is how many were seated. Only the table can give it, as it holds the clock.
    """

    sides: int
    faces: tuple[int, ...]
    """How the player's dice land."""
    order: tuple[int, ...]
    """The face that each die in turn must be seated with."""
    moans: tuple[Moan, ...]
    """The opponent's dice. Each is secret until its time, and the last matches an earlier one."""

    def accepts(self, answer: str) -> bool:
        return answer in map(str, range(len(self.order) + 1))


class Question(Struct, frozen=True):
    """For a figure's player: one of the `choices`, or else a deal or a race."""

    purpose: str
    figure: int
    text: str
    choices: tuple[Choice, ...]
    default: str
    die: Die | None = None
    deal: Deal | None = None
    race: Race | None = None
    lines: tuple[str, ...] = ()
    """More about what is asked."""
    for_gm: bool = False
    """It is put to the GM instead. A table with no GM takes its default."""

    def accepts(self, answer: str) -> bool:
        if widget := self.deal or self.race:
            return widget.accepts(answer)
        return any(choice.value == answer for choice in self.choices)
