"""Every game's odds agree with icepool and with play.

A game supplies `tests/GAME/duels.py`, whose `DUELS` are attacks on one fresh target.
"""

from importlib import import_module
from math import sqrt

import msgspec
import pytest

from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.referee import SeededReferee

SAMPLES = 1500
DUELS = {
    f"{game} {name}": (catalogue.game(game), duel)
    for game in catalogue.games()
    for name, duel in import_module(f"tests.{game}.duels").DUELS.items()
}


@pytest.mark.parametrize(("ruleset", "stage"), DUELS.values(), ids=DUELS)
def test_the_odds_of_a_kill_agree_with_icepool_and_with_sampled_play(ruleset, stage):
    duel = stage()
    scenario = duel.world.scenario
    query = conform(duel.flags, ruleset.info.odds_query)
    chance = ruleset.odds(scenario.rules, query).chances["kill"]
    assert chance == duel.kills.probability(True)

    saved, referee, kills = msgspec.json.encode(duel.world.state), SeededReferee("duel"), 0
    for _ in range(SAMPLES):
        world = ruleset.resume(scenario, msgspec.json.decode(saved, type=ruleset.info.state_type))
        duel.play(ruleset, world, referee)
        kills += duel.target not in ruleset.figures(world)
    assert abs(kills - SAMPLES * chance) <= 4 * sqrt(SAMPLES * chance * (1 - chance))
