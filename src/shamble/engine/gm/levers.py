"""What the GM's tools can't do without a game's own rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic

from shamble.core.actions import Action, Choice, Offer
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.cast import W
from shamble.engine.gm import stock
from shamble.engine.gm.forms import Field
from shamble.engine.state import F, P

_D6 = 6
_CHECKS = {"even": 4, "easy": 3, "hard": 5, "desperate": 6}


class Levers(ABC, Generic[W, F, P]):
    """Bare changes to one world. The tools check what is asked, and tell of what was done.

    A tool whose lever has nothing to choose from isn't offered.
    """

    keeps_time: ClassVar[bool] = False
    """Whether the game has a clock for `pass_hours` to move."""

    def __init__(self, world: W) -> None:
        self.world = world

    def foe_kinds(self) -> Sequence[Choice]:
        """The commonest first."""
        return stock.named(self.world.rules.kinds)

    def people(self) -> Sequence[Choice]:
        """The sides of the other people who can be added."""
        return stock.PEOPLE

    @abstractmethod
    def fields(self, figure: F) -> Iterable[Field]:
        """What can be edited. Each comes after any that it depends on."""

    def game_fields(self) -> Iterable[Field]:
        """Those of the game's own that belong to no figure."""
        return ()

    def put(self, figure: F, place: P) -> None:
        self.world.move(figure, place)

    def gear(self, figure: F) -> Sequence[Choice]:
        """What this figure can be given."""
        return ()

    def give(self, figure: F, thing: str) -> None:
        raise NotImplementedError

    def loot(self) -> Sequence[Choice]:
        """What can be left on the ground."""
        return ()

    def leave(self, thing: str, place: P) -> None:
        raise NotImplementedError

    def checks(self, figure: F) -> Sequence[Choice]:
        return [Choice(n, n.capitalize(), f"{need} or more on a d6") for n, need in _CHECKS.items()]

    def check(self, figure: F, check: str, modifier: int, referee: Referee) -> bool:
        """Roll it, tell of its dice, and say whether it succeeds."""
        need, seen = max(1, _CHECKS[check] - modifier), self.world.seen(figure)
        passes = range(need, _D6 + 1)
        return stock.roll_check(figure.id, _D6, passes, f"{need} or more", seen, referee)

    def can_work(self, figure: F) -> bool:
        """Whether it can be given a long action."""
        return figure.living

    def pass_hours(self, hours: int, referee: Referee) -> None:
        """Move the clock, and tell of it."""
        raise NotImplementedError

    def curable(self, figure: F) -> bool:
        """Whether it is of a kind that can be infected, and never whether it is."""
        return False

    def cure(self, figure: F) -> None:
        raise NotImplementedError

    def settle(self, referee: Referee) -> None:
        """Put right whatever a tool has left that play never would, before `Game.settle`."""

    @abstractmethod
    def foes_due(self) -> Iterable[F]:
        """The foes that could act in the automatic turn now due. None in a player's turn."""

    def foes_turn(self) -> bool:
        """A game that hides its foes gives them their turn even if it has none."""
        return any(True for _ in self.foes_due())

    @abstractmethod
    def orders(self, foe: F) -> Iterable[Offer]:
        """Its offers to "walk" and to "attack". The tools add "pass"."""

    @abstractmethod
    def order(self, foe: F, action: Action) -> Plan:
        """The plan for one of those. The tools excuse the foe first, unless the plan is `free`."""
