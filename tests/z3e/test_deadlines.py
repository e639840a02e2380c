"""The two ways to lose to weak zombies: by running out of time, and by being overrun."""

import pytest

from shamble.core.errors import InputError
from tests.z3e.boards import play

# The wall keeps them from seeing A, so they stay where they are drawn.
SHED = "A .|z z . z"
ALL_BUT_THE_LAST_HEX = [0, 0, 5, 1]


def hold(zombies, rounds=5, area=ALL_BUT_THE_LAST_HEX):
    return {"kind": "last", "rounds": rounds, "overrun": {"area": area, "zombies": zombies}}


def test_the_party_loses_when_the_deadline_round_ends():
    game = play("A . . *", goal={"deadline": 3})
    game.zombies_act(2)
    assert not game.over
    game.zombies_act()
    assert (game.over.result, game.state.round) == ("lost", 3)


def test_arriving_in_the_deadline_round_is_in_time():
    game = play("A . . *", goal={"deadline": 3})
    game.zombies_act(2)
    game.act("A", "move", to=(3, 0))
    assert game.over.result == "won"


def test_one_straggler_misses_the_deadline_for_everyone():
    game = play("B A . * *", goal={"deadline": 1})
    game.act("A", "move", to=(4, 0))
    game.zombies_act()
    assert game.over.result == "lost"


def test_a_hunt_can_have_a_deadline():
    game = play("A .|z", goal={"kind": "defeat", "deadline": 2})
    game.zombies_act(5)
    assert (game.over.result, game.state.round) == ("lost", 2)


def test_the_place_is_overrun_only_when_a_round_ends():
    game = play(SHED, goal=hold(2))
    assert not game.over
    game.zombies_act()
    assert game.over.result == "lost"
    assert "overrun" in game.over.reason


def test_zombies_outside_the_area_do_not_count():
    game = play(SHED, goal=hold(3))
    game.zombies_act(5)
    assert game.over.result == "won"


@pytest.mark.parametrize(("injuries", "result"), [(2, "lost"), (3, "won")])
def test_injured_zombies_count_but_helpless_ones_do_not(injuries, result):
    game = play(SHED, goal=hold(2), z={"injuries": injuries})
    game.zombies_act(5)
    assert game.over.result == result


@pytest.mark.parametrize(("away", "result"), [(3, "won"), (4, "lost")])
def test_one_zombie_takes_a_place_that_the_party_has_left(away, result):
    game = play("A" + " ." * (away - 1) + "|z", goal=hold(9, area=[away, 0, 1, 1]))
    game.zombies_act(5)
    assert game.over.result == result


def test_the_living_do_not_count():
    game = play("A B|z .", goal=hold(2, area=[0, 0, 4, 1]))
    game.zombies_act(5)
    assert game.over.result == "won"


def test_a_kill_before_the_round_ends_saves_the_place():
    game = play("A . . z z", goal=hold(2, rounds=1, area=[0, 0, 5, 1]), dice=[1, 6])
    game.act("A", "attack", "z")
    game.zombies_act()
    assert game.over.result == "won"


def test_being_overrun_in_the_last_round_still_loses():
    game = play(SHED, goal=hold(2, rounds=1))
    game.zombies_act()
    assert game.over.result == "lost"


def test_the_place_must_be_on_the_map():
    with pytest.raises(InputError, match="nowhere on the map"):
        play(SHED, goal=hold(2, area=[40, 40, 2, 2]))
