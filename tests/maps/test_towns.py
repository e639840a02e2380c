import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shamble.board.board import UNREACHABLE, board_for
from shamble.board.grids import HexGrid, SquareGrid
from shamble.board.layout import Layout
from shamble.board.tabletop.routes import shortest_way
from shamble.board.tabletop.spots import spots_in
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.maps.fairness import made_fair
from shamble.maps.review import review
from shamble.maps.scenario_profile import profile_of
from shamble.maps.towns import STYLES, drawn, generated

seeds, sizes = st.integers(0, 10**6), st.tuples(st.integers(18, 44), st.integers(18, 40))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", [HexGrid, SquareGrid])
@settings(max_examples=3, derandomize=True, deadline=None)
@given(seed=seeds, size=sizes)
def test_every_building_can_be_entered_from_every_other(style, grid, seed, size):
    layout = conform(drawn(style, seed, size), Layout)
    board = board_for(layout, grid)
    floors = [board.cells_in(building.area) for building in layout.buildings]
    assert floors
    steps = board.field(floors[0][len(floors[0]) // 2])
    for floor in floors:
        assert sum(steps[cell] != UNREACHABLE for cell in floor) >= 0.8 * len(floor)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("game", catalogue.games())
@settings(max_examples=2, derandomize=True, deadline=None)
@given(seed=seeds, size=st.tuples(st.integers(18, 30), st.integers(18, 24)))
def test_every_start_reaches_the_goal_and_nothing_is_cut_off(style, game, seed, size):
    draft = generated(profile_of(game), style, seed, size, "reach")
    scenario = catalogue.scenario_from(draft)
    board = profile_of(game).board(scenario.map)
    if hasattr(board, "grid"):
        steps = board.field(*board.cells_in(scenario.goal.area))
        assert all(steps[cell] != UNREACHABLE for cell in board.cells_in(scenario.start))
    else:
        goal = spots_in(board, board.zone(scenario.goal.area))[0]
        starts = spots_in(board, board.zone(scenario.start))
        assert all(shortest_way(board, start, goal, 100) for start in starts)
    assert review(draft).warnings == []


@pytest.mark.parametrize("game", catalogue.games())
def test_each_goal_that_a_game_allows_can_be_asked_for(game):
    for goal in profile_of(game).kinds.goals:
        draft = generated(profile_of(game), "suburb", 1, (20, 20), goal)
        assert catalogue.scenario_from(draft).goal.kind == goal


@pytest.mark.parametrize("size", [(18, 18), (32, 22), (19, 50)])
def test_a_mountain_pass_has_its_features_and_is_all_one_place(size):
    layout = conform(drawn("mountain", 3, size), Layout)
    assert {"crag", "snow", "water"} <= {patch.ground for patch in layout.patches}
    board = board_for(layout, HexGrid)
    reached = list(board.outward(board.cell_at(layout.doors[0].at)))
    assert len(reached) > 0.98 * sum(board.room)


def test_a_seed_repeats_its_map():
    assert drawn("city", 5, (30, 20)) == drawn("City", 5, (30, 20)) != drawn("city", 6, (30, 20))


def test_a_size_past_the_limit_is_refused():
    with pytest.raises(InputError, match="from 18 to 200"):
        drawn("farm", 1, (201, 20))


@pytest.mark.parametrize("beatable", [4, 30])
def test_the_opposition_settles_where_wins_turn_to_losses(beatable):
    def trial(scenario, seed):
        return "won" if scenario.foes <= beatable else "lost"

    fair = made_fair(catalogue.shipped("western/perdition"), trial).scenario
    assert fair.foes_for(4) == pytest.approx(beatable, abs=2)
