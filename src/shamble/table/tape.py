"""The table's referee.

A step that needs a person stops. Their answer goes on the tape, and the step runs again from the
top with the same dice. So rules need no way to pause, and a question outlives the server.
"""

import secrets
from collections.abc import Callable, Sequence
from hashlib import blake2b

from msgspec import Struct

from shamble.core.questions import Question
from shamble.core.referee import Event, Referee


class TapeEntry(Struct, frozen=True, array_like=True):
    """A die's face or, with no sides, a question's answer."""

    purpose: str
    figure: int
    sides: int
    value: int | str

    def is_for(self, purpose: str, figure: int, sides: int) -> bool:
        return (self.purpose, self.figure, self.sides) == (purpose, figure, sides)


class RealDie(Struct, frozen=True):
    purpose: str
    sides: int


class WantedDice(Struct, frozen=True):
    """Real dice to be rolled for a figure, all at once."""

    figure: int
    dice: tuple[RealDie, ...]


class GameDice(Struct):
    """A game's dice. Each purpose has its own run of faces, so a secret roll shifts no other."""

    seed: str
    throw: int = 0
    """This rises with each public step, so that a roll which is undone is rolled afresh."""
    rolled: dict[str, int] = {}
    """How many dice each purpose has rolled since `throw` last rose."""

    @classmethod
    def fresh(cls) -> "GameDice":
        return cls(secrets.token_hex())

    def roll(self, sides: int, run: str) -> int:
        self.rolled[run] = number = self.rolled.get(run, 0) + 1
        digest = blake2b(f"{self.seed} {self.throw} {run} {number}".encode(), digest_size=8)
        return int.from_bytes(digest.digest()) % sides + 1

    def copy(self) -> "GameDice":
        return GameDice(self.seed, self.throw, dict(self.rolled))


class Unanswered(Exception):  # noqa: N818 - a signal, not an error
    def __init__(self, need: Question | WantedDice) -> None:
        self.need = need


class TapeMismatchError(Exception):
    """The rules asked for something other than what the tape holds, so they must have changed."""


class TapeReferee:
    """Plays a tape back, and then records what a live referee says."""

    def __init__(
        self,
        tape: Sequence[TapeEntry],
        live: Referee,
        told: int,
        hear_die: Callable[[int, int], None] | None = None,
    ) -> None:
        """Events within the first `told` entries are dropped, as an earlier run reported them.

        `hear_die` is given each die's number on the tape, and its figure.
        """
        self._hear_die = hear_die
        self.tape = list(tape)
        self._live = live
        self._told = told
        self._read = 0

    def check_finished(self) -> None:
        if self._read < len(self.tape):
            raise TapeMismatchError

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        if self._hear_die:
            self._hear_die(self._read, figure)
        if self._read < len(self.tape):
            return int(self._play_back(purpose, figure, sides))
        face = self._live.roll(sides, purpose, figure)
        self._record(TapeEntry(purpose, figure, sides, face))
        return face

    def ask(self, question: Question) -> str:
        if self._read < len(self.tape):
            answer = str(self._play_back(question.purpose, question.figure, 0))
        else:
            answer = self._live.ask(question)
            self._record(TapeEntry(question.purpose, question.figure, 0, answer))
        if not question.accepts(answer):
            raise TapeMismatchError
        return answer

    def tell(self, event: Event) -> None:
        if self._read >= self._told:
            self._live.tell(event)

    def _record(self, entry: TapeEntry) -> None:
        self.tape.append(entry)
        self._read += 1

    def _play_back(self, purpose: str, figure: int, sides: int) -> int | str:
        entry = self.tape[self._read]
        if not entry.is_for(purpose, figure, sides):
            raise TapeMismatchError
        self._read += 1
        return entry.value
