from itertools import pairwise, product

from hypothesis import given
from hypothesis import strategies as st

from shamble.board.board import UNREACHABLE
from shamble.board.paths import approach, door_ahead, path_to, reach
from tests.board.maps import ALL_OPEN, ALL_SHUT, board, quickly, random_boards, standing

FLOOR = {"line": [(-1, 1.5), (9, 1.5)]}


def test_a_move_reaches_every_hex_within_its_steps():
    field = board(9, 9)
    assert [len(reach(field, 40, steps, (), ALL_OPEN)) for steps in range(4)] == [0, 6, 18, 36]


def test_a_figure_in_a_corridor_cannot_be_passed():
    assert set(reach(board(8, 2, walls=[FLOOR]), 0, 6, {3}, ALL_OPEN)) == {1, 2}


def test_a_climb_is_a_whole_move():
    yard = board(8, 2, walls=[FLOOR, {"line": [(3, -1), (3, 3)], "kind": "fence"}])
    assert set(reach(yard, 1, 6, (), ALL_OPEN)) == {0, 2}
    assert set(reach(yard, 2, 6, (), ALL_OPEN)) == {0, 1, 3}
    assert approach(yard, yard.field(7), 0, 6, (), ALL_OPEN) == [1, 2]
    assert approach(yard, yard.field(7), 2, 6, (), ALL_OPEN) == [3]


def test_a_fence_is_climbed_rather_than_run_round():
    yard = board(6, 6, walls=[{"line": [(3, -1), (3, 3)], "kind": "fence"}])
    assert reach(yard, 2, 12, (), ALL_OPEN)[3] == (3,)


def test_a_hedge_cannot_be_climbed():
    yard = board(8, 2, walls=[{"line": [(3, -1), (3, 3)], "kind": "hedge"}])
    assert yard.field(0)[7] == UNREACHABLE


def test_a_car_is_in_the_way_but_not_of_sight_and_a_rug_is_neither():
    road, lounge = (
        board(8, 2, walls=[FLOOR], props=[{"kind": kind, "at": (3.5, 0.5)}])
        for kind in ("car", "rug")
    )
    assert road.field(0)[7] == UNREACHABLE
    assert road.sees(0, 7, ALL_OPEN)
    assert lounge.field(0)[7] == 7


def test_an_approach_stops_at_a_shut_door():
    hall = board(8, 2, walls=[FLOOR, {"line": [(3, -1), (3, 3)]}], doors=[{"at": (3, 0.5)}])
    field = hall.field(7)
    assert approach(hall, field, 0, 6, (), ALL_SHUT) == [1, 2]
    assert [door_ahead(hall, field, cell, ALL_SHUT) for cell in (1, 2, 3)] == [None, 0, None]
    assert approach(hall, field, 0, 4, (), ALL_OPEN) == [1, 2, 3, 4]


def test_an_approach_goes_round_whoever_is_in_the_way():
    field = board(7, 5)
    goal, blocker, start = (field.grid.cell(column, 2) for column in (1, 2, 3))
    path = approach(field, field.field(goal), start, 3, {goal, blocker}, ALL_OPEN)
    assert len(path) == 2
    assert field.adjacent(path[-1], goal, ALL_OPEN)


@quickly
@given(random_boards())
def test_paths_are_made_of_steps_that_work_both_ways(town):
    for start in standing(town)[::5]:
        steps = town.field(start)
        for end, path in reach(town, start, 4, (), ALL_SHUT).items():
            assert path[-1] == end
            assert steps[end] <= len(path) <= 4
            for a, b in pairwise((start, *path)):
                assert town.adjacent(a, b, ALL_SHUT)
                assert town.adjacent(b, a, ALL_SHUT)


@quickly
@given(random_boards(), st.sets(st.integers(0, 48), max_size=12), st.integers(0, 6))
def test_the_path_to_one_cell_is_the_one_that_a_search_finds(floor, taken, steps):
    for shut, start in product((ALL_OPEN, ALL_SHUT), standing(floor)[::7]):
        paths = reach(floor, start, steps, taken, shut)
        for goal in standing(floor):
            assert path_to(floor, start, goal, steps, taken, shut) == paths.get(goal)
