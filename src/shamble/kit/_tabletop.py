"""A kit game on an open table, measured in inches."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil, dist, inf
from typing import Any

from msgspec.structs import replace

from shamble.board.geometry import Point, touch
from shamble.board.tabletop.crowds import base_met
from shamble.board.tabletop.measures import (
    BASE,
    INCH,
    RADIUS,
    Way,
    circle,
    gap,
    inches,
    length_of,
    rest_of,
)
from shamble.board.tabletop.reach import ground_within
from shamble.board.tabletop.routes import shortest_way, way_among
from shamble.board.tabletop.sliding import climb_ahead, follow, landings
from shamble.board.tabletop.spots import free_spots
from shamble.core.actions import Action, Offer, PathSlot
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import MOST_STOPS
from shamble.core.plans import Plan, Preview, do_nothing
from shamble.engine.checks.locks import way_through
from shamble.engine.tabletop.doorways import step_back
from shamble.engine.tabletop.npcs import TabletopNpc
from shamble.engine.tabletop.world import TabletopWorld
from shamble.kit._npcs import KitNpc
from shamble.kit._spaces import KitWorld
from shamble.kit._state import Figure

# How much longer than it would otherwise be a way may get by going round other bases.
_DETOUR = 4 * INCH
_LOOKING_FOR_ROOM = 3 * INCH
_WORTH_A_MOVE = 20
_BEARINGS = 12
_SHUT = "A door is in the way. It takes an action to open."


class KitTabletop(TabletopWorld[Any], KitWorld[Point]):
    """Climbing takes a whole move, and a shut door stops one."""

    reach = BASE + INCH
    steps_a_unit = INCH

    def __init__(self, game: Any, scenario: Any, state: Any) -> None:
        super().__init__(game, scenario, state, scenario.board())

    def distance(self, figure: Figure, other: Figure) -> int:
        return max(1, ceil(gap(figure.at, other.at) / INCH))

    def adjacent(self, figure: Figure, other: Figure) -> bool:
        return self.touches(figure, other.at)

    def neighbours(self, figure: Figure) -> list[Figure]:
        others = (each for each in self.figures.values() if each is not figure)
        return [each for each in others if self.adjacent(figure, each)]

    def free_followers(self) -> list[Figure]:
        return [each for each in self.others() if each.following]

    def move_offers(self, figure: Figure) -> Iterator[Offer]:
        [ground] = ground_within(self.board, figure.at, pace := self.speed(figure))
        slot = PathSlot(ground, [])
        yield Offer(Action(figure.id, "move"), "Move", "move", inches(pace), (slot,))

    def plan_move(self, figure: Figure, action: Action) -> Plan:
        if not 0 < len(action.path) <= MOST_STOPS:
            raise IllegalMoveError(f"A move goes through 1 to {MOST_STOPS} points.")
        if len(action.path) == 1 and (way := self._climb_to(figure, action.path[0])):
            climb = Preview("Climb across", ["It takes the whole move"], path=way)
            return Plan(partial(self.walk, figure, way), [], lambda: climb)
        way, problem = self._through(figure, action.path)
        if not problem:
            return Plan(partial(self.walk, figure, way), [], partial(_preview, way))

        def nearest() -> Preview:
            ends = figure.at, self._room_near(figure, action.path[-1])
            whole = self._round_bases(figure, shortest_way(self.board, *ends) or ends)
            walked = self._walkable(figure, whole)
            instead = replace(action, path=walked[1:] or walked)
            return replace(_preview(walked), beyond=rest_of(whole, walked), instead=instead)

        return Plan(do_nothing, [problem], nearest)

    def step_toward(self, figure: Figure, places: Sequence[Point]) -> Action | None:
        table, at, pace = self.board, figure.at, self.speed(figure)
        goal = self._room_near(figure, min(places, key=partial(dist, at)))
        if goal == at or (way := shortest_way(table, at, goal, pace)) is None:
            return None
        if climb := climb_ahead(table, way, self._bases(figure)):
            return Action(figure.id, "move", path=(climb[1],))
        climbs = any(point in table.climbs for point in way)
        if move := self._move_along(figure, way if climbs else self._round_bases(figure, way)):
            return move
        for door in self.doors_ahead(way, BASE, self.shut):
            if door in self.doors_at(figure):
                return way_through(self, figure, door)

        def to_go(step: Way) -> float:
            return length_of(rest) if (rest := shortest_way(table, step[-1], goal, pace)) else inf

        # Bases that have jammed in a gap get out of it by any straight line that gains ground.
        aims = circle(at, 2 * BASE, _BEARINGS)
        best = min((self._walkable(figure, (at, aim)) for aim in aims), key=to_go)
        gains = to_go(best) <= length_of(way) - _WORTH_A_MOVE
        step = best if gains else step_back(self, figure, pace)
        return self._move_along(figure, step) if step else None

    def _move_along(self, figure: Figure, way: Way) -> Action | None:
        walked = self._walkable(figure, way)[: MOST_STOPS + 1]
        if length_of(walked) < _WORTH_A_MOVE or self._through(figure, walked[1:])[1]:
            return None
        return Action(figure.id, "move", path=walked[1:])

    def _bases(self, figure: Figure) -> list[Point]:
        return self.bases_near(figure, self.speed(figure) + _DETOUR + 2 * BASE)

    def _through(self, figure: Figure, points: Sequence[Point]) -> tuple[Way, str]:
        """The shortest way through these points, and the reason if it isn't allowed."""
        table, bases, pace = self.board, self._bases(figure), self.speed(figure)
        way: Way = (figure.at,)
        for point in points:
            if point not in table.centres or not table.fits(point) or base_met(point, point, bases):
                return way, "There is no room to stand there."
            if (leg := way_among(table, way[-1], point, bases, pace + BASE)) is None:
                return way, "The way is blocked."
            if (length := length_of(way := way + leg[1:])) > pace:
                most = f"{figure.label} can move {inches(pace)}"
                return way, f"Too far: that is {inches(length)}, and {most}."
        shut = way[-1] != figure.at and self.doors_on(way, self.shut)
        return way, (self.lock_on(way) or _SHUT) if shut else ""

    def _round_bases(self, figure: Figure, way: Way) -> Way:
        """A way to the same place that goes round other bases, if there is a reasonable one."""
        longest = length_of(way) + _DETOUR
        return way_among(self.board, way[0], way[-1], self._bases(figure), longest) or way

    def _walkable(self, figure: Figure, way: Way) -> Way:
        return follow(self.board, way, self.speed(figure), self._bases(figure), self.shut)

    def _room_near(self, figure: Figure, point: Point) -> Point:
        known = (each for each in self.figures.values() if self.knows(figure, each))
        bases = [each.at for each in known if each is not figure]
        point = self.board.centres.nearest(point)
        return next(free_spots(self.board, point, bases, 0, _LOOKING_FOR_ROOM), point)

    def _climb_to(self, figure: Figure, point: Point) -> Way | None:
        """The climb that a point just over a wall asks for."""
        if point in self.board.surface:
            for wall, landing in landings(self.board, figure.at, self._bases(figure)):
                if dist(landing, point) <= RADIUS and touch(figure.at, point, wall.a, wall.b):
                    return figure.at, landing
        return None


class KitTabletopNpc(KitNpc[KitTabletop, Point], TabletopNpc[KitTabletop, Any]):
    def pace(self) -> int:
        return self.world.speed(self.figure)

    def go(self, way: Way) -> None:
        self.figure.moved = True
        super().go(way)


def _preview(way: Way) -> Preview:
    tape = inches(length_of(way))
    return Preview(f"Move {tape}", path=way, tape=tape)
