"""A game that gives the lab many steps at once must play as it does one step at a time."""

import msgspec
import pytest

from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting, play

NAMES = [
    name for name in catalogue.shelf() if catalogue.game(name.partition("/")[0]).info.advance_many
]
CASES = [(name, {}) for name in NAMES] + [
    (name, {"alternate_figures": True}) for name in NAMES if name.startswith("skirmish/")
]


@pytest.mark.parametrize(("name", "rules"), CASES, ids=str)
def test_the_lab_plays_the_game_that_single_steps_would(name, rules):
    scenario = catalogue.adjust(catalogue.shipped(name), rules)
    ruleset = catalogue.game(scenario.game)

    def played(advance, seed):
        referee, actions = SeededReferee(seed), 0
        world, bot = ruleset.setup(scenario, referee), ruleset.info.bots["careful"]
        while not isinstance(turn := ruleset.turn(world), Over):
            if isinstance(turn, Waiting):
                play(ruleset, world, bot(world, turn.figures[0]), referee)
            else:
                actions += advance(world, referee)
        return actions, msgspec.json.encode(world.state)

    for seed in range(3):
        assert played(ruleset.info.advance_many, seed) == played(ruleset.advance, seed)
