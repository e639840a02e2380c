"""What lasts from one game to the next: characters, their friends and the calendar."""

from abc import ABC, abstractmethod
from typing import Any, Generic, Protocol, TypeVar

from shamble.core.gm.levers import Levers
from shamble.core.others import Side
from shamble.core.referee import Referee
from shamble.core.ruleset import Character


class Kept(Protocol):
    id: int
    name: str
    photo: str
    seat: int | None

    @property
    def side(self) -> Side: ...


W = TypeVar("W")
F = TypeVar("F", bound=Kept)


class Veterans(ABC, Generic[W, F]):
    """How one game writes a figure down, and reads it back into a world."""

    def __init__(self, world: W) -> None:
        self.world = world

    @abstractmethod
    def keep(self, figure: F) -> Character: ...

    @abstractmethod
    def restore(self, figure: F, character: Character) -> None:
        """Raises `InputError`, and changes nothing, if the character can't be read."""

    def has_joined(self, friend: F) -> bool:
        return True

    def calendar(self) -> dict[str, Any]:
        """The `day` and the `time`, in a game that keeps them."""
        return {}

    def carry_world(self, earlier: W) -> None:
        """Take over what belongs to no figure, such as the clock."""

    def carry_figure(self, figure: F, before: F, earlier: W) -> None:
        """Take over what a kept character lacks, as it matters only when the story goes on."""
        figure.photo = before.photo


def carry_over(
    new: tuple[Levers[W, Any], Veterans[W, F]],
    old: tuple[Levers[W, Any], Veterans[W, F]],
    referee: Referee,
) -> None:
    """Put an earlier game's survivors in their seats, and their friends beside them."""
    (levers, veterans), (old_levers, old_veterans) = new, old
    veterans.carry_world(old_veterans.world)
    for before in old_levers.figures().values():
        if before.seat is not None:
            figure = next((f for f in levers.figures().values() if f.seat == before.seat), None)
        elif before.side == "friend" and old_veterans.has_joined(before):
            figure = _friend_called(before.name, levers, referee)
        else:
            continue
        if figure:
            veterans.restore(figure, old_veterans.keep(before))
            veterans.carry_figure(figure, before, old_veterans.world)


def _friend_called(name: str, levers: Levers[Any, Any], referee: Referee) -> Any:
    """The scenario's own friend of that name, or a new one. None if there is no room."""
    figures = list(levers.figures().values())
    for figure in figures:
        if (figure.side, figure.name) == ("friend", name):
            return figure
    leader = next(each for each in figures if each.seat is not None)
    at = next(levers.room(levers.counter(leader).at), None)
    return at and levers.add("friend", at, referee)
