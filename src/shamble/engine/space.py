"""What the engine asks of a space, whether it is a grid or an open table."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Generic

from shamble.board.geometry import Point
from shamble.board.layout import Area, Spot
from shamble.core.referee import Referee
from shamble.engine.state import F, P


class Space(ABC, Generic[F, P]):
    """The part of a `World` that knows where things are. Nothing else looks inside a place."""

    @abstractmethod
    def place_of(self, figure: F) -> P: ...

    @abstractmethod
    def point(self, place: P) -> Point:
        """Where it is drawn."""

    def point_of(self, figure: F) -> Point:
        return self.point(self.place_of(figure))

    @abstractmethod
    def locate(self, spot: Spot) -> P:
        """Somewhere to stand at a spot that a scenario names, or near it."""

    @abstractmethod
    def place_near(self, point: Point) -> P | None:
        """The place that a tap on the map means. None if it is off the map."""

    @abstractmethod
    def move(self, figure: F, place: P, /) -> None: ...

    @abstractmethod
    def enter_at(self, figure: F, place: P, /) -> None:
        """Bring a figure that was removed back into play."""

    @abstractmethod
    def spots(self, area: Area) -> Sequence[P]:
        """Places in an area where figures could all stand at once."""

    @abstractmethod
    def is_free(self, place: P, /) -> bool:
        """Whether no figure, seen or hidden, keeps another from standing there."""

    @abstractmethod
    def has_room(self, place: P) -> bool:
        """Whether the map lets a figure stand there."""

    @abstractmethod
    def room_round(self, point: Point) -> Iterator[P]:
        """Places that have room, free or not, from the nearest as the crow flies."""

    @abstractmethod
    def is_cut_off(self, place: P) -> bool:
        """Whether the goal has an area, and no way leads there even with every door open."""

    @abstractmethod
    def crosses(self, area: Area, way: Sequence[P]) -> bool: ...

    @abstractmethod
    def room(self, near: P) -> Iterator[P]:
        """Free places, from the nearest. A figure may be put on each before the next is given."""

    @abstractmethod
    def room_in(self, area: Area) -> Iterator[P]:
        """The same for an area, and then the nearest outside it."""

    def room_for_foes(self, near: P) -> Iterator[P]:
        return self.room(near)

    @abstractmethod
    def scatter(self, area: Area, referee: Referee) -> Iterator[P]:
        """Room for foes in an area, in random order, and then the nearest outside it."""

    @abstractmethod
    def wave_places(self, area: Area, size: int, referee: Referee) -> Iterator[P]:
        """Drawn as if no figure were hidden, or those seen to arrive would tell of it."""

    @abstractmethod
    def within(self, area: Area, figures: Sequence[F]) -> list[F]: ...

    @abstractmethod
    def arrived(self, figure: F) -> bool:
        """Whether it is in the goal's area."""

    @abstractmethod
    def way_out(self, figure: F) -> Sequence[P]:
        """The places in the goal's area for it to head for."""

    @abstractmethod
    def distance(self, figure: F, other: F) -> float:
        """As the crow flies, in the map's units."""

    @abstractmethod
    def distance_to(self, figure: F, place: P) -> float: ...

    def cover(self, attacker: F, target: F) -> int:
        """The target's, from 0 for none."""
        return 0

    @abstractmethod
    def push(self, figure: F, by: F, distance: int, referee: Referee) -> bool:
        """Drive a figure straight back, as far as nothing stops it. Says whether it moved."""

    @abstractmethod
    def gap(self, figure: F, places: Sequence[P]) -> int:
        """To the nearest of some places, in the map's whole units."""

    @abstractmethod
    def touches(self, figure: F, place: P) -> bool:
        """Whether it could pick up something that lay there."""

    @abstractmethod
    def doors_at(self, figure: F) -> Sequence[int]:
        """Those that it is near enough to work."""

    def in_doorway(self, door: int) -> bool:
        """Whether anyone stands where the door would shut."""
        return False

    @abstractmethod
    def toward(self, start: P, goal: P, distance: int) -> P:
        """Where a marker is after coming so many of the map's units. Only a shut door stops it."""

    @abstractmethod
    def make_way(self, objectives: Sequence[Sequence[P]], referee: Referee) -> None:
        """Have followers step out of the party's path, or a crowd of them could wall it in.

        `objectives` has the places that each of the party is heading for.
        """

    @abstractmethod
    def line_of_sight(self, a: P, b: P) -> bool: ...

    @abstractmethod
    def sees(self, figure: F, other: F) -> bool: ...
