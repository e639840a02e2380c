"""The space of a game on hexes or squares."""

from shamble.board.board import UNREACHABLE, Board, board_for
from shamble.board.geometry import CELL, side
from shamble.board.grids import AlternatingGrid, HexGrid, OrthogonalGrid, SquareGrid
from shamble.board.links import CLIMB
from shamble.board.paths import approach, descend, door_ahead, path_to, reach
from shamble.engine.grid.errands import nearest_of
from shamble.engine.grid.moves import (
    ground_in_reach,
    move_preview,
    place_of,
    route,
    span,
    unobstructed,
)
from shamble.engine.grid.npcs import GridNpc
from shamble.engine.grid.world import GridFigure, GridWorld
from shamble.engine.grid.zombies import GridZombieVerbs
