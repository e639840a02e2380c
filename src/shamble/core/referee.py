"""The rules' only door to the world."""

from collections.abc import Callable, Sequence
from math import floor
from random import Random
from secrets import randbelow
from typing import Protocol, TypeVar

from msgspec import Struct

from shamble.core.questions import Question

T = TypeVar("T")


class Event(Struct, gc=False):
    """Something that happened, as bare facts. Words for it are found only if someone listens."""


class Referee(Protocol):
    def roll(self, sides: int, purpose: str, figure: int) -> int:
        """One die's face. It stays secret unless the rules then `tell` it."""

    def ask(self, question: Question) -> str:
        """An answer that the question accepts."""

    def tell(self, event: Event) -> None: ...


class SeededReferee:
    """Rolls from a seed, answers every question with its default, and tells nobody."""

    def __init__(self, seed: int | str) -> None:
        self._random: Callable[[], float] = Random(seed).random

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        return floor(self._random() * sides) + 1

    def ask(self, question: Question) -> str:
        return question.default

    def tell(self, event: Event) -> None:
        pass


def one_of(options: Sequence[T], referee: Referee, purpose: str, figure: int = 0) -> T:
    """Chosen by a die with a face for each."""
    return options[referee.roll(len(options), purpose, figure) - 1]


def seed_or_fresh(seed: int | None) -> int:
    """A fresh seed is short enough to note down and type again."""
    return randbelow(1_000_000) if seed is None else seed
