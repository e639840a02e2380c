"""Where a vehicle can go. Figures are never in its way, so a route tells of no hidden one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from math import cos, dist, hypot, radians, sin
from typing import Generic

from shamble.board.geometry import CELL, Point
from shamble.board.walls import Wall
from shamble.core.actions import Action, Slot
from shamble.engine.state import P

# Two cells, where hex rows are less than a cell apart.
_NARROWEST_GATE = 1.7 * CELL
# Riders are placed along a vehicle before they are placed across it.
_SLENDERNESS = 2


class Roads(ABC, Generic[P]):
    """One map, as vehicles find it. They climb nothing. `shut` is the mask of shut doors.

    A way is a list of places that begins at its start. Lengths are in the map's units.
    """

    scale: float = 1
    """How big things are drawn, compared with their size on a grid."""

    @abstractmethod
    def way(self, start: P, goal: P, shut: int) -> Sequence[P]:
        """The shortest. It is empty if there is none."""

    @abstractmethod
    def toward(self, start: P, goals: Sequence[P], shut: int) -> tuple[Sequence[P], float]:
        """The way that ends nearest to any of these places, and the walk that is left."""

    @abstractmethod
    def straight_on(self, way: Sequence[P], length: float, shut: int) -> Sequence[P]:
        """The places that carry a way on in its line, to this length in all or to an obstacle."""

    @abstractmethod
    def span(self, place: P, other: P) -> float:
        """As the crow flies."""

    @abstractmethod
    def length(self, way: Sequence[P]) -> float: ...

    @abstractmethod
    def first_part(self, way: Sequence[P], length: float) -> Sequence[P]: ...

    @abstractmethod
    def swept(
        self, way: Sequence[P], sweep: int, places: Iterable[P], shut: int
    ) -> Iterator[tuple[P, float]]:
        """Those of these places that a way rams, each with how far along it, in points."""

    @abstractmethod
    def around(self, place: P, angle: int, shut: int) -> Iterable[P]:
        """Places near one that no wall parts from it, where figures could all stand at once.

        They come in the order in which a vehicle at this angle would cover them.
        """

    @abstractmethod
    def is_near(self, place: P, other: P, cells: int, shut: int) -> bool:
        """Whether two places are this near, with nothing to climb or open between them."""

    @abstractmethod
    def overlap(self, place: P, other: P) -> bool:
        """Whether two figures on these places would be in each other's way."""

    @abstractmethod
    def slot(self, start: P, length: int, shut: int) -> Slot:
        """The ground within a drive."""

    @abstractmethod
    def destination(self, action: Action) -> P | None:
        """What an action has filled that slot with. None if it isn't on the map."""

    @abstractmethod
    def bound_for(self, action: Action, place: P) -> Action:
        """The action, with that slot filled."""


def narrow_doors(doors: Iterable[Wall], scale: float = 1) -> int:
    """Those that a vehicle can't pass through even when they are open, as a mask."""
    widths = enumerate(dist(door.a, door.b) for door in doors)
    return sum(1 << number for number, width in widths if width < _NARROWEST_GATE * scale)


def off_centre(centre: Point, angle: int, point: Point) -> float:
    """How far a point is from the middle of a vehicle, where across counts for more than along."""
    x, y = point[0] - centre[0], point[1] - centre[1]
    c, s = cos(radians(angle)), sin(radians(angle))
    return round(hypot(x * c + y * s, _SLENDERNESS * (y * c - x * s)), 3)
