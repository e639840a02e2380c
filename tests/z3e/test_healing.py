import pytest

from tests.z3e.boards import play

MEDIC = {"picks": ["medicine"]}
SUPPLIED = MEDIC | {"items": ["Medical Supplies"]}


@pytest.mark.parametrize(
    ("healer", "injuries", "dice", "left"),
    [
        (SUPPLIED, 1, [], 0),
        (SUPPLIED, 4, [3, 2, 1], 0),
        (SUPPLIED, 4, [4, 3, 2], 3),
        (SUPPLIED, 4, [6, 6, 1], 2),
        (SUPPLIED, 6, [1, 1, 1], 2),
        (MEDIC, 3, [3, 2, 1], 0),
        (MEDIC, 3, [4, 3, 2], 3),
        (MEDIC, 5, [1, 1, 1], 2),
        (SUPPLIED | {"injuries": 1}, 3, [2, 1], 0),
        (SUPPLIED | {"injuries": 1}, 4, [3, 2, 1], 3),
        (SUPPLIED | {"injuries": 3}, 2, [1], 1),
    ],
)
def test_each_further_injury_is_harder_to_heal(healer, injuries, dice, left):
    game = play("A B", A=healer, B={"injuries": injuries}, dice=dice)
    game.act("A", "heal", "B")
    assert (game["B"].injuries, game.referee.dice) == (left, [])


@pytest.mark.parametrize(
    ("picture", "healer", "patient", "reason"),
    [
        ("A B", {}, "B", "takes medicine"),
        ("A B", SUPPLIED | {"injuries": 1}, "A", "themselves"),
        ("A . B", SUPPLIED, "B", "next to"),
    ],
)
def test_only_a_medic_heals_and_only_a_neighbour(picture, healer, patient, reason):
    assert reason in play(picture, A=healer, B={"injuries": 1}).refusal("A", "heal", patient)


def test_the_patients_own_supplies_will_do():
    game = play("A B", A=MEDIC, B={"injuries": 1, "items": ["medical supplies"]})
    game.act("A", "heal", "B")
    assert game["B"].injuries == 0


def test_an_injury_has_one_check_a_day_whoever_makes_it():
    lulls = [{"round": 1, "hours": 2}, {"round": 2, "hours": 1}]
    game = play("A C B", A=MEDIC, B=SUPPLIED, C={"injuries": 1}, hour=21, lulls=lulls, dice=[4, 3])
    game.act("A", "heal", "C")
    assert "today" in game.refusal("B", "heal", "C")
    game.zombies_act()
    assert "today" in game.refusal("A", "heal", "C")
    game.zombies_act()
    game.act("A", "heal", "C")
    assert game["C"].injuries == 0


def test_a_fresh_injury_takes_the_days_next_rung():
    game = play("A B", A=SUPPLIED, B={"injuries": 1})
    game.act("A", "heal", "B")
    game.zombies_act()
    game["B"].injuries = 1
    assert game.preview("A", "heal", "B").lines[0].startswith("Injury 1: Succeed on 3 or less")


@pytest.mark.parametrize(("injuries", "run"), [(5, 3), (4, 3), (3, 4), (1, 6)])
def test_the_penalty_is_the_injuries_that_remain(injuries, run):
    game = play("A B . . . . . . .", A=SUPPLIED, B={"injuries": injuries}, dice=[6, 6, 6])
    game.act("A", "heal", "B")
    assert game.offers("B")["Move"].hint == f"{run - 3}, or run {run}"
