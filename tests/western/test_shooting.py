import pytest

from tests.western.boards import corridor, play


@pytest.mark.parametrize(
    ("weapon", "table"),
    [
        ("pistol", "legs legs arms torso torso head"),
        ("shotgun", "legs legs arms torso torso head head head"),
        ("sawed-off", "legs legs arms torso torso head head head head head"),
    ],
)
def test_every_die_is_a_hit_and_only_the_head_destroys(weapon, table):
    for face, location in enumerate(table.split(), 1):
        game = play(corridor(3), A=weapon, dice=[face])
        game.act("A", "shoot", "z", number=1)
        [die] = game.dice_shown
        assert (die.landing.figure, die.landing.body) == (game["z"].id, "zombie")
        assert die.landing.location == location
        assert game.dead("z") == (location == "head")


@pytest.mark.parametrize(
    ("weapon", "reach", "holds", "sides"),
    [("sawed-off", 3, 2, 10), ("pistol", 4, 6, 6), ("shotgun", 5, 5, 8), ("rifle", 6, 12, 6)],
)
def test_each_gun_has_its_range_its_load_and_its_dice(weapon, reach, holds, sides):
    game = play(corridor(reach), A=weapon)
    targets, bullets = game.offers("A")["Shoot"].slots
    assert [each.figure for each in targets.candidates] == [game["z"].id]
    assert (bullets.most, bullets.sides) == (holds, sides)
    gauge = game.shown("A").sheet.gauges[0]
    assert (gauge.value, gauge.full, gauge.sides) == (holds, holds, sides)
    refusal = play(corridor(reach + 1), A=weapon).refusal("A", "shoot", "z", number=1)
    assert refusal == f"That is {reach + 1} squares away, and the {weapon} reaches {reach}."


def test_each_die_spends_a_bullet():
    game = play(corridor(4), dice=[1, 3, 4, 2])
    game.act("A", "shoot", "z", number=4)
    assert game["A"].guns[0].loaded == 2
    assert game.log == [
        "A shoots a zombie twice in the legs, once in the arms and once in the torso. "
        "It is left legless and maimed."
    ]
    assert game.shown("z").counter.marks == ["crawling", "maimed"]


@pytest.mark.parametrize("bullets", [-1, 0, 4, 10**9])
def test_a_count_of_dice_that_is_not_in_the_gun_is_refused(bullets):
    game = play(corridor(2), A={"loaded": 3})
    assert "Fire from 1 to 3" in game.refusal("A", "shoot", "z", number=bullets)


def test_an_empty_gun_says_so():
    game = play(corridor(2), A={"loaded": 0})
    assert game.refusal("A", "shoot", "z", number=1) == "The pistol is empty."
    assert game.offers("A")["Shoot"].objection == "The pistol is empty."
    assert game.shown("A").counter.marks == ["empty"]


def test_a_zombie_that_only_a_friend_can_see_cannot_be_shot():
    assert "no line of sight" in play("A .+z B").refusal("A", "shoot", "z", number=1)


def test_a_window_passes_a_shot():
    game = play("A .:z", dice=[6])
    game.act("A", "shoot", "z", number=1)
    assert game.dead("z")


def test_a_friend_is_not_a_target():
    assert "for the dead" in play("A B z").refusal("A", "shoot", "B", number=1)


@pytest.mark.parametrize(("bullets", "dice"), [(1, 1), (2, 1), (6, 5)])
def test_an_arm_hit_costs_a_die_but_never_the_last(bullets, dice):
    game = play(corridor(2), A={"arms": True}, dice=[3] * 6)
    game.act("A", "shoot", "z", number=bullets)
    assert (len(game.dice_shown), game["A"].guns[0].loaded) == (dice, 6 - bullets)


def test_a_torso_hit_blows_through_again_and_again():
    game = play("A z . y x", dice=[4, 5, 6])
    game.act("A", "shoot", "z", number=1)
    assert [game.dead(each) for each in "zyx"] == [False, False, True]
    traces = [each.cue.points for each in game.referee.reports if each.cue]
    assert [[x // 100 for x, _ in line] for line in traces if len(line) == 2] == [
        [0, 1],
        [1, 3],
        [3, 4],
    ]
    assert not game.referee.questions


def test_a_torso_hit_blows_through_a_zombie_that_another_die_destroys():
    game = play("A z y", dice=[6, 4, 6])
    game.act("A", "shoot", "z", number=2)
    assert game.dead("z")
    assert game.dead("y")


@pytest.mark.parametrize(
    "picture",
    [
        "A z . . y",
        "A z|y",
        "A z+y",
        "y A z",
        "A z .\n. . y",
        "A . .\n. z y\n. y .",
        "A z B",
    ],
    ids=["too far", "wall", "door", "in front", "off the line", "grazed corners", "a friend"],
)
def test_a_blow_through_needs_a_zombie_on_the_line_within_two_squares(picture):
    game = play(picture, dice=[4])
    game.act("A", "shoot", "z", number=1)
    assert len(game.dice_shown) == 1


SLANT = """
    A . . . .
    . . z y .
    . . . . x
"""


def test_the_shooter_chooses_among_those_behind_and_the_nearest_is_the_default():
    game = play(SLANT, dice=[4, 6])
    game.referee.answers = [str(game["x"].id)]
    game.act("A", "shoot", "z", number=1)
    [question] = game.referee.questions
    assert question.default == str(game["y"].id)
    assert [each.label for each in question.choices] == [
        "1 square behind",
        "2 squares behind",
    ]
    assert (game.dead("x"), game.dead("y")) == (True, False)


def test_without_blow_through_a_torso_hit_does_nothing():
    game = play("A z y", dice=[4], rules={"blow_through": False})
    game.act("A", "shoot", "z", number=1)
    assert game.shown("z").counter.marks == game.shown("y").counter.marks == []


def test_the_shooter_is_warned_of_a_friend_whom_only_a_second_blow_through_can_reach():
    game = play("A z . y . B", dice=[4, 5, 6], rules={"friendly_fire": True})
    assert "into B" in game.preview("A", "shoot", "z", number=1).warning
    game.act("A", "shoot", "z", number=1)
    assert game["B"].body.damage == 2


def test_with_friendly_fire_the_nearest_is_hit_whoever_it_is():
    game = play("A z B y", dice=[5, 6], rules={"friendly_fire": True})
    assert "into B" in game.preview("A", "shoot", "z", number=1).warning
    game.act("A", "shoot", "z", number=1)
    assert (game["B"].body.damage, game.dead("y"), game.referee.questions) == (2, False, [])
    assert game.dice_shown[-1].landing.body == "person"
