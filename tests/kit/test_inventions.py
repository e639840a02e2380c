"""Inventions in a game whose attacks go through `World.resolve`. tests/conformance has more."""

import sys
from fractions import Fraction
from typing import Annotated

import pytest

from shamble import kit
from shamble.core import catalogue
from shamble.core.errors import IllegalMoveError, InputError
from shamble.kit import Action
from shamble.lab.explorer import odds
from tests.kit.registering import examples_registered
from tests.kit.snowballs import Match, foes

# Solid shot at a medium tank hits on 3, holes it on 3, and knocks it out at once on a 6.
HIT, HOLE, BREW_UP = Fraction(4, 6), Fraction(3, 6), Fraction(1, 6)
KILL = HIT * BREW_UP


@pytest.fixture(autouse=True)
def examples():
    with examples_registered():
        yield


def when(on="attack", conditions=(), **then):
    return {"when": [{"name": "Mine", "on": on, "if": dict(conditions), "then": then}]}


@pytest.mark.parametrize(
    ("rules", "flags", "kill", "line"),
    [
        (when(to_hit=1), {}, Fraction(5, 6) * BREW_UP, "To hit: Mine +1"),
        (when("attack", {"within": 9}, to_hit=1), {}, KILL, "Hits on 3 or more"),
        (when("attack", {"moved": True}, to_hit=1), {"moved": True}, KILL, "To hit: Mine +1"),
        (when(damage=1), {}, HIT * Fraction(2, 6), "Damage: Mine +1"),
        (when(reroll=True), {}, (1 + 1 - HIT) * KILL, "Mine: a miss is rolled again"),
        (
            when("attack", {"die": 4, "shows": 4}, damage=1),
            {},
            HIT * (Fraction(3, 4) * BREW_UP + Fraction(1, 4) * Fraction(2, 6)),
            "Mine applies if a d4 shows 4 or more",
        ),
        (
            when(attacks=1),
            {},
            KILL + HIT * HOLE * HIT * (HOLE + BREW_UP) + (1 - KILL - HIT * HOLE) * KILL,
            "Mine: 1 more attack",
        ),
        (
            when(attacks=1) | {"kinds.medium tank.wounds": 2},
            {},
            KILL * KILL,
            "Medium tank: it takes 2 kills to put it down",
        ),
        ({"weapons.solid shot.to_hit": -1}, {}, Fraction(3, 6) * BREW_UP, "To hit: solid shot -1"),
        (
            {"statuses.jammed.cannot_attack": True},
            {"status": "jammed"},
            0,
            "It is jammed, and can't attack.",
        ),
        (when("attack", {"target": "friend"}, damage=2), {"target": "friend"}, 2 * KILL, None),
    ],
)
def test_the_odds_follow_an_invention_and_name_it(rules, flags, kill, line):
    answer = odds("tanks", rules, weapon="solid shot", **flags)
    assert answer.exact
    assert answer.chances["kill"] == kill
    assert line is None or line in answer.working


def test_a_trait_that_a_game_declares_itself_counts_once():
    answer = odds("tanks", {"kinds.medium tank.armour": 3}, weapon="solid shot")
    assert answer.chances["kill"] == HIT * Fraction(2, 6)


def test_the_trait_range_is_a_kinds_reach():
    rules = catalogue.amend_rules(
        catalogue.game("tanks").info.rules(), {"kinds.scout car.range": 7}
    )
    assert rules.kinds["scout car"].reach == 7


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        (when("reload", say="!"), "'reload' has no meaning in this game, where nobody reloads"),
        (when("hit", {"manner": "shot"}, say="!"), "where nobody shoots"),
        (when("hit", {"moved": True}, say="!"), "where nobody moves and attacks in one turn"),
        (when(noise=False), "where no attack makes a noise"),
        ({"balls.light.silent": True}, "where no attack makes a noise"),
        ({"kinds.zombie.headshots": False}, "where there are no headshots"),
    ],
)
def test_what_a_design_has_no_meaning_for_is_refused(changes, problem):
    with pytest.raises(InputError, match=problem):
        odds("tenpin", changes, weapon="light")


def loaded(match, *faces):
    rolls = iter(faces)
    match.roll = lambda *_: next(rolls)
    return match


def fire(match, shell="solid shot"):
    return Action(match.player.id, "fire", shell, (match.world.foes()[0].id,))


def test_a_miss_is_rolled_again_and_a_second_attack_takes_the_last_life():
    rules = when(attacks=1, reroll=True) | {"kinds.medium tank.wounds": 2}
    match = loaded(Match("tanks", rules=rules, **foes((10, 4))), 1, 3, 6, 3, 6)
    match.act(fire(match))
    assert match.log == [
        "Mine: the miss is rolled again.",
        "Mine: Badger attacks again.",
        "Badger fires solid shot at Medium tank, and knocks it out!",
    ]
    assert match.world.state.ammunition == 1


@pytest.mark.parametrize("silent", [False, True])
def test_a_silent_shot_is_not_gunfire(silent):
    match = Match("tanks", rules={"shells.solid shot.silent": silent}, **foes((10, 4)))
    match.act(fire(match))
    assert match.world.heard_gunfire() != silent


def test_an_empty_weapon_is_refused_and_the_bot_takes_another():
    match = Match("tanks", rules={"shells.solid shot.ammunition": 1}, **foes((10, 4)))
    loaded(match, 1).act(fire(match))
    match.roll = lambda *_: 1
    match.next_turn()
    game, world, empty = match.game, match.world, "The solid shot is out of ammunition."
    shots = (each for each in game.offers(world, 1) if each.action.verb == "fire")
    assert [each.objection for each in shots] == [empty, ""]
    assert game.plan(world, fire(match)).objections == [empty]
    match.player.moved = True
    assert game.info.bots["careful"](world, 1) == fire(match, "high explosive")


def test_a_status_shortens_a_move_or_forbids_it(start):
    rules = {"statuses": {"slow": {"move": 1}, "stuck": {"move": 0}}}
    match = start(rules=rules, **foes((20, 4)))
    match.player.hold("slow", counts=False, until=0)
    assert not match.game.plan(match.world, match.move(match.player, 3.5, 4.5)).objections
    with pytest.raises(IllegalMoveError, match="Too far"):
        match.act(match.move(match.player, 4.5, 4.5))
    match.player.hold("stuck", counts=False, until=0)
    with pytest.raises(IllegalMoveError, match="Ann is slow and stuck, and can't move"):
        match.act(match.move(match.player, 3.5, 4.5))


def test_a_hit_from_a_status_kills_a_foe_and_wounds_a_player_first(start):
    match = start(rules={"statuses.alight.harm": 1}, **foes((20, 4), (22, 8)))
    player, foe = match.player, match.world.foes()[0]
    for figure in (player, foe):
        figure.hold("alight", counts=False, until=0)
    loaded(match, 3, 3, 4, 4, 4).wait()
    assert (player.wounds, foe.id in match.world.figures) == (0, True)
    match.wait()
    assert (player.wounds, foe.id in match.world.figures) == (1, False)
    match.wait()
    assert player.id not in match.world.figures


def test_a_toppled_pin_is_a_kill_with_the_same_ball_and_a_heavy_one_stands():
    rules = when("kill", {"weapon": "heavy"}, say="Down!")
    rules |= {"kinds.brute": {"like": "zombie", "wounds": 2}}
    match = Match("tenpin", rules=rules, **foes((6, 4), (7, 4), (6, 5, "brute")))
    first = match.world.zombies()[0]
    loaded(match, 6, 6).act(Action(match.player.id, "bowl", "heavy", (first.id,)))
    assert match.log == ["Ada bowls. Two down!", "Mine: Down!", "Mine: Down!"]
    assert match.shown() == ["Ada", "Brute"]


def test_a_rule_set_off_out_of_sight_is_told_only_to_the_gm():
    rules = when("attack", {"die": 2, "shows": 1}, to_hit=1, reroll=True, attacks=1, say="Psst")
    wall = {"walls": [{"line": [[8, 0], [8, 10]]}]}
    keys = {"others": [{"side": "friend", "at": [14, 4]}], "fog": True, **foes((20, 4))}
    match = Match("tanks", {"kind": "last", "rounds": 6}, wall, rules=rules, **keys)
    match.wait()
    assert "Mine: Psst" in match.gm_log
    assert not any("Mine" in line for line in match.log)


def test_a_game_that_takes_inventions_is_told_of_what_it_cannot_have():
    tanks = sys.modules["tanks"]

    class Rules(tanks.Rules, frozen=True):
        statuses: Annotated[int, kit.option("Its own", "author")] = 1

    with pytest.raises(TypeError, match="inventions need the name 'statuses'"):
        type("Odd", (tanks.Tanks,), {"rules": Rules})()
    with pytest.raises(TypeError, match=r"needs an odds_query that extends kit\.AttackQuery"):
        type("Odd", (tanks.Tanks,), {"odds_query": kit.Row})()
