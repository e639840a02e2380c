from shamble.core.actions import Action
from shamble.games.skirmish import RULESET
from tests.skirmish.boards import QUIET, play

ALTERNATE = {"alternate_figures": True}


def test_soldiers_act_in_any_order_and_then_the_zombies_move():
    game = play(A=(5, 5), B=(5, 9), z=(30, 5))
    assert game.waiting() == "AB"
    game.act("B", "wait")
    assert game.refusal("B", "wait") == "It isn't B's turn."
    assert game["z"].at == (3000, 500)
    game.act("A", "wait")
    game.go_on()
    assert (game["z"].at, game.state.round, game.waiting()) == ((2400, 500), 2, "AB")


def test_the_cards_are_few_and_follow_the_turn():
    game = play(A=(5, 5), B=(5, 9), z=(30, 5), dice=[QUIET] * 2)
    assert list(game.offers("A")) == ["Fire", "Move", "Stunt", "Wait", "Name"]
    game.act("A", "fire", "z")
    assert list(game.offers("A")) == ["Fire again", "Done", "Name"]
    game.act("B", "move", (6, 9))
    assert list(game.offers("B")) == ["Snap shot", "Done", "Name"]


def test_a_soldier_with_nothing_to_decide_is_skipped():
    game = play(A=(5, 5), B=(5, 9), z=(15, 5), dice=[1, QUIET])
    game.act("B", "move", (6, 9))
    game.act("A", "fire", "z")
    assert not game.waiting()


def test_zombies_that_gunfire_brings_move_in_the_same_round():
    game = play(A=(10, 20), z=(10, 25), dice=[1, 1, 3])
    game.act("A", "fire", "z")
    game.go_on()
    assert game.world.zombies()[0].at == (1700, 2000)


def test_when_figures_alternate_fire_comes_first_and_then_one_of_each_side_moves():
    game = play(
        A=(5, 5), B=(5, 9), C=(5, 13), z=(30, 5), y=(35, 9), rules=ALTERNATE, dice=[QUIET] * 3
    )
    assert "before anyone moves" in game.refusal("A", "move", (6, 5))
    game.act("C", "fire", "z")
    for name in "ABC":
        game.act(name, "wait")
    game.go_on()
    assert game.waiting() == "AB"
    game.act("A", "wait")
    game.go_on()
    assert (game["z"].at, game["y"].at, game.waiting()) == ((2400, 500), (3500, 900), "B")
    assert "snap shot" in game.preview("B", "fire", "z").lines[0]


def test_a_name_can_be_changed_at_any_time_for_nothing():
    game = play(A=(5, 5), B=(5, 9))
    game.act("A", "wait")
    plan = RULESET.plan(game.world, Action(game["A"].id, "rename", text=" Captain  Max "))
    plan.resolve(game)
    assert (plan.free, plan.objections, game["A"].name) == (True, [], "Captain Max")
