"""What lasts from one game to the next: characters, their friends and the calendar."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from shamble.core.referee import Referee
from shamble.core.ruleset import Character
from shamble.engine.cast import W
from shamble.engine.others import Person
from shamble.engine.state import F
from shamble.engine.world import World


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
        return friend.following

    def calendar(self) -> dict[str, Any]:
        """The `day` and the `time`, in a game that keeps them."""
        if not (contacts := self.world.state.contacts):
            return {}
        setting = contacts.pile.deck.setting
        return {"day": setting.day, "time": setting.time}

    def carry_world(self, earlier: W) -> None:
        """Take over what belongs to no figure, such as the clock."""

    def carry_figure(self, figure: F, before: F, earlier: W) -> None:
        """Take over what a kept character lacks, as it matters only when the story goes on."""
        figure.photo, figure.following = before.photo, before.following


def of(world: World[F, Any]) -> Veterans[Any, F]:
    return world.game.veterans_type(world)


def in_seat(world: World[F, Any], seat: int) -> F | None:
    return next((each for each in world.party() if each.seat == seat), None)


def carry_over(world: World[F, Any], earlier: World[F, Any], referee: Referee) -> None:
    """Put an earlier game's survivors in their seats, and their friends beside them."""
    new, old = of(world), of(earlier)
    new.carry_world(earlier)
    for before in earlier.living:
        if before.seat is not None:
            figure = in_seat(world, before.seat)
        elif before.side == "friend" and old.has_joined(before):
            figure = _friend_called(world, before.name, referee)
        else:
            continue
        if figure:
            new.restore(figure, old.keep(before))
            new.carry_figure(figure, before, earlier)


def _friend_called(world: World[F, Any], name: str, referee: Referee) -> F | None:
    """The scenario's own friend of that name, or a new one. None if there is no room."""
    for friend in world.side("friend"):
        if friend.name == name:
            return friend
    if (place := next(world.room(world.place_of(world.party()[0])), None)) is None:
        return None
    world.give_turn(friend := world.cast.add_person(Person(side="friend"), place, referee))
    return friend
