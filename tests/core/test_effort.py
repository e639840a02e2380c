"""Odds that are too much work to count are sampled from the played rule, and say so."""

import json
from fractions import Fraction
from math import sqrt

import icepool
import pytest
from typer.testing import CliRunner

from shamble import kit, lab
from shamble.cli.odds import odds as odds_command
from shamble.core.effort import Meter, Sampled, budget
from shamble.core.odds import answered, odds_after, odds_of, percent
from shamble.lab.explorer import explore
from tests.core.avalanche import AVALANCHE, AvalancheQuery, avalanche_world
from tests.czft.boards import foe, play, soldier

BOSS = {
    "hit_points": "high",
    "high_points": [10, 10, 10],
    "buckshot_spread": True,
    "spread_locations": 3,
    "spread_damage": ["10D20", "10D20"],
    "weapons.auto shotgun.rate": 6,
    "weapons.auto shotgun.magazine": 60,
}
VOLLEY = {"weapon": "auto shotgun", "mode": "auto", "rounds": 60, "range": 20, "con": 40}
VOLLEY |= {"armour": "helmet,light vest"}


@pytest.fixture(autouse=True)
def small_lab(monkeypatch):
    """A tenth of the work gives the same kind of answer."""
    for module in ("core.odds", "lab.explorer"):
        monkeypatch.setattr(f"shamble.{module}.IN_THE_LAB", 500_000)


def near(estimate, truth, samples):
    return abs(estimate - truth) <= 4 * sqrt(truth * (1 - truth) / samples)


def twenty_dice(referee):
    return sum(referee.roll(6, "die", 0) for _ in range(20)) > 70


def test_a_rule_with_too_many_sequences_is_sampled_the_same_way_each_time():
    chance = odds_of(twenty_dice)[True]
    assert near(chance, (20 @ icepool.d6 > 70).probability(True), chance.runs)
    assert odds_of(twenty_dice)[True] == chance


def test_a_repeated_rule_whose_results_never_merge_is_sampled():
    with budget(20_000):
        odds = odds_after(30, lambda faces, dice: (*faces, dice.roll(6, "die", 0)), ())
    assert sum(odds.values()) == 1
    assert all(len(faces) == 30 and isinstance(p, Sampled) for faces, p in odds.items())


def test_whatever_is_made_of_an_estimate_says_that_it_is_one():
    with budget(20_000):
        odds = odds_of(twenty_dice)
    assert percent(sum(odds.values())) == "about 100%"
    assert percent(1 - Fraction(1, 2) * odds[True]).startswith("about ")
    assert percent(odds.get("never seen", Fraction(0))) == "about 0%"


def test_the_command_says_when_it_has_sampled():
    flags = [f"--{key}={value}" for key, value in VOLLEY.items()]
    for key, value in BOSS.items():
        flags += [f"--rule={key}={','.join(map(str, value)) if type(value) is list else value}"]
    words = CliRunner().invoke(odds_command, ["czft", *flags]).stdout
    assert "Estimated from" in words
    assert "Exactly" not in words
    data = json.loads(CliRunner().invoke(odds_command, ["czft", *flags, "--json"]).stdout)
    assert data["exact"] is False
    # Skill 50, less 10 for long range and 10 for full auto. Some sixty wounds of 105 kill anyone.
    assert Fraction(data["hit"]) == Fraction(30, 100)
    assert Fraction(29, 100) < Fraction(data["kill"]) <= Fraction(30, 100)


def test_the_page_and_its_chart_say_when_they_have_sampled():
    found = explore("czft", BOSS, VOLLEY)
    assert not found.exact
    assert found.chart.title.endswith("partly estimated")
    shotgun = next(each for each in found.chart.series if each.name == "auto shotgun")
    assert any(point and point.low < point.high for point in shotgun.points)


@pytest.mark.parametrize(
    "flags",
    [
        {"weapon": "assault rifle 1", "mode": "auto", "rounds": 30, "armour": "helmet,light vest"},
        {"weapon": "assault rifle 1", "at": "head", "zombie": True, "skill": 15},
        {"weapon": "grenade launcher", "range": 30},
    ],
)
def test_a_sampled_kill_agrees_with_the_exact_one(flags, monkeypatch):
    exact = lab.odds("czft", {"hit_points": "high"}, **flags)
    monkeypatch.setattr("shamble.core.effort.Meter", lambda limit: Meter(0))
    sampled = lab.odds("czft", {"hit_points": "high"}, **flags)
    assert (exact.exact, sampled.exact) == (True, False)
    assert near(sampled.chances["kill"], exact.chances["kill"], sampled.samples)


def shotgun_preview(rules, tens):
    target = foe((24, 5), armour=("helmet", "plate carrier"), CON=18)
    game = play(A=soldier((5, 5), "auto shotgun", rifle=70), b=target, rules=rules)
    return game.preview("A", "auto", "b", number=tens)


def test_a_preview_says_when_it_has_sampled():
    sampled, usual = shotgun_preview(BOSS, 6), shotgun_preview({"hit_points": "high"}, 2)
    assert "Kill about " in sampled.title
    assert sampled.lines[-1].startswith("Estimated from")
    assert "about" not in f"{usual.title} {usual.lines}"


@pytest.mark.parametrize(
    ("game", "rules", "weapon"),
    [
        ("z3e", {"weapons.pistol.attacks": 20, "weapons.pistol.infects": True}, "pistol"),
        ("western", {"weapons.pistol.holds": 20, "weapons.pistol.sides": 12}, "pistol"),
        ("skirmish", {"weapons.sniper.shots": 10, "headshot": "margin"}, "sniper"),
    ],
)
def test_the_other_games_are_exact_at_their_limits(game, rules, weapon):
    found = explore(game, rules, {"weapon": weapon})
    assert found.exact
    assert "estimated" not in found.chart.title


def test_a_kit_game_with_endless_dice_gets_an_answer_that_says_it_is_sampled():
    answer = answered(lambda: AVALANCHE.odds(kit.Rules(), AvalancheQuery()))
    assert not answer.exact
    truth = (3 @ icepool.Die(range(2, 7)) >= 13).probability(True)
    assert near(answer.chances["kill"], truth, answer.samples)


def test_a_kit_games_labels_and_previews_say_so_too():
    world = avalanche_world(foes=30)
    [figure] = world.party()
    [push] = [each for each in AVALANCHE.offers(world, figure.id) if each.label == "Push"]
    assert [each.label[:6] for each in push.slots[0].candidates] == ["about "] * 30
    preview = AVALANCHE.plan(world, push.action).preview()
    assert preview.title.startswith("Escape about ")
    assert preview.lines[-1].startswith("Estimated from")
