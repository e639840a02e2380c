"""What a game must let the GM's tools do to it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, Protocol, TypeVar

from shamble.board.geometry import Point
from shamble.core.actions import Action, Choice, Offer
from shamble.core.gm.forms import Field
from shamble.core.gm.tasks import Task
from shamble.core.plans import Plan
from shamble.core.referee import Event, Referee
from shamble.core.ruleset import Over
from shamble.core.verbs import Named
from shamble.core.views import Counter, Report, View

W = TypeVar("W")
F = TypeVar("F", bound=Named)


class Markers(Protocol):
    """A game's contacts: the markers that are resolved when the party first sees them."""

    def places(self) -> list[Point]: ...

    def mark(self, at: Point) -> None: ...

    def unmark(self, at: Point) -> None: ...

    def look(self, referee: Referee) -> None: ...

    def fields(self) -> Sequence[Field]: ...


class Levers(ABC, Generic[W, F]):
    """Bare changes to one world. The tools check what is asked, and tell of what was done.

    A lever with a body is optional: its tool is offered only in games that override it.
    """

    keeps_time: ClassVar[bool] = False
    """Whether the game has a clock for `pass_hours` to move."""

    def __init__(self, world: W) -> None:
        self.world = world

    @abstractmethod
    def copy(self) -> "Levers[W, F]":
        """The levers of a copy of the world, on which a change can be tried."""

    @abstractmethod
    def view(self) -> View:
        """Everything. The tools add the mark "hidden" to each figure that isn't `seen`."""

    @abstractmethod
    def report(self, event: Event) -> Report | None:
        """One of the game's own events, as the GM hears it."""

    @abstractmethod
    def figures(self) -> Mapping[int, F]: ...

    @abstractmethod
    def counter(self, figure: F) -> Counter: ...

    def seen(self, figure: F) -> bool:
        """Whether the party knows that it is there."""
        return True

    @abstractmethod
    def kinds(self) -> Sequence[Choice]:
        """All that can be added singly: foes, bystanders, a player's figure."""

    @abstractmethod
    def band_kinds(self) -> Sequence[Choice]:
        """What comes in bands, the commonest first."""

    @abstractmethod
    def room(self, spot: Point) -> Iterator[Point]:
        """Free places, from the nearest to a spot. A figure may be put on each before the next.

        There are none if the spot is off the map.
        """

    @abstractmethod
    def add(self, kind: str, at: Point, referee: Referee) -> F: ...

    @abstractmethod
    def put(self, figure: F, at: Point) -> None: ...

    @abstractmethod
    def remove(self, figure: F) -> None:
        """Take a figure off the map, as if it had walked away."""

    @abstractmethod
    def kill(self, figure: F, referee: Referee) -> None:
        """A death, with what follows from one, such as a replacement."""

    @abstractmethod
    def yet_to_act(self, figure: F) -> bool:
        """In this round."""

    @abstractmethod
    def skip(self, figure: F) -> None:
        """Use up the turn of a figure that has yet to act, even if its phase is still to come."""

    @abstractmethod
    def fields(self, figure: F) -> Sequence[Field]:
        """Each comes after any that it depends on."""

    def game_fields(self) -> Sequence[Field]:
        """What can be edited that belongs to no figure, such as the replacements left."""
        return ()

    def markers(self) -> Markers | None:
        """None, unless the scenario has contacts."""
        return None

    def gear(self, figure: F) -> Sequence[Choice]:
        """What this figure can be given."""
        return ()

    def give(self, figure: F, thing: str) -> None:
        raise NotImplementedError

    def loot(self) -> Sequence[Choice]:
        """What can be left on the ground."""
        return ()

    def leave(self, thing: str, at: Point) -> None:
        raise NotImplementedError

    def checks(self, figure: F) -> Sequence[Choice]:
        return ()

    def check(self, figure: F, check: str, modifier: int, referee: Referee) -> bool:
        """Roll it, tell of its dice, and say whether it succeeds."""
        raise NotImplementedError

    def can_work(self, figure: F) -> bool:
        """Whether it can be given a long action."""
        return False

    def set_task(self, figure: F, task: Task) -> None:
        """The game then calls `tasks.work_on` in place of each of the figure's turns."""
        raise NotImplementedError

    def pass_hours(self, hours: int, referee: Referee) -> None:
        """Move the clock, and tell of it."""
        raise NotImplementedError

    def curable(self, figure: F) -> bool:
        """Whether it is of a kind that can be infected, and never whether it is."""
        return False

    def cure(self, figure: F) -> None:
        raise NotImplementedError

    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def end(self, over: Over) -> None: ...

    @abstractmethod
    def settle(self, referee: Referee) -> None:
        """Called after every tool, to judge the game and leave it ready for its next step."""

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
        """The plan for one of those. The tools `skip` the foe first, unless the plan is `free`."""
