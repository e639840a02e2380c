import pytest

from shamble.core.errors import InputError
from shamble.games.western import RULESET
from tests.western.boards import corridor, play

CLEAR = {"kind": "defeat"}


def test_the_town_is_cleared_with_the_last_zombie():
    game = play(corridor(2), goal=CLEAR, dice=[6])
    game.act("A", "shoot", "z", number=1)
    assert (game.state.over.result, game.view().progress) == ("won", "1 put down")


def test_dawn_comes_at_the_end_of_its_round():
    game = play("A . .", goal={"rounds": 3})
    game.zombies_act(2)
    assert (game.state.over, game.view().progress) == (None, "1 round to go")
    game.zombies_act()
    assert game.state.over.result == "won"


@pytest.mark.parametrize(("legs", "won"), [(2, False), (3, True)])
def test_the_train_waits_for_everyone_who_can_move(legs, won):
    game = play("B . A * *", B={"legs": legs})
    game.act("A", "move", to=(3, 0))
    assert bool(game.state.over) == won


def test_the_party_loses_with_its_last_survivor():
    game = play(corridor(1), dice=[6, 6])
    game.zombies_act()
    assert game.state.over.result == "lost"
    assert [each.fate for each in RULESET.epilogue(game.world).roll] == [
        "Killed in round 1. 0 kills"
    ]


def test_a_legless_zombie_out_of_everyones_reach_is_a_stand_off():
    game = play(corridor(9), goal=CLEAR, A={"legs": 3}, z={"legs": 2})
    game.zombies_act(50)
    assert (game.state.over.result, game.state.round) == ("unfinished", 20)


def test_a_legless_zombie_stays_marked_when_it_is_out_of_sight():
    game = play("A/. z", goal=CLEAR, dice=[1, 1])
    game.act("A", "shoot", "z", number=2)
    game.zombies_act()
    game.act("A", "shut", choice=0)
    assert [(each.kind, each.at) for each in game.view().markers] == [("goal", (250, 50))]


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ({"loot": [{"weapon": "riffle", "at": [0, 0]}]}, "Did you mean 'rifle'"),
        ({"A": "gatling"}, "no weapon called"),
        ({"goal": {"kind": "bring", "prize": "gold", "area": [0, 0, 1, 1]}}, "prize_at"),
        ({"bands": [{"area": [1, 0, 1, 1], "count": 1, "kind": "tank"}]}, "no kind called"),
    ],
)
def test_a_mistake_in_a_scenario_is_named(settings, problem):
    with pytest.raises(InputError, match=problem):
        play(corridor(2), **settings)
