"""How a figure that no player controls finds its way on an open table."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import islice
from math import dist
from typing import Any, TypeVar

from shamble.board.geometry import Point
from shamble.board.tabletop.crowds import Crowd
from shamble.board.tabletop.measures import BASE, RADIUS, Way, circle
from shamble.board.tabletop.pressing import press_on
from shamble.board.tabletop.routes import shortest_way
from shamble.board.tabletop.sliding import climb_ahead, follow
from shamble.engine.npcs import Npc
from shamble.engine.tabletop.world import F, TabletopWorld

W = TypeVar("W", bound=TabletopWorld[Any])

# These are in the map's units, between the edges of two bases.
_ALARM, _AT_HEEL = 6, 3
_WAYS_TO_FLEE = 8
_EXITS_TRIED = 6


class TabletopNpc(Npc[W, F, Point]):
    @abstractmethod
    def pace(self) -> int:
        """The longest move that it can make now."""

    def go(self, way: Way) -> None:
        """Follow a free way, which may pass through shut doors or climb one wall."""
        self.world.walk(self.figure, way, self.referee)

    def along(self, way: Way) -> Way:
        """As much of a way as it can go in one move."""
        world = self.world
        return follow(world.board, way, self.pace(), world.other_bases(self.figure), world.locked)

    def alarm(self) -> float:
        return BASE + _ALARM * self.world.board.sizes.unit

    def is_at_heel(self, leader: F) -> bool:
        return self.world.distance(self.figure, leader) <= _AT_HEEL and self.sees(leader)

    def within(self, distance: float, others: Sequence[F]) -> list[F]:
        at = self.figure.at
        return [each for each in others if dist(at, each.at) <= distance]

    def nearest(self, others: Sequence[F]) -> F | None:
        at = self.figure.at
        return min(others, key=lambda each: dist(at, each.at), default=None)

    def flee(self, threats: Sequence[F]) -> bool:
        at, pace = self.figure.at, self.pace()
        aims = circle(at, pace, _WAYS_TO_FLEE)
        ways: list[Way] = [(at,), *(self.along((at, aim)) for aim in aims)]
        return self.take(max(ways, key=lambda way: min(dist(way[-1], t.at) for t in threats)))

    def make_for(self, place: Point) -> bool:
        world, at, pace = self.world, self.figure.at, self.pace()
        bases = world.other_bases(self.figure)
        if not pace or (way := shortest_way(world.board, at, place, pace)) is None:
            return False
        if climb := climb_ahead(world.board, way, bases):
            return self.take((at, climb[1]))
        shut = world.locked if self.figure.living else world.shut
        if self.take(press_on(world.board, way, pace, Crowd(bases), shut)):
            return True
        if self.figure.side in ("friend", "bystander"):
            return False
        if doors := world.doors_ahead(way, BASE, shut):
            world.doors.batter(self.figure, doors[0], self.referee)
        return bool(doors)

    def follow(self, leader: F) -> bool:
        return not self.is_at_heel(leader) and self.make_for(leader.at)

    def can_leave(self) -> bool:
        exit, at = self.world.exit, self.figure.at
        return exit is not None and dist(at, exit.nearest(at, RADIUS)) <= self.pace()

    def leave(self) -> bool:
        """The nearest point may be in a prop, or behind the party, so others are tried too."""
        world, at, area = self.world, self.figure.at, self.world.scenario.goal.area
        if self.make_for(world.way_out(self.figure)[0]):
            return True
        spots = sorted(world.spots(area) if area else (), key=lambda spot: dist(at, spot))
        return any(map(self.make_for, islice(filter(world.is_free, spots), _EXITS_TRIED)))

    def take(self, way: Way) -> bool:
        if len(way) > 1:
            self.go(way)
        return len(way) > 1
