"""What only a big or crowded map calls on gives the same answers as plain geometry."""

from itertools import pairwise
from random import Random

import pytest
import shapely

from shamble.board.board import Board
from shamble.board.grids import HexGrid, SquareGrid
from shamble.board.layout import Doorway, Layout, Line
from shamble.board.tabletop.routes import shortest_way
from shamble.board.tabletop.table import Tabletop


def cluttered(seed, grid):
    """Short walls and doors that meet and line up, and two long diagonals."""
    random = Random(seed)

    def line():
        x, y = random.randint(3, 27), random.randint(3, 27)
        return (x, y), (x + random.randint(1, 3), y + random.choice((0, 0, 3, -2)))

    lines = [*(line() for _ in range(50)), ((1, 2), (19, 29)), ((29, 3), (12, 13))]
    doors = tuple(Doorway(a, to=b) for a, b in (line() for _ in range(12)))
    return Board(Layout((30, 30), walls=tuple(map(Line, lines)), doors=doors), grid(30, 30))


def barriers(board, shut):
    doors = [door for number, door in enumerate(board.doors) if shut >> number & 1]
    return shapely.MultiLineString([(each.a, each.b) for each in board.walls + doors])


@pytest.mark.parametrize("grid", [HexGrid, SquareGrid])
@pytest.mark.parametrize("seed", range(3))
def test_walls_behind_walls_change_nothing_that_is_seen(seed, grid):
    board, random = cluttered(seed, grid), Random(seed)
    cells = [cell for cell, room in enumerate(board.room) if room]
    centres = board.grid.centres
    for eye in random.sample(cells, 12):
        shut = random.getrandbits(len(board.doors))
        others = [cell for cell in cells if cell != eye and cell not in board.links[eye]]
        lines = shapely.linestrings([(centres[eye], centres[cell]) for cell in others])
        hidden = shapely.intersects(barriers(board, shut), lines)
        assert [not board.sees(eye, cell, shut) for cell in others] == hidden.tolist()


@pytest.mark.parametrize("grid", [HexGrid, SquareGrid])
def test_no_step_crosses_a_wall_however_long_and_slanting(grid):
    board = cluttered(0, grid)
    centres, ways = board.grid.centres, board.ways(-1)
    steps = [(centres[a], centres[b]) for a, others in enumerate(ways) for b in others]
    assert not shapely.intersects(barriers(board, -1), shapely.linestrings(steps)).any()


def test_the_ways_through_doors_do_not_depend_on_which_were_shut_before():
    board, random = cluttered(1, SquareGrid), Random(1)
    for shut in (random.getrandbits(len(board.doors)) for _ in range(20)):
        assert list(board.ways(shut)) == [
            tuple(other for other in links if board.adjacent(cell, other, shut))
            for cell, links in enumerate(board.links)
        ]


@pytest.mark.parametrize("grid", [HexGrid, SquareGrid])
def test_the_steps_across_a_wide_open_map_are_its_ranges(grid):
    board = Board(Layout((80, 80)), grid(80, 80))
    starts = board.grid.cell(40, 40), board.grid.cell(5, 70)
    ranges = [min(board.grid.distance(start, cell) for start in starts) for cell in range(6400)]
    assert list(board.field(*starts)) == ranges


def test_a_way_climbs_every_one_of_very_many_long_fences():
    fences = tuple(Line(((0, y), (300, y)), "fence") for y in range(2, 82, 2))
    table = Tabletop(Layout((300, 82), walls=fences))
    way = shortest_way(table, (15_000, 100), (15_000, 8100), 600)
    assert sum(table.climbs.get(foot) == top for foot, top in pairwise(way)) == len(fences)
