"""Nothing that is remembered for speed may go stale."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from shamble.core import catalogue
from shamble.core.memos import by_identity
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting, play
from shamble.lab.trials import play_game


def test_a_new_key_never_gets_the_answer_for_one_that_is_gone():
    total = by_identity(sum)
    assert [total([number, 1]) for number in range(100)] == list(range(1, 101))


def test_an_answer_is_worked_out_once():
    copy, key = by_identity(list), [1]
    assert copy(key) is copy(key)


@pytest.fixture
def threads():
    """They take turns as often as Python allows."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(4) as pool:
        yield pool
    sys.setswitchinterval(usual)


def test_threads_can_share_a_memo_that_is_full(threads):
    length = by_identity(len)
    totals = threads.map(lambda n: sum(length([0] * n) for _ in range(30_000)), range(4))
    assert list(totals) == [0, 30_000, 60_000, 90_000]


@pytest.mark.parametrize("game", catalogue.games())
def test_games_that_share_a_board_go_the_same_in_threads_as_one_by_one(threads, game):
    playing = partial(play_game, catalogue.shipped(f"{game}/outbreak"), "careful")
    assert list(threads.map(playing, "abcd")) == list(map(playing, "abcd"))


def knowledge(world):
    sides = sorted({figure.side for figure in world.living})
    seen = [(world.sight(side), list(world.known_to(side).items())) for side in sides]
    return seen, world.party(), world.trails()


@pytest.mark.parametrize("name", ["z3e/cure", "z3e/outbreak", "western/dawn", "western/outbreak"])
def test_a_world_always_knows_what_a_fresh_one_would(name):
    scenario, referee = catalogue.shipped(name), SeededReferee(1)
    ruleset = catalogue.game(scenario.game)
    world, bot = ruleset.setup(scenario, referee), ruleset.info.bots["careful"]
    while not isinstance(turn := ruleset.turn(world), Over):
        assert knowledge(world) == knowledge(type(world)(world.game, scenario, world.state))
        if isinstance(turn, Waiting):
            play(ruleset, world, bot(world, turn.figures[0]), referee)
        else:
            ruleset.advance(world, referee)
