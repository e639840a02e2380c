"""What players state of an attack, and what they are asked in the middle of one."""

import pytest

from shamble.core.errors import IllegalMoveError
from tests.companion.playing import GAMES, Playing

ATTACKS = dict(zip(GAMES, ("fire", "attack", "shoot", "single", "bowl", "fire"), strict=True))


def ready(name, foes=5, **more):
    game = Playing(name, foes, **more)
    game.until(ATTACKS[name])
    game.dice.rolled.clear()
    return game


@pytest.mark.parametrize(
    ("name", "bands"),
    [
        ("skirmish", ["Up to 12 inches", "Over 12 inches"]),
        ("z3e", ["Up to 6 hexes", "Up to 12 hexes", "Up to 18 hexes", "Over 18 hexes"]),
        ("czft", ["Up to 20 m", "Up to 40 m", "Up to 60 m"]),
        ("tanks", ["Up to 12 inches", "Up to 24 inches"]),
    ],
)
def test_the_ranges_are_the_weapons_own_bands(name, bands):
    assert ready(name).choices(ATTACKS[name], "range") == bands


def test_an_invented_rule_about_range_splits_a_band():
    rule = {"name": "Point blank", "on": "attack", "if": {"within": 2}, "then": {"to_hit": 2}}
    game = ready("skirmish", rules={"when.point blank": rule})
    assert game.choices("fire", "range")[:2] == ["Up to 2 inches", "Up to 12 inches"]
    assert [game.preview("fire", range=n).need for n in (2, 12)] == ["8 or less", "6 or less"]


@pytest.mark.parametrize(
    ("picks", "reason"),
    [
        ({"range": 25}, "reaches only 24 inches"),
        ({"range": "far"}, "isn't a distance"),
        ({"range": "nan"}, "isn't a distance"),
        ({"range": -1}, "isn't a distance"),
        ({"range": 2.5}, "whole numbers"),
        ({"cover": 7}, "Cover: there is no choice"),
        ({"result": "maimed"}, "Result: there is no choice"),
    ],
)
def test_what_cannot_be_so_is_refused(picks, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        ready("tanks").take("fire", **picks)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(("result", "left"), [("miss", 5), ("kill", 4)])
def test_a_result_can_be_told_with_no_dice(name, result, left):
    game = ready(name)
    game.take(ATTACKS[name], result=result)
    assert len(game.world.zombies()) == left
    assert game.dice.rolled == []


def test_a_told_result_still_spends_ammunition():
    game = ready("western")
    game.take("shoot", number=2, result="miss")
    assert game.ace.guns[0].loaded == 3


def test_a_burst_is_one_action_with_its_locations_and_armour():
    game = Playing("czft")
    game.tool("band", choice="militia", number=1)
    [foe] = game.world.foes()
    game.until("burst")
    foe.body["left arm"].armour, foe.body["left leg"].armour = 0, 5
    before, loaded = {k: part.left for k, part in foe.body.items()}, game.ace.arms[0].loaded
    game.dice.faces = {"to hit": [30], "rounds landing": [2], "location": [1, 8], "damage": [1, 2]}
    game.take("burst")
    lost = {k: before[k] - part.left for k, part in foe.body.items() if part.left < before[k]}
    assert lost == {"left arm": 1 + 6, "left leg": 2 + 6 - 5}
    assert game.ace.arms[0].loaded == loaded - 3
    assert game.dice.asked == []


@pytest.mark.parametrize(("result", "lost"), [("hit", 1 + 6), ("critical", 1 + 6 + 4)])
def test_after_a_hit_that_is_told_the_phone_rolls_the_wound(result, lost):
    game = ready("czft")
    game.dice.faces = {"location": [1], "damage": [1], "critical damage": [4]}
    game.take("single", result=result)
    arm = game.world.zombies()[0].body["left arm"]
    assert arm.full - arm.left == lost
    assert "to hit" not in [purpose for purpose, _, _ in game.dice.rolled]
    assert "Ace hits Zombie." in game.log


def test_a_blow_through_asks_who_is_behind():
    game = ready("western")
    game.arm(gun="pistol")
    game.dice.faces, game.dice.answers = {"shot": [4], "blow-through": [6]}, ["1 zombie"]
    game.take("shoot", number=1)
    assert "Who is in line behind" in game.dice.asked[0].text
    assert game.groups == ["4 zombies"]


def test_dynamite_asks_who_is_caught_and_each_is_in_the_view_for_the_deal():
    game = ready("western")
    game.arm(dynamite=1)
    shown = {each.counter.id for each in game.view.figures}
    game.dice.faces, game.dice.answers = {"dynamite": [6] * 10}, ["2 zombies", "Nobody else"]
    game.take("throw")
    assert len(caught := game.dice.asked[-1].deal.figures) == 3
    assert shown.issuperset(caught)
    assert game.groups == ["2 zombies"]


@pytest.mark.parametrize("hour", range(1, 13))
def test_a_grenade_that_scatters_harms_only_those_who_are_named(hour):
    game = ready("czft")
    game.dice.faces = {"to hit": [100], "scatter": [hour], "scatter distance": [3]}
    game.take("lob")
    assert f"It scatters 3 m to {hour} o'clock" in game.log
    assert [each.text.startswith("Who is within") for each in game.dice.asked] == [True] * 3
    assert game.groups == ["5 zombies"]


def test_a_kit_game_asks_who_is_next_to_a_figure():
    game = ready("tenpin")
    game.dice.faces, game.dice.answers = {"to hit": [6], "topple": [6]}, ["1 zombie"]
    game.take("bowl")
    assert game.dice.asked[0].text == "Who is next to the zombie?"
    assert game.groups == ["3 zombies"]


def test_an_invented_rule_says_how_far_to_push_and_where_its_foes_go():
    then = {"push": 3, "foes": 2, "arrive": "beside"}
    game = ready("z3e", rules={"when.din": {"name": "Din", "on": "miss", "then": then}})
    game.take("attack", result="miss")
    assert "Move the zombie 3 hexes away from Ace." in game.log
    assert "Put 2 zombies on the table, next to the zombie." in game.log
