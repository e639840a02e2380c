import pytest

from shamble.core.referee import SeededReferee
from shamble.engine.siting import scatter
from tests.z3e.boards import play

STREET = "A . z|" + ". " * 40
BAND = {"area": [10, 0, 30, 1], "count": 6}


def arrivals(shots, **wave):
    """How many have come in each round, given whether A shoots in it."""
    game = play(STREET, z={"burning": True}, waves=[BAND | wave])
    counts = []
    for shoots in shots:
        before = len(game.state.figures)
        if shoots:
            game.roll(6)
            game.act("A", "attack", "z")
        game.zombies_act()
        counts.append(len(game.state.figures) - before)
    return counts


def test_a_wave_comes_after_its_round():
    assert arrivals([0, 0, 0, 0], round=2) == [0, 6, 0, 0]


def test_a_wave_can_come_again_and_again():
    assert arrivals([0, 0, 0, 0, 0], round=1, every=2) == [6, 0, 6, 0, 6]


def test_a_wave_comes_after_so_many_rounds_of_gunfire():
    assert arrivals([1, 0, 0, 1, 0, 1], gunfire=2) == [0, 0, 0, 6, 0, 0]


def test_a_quiet_round_does_not_repeat_a_wave_that_gunfire_drew():
    assert arrivals([1, 0, 0, 1], gunfire=1, every=1) == [6, 0, 0, 6]


def test_melee_is_not_gunfire():
    game = play("A z|. . .", A="axe", waves=[BAND | {"area": [3, 0, 1, 1], "gunfire": 1}])
    game.roll(1, 6)
    game.act("A", "attack", "z")
    game.zombies_act()
    assert list(game.state.figures) == [game["A"].id]


@pytest.mark.parametrize(("still", "column"), [(False, 7), (True, 10)])
def test_a_wave_makes_for_the_party_unless_it_lies_still(still, column):
    wave = {"area": [10, 0, 1, 1], "count": 4, "round": 1, "still": still}
    game = play("A+" + ". " * 12, waves=[wave])
    game.zombies_act(rounds=2)
    assert [each.cell for each in game.state.figures.values()] == [0, column]


def test_a_wave_with_too_little_room_brings_those_that_fit():
    game = play("A z|. . .", z={"injuries": 3}, waves=[BAND | {"area": [3, 0, 1, 1], "round": 1}])
    game.zombies_act()
    assert sorted(game.world.at) == [0, 1, 2, 3, 4]


def test_a_wave_too_big_for_its_area_comes_beside_it():
    game = play(
        "A . . . . . . . . . .|. . . .",
        waves=[{"area": [6, 0, 2, 1], "count": 5, "round": 1, "fixed": True}],
    )
    game.zombies_act()
    cells = sorted(each.cell for each in game.world.zombies())
    assert cells in ([4, 5, 6, 7, 8], [5, 6, 7, 8, 9])


def test_the_foe_that_does_not_fit_may_stand_on_either_side():
    board = play("A . . . . . . . . . .").world.board
    thirds = (list(scatter(board, (6, 0, 2, 1), (), SeededReferee(n)))[2] for n in range(20))
    assert set(thirds) == {5, 8}
