"""The vehicles of one game: what each is, where it can go, and who could drive it."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, radians, tau
from typing import TYPE_CHECKING, Any, Generic

from shamble.board.board import Board
from shamble.board.geometry import Point
from shamble.board.props import SHAPES
from shamble.board.tabletop.measures import bearing
from shamble.board.tabletop.table import Tabletop
from shamble.engine.inventions.rulebook import ABOARD
from shamble.engine.state import F, P
from shamble.engine.vehicles.grid_roads import GridRoads
from shamble.engine.vehicles.kinds import VehicleKind, kinds_under
from shamble.engine.vehicles.model import Vehicle
from shamble.engine.vehicles.roads import Roads
from shamble.engine.vehicles.tabletop_roads import TabletopRoads

if TYPE_CHECKING:
    from shamble.engine.world import World

REACH = 2
"""One of the party can get into a vehicle from this many cells away."""
CALL = 4
"""Friends and bystanders scramble aboard from this many."""

# A vehicle is drawn this much bigger than the prop of its kind, to hold its riders' counters.
_ROOMIER = 1.3
# A row of seats takes up to this share of its width, and all of them this share of its length.
_LEG_ROOM, _CABIN = 0.55, 0.85


class Garage(Generic[F, P]):
    def __init__(self, world: "World[F, P]") -> None:
        self.world, self.kinds = world, kinds_under(world.rules)

    @property
    def roads(self) -> Roads[P]:
        return roads_on(self.world.board)

    def kind(self, vehicle: Vehicle[P]) -> VehicleKind:
        return self.kinds[vehicle.kind]

    def running(self) -> list[Vehicle[P]]:
        return [each for each in self.world.state.vehicles if not each.wrecked]

    def numbered(self, number: int) -> Vehicle[P] | None:
        return next((each for each in self.world.state.vehicles if each.id == number), None)

    def carrying(self, figure: F) -> Vehicle[P] | None:
        vehicles = self.world.state.vehicles
        return next((each for each in vehicles if figure.id in each.riders), None)

    def riders(self, vehicle: Vehicle[P]) -> list[F]:
        return [self.world.figures[number] for number in vehicle.riders]

    def size(self, vehicle: Vehicle[P]) -> tuple[int, int]:
        """Its length and its width as it is drawn, in points."""
        shape, scale = SHAPES[self.kind(vehicle).look], _ROOMIER * self.roads.scale
        return round(shape.length * scale), round(shape.width * scale)

    def seat_of(self, vehicle: Vehicle[P], figure: F) -> Point:
        """Where a rider is drawn. The seats are in pairs, from the front."""
        (length, width), rows = self.size(vehicle), ceil(self.kind(vehicle).seats / 2)
        row, side = divmod(vehicle.riders.index(figure.id), 2)
        along = ((rows - 1) / 2 - row) * min(_LEG_ROOM * width, _CABIN * length / rows)
        angle = radians(vehicle.angle)
        middle = bearing(self.world.point(vehicle.place), angle, along)
        return bearing(middle, angle + tau / 4, (side - 0.5) * width / 2)

    def is_near(self, vehicle: Vehicle[P], figure: F, cells: int) -> bool:
        world = self.world
        return self.roads.is_near(vehicle.place, world.place_of(figure), cells, world.shut)

    def parking(self, place: P) -> P:
        """The place itself or, if nothing can stand there, the nearest where something can."""
        world = self.world
        return place if world.has_room(place) else next(world.room_round(world.point(place)), place)

    def free_seats(self, vehicle: Vehicle[P]) -> int:
        return self.kind(vehicle).seats - len(vehicle.riders)

    def within_call(self, vehicle: Vehicle[P]) -> Iterator[F]:
        """The friends and the bystanders on foot who are near enough to scramble aboard."""
        world = self.world
        for figure in (*world.side("friend"), *world.side("bystander")):
            on_foot = ABOARD not in figure.statuses
            if on_foot and self.is_near(vehicle, figure, CALL) and world.seen(figure):
                yield figure

    def lift_with(self, leader: F, follower: F) -> P | None:
        """The place of a vehicle that a leader is at, if its follower is still out of call."""
        for vehicle in self.running():
            if self.is_near(vehicle, leader, REACH) and not self.is_near(vehicle, follower, CALL):
                return vehicle.place
        return None

    def can_drive(self, figure: F, vehicle: Vehicle[P]) -> bool:
        book = self.world.book
        able = (book.turn_losers | book.immobilisers).isdisjoint(figure.statuses)
        return able and (not vehicle.skill or figure.has_skill(vehicle.skill))

    def driver_for(self, figure: F, vehicle: Vehicle[P]) -> F | None:
        """Who would take the wheel for one of the party: they themselves, or else a follower."""
        if self.can_drive(figure, vehicle):
            return figure
        followers = [each for each in self.riders(vehicle) if each.side != "party"]
        if self.free_seats(vehicle) > (figure.id not in vehicle.riders):
            followers += self.within_call(vehicle)
        return next((each for each in followers if self.can_drive(each, vehicle)), None)

    def lacks_key(self, vehicle: Vehicle[P]) -> bool:
        """Someone who is within call, and would come aboard, may have it too."""
        items = self.world.items
        if not vehicle.key or items.holds(vehicle.key):
            return False
        return not any(items.is_on(each, vehicle.key) for each in self.within_call(vehicle))

    def bar_to_starting(self, figure: F, vehicle: Vehicle[P]) -> str:
        """Why one of the party couldn't have it driven. Empty if they could."""
        if self.lacks_key(vehicle):
            return f"{vehicle.subject} won't start without the {vehicle.key}."
        if self.driver_for(figure, vehicle) is None:
            if not self.world.book.immobilisers.isdisjoint(figure.statuses):
                return f"{figure.name} can't move, and so can't drive."
            return (
                f"{vehicle.subject} needs a driver with {vehicle.skill or 'their wits about them'}."
            )
        return ""


def unseat(vehicle: Vehicle[P], figure: F) -> None:
    """The figure stays on its place, and is on foot."""
    vehicle.riders.remove(figure.id)
    figure.statuses.pop(ABOARD, None)


@lru_cache(16)
def roads_on(board: Board | Tabletop) -> Roads[Any]:
    return GridRoads(board) if isinstance(board, Board) else TabletopRoads(board)
