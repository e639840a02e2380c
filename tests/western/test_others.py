import pytest

from shamble.core.errors import InputError
from shamble.engine.others import Stranger
from shamble.games.western import RULESET
from tests.removing import remove
from tests.western.boards import play

ROAD = "A . . . . . . . . . . ."


def meet(game, side, column, **details):
    person = Stranger(name="Kit", side=side, **details)
    game["Kit"] = game.world.cast.admit(person, column, game.referee)
    return game["Kit"]


def test_a_follower_is_rescued_at_the_exit():
    game = play("A . . * *")
    meet(game, "bystander", 1)
    game.zombies_act()
    assert game.dead("Kit")
    assert "1 rescued" in game.view().progress
    assert RULESET.epilogue(game.world).roll[-1].fate == "Rescued"


def test_a_bystander_runs_from_a_zombie_that_goes_for_them_and_not_the_party():
    game = play("A . . . . . . . . . . z")
    meet(game, "bystander", 8)
    assert game.shown("z").sheet.note.startswith("After Kit")
    game.zombies_act()
    assert (game.place("Kit"), game.place("z")) == ((5, 0), (9, 0))


def test_a_friend_shoots_after_the_party_and_before_the_zombies():
    game = play("A . . . . z", dice=[6, 4])
    meet(game, "friend", 3, weapons=("sawed-off",))
    game.zombies_act()
    assert game.dead("z")
    assert "Kit" not in game.waiting_for()
    assert RULESET.info.measure(game.world).ammunition == 0


def test_a_friend_reloads_with_no_question_and_no_part_in_the_tally():
    game = play(ROAD, dice=[1, 2, 3, 4, 5, 6, 6])
    meet(game, "friend", 1).guns[0].loaded = 0
    game.zombies_act()
    assert game["Kit"].guns[0].loaded == 5
    assert (game.referee.questions, game.state.races_won) == ([], 0)


def test_a_hostile_shoots_the_party_and_must_be_beaten_to_clear_the_town():
    game = play("A . . . . . . . z", goal={"kind": "defeat"}, dice=[4, 3, 6, 6])
    meet(game, "hostile", 3, weapons=("sawed-off",))
    remove(game.world, game["z"].id)
    game.zombies_act()
    assert (game["A"].body.damage, game["A"].body.arms, game.state.over) == (1, True, None)
    game.act("A", "shoot", "Kit", number=3)
    assert game.state.over.result == "won"


def test_friends_are_no_targets_and_take_no_orders():
    game = play(ROAD)
    meet(game, "friend", 2)
    assert "Save the bullets" in game.refusal("A", "shoot", "Kit", number=1)
    assert "isn't one of the party" in game.refusal("Kit", "wait")


def test_the_party_loses_though_a_friend_lives():
    game = play(ROAD)
    meet(game, "friend", 2)
    remove(game.world, game["A"].id)
    assert game.state.over.result == "lost"


def test_a_group_is_numbered_and_keeps_its_photo():
    game = play(ROAD)
    meet(game, "friend", 4)
    meet(game, "friend", 4, photo="kit.jpg")
    counter = game.shown("Kit").counter
    assert (counter.name, counter.photo) == ("Kit 2", "kit.jpg")


def test_a_scenario_with_a_misspelt_gun_is_refused():
    with pytest.raises(InputError, match=r"others\[1\].weapons.*Did you mean 'rifle'"):
        play(ROAD, others=[{"side": "friend", "at": [3.5, 0.5], "weapons": ["rifel"]}])
