"""What every attack has in common, in any game.

An attack has three steps. `World.engage` describes it as an `Engagement`. The game adds its
own modifiers to the engagement's, and rolls its own dice. `World.conclude` takes the `Outcome`.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from operator import itemgetter
from typing import Generic, TypeAlias

from msgspec import Struct

from shamble.core.inventions.model import Manner, Rule
from shamble.core.limits import MOST_MORE_ATTACKS
from shamble.core.referee import Event
from shamble.engine.state import F

Modifier: TypeAlias = tuple[str, int]
"""A name, and a number in the game's own steps. More is better for whoever rolls."""

_VALUE = itemgetter(1)


class Adjustments(Struct, frozen=True, gc=False):
    """What inventions do to one attack, apart from its chance to hit."""

    rules: tuple[Rule, ...] = ()
    """Those whose conditions hold. One that doesn't shape the dice may still have a die to roll."""
    undecided: tuple[Rule, ...] = ()
    """Those that would shape the dice, once `World.begin` has rolled their own."""
    damage: tuple[Modifier, ...] = ()
    more: tuple[Modifier, ...] = ()
    """Attacks on the same target, which use no ammunition."""
    reroll: str = ""
    """The name of a rule by which a miss is rolled again."""
    silent: bool = False
    spare_lives: int = 0
    """The target's, as the attack begins."""
    headshots: bool = True


UNADJUSTED = Adjustments()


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
    first: bool = True
    """Whether it is the first of the attacker's turn. Only that one gains more attacks."""
    modifiers: tuple[Modifier, ...] = ()
    """Those to hit that come from outside the game's own rules: the GM's, and inventions'."""
    house: Adjustments = UNADJUSTED

    @property
    def times(self) -> int:
        """How many attacks it is."""
        return 1 + min(total(self.house.more), MOST_MORE_ATTACKS) if self.house.more else 1

    @property
    def is_altered(self) -> bool:
        """Whether inventions change its odds.

        Until they do, a bot must play as it does with none, or the lab would credit a rule with a
        change of tactics.
        """
        house = self.house
        shaped = self.modifiers, house.damage, house.more, house.reroll, house.undecided
        return any(shaped) or house.spare_lives > 0 or not house.headshots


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
