"""Checks that a scenario's places lie on its map, and that the party can get to them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from math import dist
from typing import Any, TypeVar

from shamble.board.board import UNREACHABLE, Board
from shamble.board.geometry import CELL, Point
from shamble.board.layout import Area, Spot
from shamble.board.tabletop.measures import INCH
from shamble.board.tabletop.routes import shortest_way
from shamble.board.tabletop.spots import free_spots, room_in, spots_in
from shamble.board.tabletop.table import Tabletop
from shamble.core.errors import InputError, Keys
from shamble.core.limits import MOST_PLAYERS
from shamble.core.names import counted
from shamble.core.referee import Referee
from shamble.core.scenario import Scenario
from shamble.engine.checks.routes import routes_on

P = TypeVar("P")

_NOWHERE_NEAR = "has nowhere on the map to stand nearby"
_CUT_OFF = "can't be reached from the start"


class Siting(ABC):
    """Each check raises `InputError` with the keys that it is given."""

    def __init__(self, scenario: Scenario[Any], board: Board | Tabletop) -> None:
        self.scenario, self._routes = scenario, routes_on(board)

    def check(self) -> None:
        """Every place that all games' scenarios have."""
        scenario, goal = self.scenario, self.scenario.goal
        goal.check()
        self.check_area(scenario.start, ("start",))
        if goal.area:
            self.check_area(goal.area, ("goal", "area"))
        if goal.overrun:
            self.check_area(goal.overrun.area, ("goal", "overrun", "area"))
        if (goal.rounds or 0) > scenario.round_limit:
            problem = f"is past the round_limit of {scenario.round_limit}"
            raise InputError(problem, ("goal", "rounds"))
        self._check_civilians()
        self._check_opposition()
        self.check_start()
        if goal.area:
            self.check_way_to(goal.area, ("goal", "area"))

    def _check_civilians(self) -> None:
        scenario, goal = self.scenario, self.scenario.goal
        if goal.kind != "rescue" or scenario.contacts:
            return
        civilians = sum(each.side == "bystander" for each in scenario.everyone_else())
        if not civilians:
            problem = "there is nobody to rescue. Add bystanders, or contacts."
            raise InputError(problem, ("goal", "kind"))
        if civilians < (goal.people or 0):
            problem = f"the scenario has only {counted(civilians, 'bystander')} to rescue"
            raise InputError(problem, ("goal", "people"))

    def _check_opposition(self) -> None:
        scenario = self.scenario
        foes = scenario.foes_for(scenario.players)
        if foes and not scenario.bands:
            raise InputError("the scenario has no bands to put them in", ("foes",))
        for keys, band in scenario.bands_and_waves():
            self.check_area(band.area, (*keys, "area"))
        for number, wave in enumerate(scenario.waves):
            if (wave.round is None) == (wave.gunfire is None):
                raise InputError("a wave needs one of 'round' and 'gunfire'", ("waves", number))
        for number, spot in enumerate(scenario.contacts):
            if not self.places_in(around(spot, 1.5)):
                raise InputError(_NOWHERE_NEAR, ("contacts", number))
        needed = foes + scenario.players
        if (room := self.room(needed)) < needed:
            raise InputError(f"the map has room for {room} figures, not {needed}", ("foes",))

    def check_area(self, area: Area, keys: Keys) -> None:
        if not self.places_in(area):
            problem = "has nowhere on the map to stand. An area is [x, y, width, height]."
            raise InputError(problem, keys)

    def check_way_to(self, area: Area, keys: Keys) -> None:
        if not ((places := self.places_in(area)) and self.can_reach(places)):
            raise InputError(_CUT_OFF, keys)

    def check_way_beside(self, spot: Spot, keys: Keys) -> None:
        """For something in a wall, such as a door, either side will do."""
        if not any(self.can_reach([place]) for place in self.places_in(around(spot, 1.5))):
            raise InputError(_CUT_OFF, keys)

    def is_shut_in(self, spot: Spot, doors: int) -> bool:
        """Whether these doors alone, as a mask, keep the party from a spot."""
        start, place = self.places_in(self.scenario.start)[0], self.place_at(spot)
        with_them, without = (self._routes.length(start, (place,), each) for each in (doors, 0))
        return with_them is None and without is not None

    def check_start(self) -> None:  # noqa: B027 (on an open table, there is always room nearby)
        """The whole party has room there."""

    @abstractmethod
    def check_spot(self, spot: Spot, keys: Keys) -> None: ...

    @abstractmethod
    def check_way_to_spot(self, spot: Spot, keys: Keys) -> None: ...

    @abstractmethod
    def place_at(self, spot: Spot) -> Any: ...

    @abstractmethod
    def places_in(self, area: Area) -> Sequence[Any]: ...

    @abstractmethod
    def can_reach(self, places: Sequence[Any]) -> bool:
        """From the start, with every door open."""

    @abstractmethod
    def room(self, needed: int) -> int:
        """How many figures the map holds. It needn't count past those that are needed."""


class GridSiting(Siting):
    def __init__(self, scenario: Scenario[Any], board: Board) -> None:
        super().__init__(scenario, board)
        self.board = board

    def check_start(self) -> None:
        players, cells = self.scenario.players, self.places_in(self.scenario.start)
        if len(list(islice(self.board.outward(*cells), MOST_PLAYERS))) < players:
            raise InputError(f"has no room for {players} figures", ("start",))

    def check_spot(self, spot: Spot, keys: Keys) -> None:
        check_spot(self.board, spot, keys)

    def check_way_to_spot(self, spot: Spot, keys: Keys) -> None:
        if not self.can_reach([check_spot(self.board, spot, keys)]):
            raise InputError(_CUT_OFF, keys)

    def place_at(self, spot: Spot) -> int:
        return check_spot(self.board, spot, ())

    def places_in(self, area: Area) -> Sequence[int]:
        return self.board.cells_in(area)

    def can_reach(self, places: Sequence[int]) -> bool:
        return self.board.field(*places)[self.places_in(self.scenario.start)[0]] != UNREACHABLE

    def room(self, needed: int) -> int:
        return sum(self.board.room)


class TabletopSiting(Siting):
    def __init__(self, scenario: Scenario[Any], table: Tabletop) -> None:
        super().__init__(scenario, table)
        self.table = table

    def check_spot(self, spot: Spot, keys: Keys) -> None:
        if self.table.point(*spot) not in self.table.surface:
            raise InputError("is off the table", keys)

    def check_way_to_spot(self, spot: Spot, keys: Keys) -> None:
        self.check_way_to(around(spot), keys)

    def place_at(self, spot: Spot) -> Point:
        return standing_place(self.table, spot) or self.table.point(*spot)

    def places_in(self, area: Area) -> Sequence[Point]:
        return spots_of(self.table, area)

    def can_reach(self, places: Sequence[Point]) -> bool:
        # With the start as the goal, one search serves for every place.
        start = self.places_in(self.scenario.start)[0]
        return shortest_way(self.table, places[0], start, INCH) is not None

    def room(self, needed: int) -> int:
        return len(list(islice(room_in(self.table, self.table.surface), needed)))


def around(spot: Spot, margin: float = 1) -> Area:
    return spot[0] - margin, spot[1] - margin, 2 * margin, 2 * margin


@lru_cache(256)
def spots_of(table: Tabletop, area: Area) -> tuple[Point, ...]:
    """Places where bases could all stand at once in an area, from its middle outwards."""
    return tuple(spots_in(table, table.zone(area)))


@lru_cache(512)
def standing_place(table: Tabletop, spot: Spot) -> Point | None:
    """The nearest to a spot that is clear of every wall, prop and door, if any is near."""
    return next(free_spots(table, table.point(*spot), (), -1), None)


def check_spot(board: Board, spot: Spot, keys: Keys) -> int:
    if (cell := board.cell_at(spot)) is None:
        raise InputError(_NOWHERE_NEAR, keys)
    return cell


def scatter(board: Board, area: Area, taken: Container[int], referee: Referee) -> Iterator[int]:
    """Free cells of an area in random order, and then those of each ring round it.

    The rings are drawn at random too. Otherwise the first foe that doesn't fit would stand on
    the same cell in every game, and if that cell closed a gap, that one foe would decide them.
    """
    ring: Sequence[int] = board.cells_in(area)
    reached = set(ring)
    while ring:
        free = [cell for cell in ring if cell not in taken]
        while free:
            yield free.pop(referee.roll(len(free), "placing", 0) - 1)
        ring = sorted({other for cell in ring for other in board.links[cell]} - reached)
        reached.update(ring)


def outwards(
    centre: Point, furthest: int, within: Callable[[int], Mapping[P, Point]]
) -> Iterator[P]:
    """Places from the nearest. `within(reach)` has the point of each that is so near."""
    inner, outer = 0, 2 * CELL
    while inner <= furthest:
        gaps = {place: dist(centre, point) for place, point in within(outer).items()}
        yield from sorted(
            (each for each in gaps if inner <= gaps[each] < outer), key=gaps.__getitem__
        )
        inner, outer = outer, 2 * outer
