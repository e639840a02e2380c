"""Every game plays on under any inventions, obeys them, and gives odds that follow them."""

from math import sqrt
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.inventions.model import Trigger
from shamble.core.inventions.sentences import sentence
from shamble.core.inventions.shelf import shelf_for
from shamble.core.odds import answered
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting
from tests.conformance.inventing import random_inventions
from tests.conformance.test_every_game import copy_of, on_show, steps
from tests.conformance.test_odds import DUELS

SAMPLES = 500


@pytest.fixture(params=catalogue.games())
def ruleset(request):
    return catalogue.game(request.param)


def scenario_of(ruleset, changes, seed="", rounds=8):
    names = [name for name in catalogue.shelf() if name.startswith(f"{ruleset.info.id}/")]
    scenario = catalogue.shipped(Random(seed).choice(names))
    goal = replace(scenario.goal, rounds=scenario.goal.rounds and rounds, deadline=None)
    return catalogue.adjust(replace(scenario, goal=goal, round_limit=rounds), changes)


def games(ruleset, changes, seed, rounds=8):
    """The steps of one scenario, played by each bot and at random."""
    for bot in (*ruleset.info.bots.values(), None):
        yield from steps(ruleset, scenario_of(ruleset, changes, seed, rounds), seed, bot)


@pytest.mark.parametrize("seed", "abcdef")
def test_each_bot_finishes_under_random_inventions_and_a_save_holds_them(ruleset, seed):
    random = Random(f"{ruleset.info.id} {seed}")
    changes, ended = random_inventions(ruleset.info.rules(), random), 0
    for world, turn in games(ruleset, changes, seed):
        ended += isinstance(turn, Over)
        assert not world.firings
        if isinstance(turn, Waiting) and random.random() < 0.05:
            assert on_show(ruleset, world) == on_show(ruleset, copy_of(ruleset, world))
    assert ended == len(ruleset.info.bots) + 1


def test_the_whole_shelf_can_be_played_at_once(ruleset):
    shelf = shelf_for(ruleset.info.rules())
    changes = {key: value for ready in shelf for key, value in ready.changes.items()}
    *_, (world, turn) = games(ruleset, changes, "shelf")
    assert len(shelf) >= 16
    assert isinstance(turn, Over)
    assert world.state.fired
    assert all(
        sentence(world.rules, rule).startswith("When ") for rule in world.rules.when.values()
    )


@pytest.mark.parametrize("seed", "ab")
def test_nobody_moves_or_attacks_against_a_status(ruleset, seed):
    watch = {"on": "attack", "if": {"by_status": "cursed"}, "then": {"say": "!"}}
    for status, on in (({"cannot_attack": True}, "attack"), ({"move": 0}, "move")):
        changes = {"statuses.cursed": status, "when.watch": watch | {"name": "watch", "on": on}}
        for world, turn in games(ruleset, changes, seed):
            assert not world.state.fired
            for figure in () if isinstance(turn, Over) else world.figures.values():
                figure.hold("cursed", counts=False, until=0)


@pytest.mark.parametrize("on", get_args(Trigger))
def test_each_trigger_fires_or_is_refused(ruleset, on):
    changes = {"when": [{"name": "Watch", "on": on, "then": {"say": "!"}}]}
    if on in ruleset.info.rules().vocabulary.lacks:
        with pytest.raises(InputError, match=f"'{on}' has no meaning in this game, where "):
            scenario_of(ruleset, changes)
    else:
        played = (games(ruleset, changes, seed, rounds=30) for seed in range(12))
        assert any(world.state.fired for each in played for world, _ in each)


@pytest.mark.parametrize("seed", "abc")
@pytest.mark.parametrize("name", DUELS)
def test_odds_under_random_inventions_agree_with_sampled_play(name, seed):
    ruleset, stage = DUELS[name]
    duel, random = stage(), Random(f"{name} {seed}")
    changes = random_inventions(duel.world.rules, random, about_attacks=True)
    scenario = replace(duel.world.scenario, rules=catalogue.amend_rules(duel.world.rules, changes))
    moment = {"round": duel.world.state.round, "time": duel.world.time_of_day()}
    query = conform(duel.flags | moment, ruleset.info.odds_query)
    answer = answered(lambda: ruleset.odds(scenario.rules, query))
    chance = float(answer.chances["kill"])

    saved, referee, kills = msgspec.json.encode(duel.world.state), SeededReferee(seed), 0
    for _ in range(SAMPLES):
        world = ruleset.resume(scenario, msgspec.json.decode(saved, type=ruleset.info.state_type))
        duel.play(ruleset, world, referee)
        kills += duel.target not in ruleset.figures(world)
    doubt = 1 / SAMPLES + (1 / answer.samples if answer.samples else 0)
    assert abs(kills / SAMPLES - chance) <= 4 * sqrt(chance * (1 - chance) * doubt), changes
