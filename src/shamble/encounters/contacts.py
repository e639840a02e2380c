"""A game's contacts as they are saved, and what they ask of the party."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Protocol, TypeVar

from msgspec import Struct

from shamble.board.geometry import Point
from shamble.core.goals import Goal
from shamble.core.names import counted
from shamble.core.others import Side
from shamble.core.ruleset import Over
from shamble.core.views import Marker
from shamble.encounters.drawing import Pile


class Met(Protocol):
    id: int

    @property
    def following(self) -> bool: ...


M = TypeVar("M", bound=Met)


class Contact(Struct, frozen=True, gc=False):
    """A marker's place. Only a grid has cells."""

    at: Point
    cell: int = -1


class Drawn(Struct, frozen=True, gc=False):
    """A figure that a card brought into play, and where."""

    figure: int
    side: Side
    place: Contact


class Contacts(Struct):
    pile: Pile
    unseen: list[Contact]
    drawn: list[Drawn] = []
    rescued: list[int] = []
    glimpsed: list[Contact] = []
    """Those seen in the course of a move. They are resolved as it ends."""
    gunfire: int | None = None
    """On a grid, the cell that the last of it came from."""

    def glimpse(self, seen: Callable[[Contact], bool]) -> None:
        self.glimpsed += filter(seen, self.unseen)

    def ids(self, *sides: Side) -> list[int]:
        """Those of these sides, or of any, whether or not they are still in play."""
        return [each.figure for each in self.drawn if each.side in sides or not sides]

    def waiting(self, figures: Mapping[int, M]) -> list[M]:
        """The civilians who have yet to be fetched. They call out, so all know where they are."""
        found = (figures[each] for each in self.ids("bystander") if each in figures)
        return [each for each in found if not each.following]

    def errands(self, goal: Goal, figures: Mapping[int, M]) -> tuple[list[Contact], list[M]]:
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
        if waiting := self.waiting(figures):
            notes.append(f"{len(waiting)} to fetch")
        if goal.losses is not None and self.ids("bystander"):
            notes.append(f"{self.lost(figures)} lost, of {goal.losses} at most")
        return notes

    def clock(self) -> str:
        deck = self.pile.deck
        return f"{deck.modifiers}: day {deck.setting.day}, {deck.setting.area} {deck.setting.time}"

    def markers(self, calling: Iterable[Point] = ()) -> Iterator[Marker]:
        """`calling` are the places of the waiting civilians who are out of sight."""
        for each in self.unseen:
            yield Marker("contact", each.at, "A contact: a card is drawn when it is first seen")
        for at in calling:
            yield Marker("goal", at, "A civilian is calling for help")


def drawn_ids(contacts: Contacts | None, *sides: Side) -> list[int]:
    return contacts.ids(*sides) if contacts else []


def note_rescue(contacts: Contacts | None, figure: Met) -> None:
    if contacts:
        contacts.rescued.append(figure.id)
