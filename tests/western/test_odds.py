from fractions import Fraction

import icepool
import pytest

from shamble.core.errors import InputError
from shamble.games.western import RULESET
from shamble.games.western.odds import Query
from shamble.games.western.race import loaded_chance, race_chance, urgh_odds
from shamble.games.western.rules import default_rules
from tests.western.boards import corridor, play


def odds(weapon, dice=None):
    return RULESET.odds(default_rules(), Query(weapon=weapon, dice=dice)).chances


@pytest.mark.parametrize(
    ("weapon", "dice", "kill"),
    [
        ("pistol", 1, "1/6"),
        ("pistol", 6, "31031/46656"),
        ("pistol", None, "31031/46656"),
        ("Sawed off", 2, "3/4"),
        ("shotgun", 2, "39/64"),
    ],
)
def test_the_chance_of_a_kill(weapon, dice, kill):
    assert odds(weapon, dice)["kill"] == Fraction(kill)


def test_one_pistol_die_destroys_the_zombie_behind_one_time_in_eighteen():
    assert odds("pistol", 1)["kill_behind"] == Fraction(1, 18)


@pytest.mark.parametrize(
    ("weapon", "dice", "sides"), [("rifle", 12, 6), ("shotgun", 5, 8), ("dynamite", 10, 6)]
)
def test_every_result_of_a_full_load_agrees_with_icepool(weapon, dice, sides):
    die = icepool.d(sides).map(lambda n: icepool.Vector((int(n >= 6), int(n <= 2), int(n == 3))))
    results = {
        "kill": lambda heads, legs, arms: heads > 0,
        "stop": lambda heads, legs, arms: not heads and legs >= 2,
        "slow": lambda heads, legs, arms: not heads and legs == 1,
        "maim": lambda heads, legs, arms: not heads and arms > 0,
    }
    for name, happens in results.items():
        assert odds(weapon)[name] == (dice @ die).map(happens, star=True).probability(True)


@pytest.mark.parametrize("dice", [0, 7])
def test_more_dice_than_the_gun_holds_are_refused(dice):
    with pytest.raises(InputError, match="from 1 to 6"):
        odds("pistol", dice)


def test_when_urgh_comes():
    chances = ["1/6", "5/18", "5/18", "5/27", "25/324", "5/324"]
    assert urgh_odds(6) == dict(enumerate(map(Fraction, chances), 2))


def test_the_chance_of_loaded_in_an_untimed_race():
    assert loaded_chance(default_rules(), 4) == Fraction(5, 9)
    assert loaded_chance(default_rules(), 6) == Fraction(5, 18)


def test_the_chance_of_loaded_in_a_live_race_counts_the_gms_uneven_pace():
    # Six bullets take as long as three usual gaps. Of the 51 ** 3 ways in which three gaps can
    # fall, 1,951 are a tie, and half of the rest are longer. Four gaps tie in just one way.
    on_the_fourth = Fraction(5, 18) * Fraction(51**3 - 1951, 2 * 51**3)
    later = Fraction(5, 18) - Fraction(5, 27) / 51**4
    assert race_chance(default_rules(), 6) == on_the_fourth + later


def test_previews_show_the_same_odds():
    game = play(corridor(3))
    assert game.offers("A")["Shoot"].slots[0].candidates[0].label == "67%"
    assert game.preview("A", "shoot", "z", number=1).title == "Kill 17%, stop 0%"
    game = play(corridor(3), A={"loaded": 0}, z={"legs": 1}, rules={"reload_race": "untimed"})
    assert game.preview("A", "reload", number=4).title == "Load 4 bullets: 56% to win"
