import pytest

from tests.z3e.boards import play

ROAD = "A . . . . . . . . . . . . . z"
STUCK = {"burning": True}


def step(game, column):
    game.act("A", "move", to=(column, 0))
    game.zombies_act()


@pytest.mark.parametrize(
    ("injuries", "move", "run"), [(0, 3, 6), (1, 2, 5), (2, 1, 4), (3, 0, 3), (5, 0, 3)]
)
def test_the_living_move_three_or_run_six_less_their_injuries(injuries, move, run):
    game = play(ROAD, A={"injuries": injuries})
    [slot] = game.offers("A")["Move"].slots
    assert (slot.near, slot.far) == (list(range(1, move + 1)), list(range(move + 1, run + 1)))
    assert "Too far" in game.refusal("A", "move", to=(run + 1, 0))


@pytest.mark.parametrize(("injuries", "hexes"), [(0, 3), (2, 1)])
def test_after_a_combat_move_a_figure_can_attack_next_round(injuries, hexes):
    game = play(ROAD, A={"injuries": injuries}, z=STUCK)
    assert not game.preview("A", "move", to=(hexes, 0)).warning
    step(game, hexes)
    assert not game.offers("A")["Shoot"].objection


@pytest.mark.parametrize(("injuries", "hexes"), [(0, 4), (0, 6), (2, 2), (3, 1)])
def test_after_any_longer_move_a_figure_must_spend_a_round_getting_ready(injuries, hexes):
    game = play(ROAD, A={"injuries": injuries}, z=STUCK)
    assert "getting ready" in game.preview("A", "move", to=(hexes, 0)).warning
    step(game, hexes)
    assert "get ready" in game.refusal("A", "attack", "z")
    game.act("A", game.offers("A")["Get ready"].action.verb)
    game.zombies_act()
    assert not game.offers("A")["Shoot"].objection


def test_a_runner_can_keep_running_and_walking_does_not_get_them_ready():
    game = play(ROAD, z=STUCK)
    for column in (6, 12, 11):
        step(game, column)
    assert game.place("A") == (11, 0)
    assert "get ready" in game.refusal("A", "attack", "z")


def test_a_lost_activation_does_not_count_as_getting_ready():
    game = play(ROAD, A={"winded": True, "down": "staggered"}, z=STUCK)
    game.zombies_act()
    assert "get ready" in game.refusal("A", "attack", "z")


@pytest.mark.parametrize("picture", ["A B .", "A z ."])
def test_an_occupied_hex_can_be_neither_entered_nor_passed(picture):
    game = play(picture)
    assert "standing there" in game.refusal("A", "move", to=(1, 0))
    assert "blocked" in game.refusal("A", "move", to=(2, 0))


def test_a_move_stops_short_of_a_zombie_that_was_out_of_sight():
    game = play(
        """
        A # z . .
         . . # # #
        """
    )
    game.act("A", "move", to=(4, 0))
    assert game.place("A") == (1, 1)
    assert not game["A"].winded


def test_a_window_is_climbed_as_a_whole_move():
    game = play("A .:. .")
    assert "climb" in game.refusal("A", "move", to=(2, 0))
    step(game, 1)
    assert "climb" in game.refusal("A", "move", to=(3, 0))
    assert game.preview("A", "move", to=(2, 0)).title == "Climb across"
    step(game, 2)
    assert (game.place("A"), game["A"].winded) == ((2, 0), False)
