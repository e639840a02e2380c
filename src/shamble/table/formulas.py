"""The parts of a free roll. Each can be rolled, and written as it was understood."""

import operator
import secrets
from math import prod
from typing import TypeAlias

from msgspec import Struct

from shamble.core.errors import IllegalMoveError
from shamble.core.limits import MOST_DICE

Formula: TypeAlias = "Number | DicePool | Sum | Product"

# The likeliest roll to pass this, 100d2!, does so less than once in 10**150 tries.
_MOST_WITH_EXPLOSIONS = 10 * MOST_DICE
_TESTS = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "=": operator.eq,
}


class RolledDie(Struct):
    sides: int
    face: int
    dropped: bool = False
    exploded: bool = False
    success: bool = False


class Number(Struct):
    value: int

    def roll(self, rolled: list[RolledDie]) -> int:
        return self.value

    def bound(self) -> int:
        """No result is further from 0 than this."""
        return self.value

    def __str__(self) -> str:
        return str(self.value)


class Selection(Struct):
    """Keep or drop so many of the highest or the lowest."""

    keeps: bool
    highest: bool
    number: int

    def dropped(self, values: list[int]) -> list[int]:
        """The indexes of the values that don't count."""
        ranked = sorted(range(len(values)), key=values.__getitem__, reverse=self.highest)
        return ranked[self.number :] if self.keeps else ranked[: self.number]

    def __str__(self) -> str:
        return f"{'k' if self.keeps else 'd'}{'h' if self.highest else 'l'}{self.number}"


class DicePool(Struct):
    """Dice of one kind."""

    count: int
    sides: int
    digits: int = 1
    """A d66 is two d6, read as tens and units."""
    explodes: bool = False
    selection: Selection | None = None
    target: tuple[str, int] | None = None
    """A comparison and a number. The result is then how many dice pass it."""

    def roll(self, rolled: list[RolledDie]) -> int:
        """The result. Every die that it took is added to `rolled`."""
        throws: list[list[RolledDie]] = []
        due = self.count
        while len(throws) < due:
            throw = [
                RolledDie(self.sides, secrets.randbelow(self.sides) + 1) for _ in range(self.digits)
            ]
            throws.append(throw)
            rolled += throw
            if len(rolled) > _MOST_WITH_EXPLOSIONS:
                raise IllegalMoveError(f"That roll exploded past {_MOST_WITH_EXPLOSIONS:,} dice.")
            if self.explodes and all(die.face == self.sides for die in throw):
                throw[-1].exploded = True
                due += 1
        values = [int("".join(str(die.face) for die in throw)) for throw in throws]
        dropped = self.selection.dropped(values) if self.selection else []
        for index, throw in enumerate(throws):
            for die in throw:
                die.dropped = index in dropped
                die.success = not die.dropped and self.succeeds(values[index])
        kept = [value for index, value in enumerate(values) if index not in dropped]
        return sum(map(self.succeeds, kept)) if self.target else sum(kept)

    def succeeds(self, value: int) -> bool:
        return self.target is not None and _TESTS[self.target[0]](value, self.target[1])

    def bound(self) -> int:
        most = _MOST_WITH_EXPLOSIONS if self.explodes else self.count
        return most * int(str(self.sides) * self.digits)

    def __str__(self) -> str:
        dice = f"{self.count}d{str(self.sides) * self.digits}{'!' * self.explodes}"
        target = " {} {}".format(*self.target) if self.target else ""
        return f"{dice}{self.selection or ''}{target}"


class Sum(Struct):
    terms: list[tuple[int, Formula]]
    """Each has a sign, 1 or -1."""

    def roll(self, rolled: list[RolledDie]) -> int:
        return sum(sign * term.roll(rolled) for sign, term in self.terms)

    def bound(self) -> int:
        return sum(term.bound() for _, term in self.terms)

    def __str__(self) -> str:
        signed = (f"{'+' if sign > 0 else '-'}{_bracketed(term)}" for sign, term in self.terms)
        return "".join(signed).removeprefix("+")


class Product(Struct):
    factors: list[Formula]

    def roll(self, rolled: list[RolledDie]) -> int:
        return prod(factor.roll(rolled) for factor in self.factors)

    def bound(self) -> int:
        return prod(factor.bound() for factor in self.factors)

    def __str__(self) -> str:
        return "\N{MULTIPLICATION SIGN}".join(map(_bracketed, self.factors))


def _bracketed(part: Formula) -> str:
    return f"({part})" if isinstance(part, Sum) else str(part)
