import pytest

from shamble.board.grids import HexGrid
from tests.board.maps import board


@pytest.mark.parametrize("row", [10, 11])
@pytest.mark.parametrize(("q", "r", "hexes"), [(3, -3, 3), (3, 3, 6), (4, 3, 7), (-7, 2, 7)])
def test_range_is_counted_in_hexes_and_not_measured(row, q, r, hexes):
    grid = HexGrid(24, 24)
    column = 10 + q + (row + r) // 2 - row // 2
    assert grid.distance(grid.cell(10, row), grid.cell(column, row + r)) == hexes


def test_on_open_ground_range_is_the_number_of_steps():
    field = board(7, 6)
    for cell in range(42):
        assert list(field.field(cell)) == [field.grid.distance(cell, other) for other in range(42)]


def test_a_hex_has_six_neighbours_and_none_past_the_edge():
    grid = HexGrid(4, 4)
    assert sorted(grid.neighbours(grid.cell(1, 1))) == [1, 2, 4, 6, 9, 10]
    assert sorted(grid.neighbours(grid.cell(1, 2))) == [4, 5, 8, 10, 12, 13]
    assert sorted(grid.neighbours(grid.cell(0, 0))) == [1, 4]
    assert sorted(grid.neighbours(grid.cell(3, 1))) == [3, 6, 11]


def test_areas_that_tile_the_map_share_out_its_hexes():
    field = board(6, 6)
    quarters = [(x, y, 4, 3) for x in (-1, 3) for y in (0, 3)]
    assert sorted(cell for area in quarters for cell in field.cells_in(area)) == list(range(36))


def test_a_spot_means_the_nearest_hex_that_can_be_stood_on():
    yard = board(5, 5, props=[{"kind": "crate", "at": (2.5, 2.5)}])
    assert yard.cell_at((0.6, 0.4)) == yard.grid.cell(0, 0)
    assert yard.cell_at((2.6, 2.5)) == yard.grid.cell(3, 2)
    assert yard.cell_at((40, 40)) is None
