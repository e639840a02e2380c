from fractions import Fraction

import pytest
from icepool import d6, d8, d10

from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.odds import odds_of
from shamble.core.options import amend
from shamble.games.czft import RULESET
from shamble.games.czft.attacks import Harm, inflict
from shamble.games.czft.chances import deadliness
from shamble.games.czft.characters import body_for, is_dead
from shamble.games.czft.dice import dice
from shamble.games.czft.odds import Query
from shamble.games.czft.setting import usual_rules
from tests.czft.boards import away, foe, play, soldier

SMALL = amend(
    usual_rules(), {"low_points": "0,2,1", "critical_damage": "1D2", "armour.helmet.value": 3}
)


def chances(**flags):
    return RULESET.odds(usual_rules(), conform(flags, Query)).chances


@pytest.mark.parametrize("undead", [False, True])
@pytest.mark.parametrize("critical", [False, True])
@pytest.mark.parametrize(
    "harm",
    [
        Harm(dice("1D3+2"), 2, dice("1D3")),
        Harm(dice("1D2+2"), 3, dice("1D3"), called="head", armour="half"),
        Harm(dice("2D2-1"), spread=2, armour="none"),
        Harm(dice("3"), 2, dice("1D2"), called="left arm"),
    ],
)
def test_the_quick_way_agrees_with_trying_every_sequence_of_dice(harm, critical, undead):
    def kills(referee):
        body = body_for(SMALL, "low", 3, ["helmet"])
        inflict(SMALL, harm, critical, body, referee, 0)
        return is_dead(body, undead)

    body = body_for(SMALL, "low", 3, ["helmet"])
    assert deadliness(SMALL, harm, critical, body, undead) == odds_of(kills).get(True, 0)


def test_one_shot_by_hand():
    # Only the head will do: 13 on 1D8+6 is 2 in 8, and on 2D8+6 it is 49 in 64.
    by_hand = Fraction(1, 10) * (
        Fraction(45, 100) * Fraction(2, 8) + Fraction(5, 100) * Fraction(49, 64)
    )
    assert chances(weapon="SMG")["kill"] == by_hand


def test_thirty_rounds_at_a_zombie_agree_with_icepool():
    damage = d8 + 6
    later = (3 @ d10 - 1) @ (d10 == 10).if_else(damage, 0).clip(max_outcome=13)
    plain, critical = (
        (later + (d10 == 10).if_else(first, 0) >= 13).probability(True)
        for first in (damage, damage + d8)
    )
    found = chances(weapon="assault rifle 1", mode="auto", rounds=30, zombie=True)
    assert found["kill"] == Fraction(35, 100) * plain + Fraction(5, 100) * critical


def test_a_knife_by_icepool():
    head = (d10 + 2 + d8 >= 13).probability(True)
    assert chances(weapon="knife")["kill"] == Fraction(5, 100) * head / 10


def test_a_grenade_counts_its_scatter():
    rules = amend(usual_rules(), {"calibres.grenade.damage": "40,0,0", "blast_locations": 1})
    # It kills on six locations in ten, if it hits or strays no more than 2 m of 3.
    found = RULESET.odds(rules, Query(weapon="grenade launcher")).chances
    assert found["kill"] == Fraction(6, 10) * (Fraction(1, 2) + Fraction(1, 2) * Fraction(2, 3))


def test_the_preview_allows_for_wounds():
    game = play(A=soldier((5, 5), "smg 57mm", rifle=100), b=foe(away(5)), rules={"critical": 0})
    game["b"].body["torso"].left = 7
    assert (d6 + 3 >= 7).probability(True) / 2 == Fraction(1, 4)
    assert game.preview("A", "single", "b").title == "100% to hit. Kill 25%"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ({"weapon": "shotgun", "mode": "auto"}, "only single fire"),
        ({"weapon": "smg", "mode": "auto", "rounds": 31}, "at most 30 rounds"),
        ({"weapon": "smg", "range": 41}, "reaches 40 m"),
        ({"weapon": "smg", "armour": "helmut"}, "Did you mean 'helmet'"),
    ],
)
def test_an_impossible_attack_is_refused(flags, words):
    with pytest.raises(InputError, match=words):
        chances(**flags)
