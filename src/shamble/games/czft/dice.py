"""Dice as the rules write them, such as 1D10+1D6+2."""

import re
from functools import lru_cache
from typing import Protocol

from msgspec import Struct

from shamble.kit.reading import InputError, shown

D6, D10, D12, D100 = 6, 10, 12, 100

_MOST_DICE, _MOST_SIDES = 10, 20
_TERM = r"(?:\d{0,3}D\d{1,3}|\d{1,3})"
_FORMULA = re.compile(rf"{_TERM}(?:\+{_TERM}|-\d{{1,3}})*", re.ASCII)


class Roller(Protocol):
    """As much of a referee as rolls dice."""

    def roll(self, sides: int, purpose: str, figure: int) -> int: ...


class NotedRolls:
    """Keeps the purpose, sides and face of each die that it has a referee roll."""

    def __init__(self, referee: Roller) -> None:
        self._referee = referee
        self.rolls: list[tuple[str, int, int]] = []

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        face = self._referee.roll(sides, purpose, figure)
        self.rolls.append((purpose, sides, face))
        return face


class Dice(Struct, frozen=True, cache_hash=True):
    sides: tuple[int, ...] = ()
    """One entry a die."""
    bonus: int = 0

    def roll(self, referee: Roller, purpose: str, figure: int) -> int:
        total = self.bonus
        for sides in self.sides:
            total += referee.roll(sides, purpose, figure)
        return total if total > 0 else 0

    def __add__(self, other: "Dice") -> "Dice":
        return Dice(self.sides + other.sides, self.bonus + other.bonus)

    def __str__(self) -> str:
        kinds = dict.fromkeys(self.sides)
        rolled = "+".join([f"{self.sides.count(sides)}D{sides}" for sides in kinds])
        return f"{rolled}{self.bonus:+}".removesuffix("+0") if rolled else str(self.bonus)

    @property
    def mean(self) -> float:
        return (sum(self.sides) + len(self.sides)) / 2 + self.bonus

    @property
    def least(self) -> int:
        return max(0, len(self.sides) + self.bonus)

    @property
    def most(self) -> int:
        return max(0, sum(self.sides) + self.bonus)


ONE = Dice((), 1)


@lru_cache(1024)
def dice(formula: str) -> Dice:
    """Raises `InputError` if it isn't dice."""
    text = re.sub(r"\s*([+-])\s*", r"\1", formula.strip().upper().replace("\N{MINUS SIGN}", "-"))
    if not _FORMULA.fullmatch(text):
        raise InputError(f"{shown(formula)} is not dice. Write them like 1D8+6 or 1D10+1D6.")
    sides, bonus = list[int](), 0
    for term in re.findall(r"-?[^+-]+", text):
        count, is_dice, size = term.partition("D")
        if is_dice:
            sides += [int(size)] * int(count or 1)
        else:
            bonus += int(count)
    if len(sides) > _MOST_DICE or not all(1 <= each <= _MOST_SIDES for each in sides):
        limits = f"up to {_MOST_DICE} dice, of 1 to {_MOST_SIDES} sides"
        raise InputError(f"{shown(formula)} can't be rolled: a formula takes {limits}.")
    return Dice(tuple(sides), bonus)
