"""The table's referee.

A step that needs a person stops. Their answer goes on the tape, and the step runs again from the
top with the same dice. So rules need no way to pause, and a question outlives the server.
"""

from collections.abc import Callable, Sequence
from hashlib import blake2b

from msgspec import Struct

from shamble.core.questions import Question
from shamble.core.referee import Event
from shamble.core.views import Report


class Entry(Struct, frozen=True, array_like=True):
    """A die's face or, with no sides, a question's answer."""

    purpose: str
    figure: int
    sides: int
    value: int | str


class Dice(Struct):
    """A game's dice. The count only rises, so a roll that is undone is rolled afresh."""

    seed: str
    rolled: int = 0

    def roll(self, sides: int) -> int:
        self.rolled += 1
        digest = blake2b(f"{self.seed} {self.rolled}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1


class Unanswered(Exception):  # noqa: N818 - a signal, not an error
    def __init__(self, question: Question) -> None:
        self.question = question


class TapeMismatchError(Exception):
    """The rules asked for something other than what the tape holds, so they must have changed."""


class TapeReferee:
    def __init__(
        self,
        tape: Sequence[Entry],
        dice: Dice,
        has_player: Callable[[int], bool],
        report: Callable[[Event], Report | None],
    ) -> None:
        self.tape = list(tape)
        self.reports: list[Report] = []
        """What has happened since the end of the tape that this run was given."""
        self._given = len(tape)
        self._read = 0
        self._dice = dice
        self._has_player = has_player
        self._report = report

    @property
    def replaying(self) -> bool:
        return self._read < self._given

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        return int(self._next(purpose, figure, sides, lambda: self._dice.roll(sides)))

    def ask(self, question: Question) -> str:
        def answer() -> str:
            if self._has_player(question.figure):
                raise Unanswered(question)
            return question.default

        value = str(self._next(question.purpose, question.figure, 0, answer))
        if not question.accepts(value):
            raise TapeMismatchError
        return value

    def tell(self, event: Event) -> None:
        if not self.replaying and (report := self._report(event)):
            self.reports.append(report)

    def _next(
        self, purpose: str, figure: int, sides: int, fresh: Callable[[], int | str]
    ) -> int | str:
        if not self.replaying:
            self.tape.append(Entry(purpose, figure, sides, fresh()))
        entry = self.tape[self._read]
        if (entry.purpose, entry.figure, entry.sides) != (purpose, figure, sides):
            raise TapeMismatchError
        self._read += 1
        return entry.value
