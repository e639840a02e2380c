"""The space of a game on a grid: one figure a cell, doors, and fog."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar

from shamble.board.board import UNREACHABLE, Board
from shamble.board.geometry import CELL, Point, squared_distance
from shamble.board.layout import Area, Spot
from shamble.board.paths import approach, reach
from shamble.board.tabletop.measures import towards
from shamble.core.actions import PlaceSlot
from shamble.core.referee import Referee
from shamble.engine.events import Moved
from shamble.engine.game import Game
from shamble.engine.others import ENEMIES
from shamble.engine.scenario import GameScenario
from shamble.engine.siting import outwards, scatter
from shamble.engine.state import DoorPosition, Figure, GameState
from shamble.engine.world import World

# How many steps ahead of each of the party are kept clear.
_LANE = 4


class GridFigure(Figure, kw_only=True):
    cell: int


F = TypeVar("F", bound=GridFigure)


class GridWorld(World[F, int]):
    board: Board
    goal_cells: tuple[int, ...]

    def __init__(
        self, game: Game[Any], scenario: GameScenario[Any], state: GameState[F, int], board: Board
    ) -> None:
        super().__init__(game, scenario, state)
        self.board = board
        self.goal_cells = board.cells_in(scenario.goal.area) if scenario.goal.area else ()
        self.at = {figure.cell: figure for figure in state.figures.values()}
        # What each side sees is asked far more often than it changes.
        self._sights: dict[str, int] = {}
        self._known: dict[str, dict[int, F]] = {}
        self._trails: list[tuple[F, Sequence[int]]] = []
        self.last_reach: dict[int, tuple[object, PlaceSlot]] = {}
        """By figure, the cells that it was last offered, with the facts that they depended on."""
        self._refresh_sight()

    @abstractmethod
    def allowance(self, figure: F) -> int:
        """The furthest that a living figure could move now."""

    def enter(self, figure: F) -> F:
        self.at[figure.cell] = super().enter(figure)
        self._known.clear()
        if figure.living:
            self._refresh_sight()
        return figure

    def move(self, figure: F, cell: int) -> None:
        del self.at[figure.cell]
        figure.cell = cell
        self.at[cell] = figure
        self._known.clear()
        if figure.side != "zombie":
            self._refresh_sight()

    def walk(self, figure: F, path: Sequence[int], /, referee: Referee, ran: bool = False) -> None:
        """Follow a free path, if it has any steps, and tell of it."""
        if not path:
            return
        start = figure.cell
        self.move(figure, path[-1])
        if figure.side == "party" and (contacts := self.state.contacts):
            views = [self.board.view(cell, self.shut) for cell in path[:-1] if contacts.unseen]
            contacts.glimpse(lambda marker: any(view >> marker & 1 for view in views))
        referee.tell(Moved(figure, (start, *path), "run" if ran else "move"))
        self.note_walk(figure, path)

    def push(self, figure: F, by: F, distance: int, referee: Referee) -> bool:
        grid, way, source = self.board.grid, [figure.cell], self.point(by.cell)
        for _ in range(distance):
            beyond = grid.distance(by.cell, way[-1]) + 1
            steps = (c for c in self.board.ways(self.shut)[way[-1]] if c not in self.at)
            onward = [cell for cell in steps if grid.distance(by.cell, cell) >= beyond]
            if not onward:
                break
            aim = towards(source, self.point(figure.cell), beyond * CELL)
            way.append(min(onward, key=lambda cell: squared_distance(aim, self.point(cell))))
        if moved := len(way) > 1:
            self.levers.put(figure, way[-1])
            referee.tell(Moved(figure, way, "pushed"))
        return moved

    def remove(self, figure: F) -> None:
        super().remove(figure)
        del self.at[figure.cell]
        for known in self._known.values():
            known.pop(figure.cell, None)
        if figure.living:
            self._refresh_sight()

    def set_door(self, number: int, position: DoorPosition) -> None:
        super().set_door(number, position)
        self._refresh_sight()

    def _refresh_sight(self) -> None:
        self._sights, self._trails = {"party": self._sight_of(self.party())}, []
        self._known.clear()

    def _sight_of(self, figures: Iterable[F]) -> int:
        if not self.has_fog:
            return self.board_mask()
        mask, view, shut = 0, self.board.view, self.shut
        for figure in figures:
            mask |= view(figure.cell, shut)
        return mask

    def trails(self) -> Sequence[tuple[F, Sequence[int]]]:
        """Each of the living, with every cell's steps to them."""
        if not self._trails:
            self._trails = [(figure, self.board.field(figure.cell)) for figure in self.living]
        return self._trails

    def sight(self, side: str) -> int:
        """The cells that any of a living side can see, as a mask. Without fog, it is all."""
        if side not in self._sights:
            self._sights[side] = self._sight_of(each for each in self.living if each.side == side)
        return self._sights[side]

    def board_mask(self) -> int:
        """Every cell, as `sight` would give it."""
        return (1 << len(self.board.room)) - 1

    def seen(self, figure: F) -> bool:
        return figure.side == "party" or self._sights["party"] >> figure.cell & 1 == 1

    def known_to(self, side: str) -> Mapping[int, F]:
        """The figures that a living side can see, by cell, in order of their entering play."""
        if side not in self._known:
            sight, figures = self.sight(side), self.figures.values()
            self._known[side] = {each.cell: each for each in figures if sight >> each.cell & 1}
        return self._known[side]

    def known_foes(self) -> Sequence[F]:
        foes = ENEMIES["party"]
        return [each for each in self.known_to("party").values() if each.side in foes]

    def knows(self, figure: F, other: F) -> bool:
        return self.sight(figure.side) >> other.cell & 1 == 1 or self.sees(figure, other)

    def sees(self, figure: F, other: F) -> bool:
        return self.board.view(figure.cell, self.shut) >> other.cell & 1 == 1

    def adjacent(self, figure: F, other: F) -> bool:
        return self.board.adjacent(figure.cell, other.cell, self.shut)

    def neighbours(self, figure: F) -> list[F]:
        board, at, here, shut = self.board, self.at, figure.cell, self.shut
        beside = filter(at.__contains__, board.links[here])
        return [at[cell] for cell in beside if not shut or board.adjacent(here, cell, shut)]

    def paths(self, figure: F) -> dict[int, tuple[int, ...]]:
        """Where a living figure can move, as far as its side knows."""
        known = self.known_to(figure.side)
        return reach(self.board, figure.cell, self.allowance(figure), known, self.shut)

    def can_step(self, figure: F) -> bool:
        """Whether `paths` has any."""
        board, cell, known = self.board, figure.cell, self.known_to(figure.side)
        if self.allowance(figure):
            for other in board.ways(self.shut)[cell] + board.climbs[cell]:
                if other not in known:
                    return True
        return False

    def place_of(self, figure: F) -> int:
        return figure.cell

    def point(self, place: int) -> Point:
        return self.board.grid.centres[place]

    def locate(self, spot: Spot) -> int:
        """An event may have left no room near it."""
        cell = self.board.cell_at(spot)
        return next(self.room_round(self.board.grid.point(*spot)), 0) if cell is None else cell

    def place_near(self, point: Point) -> int | None:
        near = (c for c in self.board.grid.around(point, point, 3 * CELL) if self.board.room[c])
        return min(near, key=lambda cell: squared_distance(point, self.point(cell)), default=None)

    def enter_at(self, figure: F, cell: int) -> None:
        figure.cell = cell
        self.enter(figure)

    def spots(self, area: Area) -> Sequence[int]:
        return self.board.cells_in(area)

    def is_free(self, cell: int) -> bool:
        return cell not in self.at

    def has_room(self, place: int) -> bool:
        return self.board.room[place]

    def room_round(self, point: Point) -> Iterator[int]:
        grid = self.board.grid

        def within(reach: int) -> dict[int, Point]:
            cells = filter(self.has_room, grid.around(point, point, reach))
            return {cell: grid.centres[cell] for cell in cells}

        return outwards(point, grid.width + grid.height, within)

    def is_cut_off(self, place: int) -> bool:
        return bool(self.goal_cells) and self.board.field(*self.goal_cells)[place] == UNREACHABLE

    def crosses(self, area: Area, way: Sequence[int]) -> bool:
        return not set(way).isdisjoint(self.board.cells_in(area))

    def room(self, near: int) -> Iterator[int]:
        return (cell for cell in self.board.outward(near) if cell not in self.at)

    def room_in(self, area: Area) -> Iterator[int]:
        cells = self.board.outward(*self.board.cells_in(area))
        return (cell for cell in cells if cell not in self.at)

    def scatter(self, area: Area, referee: Referee) -> Iterator[int]:
        return scatter(self.board, area, self.at, referee)

    def wave_places(self, area: Area, size: int, referee: Referee) -> Iterator[int]:
        return iter([*islice(scatter(self.board, area, self.known_to("party"), referee), size)])

    def within(self, area: Area, figures: Sequence[F]) -> list[F]:
        cells = set(self.board.cells_in(area))
        return [figure for figure in figures if figure.cell in cells]

    def arrived(self, figure: F) -> bool:
        return (self.whereabouts(figure) if figure.statuses else figure.cell) in self.goal_cells

    def way_out(self, figure: F) -> Sequence[int]:
        return self.goal_cells

    def distance(self, figure: F, other: F) -> int:
        return self.board.grid.distance(figure.cell, other.cell)

    def distance_to(self, figure: F, place: int) -> int:
        return self.board.grid.distance(figure.cell, place)

    def blast_cells(self, centre: int, radius: int) -> list[int]:
        """The centre, and then the cells round it that no wall or shut door shelters."""
        point, reached = self.point(centre), self.board.in_range(centre, radius, self.shut)
        around = self.board.grid.around(point, point, radius * CELL)
        return [centre, *(cell for cell in around if cell != centre and reached >> cell & 1)]

    def gap(self, figure: F, places: Sequence[int]) -> int:
        """On foot."""
        return min(map(self.board.field(figure.cell).__getitem__, places))

    def touches(self, figure: F, place: int) -> bool:
        return figure.cell == place or self.board.adjacent(figure.cell, place, self.shut)

    def doors_at(self, figure: F) -> Sequence[int]:
        return self.board.doors_at(figure.cell)

    def toward(self, start: int, goal: int, distance: int) -> int:
        # Hidden figures don't bar its way, or its course would tell of them.
        way = approach(self.board, self.board.field(goal), start, distance, (), self.shut)
        return way[-1] if way else start

    def line_of_sight(self, a: int, b: int) -> bool:
        return self.board.view(a, self.shut) >> b & 1 == 1

    def party_sees(self, place: int) -> bool:
        if not self.has_fog:
            return super().party_sees(place)
        return self._sights["party"] >> place & 1 == 1

    def sight_shown(self, all_seeing: bool) -> int:
        return self.board_mask() if all_seeing else self.sight("party")

    def make_way(self, objectives: Sequence[Sequence[int]], referee: Referee) -> None:
        board, lanes = self.board, set[int]()
        followers = [each for each in self.others() if each.following or each.side == "friend"]
        for figure, places in zip(self.party(), objectives, strict=True):
            if followers and places:
                lanes.update(approach(board, board.field(*places), figure.cell, _LANE, (), 0))
        for figure in followers:
            if figure.cell in lanes and all(each.living for each in self.neighbours(figure)):
                paths = reach(board, figure.cell, self.book.limited(figure, _LANE), (), self.shut)
                free = (c for c in paths if not (c in lanes or c in self.at or board.doors_at(c)))
                self.walk(figure, min((paths[c] for c in free), key=len, default=()), referee)
