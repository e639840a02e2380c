"""The squares within a move, from the best to end a turn on to the worst."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from shamble.games.western.bot.choices import Idea
from shamble.games.western.bot.outlook import POINTS, Course, Outlook
from shamble.kit import Action
from shamble.kit.grid import Board, path_to, reach

_ANYWHERE = -1

# One for each square within a move.
_Costs: TypeAlias = Sequence[int]
# Reads the squares within a move from a distance field.
_Pick: TypeAlias = Callable[[Sequence[int]], tuple[int, ...]]


class Footing:
    __slots__ = ("_costs", "_figure", "_ground", "_known", "_ranked", "_steps", "_world")

    def __init__(self, outlook: Outlook, course: Course, steps: int) -> None:
        world, figure = outlook.world, outlook.figure
        self._world, self._figure, self._steps = world, figure, steps
        self._known = world.known_to("party")
        self._ground = paths, _, pick = _open_ground(world.board, figure.cell, steps, world.shut)
        way, enough, urge = course
        terms = _lag(pick(way), enough, urge), *_dangers(outlook, pick, steps)
        costs = map(sum, zip(*terms, strict=True))
        self._costs = dict(zip(paths, costs, strict=False))
        # Ties keep the order of the paths, so it takes no step for nothing.
        self._ranked = sorted(paths, key=self._costs.__getitem__)

    def worth(self, cell: int) -> float:
        return -self._costs[cell] / POINTS

    def best_square(self, squares: int = _ANYWHERE) -> int:
        """The best in a mask that the figure can get to. If there is none, its own."""
        world, here, known = self._world, self._figure.cell, self._known
        for cell in self._ranked if squares & self._ground.squares else ():
            if squares >> cell & 1 and (
                known.keys().isdisjoint(self._ground.paths[cell])
                or (
                    cell not in known
                    and path_to(world.board, here, cell, self._steps, known, world.shut)
                )
            ):
                return cell
        return here

    def move_to(self, cell: int) -> Idea | None:
        """None for its own square."""
        if cell == self._figure.cell:
            return None
        return self.worth(cell), Action(self._figure.id, "move", place=cell), None


def _dangers(outlook: Outlook, pick: _Pick, steps: int) -> list[_Costs]:
    """What each foe threatens on the squares within so many steps."""
    world, figure = outlook.world, outlook.figure
    friends = [each.cell for each in world.party() if each is not figure]
    dangers = []
    for _, _, cell, menace in outlook.foes:
        if outlook.steps[cell] - steps < menace.reach:
            away, nearest = world.board.field(cell), menace.reach
            for friend in friends:
                if away[friend] < nearest:
                    nearest = away[friend]
            dangers.append(itemgetter(*pick(away))(menace.costs[nearest]))
    return dangers


# Open ground is alike everywhere, so the same patterns of steps keep coming up.
@lru_cache(2000)
def _lag(steps: tuple[int, ...], enough: int, urge: float) -> _Costs:
    """Of having so many steps still to go."""
    points = round(POINTS * urge)
    return [points * max(0, to_go - enough) for to_go in steps]


class _Ground(NamedTuple):
    paths: dict[int, tuple[int, ...]]
    squares: int
    """As a mask."""
    pick: _Pick


@lru_cache(3000)
def _open_ground(board: Board, cell: int, steps: int, shut: int) -> _Ground:
    """Where a move could end if nobody were in the way."""
    paths = {cell: ()} | reach(board, cell, steps, (), shut)
    # With one to spare, even a single square comes as a tuple.
    return _Ground(paths, sum(1 << each for each in paths), itemgetter(*paths, cell))
