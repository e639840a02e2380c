from fractions import Fraction

import pytest
from icepool import d10

from shamble.core.errors import InputError
from shamble.core.odds import odds_of
from shamble.core.options import amend
from shamble.games.skirmish import RULESET
from shamble.games.skirmish.noise import roll_for_noise
from shamble.games.skirmish.odds import Query
from shamble.games.skirmish.rules import Rules
from tests.skirmish.boards import play
from tests.skirmish.duels import one_shot, sniper_shot

ONE_SHOT = {"weapons.famas.shots": 1}


def kill(weapon, rules=(), **flags):
    return RULESET.odds(amend(Rules(), dict(rules)), Query(weapon=weapon, **flags)).chances["kill"]


@pytest.mark.parametrize(
    ("weapon", "inches", "rules", "exact"),
    [
        ("famas", 12, ONE_SHOT, "3/10"),
        ("famas", 12.01, ONE_SHOT, "11/50"),
        ("famas", 12, {}, "51/100"),
        ("famas", 12, ONE_SHOT | {"headshot": "margin"}, "12/25"),
        ("famas", 12, ONE_SHOT | {"headshot": "two"}, "9/25"),
        ("sniper", 12, {}, "27/50"),
    ],
)
def test_the_ledgers_values(weapon, inches, rules, exact):
    assert kill(weapon, rules, range=inches) == Fraction(exact)


@pytest.mark.parametrize(("horde_from_turn", "mean"), [(0, "3/10"), (1, "3/5")])
def test_the_mean_number_of_zombies_that_a_firing_brings(horde_from_turn, mean):
    def firing(referee):
        game = play(A=(20, 20), rules={"horde_from_turn": horde_from_turn})
        roll_for_noise(game.world, game["A"], referee)
        return len(game.world.zombies())

    assert sum(count * chance for count, chance in odds_of(firing).items()) == Fraction(mean)


@pytest.mark.parametrize("obscured", [False, True])
@pytest.mark.parametrize("far", [False, True])
def test_every_weapon_agrees_with_icepool(far, obscured):
    flags, number = {"range": 20 if far else 5, "obscured": obscured}, 6 - 2 * (far + obscured)
    assert kill("famas", **flags) == (2 @ one_shot(number) >= 1).probability(True)
    assert kill("saw", **flags) == (3 @ one_shot(number) >= 1).probability(True)
    assert kill("sniper", **flags) == sniper_shot(number).probability(True)
    assert kill("famas", moved=True, **flags) == one_shot(number - 2).probability(True)


def test_a_sniper_rolls_a_hit_again_when_house_rules_make_that_better():
    rules = {"headshot": "margin", "kill_on": 1}
    fresh = d10.map(lambda face: face <= 4 or (face <= 6 and d10 <= 1))
    assert kill("sniper", rules) == d10.map(lambda face: face <= 4 or fresh).probability(True)


@pytest.mark.parametrize(("headshot", "percent"), [("one", 30), ("two", 36)])
def test_the_label_the_preview_the_odds_and_play_follow_the_headshot_rule(headshot, percent):
    rules, kills = {"headshot": headshot}, 0
    game = play(A=(5, 5), z=(10, 5), rules=rules)
    assert game.offers("A")["Fire"].slots[0].candidates[0].label == f"{percent}%"
    assert game.preview("A", "fire", "z").title == f"6 or less to hit. Kill {percent}%"
    assert kill("famas", ONE_SHOT | rules) == Fraction(percent, 100)
    for faces in range(100):
        game = play(
            A=(5, 5), z=(10, 5), y=(9, 9), rules=rules, dice=[faces // 10 + 1, faces % 10 + 1]
        )
        game.act("A", "fire", "z")
        kills += "z" not in game
    assert kills == percent


@pytest.mark.parametrize("weapon", ["saw", "sniper"])
def test_a_gun_that_cannot_move_and_fire_has_no_odds_of_it(weapon):
    with pytest.raises(InputError, match="cannot fire after moving"):
        kill(weapon, moved=True)
