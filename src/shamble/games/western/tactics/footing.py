"""The squares within a move, from the best to end a turn on to the worst."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from shamble.board.board import Board
from shamble.board.paths import path_to, reach
from shamble.core.actions import Action
from shamble.games.western.tactics.choices import ANYWHERE, Idea
from shamble.games.western.tactics.outlook import Outlook

# What a step costs, so that it stays put when there is nothing to gain.
_EFFORT = 0.01


class Footing:
    __slots__ = ("_outlook", "_paths", "_ranked", "_squares", "_steps", "worth")

    def __init__(self, outlook: Outlook, steps: int) -> None:
        world = outlook.world
        self._outlook, self._steps = outlook, steps
        self._paths, self._squares, efforts, pick = _open_ground(
            world.board, outlook.figure.cell, steps, world.shut
        )
        terms = zip(efforts, *outlook.worths(pick, steps), strict=False)
        self.worth: dict[int, float] = dict(zip(self._paths, map(sum, terms), strict=True))
        self._ranked = sorted(self.worth, key=self.worth.__getitem__, reverse=True)

    def best_square(self, squares: int = ANYWHERE) -> int:
        """The best in a mask that the figure can get to. If there is none, its own."""
        world, here, known = self._outlook.world, self._outlook.figure.cell, self._outlook.known
        for cell in self._ranked if squares & self._squares else ():
            if squares >> cell & 1 and (
                known.keys().isdisjoint(self._paths[cell])
                or (
                    cell not in known
                    and path_to(world.board, here, cell, self._steps, known, world.shut)
                )
            ):
                return cell
        return here

    def best_move(self) -> Idea | None:
        cell = self.best_square()
        return None if cell == self._outlook.figure.cell else self.move_to(cell)

    def move_to(self, cell: int) -> Idea:
        return self.worth[cell], Action(self._outlook.figure.id, "move", place=cell), None


class _Ground(NamedTuple):
    paths: dict[int, tuple[int, ...]]
    squares: int
    """As a mask."""
    efforts: list[float]
    pick: Callable[[Sequence[int]], Sequence[int]]
    """Reads these squares from a distance field."""


@lru_cache(3000)
def _open_ground(board: Board, cell: int, steps: int, shut: int) -> _Ground:
    """Where a move could end if nobody were in the way."""
    paths = {cell: ()} | reach(board, cell, steps, (), shut)
    efforts = [-_EFFORT * board.grid.length(cell, path) for path in paths.values()]
    # With one to spare, even a single square comes as a tuple.
    return _Ground(paths, sum(1 << each for each in paths), efforts, itemgetter(*paths, cell))
