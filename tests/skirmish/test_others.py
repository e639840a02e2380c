import pytest

from shamble.core.referee import SeededReferee
from shamble.engine.others import Stranger
from shamble.engine.rounds import begin_round
from shamble.games.skirmish import RULESET
from tests.skirmish.boards import QUIET, play, point, scenario_with


def meet(game, side, spot, **details):
    person = Stranger(name="Kit", side=side, **details)
    game.named["Kit"] = game.world.cast.admit(person, point(spot), game)
    begin_round(game.world, game)
    return game["Kit"]


def test_a_bystander_runs_from_a_zombie_that_then_goes_for_them():
    game = play(A=(5, 38), z=(5, 5))
    kit = meet(game, "bystander", (10, 5))
    game.zombies_move()
    assert (kit.at, game["z"].at) == (
        pytest.approx((2200, 500), abs=2),
        pytest.approx((1100, 500), abs=2),
    )


def test_a_friend_fires_at_full_rate_after_the_party_has_moved_and_makes_noise():
    game = play(A=(5, 5), z=(20, 20), dice=[7, 6, 4, QUIET])
    meet(game, "friend", (20, 12))
    game.act("A", "move", (15, 5))
    game.go_on()
    assert "z" not in game
    assert game.rolls == ["to hit", "to hit", "damage", "noise"]


def test_a_friend_in_a_grip_strikes_first():
    game = play(A=(5, 5), z=(20, 20), dice=[6, 4])
    meet(game, "friend", (21.02, 20))
    game.zombies_move()
    assert "Kit knocks a zombie down for good!" in game.story()


def test_a_hostile_shoots_soldiers_and_can_be_shot():
    game = play(A=(5, 5), B=(5, 30), dice=[7, 1, QUIET, 1, QUIET])
    meet(game, "hostile", (12, 5))
    game.zombies_move()
    assert "What a shot! Kit puts A out of the game." in game.story()
    game.act("B", "fire", "Kit")
    assert "Kit" not in game


def test_a_soldier_who_is_pinned_moves_half_as_far():
    game = play(A=(5, 5), dice=[5, 9, 9, QUIET], rules={"suppression": True})
    meet(game, "hostile", (12, 5))
    game.zombies_move()
    assert 'A can sprint 6"' in game.refusal("A", "move", (5, 12))


def test_a_scenario_places_people_by_name():
    others = [
        {"name": "Gran", "side": "bystander", "at": [9, 9]},
        {"side": "hostile", "at": [30, 9], "weapons": ["SAW"]},
    ]
    world = RULESET.setup(scenario_with(others=others), SeededReferee(0))
    assert [(each.name, each.weapon, each.at) for each in world.others()] == [
        ("Gran", "", (900, 900)),
        ("Hostile", "saw", (3000, 900)),
    ]
