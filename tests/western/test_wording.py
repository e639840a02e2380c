import pytest

from tests.western.boards import corridor, play


@pytest.mark.parametrize(
    ("dice", "sentences"),
    [
        ([1], "A shoots a zombie in the legs. It is left limping."),
        ([6, 3], "A shoots a zombie in the arms and the head. It drops for good!"),
        ([4, 5, 4], "A shoots a zombie three times in the torso. It hardly notices."),
    ],
)
def test_a_shot(dice, sentences):
    game = play(corridor(2), dice=dice)
    game.act("A", "shoot", "z", number=len(dice))
    assert game.log == [sentences]


@pytest.mark.parametrize(
    ("distance", "settings", "sentences"),
    [
        (1, {"dice": [4, 5]}, "claws A twice in the torso. A now has 2 wounds."),
        (
            1,
            {"dice": [1, 3], "A": {"legs": 1, "damage": 1}},
            "claws A in the legs and the arms. A now has 2 leg hits and an arm hit.",
        ),
        (
            1,
            {"dice": [3, 4], "rules": {"survivor_damage": "points"}},
            "claws A for 7 points. A has 13 hit points left.",
        ),
        (1, {"rules": {"claw_dice": 0}}, "paws at A, and does no harm."),
        (
            4,
            {"dice": [6]},
            "lunges at A, who is hit in the head and knocked down. A now has 2 wounds.",
        ),
        (4, {"z": {"arms": True}}, "lunges at A, who is knocked down."),
    ],
)
def test_a_zombies_attack(distance, settings, sentences):
    game = play(corridor(distance), **settings)
    game.zombies_act()
    assert f"A zombie {sentences}" in game.log


def test_a_race_lost_outright():
    game = play(corridor(9), A={"loaded": 0}, dice=[4, 4], answers=["0"])
    game.act("A", "reload", number=1)
    assert game.log[-1] == "URGH! A gets no bullets in, and the nearest zombies take a turn."


def test_the_odds_of_a_live_race_name_the_pace_that_they_assume():
    preview = play(corridor(3), A={"loaded": 0}).preview("A", "reload", number=6)
    assert preview.title == "Load 6 bullets: 41% to win"
    assert preview.lines == [
        "That is if you seat a die every second",
        "LOADED earns a free shot",
        "URGH gives the nearest zombies a turn: 1 in sight at 3 squares",
    ]


@pytest.mark.parametrize(("legs", "reason"), [(2, "to move and act in one turn."), (3, "to move.")])
def test_a_survivor_who_cannot_move_is_told_why(legs, reason):
    game = play(". A z", A={"legs": legs, "acted": True})
    assert game.refusal("A", "move", to=(0, 0)) == f"A is too lame {reason}"
