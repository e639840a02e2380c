"""Tanks' own rules, with the odds worked out by hand."""

from fractions import Fraction

import pytest

from shamble import lab
from shamble.core import catalogue
from shamble.core.actions import FOE
from shamble.core.errors import IllegalMoveError
from shamble.core.referee import SeededReferee
from shamble.kit import Action
from shamble.lab.trials import play_out
from tests.kit.registering import EXAMPLES, example_registered, example_scenarios
from tests.kit.snowballs import Match, foes


@pytest.fixture(autouse=True)
def tanks():
    with example_registered("tanks") as game:
        yield game


def fire(match, *faces):
    [target], dice = match.world.zombies(), iter(faces)
    match.roll = lambda *_: next(dice)
    match.act(Action(match.player.id, "fire", "solid shot", (target.id,)))
    assert next(dice, None) is None
    return match.log[-1].partition(", ")[2]


def test_it_is_at_most_250_lines():
    files = (EXAMPLES / "tanks" / "tanks").rglob("*.py")
    assert sum(len(file.read_text("utf-8").splitlines()) for file in files) <= 250


@pytest.mark.parametrize(
    ("query", "hits", "pierces", "brews_up"),
    [
        ({"weapon": "solid shot"}, 4, 4, 1),
        ({"weapon": "solid shot", "range": 13}, 3, 4, 1),
        ({"weapon": "solid shot", "cover": True}, 2, 4, 1),
        ({"weapon": "solid shot", "cover": True, "moved": True, "range": 20}, 1, 4, 1),
        ({"weapon": "solid shot", "target": "heavy tank"}, 4, 3, 0),
        ({"weapon": "high explosive", "target": "scout car", "cover": True}, 4, 4, 1),
    ],
)
def test_the_odds_count_range_moving_cover_and_armour(query, hits, pierces, brews_up):
    """Each number is of faces, out of six."""
    assert lab.odds("tanks", **query).chances == {
        "hit": Fraction(hits, 6),
        "damage": Fraction(hits * pierces, 36),
        "kill": Fraction(hits * brews_up, 36),
    }


@pytest.mark.parametrize(
    ("wounds", "faces", "result"),
    [
        (0, [2], "and misses."),
        (0, [3, 2], "but the shell glances off."),
        (0, [3, 5], "and holes it."),
        (0, [3, 6], "and knocks it out!"),
        (1, [3, 3], "and knocks it out!"),
    ],
)
def test_a_shot_must_hit_and_then_pierce(wounds, faces, result):
    match = Match("tanks", **foes((10, 4)))
    [target] = match.world.zombies()
    target.wounds = wounds
    assert fire(match, *faces) == result
    assert (target.id in match.world.figures) == ("knocks" not in result)


def test_a_tank_that_has_moved_hits_on_one_more():
    match = Match("tanks", **foes((10, 4)))
    match.act(match.move(match.player, 4, 4.5))
    assert fire(match, 3) == "and misses."


def test_the_gms_modifier_counts_for_a_player_and_for_an_enemy_moved_by_hand():
    match = Match("tanks", **foes((10, 4)))
    [enemy], dice = match.world.zombies(), iter([2, 1, 5])
    match.roll = lambda *_: next(dice)
    match.act(Action(match.player.id, "fire", "solid shot", (enemy.id,), modifier=1))
    match.rule(Action(enemy.id, f"{FOE}attack", figures=(match.player.id,), modifier=-3))
    assert [line.split(", ")[1] for line in match.log] == [
        "but the shell glances off.",
        "and misses.",
    ]


def test_nothing_can_be_fired_at_past_the_guns_range():
    with pytest.raises(IllegalMoveError, match="reaches only 5 inches"):
        fire(Match("tanks", rules={"reach": 5}, **foes((10, 4))))


def test_an_enemy_fires_from_range_with_the_shell_that_suits():
    fence = {"walls": [{"line": [[4, 0], [4, 10]], "kind": "fence"}]}
    match = Match("tanks", features=fence, rules={"armour": 1}, **foes((20, 4, "heavy tank")))
    match.wait()
    assert match.log[1].startswith("Heavy tank fires high explosive at Badger, ")


@pytest.mark.parametrize("name", example_scenarios("tanks"))
def test_the_bot_wins_some_and_loses_some(tanks, name):
    results = []
    for dice in map(SeededReferee, range(40)):
        world = tanks.setup(catalogue.shipped(name), dice)
        results.append(play_out(tanks, world, "careful", "", dice)[0])
    assert 10 <= results.count("won") <= 32
    assert "unfinished" not in results
