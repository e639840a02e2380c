from itertools import product

import msgspec
import pytest
from hypothesis import given

from shamble.board.board import Board
from shamble.board.grids import AlternatingGrid, HexGrid, OrthogonalGrid, SquareGrid
from shamble.board.layout import Layout
from shamble.board.paths import reach
from tests.board.maps import ALL_SHUT, quickly, random_boards, standing

GRIDS = [SquareGrid, AlternatingGrid, OrthogonalGrid]


def squares(grid, **features):
    return Board(msgspec.convert({"size": [7, 7], **features}, Layout), grid(7, 7))


@pytest.mark.parametrize(
    ("grid", "ranges"),
    [(SquareGrid, [1, 2, 3, 4]), (AlternatingGrid, [1, 3, 4, 5]), (OrthogonalGrid, [2, 4, 6, 6])],
)
def test_range_counts_diagonals_by_the_grid(grid, ranges):
    grid = grid(7, 7)
    places = [(1, 1), (2, 2), (3, 3), (4, 2)]
    assert [grid.distance(0, grid.cell(*place)) for place in places] == ranges


@pytest.mark.parametrize("grid", GRIDS)
def test_on_open_ground_a_move_covers_exactly_its_range(grid):
    board = squares(grid)
    paths = reach(board, 0, 5, (), 0)
    lengths = {cell: board.grid.length(0, path) for cell, path in paths.items()}
    assert lengths == {c: n for c in range(1, 49) if (n := board.grid.distance(0, c)) <= 5}


def test_no_diagonal_step_cuts_the_end_of_a_wall_or_a_door_frame():
    board = squares(SquareGrid, walls=[{"line": [[3, 1], [3, 6]]}], doors=[{"at": [3, 3.5]}])
    cell = board.grid.cell
    steps = {
        (y, other)
        for y in range(7)
        for other in range(7)
        if cell(3, other) in board.links[cell(2, y)]
    }
    assert steps == {(0, 0), (3, 3), (6, 6)}


@quickly
@given(random_boards())
def test_sight_and_steps_work_both_ways_on_squares(hexes):
    board = Board(hexes.layout, SquareGrid(7, 7))
    for cell in standing(board):
        assert all(cell in board.links[other] for other in board.links[cell])
        for other in standing(board):
            assert board.sees(cell, other, ALL_SHUT) == board.sees(other, cell, ALL_SHUT)


@pytest.mark.parametrize("kind", [HexGrid, *GRIDS])
def test_the_mask_of_a_range_has_the_cells_that_are_within_it(kind):
    grid = kind(7, 6)
    floor = Board(Layout(size=(7, 6)), grid)
    for cell, limit in product(range(42), range(9)):
        near = [other for other in range(42) if grid.distance(cell, other) <= limit]
        assert floor.within(cell, limit) == sum(1 << other for other in near)
