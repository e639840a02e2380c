"""Each of the rules' numbers can be changed, and play follows."""

import pytest

from tests.z3e.boards import corridor, play

EXPERT = {"picks": ["handguns"]}


@pytest.mark.parametrize(
    ("rule", "value", "distance", "shooter", "dice"),
    [
        ("kill_from", 5, 1, {}, [1, 5]),
        ("specialised_to_hit", 2, 1, EXPERT, [5, 6]),
        ("specialised_damage", 2, 1, EXPERT, [1, 4]),
        ("injury_cap", 0, 1, {"injuries": 2}, [3, 6]),
        ("short_range", 7, 7, {}, [3, 6]),
        ("medium_range", 13, 13, {}, [2, 6]),
        ("long_range", 19, 19, {}, [1, 6]),
        ("range_penalty", 0, 19, {}, [3, 6]),
        ("kinds.survivor.to_hit", 4, 1, {}, [4, 6]),
        ("weapons.pistol.to_hit", 1, 1, {}, [4, 6]),
    ],
)
def test_a_house_rule_makes_a_shot_kill(rule, value, distance, shooter, dice):
    def kills(rules):
        game = play(corridor(distance), A=shooter, rules=rules, dice=dice)
        game.act("A", "attack", "z")
        return game.dead("z")

    assert (kills({}), kills({rule: value})) == (False, True)


def test_the_horde_can_press_sooner_and_harder():
    game = play("z A z", rules={"pressing_from": 2, "pressing_bonus": 2}, dice=[2, 3, 6])
    game.zombies_act()
    assert game.dead("A")


def test_zombies_can_run_all_the_way_in():
    game = play(corridor(4), rules={"shuffle_within": 1})
    game.zombies_act()
    assert game.distance("A", "z") == 1


def test_zombies_can_be_helpless_sooner():
    game = play("A z", z={"injuries": 1}, rules={"helpless_at": 1})
    game.act("A", "finish", "z")
    assert game.dead("z")


def test_a_bar_can_be_weaker():
    game = play("A+z", z={"lure": 0}, rules={"barred_door": 2}, dice=[1, 1])
    game.act("A", "bar", choice=0)
    game.zombies_act(rounds=2)
    assert game.view().doors == ["broken"]


def test_a_difficult_task_can_be_easier():
    task = {"difficult": True, "items": ["map"]}
    game = play("A ?", stashes=[task], rules={"difficult_task": 5}, dice=[5])
    game.act("A", "search", choice=1)
    assert game["A"].gear.items == ["map"]


def test_the_disease_and_the_drug_can_run_to_other_hours():
    rules = {"infection_dice": 3, "drug_hours": 20}
    game = play("B A z", B={"items": ["drug"]}, rules=rules, hour=0, dice=[1, 4, 1, 1, 2, 3])
    game.zombies_act()
    game.act("B", "dose", "A", choice="drug")
    assert game["A"].dies_at == 26


def test_healing_can_have_another_ladder():
    rules = {"heal_without_supplies": [7, 5]}
    game = play("A B", A={"picks": ["medicine"]}, B={"injuries": 3}, rules=rules, dice=[5])
    game.act("A", "heal", "B")
    assert game["B"].injuries == 1
