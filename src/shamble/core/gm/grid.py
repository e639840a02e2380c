"""The levers that are the same in every game on a grid."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from shamble.board.geometry import CELL, Point, squared_distance
from shamble.board.paths import reach
from shamble.core.actions import Action, Offer, PlaceSlot
from shamble.core.errors import IllegalMoveError
from shamble.core.gm.levers import Levers
from shamble.core.grid.moves import move_preview, place_of
from shamble.core.grid.world import F, GridWorld
from shamble.core.plans import Plan
from shamble.core.referee import Referee

G = TypeVar("G", bound=GridWorld[Any])


class GridLevers(Levers[G, F]):
    def figures(self) -> Mapping[int, F]:
        return self.world.figures

    def seen(self, figure: F) -> bool:
        return self.world.seen(figure)

    def room(self, spot: Point) -> Iterator[Point]:
        """From a spot that the party can't see, the cells that it can't see come first."""
        world, board = self.world, self.world.board
        if (first := self.cell(spot)) is None:
            return
        sight = world.sight("party")
        cells = list(board.outward(first))
        if not sight >> first & 1:
            cells.sort(key=lambda cell: sight >> cell & 1)
        yield from (board.grid.centres[cell] for cell in cells if cell not in world.at)

    def put(self, figure: F, at: Point) -> None:
        self.world.move(figure, self.cell_at(at))

    def cell(self, spot: Point) -> int | None:
        """The nearest cell with standing room, if one is close."""
        board = self.world.board
        near = (cell for cell in board.grid.around(spot, spot, 3 * CELL) if board.room[cell])
        return min(near, key=lambda c: squared_distance(spot, board.grid.centres[c]), default=None)

    def ground_by(self, spot: Point) -> int:
        """The cell for loot at a spot that has `room`. Whoever is on it makes no difference."""
        cell = self.cell(spot)
        assert cell is not None
        return cell

    def cell_at(self, at: Point) -> int:
        """The cell of a place that `room` gave."""
        return self.world.board.grid.centres.index(at)

    def walk_offer(self, foe: F, walk: int, run: int) -> Iterator[Offer]:
        slot = PlaceSlot([], [])
        for cell, path in self._paths(foe, run).items():
            far = self.world.board.grid.length(foe.cell, path) > walk
            (slot.far if far else slot.near).append(cell)
        if slot.near or slot.far:
            yield Offer(Action(foe.id, "walk"), "Move", "move", slots=(slot,))

    def walk_plan(
        self,
        foe: F,
        action: Action,
        walk: int,
        run: int,
        go: Callable[[Sequence[int], Referee], None],
    ) -> Plan:
        """`go` takes the foe along a free path."""
        place = place_of(self.world, action)
        if not (path := self._paths(foe, run).get(place)):
            raise IllegalMoveError("It can't get there in one move.")
        return Plan(partial(go, path), [], partial(move_preview, self.world, foe, path, walk, ""))

    def _paths(self, foe: F, steps: int) -> dict[int, tuple[int, ...]]:
        world = self.world
        return reach(world.board, foe.cell, steps, world.at, world.shut, None)
