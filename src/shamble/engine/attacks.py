"""What every attack has in common, in any game.

An attack has three steps. `World.engage` describes it as an `Engagement`. The game adds its
own modifiers to the engagement's, and rolls its own dice. `World.conclude` takes the `Outcome`.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from operator import itemgetter
from typing import Generic, Literal, TypeAlias

from msgspec import Struct

from shamble.core.referee import Event
from shamble.engine.state import F

Manner: TypeAlias = Literal["shot", "strike", "throw"]
Modifier: TypeAlias = tuple[str, int]
"""A name, and a number in the game's own steps. More is better for whoever rolls."""

_VALUE = itemgetter(1)


class Attempt(Struct, Generic[F], frozen=True, kw_only=True, gc=False):
    """An attack that needs no target, such as a grenade that is thrown at the ground."""

    attacker: F
    weapon: str
    manner: Manner = "shot"
    range: float
    """In the map's units, as the game measures it."""
    cover: int = 0
    """0 is none. A game may have several grades."""
    moved: bool = False
    """Whether the attacker has, in this round."""
    modifiers: tuple[Modifier, ...] = ()
    """Those that come from outside the game's own rules, such as the GM's."""

    def catching(self, figure: F) -> "Engagement[F]":
        """What it is to someone who is caught by it, though it wasn't aimed at them."""
        return Engagement(
            attacker=self.attacker,
            target=figure,
            weapon=self.weapon,
            manner=self.manner,
            range=self.range,
            moved=self.moved,
        )


class Engagement(Attempt[F], frozen=True, kw_only=True, gc=False):
    """Who attacks whom with what, at what range and in what cover."""

    target: F


class Outcome(IntEnum):
    """What an attack did to one figure."""

    MISS = 0
    HIT = 1
    """It landed, and did no lasting harm."""
    WOUND = 2
    KILL = 3


class Attacked(Event, Generic[F]):
    """Told before the dice are rolled, so that the map can act it out."""

    engagement: Engagement[F]


def ruled(ruling: int) -> tuple[Modifier, ...]:
    """The GM's modifier, if there is one."""
    return (("GM", ruling),) if ruling else ()


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(map(_VALUE, modifiers))


def working(modifiers: Sequence[Modifier], based: bool = True) -> str:
    """As in "base 6, long range -2". If they are `based`, the first is what the rest modify."""
    first = ["{} {}".format(*modifiers[0])] if based else []
    return ", ".join([*first, *(f"{name} {n:+}" for name, n in modifiers[based:] if n)])
