import pytest

from tests.z3e.boards import corridor, play

EAGER = {"points": 3, "asking": "always"}


def choices(question):
    return [choice.value for choice in question.choices]


def test_a_point_makes_a_to_hit_four_count_as_three():
    game = play("A . z", A=EAGER, dice=[4, 6], answers=["add"])
    game.act("A", "attack", "z")
    assert game.dead("z")
    assert game["A"].points == 2


def test_a_point_makes_a_damage_five_count_as_six():
    game = play("A . z", A=EAGER, dice=[1, 5], answers=["add"])
    game.act("A", "attack", "z")
    assert game.dead("z")
    assert game["A"].points == 2


def test_several_points_can_go_on_one_die():
    game = play("A . z", A=EAGER, dice=[1, 3], answers=["add", "add"])
    game.act("A", "attack", "z")
    assert game.dead("z")
    assert game["A"].points == 0


def test_the_log_says_what_the_points_made_of_a_die():
    game = play("A . z", A=EAGER, dice=[4, 3], answers=["add", "add", "keep"])
    game.act("A", "attack", "z")
    assert game.log[:2] == [
        "A spends a point to make it a hit.",
        "A spends a point to make it an injury.",
    ]


def test_a_point_rerolls_ones_own_die():
    game = play("A . z", A=EAGER, dice=[6, 5, 2, 6], answers=["reroll", "reroll"])
    game.act("A", "attack", "z")
    assert game.dead("z")
    assert game["A"].points == 1


def test_a_point_can_be_spent_on_a_check():
    game = play("A$.", A=EAGER, dice=[4], answers=["add"])
    game.act("A", "force", choice=0)
    assert game.view().doors == ["broken"]


def test_a_roll_that_is_let_stand_costs_nothing():
    game = play("A . z", A=EAGER, dice=[4], answers=["keep"])
    game.act("A", "attack", "z")
    assert (game["A"].points, game["z"].down) == (3, "")


def test_adding_is_offered_only_when_there_are_points_enough():
    game = play("A . z", A=EAGER | {"points": 1}, dice=[5])
    game.act("A", "attack", "z")
    assert [choices(each) for each in game.referee.questions] == [["reroll", "keep"]]


@pytest.mark.parametrize(("distance", "dice"), [(2, [3, 6]), (19, [1])])
def test_nobody_is_asked_when_no_point_could_change_the_result(distance, dice):
    game = play(corridor(distance), A=EAGER, dice=dice)
    game.act("A", "attack", "z")
    assert game.referee.questions == []


def test_by_default_a_player_is_asked_only_to_save_their_life():
    game = play("A z", A={"points": 3}, dice=[4, 1, 6, 2])
    game.act("A", "attack", "z")
    game.zombies_act()
    [question] = game.referee.questions
    assert (question.figure, question.die.face, question.default) == (game["A"].id, 6, "reroll")
    assert choices(question) == ["reroll", "keep"]
    assert (game["A"].down, game["A"].points) == ("staggered", 2)


def test_a_killing_six_can_be_rerolled_until_the_points_run_out():
    game = play("A z", A={"points": 2}, dice=[1, 6, 6, 6])
    game.zombies_act()
    assert len(game.referee.questions) == 2
    assert game.dead("A")


def test_a_hit_that_is_sure_to_kill_is_the_roll_that_is_asked_about():
    rocketeer = {"weapons": ["rocket launcher"], "picks": ["heavy"]}
    game = play("B . . A", A=rocketeer, B={"points": 1}, dice=[1, 6])
    game.act("A", "attack", "B")
    assert [each.die.purpose for each in game.referee.questions] == ["to hit"]
    assert not game.dead("B")


def test_a_player_can_choose_never_to_be_asked():
    game = play("A z", A={"points": 3}, dice=[1, 6])
    game.act("A", "asking", choice="never")
    game.zombies_act()
    assert game.referee.questions == []
    assert game.dead("A")


def test_a_player_who_is_always_asked_can_reroll_a_zombies_hit():
    game = play("A z", A=EAGER, dice=[1, 2], answers=["reroll"])
    game.zombies_act()
    assert (game["A"].down, game["A"].points) == ("", 2)


def test_a_secret_die_is_never_asked_about():
    game = play("A z", A=EAGER, dice=[1, 4, 1, 1, 1])
    game.zombies_act()
    assert [each.die.purpose for each in game.referee.questions] == ["to hit", "damage"]
    assert game["A"].dies_at is not None
