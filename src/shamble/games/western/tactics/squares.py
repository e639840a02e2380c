"""Sets of squares that are asked about for every move the bot weighs."""

from functools import lru_cache

from shamble.board.board import Board
from shamble.board.geometry import CELL
from shamble.board.grids import Grid
from shamble.games.western.world import World


def in_range(world: World, cell: int, squares: int) -> int:
    """Every square for which `World.in_range` holds, as a mask."""
    return within(world.grid, cell, squares) & world.board.view(cell, world.shut)


@lru_cache(20_000)
def within(grid: Grid, cell: int, squares: int) -> int:
    """The squares no further than this from a cell, as a mask."""
    point = grid.centres[cell]
    around = grid.around(point, point, squares * CELL)
    return sum(1 << other for other in around if grid.distance(cell, other) <= squares)


@lru_cache(64)
def doorways(board: Board, shut: int) -> frozenset[int]:
    """The squares beside a shut door."""
    return frozenset(
        cell
        for cell, links in enumerate(board.links)
        for crossing in links.values()
        if crossing >= 0 and shut >> crossing & 1
    )
