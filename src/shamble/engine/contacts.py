"""A game's contacts as they are saved, and what they ask of the party."""

from collections.abc import Callable, Mapping
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from shamble.core.goals import Goal
from shamble.core.names import counted
from shamble.core.ruleset import Over
from shamble.encounters.drawing import Pile
from shamble.engine.others import Side


class Met(Protocol):
    id: int

    @property
    def following(self) -> bool: ...


M = TypeVar("M", bound=Met)
P = TypeVar("P")


class Drawn(Struct, Generic[P], frozen=True, gc=False):
    """A figure that a card brought into play, and where."""

    figure: int
    side: Side
    place: P


class Contacts(Struct, Generic[P]):
    pile: Pile
    unseen: list[P]
    """The places of the markers that have yet to be resolved."""
    drawn: list[Drawn[P]] = []
    rescued: list[int] = []
    glimpsed: list[P] = []
    """Those seen in the course of a move. They are resolved as it ends."""

    def glimpse(self, seen: Callable[[P], bool]) -> None:
        self.glimpsed += filter(seen, self.unseen)

    def ids(self, *sides: Side) -> list[int]:
        """Those of these sides, or of any, whether or not they are still in play."""
        return [each.figure for each in self.drawn if each.side in sides or not sides]

    def waiting(self, figures: Mapping[int, M]) -> list[M]:
        """The civilians who have yet to be fetched. They call out, so all know where they are."""
        found = (figures[each] for each in self.ids("bystander") if each in figures)
        return [each for each in found if not each.following]

    def errands(self, goal: Goal, figures: Mapping[int, M]) -> tuple[list[P], list[M]]:
        """The markers to be seen, and the civilians to be fetched, before the goal is won."""
        markers = self.unseen if goal.sweep or goal.kind == "defeat" else []
        return markers, self.waiting(figures) if goal.sweep else []

    def lost(self, figures: Mapping[int, Met]) -> int:
        return len(set(self.ids("bystander")).difference(figures, self.rescued))

    def verdict(self, goal: Goal, over: Over | None, figures: Mapping[int, Met]) -> Over | None:
        """A game's own verdict, once the contacts have had their say."""
        if goal.losses is not None and (lost := self.lost(figures)) > goal.losses:
            return Over("lost", f"The party has lost {counted(lost, 'civilian')}.")
        early = over and over.result == "won" and any(self.errands(goal, figures))
        return None if early else over

    def progress(self, goal: Goal, figures: Mapping[int, Met]) -> list[str]:
        notes = [counted(len(self.unseen), "contact")] if self.unseen else []
        if goal.kind == "rescue":
            return notes
        if waiting := self.waiting(figures):
            notes.append(f"{len(waiting)} to fetch")
        if goal.losses is not None and self.ids("bystander"):
            notes.append(f"{self.lost(figures)} lost, of {goal.losses} at most")
        return notes

    def clock(self) -> str:
        setting = self.pile.deck.setting
        return f"Day {setting.day}" + ("" if setting.time == "day" else f", {setting.time}")
