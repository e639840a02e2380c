from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given

from shamble.board.paths import reach
from tests.board.maps import ALL_OPEN, ALL_SHUT, board, quickly, random_boards, standing


def meet(a, b, c, d):
    """Whether two segments share a point, by solving for it."""

    def minus(p, q):
        return p[0] - q[0], p[1] - q[1]

    def cross(p, q):
        return p[0] * q[1] - p[1] * q[0]

    ray, wall, gap = minus(b, a), minus(d, c), minus(c, a)
    if turn := cross(ray, wall):
        along = Fraction(cross(gap, wall), turn), Fraction(cross(gap, ray), turn)
        return all(0 <= share <= 1 for share in along)
    if cross(gap, ray):
        return False
    ends = [x * ray[0] + y * ray[1] for x, y in (gap, minus(d, a))]
    return max(ends) >= 0 and min(ends) <= ray[0] ** 2 + ray[1] ** 2


@quickly
@given(random_boards())
def test_sight_is_symmetric(town):
    for (a, b), shut in product(combinations(standing(town), 2), (ALL_OPEN, ALL_SHUT)):
        assert town.sees(a, b, shut) == town.sees(b, a, shut)


@quickly
@given(random_boards())
def test_a_hex_is_seen_when_the_line_to_it_touches_no_wall_or_it_is_in_reach(town):
    walls = [wall for wall in town.walls if wall.kind == "wall"]
    for a, b in combinations(standing(town), 2):
        line = town.grid.centres[a], town.grid.centres[b]
        clear = not any(meet(*line, wall.a, wall.b) for wall in walls)
        doorway = any(meet(*line, door.a, door.b) for door in town.doors)
        assert town.sees(a, b, ALL_OPEN) == (clear or town.adjacent(a, b, ALL_OPEN))
        assert town.sees(a, b, ALL_SHUT) == (
            (clear and not doorway) or town.adjacent(a, b, ALL_SHUT)
        )


@pytest.mark.parametrize("direction", range(6))
@pytest.mark.parametrize("arms", [((1, 1), (-1, 1)), ((1, 2), (-1, -2)), ((2, -1), (1, 3))])
def test_nothing_slips_between_walls_that_share_an_end(direction, arms):
    grid = board(7, 7).grid
    here = grid.cell(3, 3)
    there = grid.neighbours(here)[direction]
    (ax, ay), (bx, by) = grid.centres[here], grid.centres[there]
    # The walls meet in the middle of the hex between the two.
    beyond = grid.centres.index((2 * bx - ax, 2 * by - ay))
    joint = bx / 100, by / 87
    walls = [{"line": [joint, (joint[0] + x / 4, joint[1] + y / 4)]} for x, y in arms]
    corner = board(7, 7, walls=walls)
    assert not corner.sees(here, beyond, ALL_OPEN)
    assert not corner.sees(beyond, here, ALL_OPEN)
    assert beyond not in reach(corner, here, 2, (), ALL_OPEN)


@pytest.mark.parametrize("x", [2, 2.25, 2.5, 2.75])
@pytest.mark.parametrize("y", [2, 2.25, 2.5])
def test_a_shut_room_is_sealed_wherever_it_falls_on_the_grid(x, y):
    house = board(9, 9, buildings=[{"area": (x, y, 4, 4)}], doors=[{"at": (x + 2, y)}])
    inside = set(house.cells_in((x, y, 4, 4)))
    for cell in inside:
        assert {each for each in standing(house) if house.sees(cell, each, ALL_SHUT)} == inside
        assert set(reach(house, cell, 20, (), ALL_SHUT)) == inside - {cell}


@pytest.mark.parametrize(("kind", "seen"), [("wall", False), ("fence", True), ("hedge", True)])
def test_only_a_solid_wall_blocks_sight(kind, seen):
    yard = board(6, 2, walls=[{"line": [(3, -1), (3, 3)], "kind": kind}])
    assert yard.sees(0, 5, ALL_OPEN) == seen


def test_each_door_hides_only_what_is_behind_it():
    walls = [{"line": [(x, -1), (x, 3)]} for x in (2, 4)]
    hall = board(6, 2, walls=walls, doors=[{"at": (2, 0.5)}, {"at": (4, 0.5)}])
    assert [hall.sees(0, 3, shut) for shut in range(4)] == [True, False, True, False]
    assert [hall.sees(0, 5, shut) for shut in range(4)] == [True, False, False, False]
