import pytest

from shamble.board.board import UNREACHABLE
from shamble.board.links import CLIMB
from shamble.board.paths import reach
from shamble.board.walls import LayoutError
from tests.board.maps import ALL_OPEN, ALL_SHUT, board, standing

WALLS = {
    "upright": [(3, -1), (3, 8)],
    "off the edges": [(3.25, -1), (3.25, 8)],
    "level": [(-1, 3), (8, 3)],
    "through a row": [(-1, 3.5), (8, 3.5)],
    "slanting": [(-1, -1), (8, 8)],
}
awkwardly = pytest.mark.parametrize(
    ("line", "at", "width"),
    [
        pytest.param(
            (a, b),
            [start + (end - start) * step / 36 for start, end in zip(a, b, strict=True)],
            width,
            id=f"{name}-{step}-{width}",
        )
        for name, (a, b) in WALLS.items()
        for step in range(14, 22)
        for width in (0.2, 1)
    ],
)


def crossings(town, crossing):
    return [
        (cell, other)
        for cell in standing(town)
        for other, crossed in town.links[cell].items()
        if crossed == crossing
    ]


@awkwardly
def test_any_door_admits_a_figure_when_open_and_none_when_shut(line, at, width):
    town = board(7, 7, walls=[{"line": line}], doors=[{"at": at, "width": width}])
    one_side, other_side = town.grid.cell(0, 6), town.grid.cell(6, 0)
    assert other_side in reach(town, one_side, 30, (), ALL_OPEN)
    assert other_side not in reach(town, one_side, 30, (), ALL_SHUT)
    for cell, other in crossings(town, 0):
        assert town.doors_at(cell) == [0]
        assert town.sees(cell, other, ALL_OPEN)
        assert not town.sees(cell, other, ALL_SHUT)


@awkwardly
def test_any_window_can_be_climbed_and_seen_through(line, at, width):
    town = board(7, 7, walls=[{"line": line}], windows=[{"at": at, "width": width}])
    assert town.field(town.grid.cell(0, 6))[town.grid.cell(6, 0)] != UNREACHABLE
    for cell, other in crossings(town, CLIMB):
        assert town.sees(cell, other, ALL_SHUT)
        assert reach(town, cell, 3, (), ALL_SHUT)[other] == (other,)


def test_two_narrow_doors_side_by_side_both_work():
    doors = [{"at": (3, y), "width": 0.2} for y in (3.3, 3.7)]
    town = board(7, 7, walls=[{"line": WALLS["upright"]}], doors=doors)
    assert all(6 in reach(town, 0, 30, (), shut) for shut in (0b01, 0b10))


def test_a_door_goes_through_the_walls_of_both_adjoining_buildings():
    rooms = [{"area": (0, 0, 3, 3)}, {"area": (3, 0, 3, 3)}]
    terrace = board(7, 4, buildings=rooms, doors=[{"at": (3, 0.5)}])
    assert terrace.adjacent(2, 3, ALL_OPEN)


@pytest.mark.parametrize(("at", "problem"), [((2, 2), "no wall here"), ((1, 1), "on a corner")])
def test_a_misplaced_door_is_pointed_out(at, problem):
    with pytest.raises(LayoutError, match=problem) as error:
        board(6, 6, buildings=[{"area": (1, 1, 3, 3)}], doors=[{"at": (2, 1)}, {"at": at}])
    assert error.value.keys == ("doors", 1)


def test_a_door_within_a_cell_of_the_edge_can_still_be_passed():
    town = board(7, 7, walls=[{"line": [(-1, 0.7), (8, 0.7)]}], doors=[{"at": (3.5, 0.7)}])
    inside, doorstep = town.grid.cell(3, 3), town.grid.cell(3, 0)
    assert doorstep in reach(town, inside, 30, (), ALL_OPEN)
    assert doorstep not in reach(town, inside, 30, (), ALL_SHUT)
