"""Whatever players tap, the game has something for them to do next."""

from random import Random

import pytest

from shamble.core import catalogue
from shamble.core.bots import fill_at_random
from shamble.core.ruleset import Waiting
from shamble.core.saves import loaded, saved
from shamble.engine.companion.scenarios import at_real_table
from tests.companion.playing import GAMES, Playing
from tests.conformance.inventing import random_inventions

STEPS = 40
CUT_IT_SHORT = ("end", "reach safety", "try stunt")
LIKELIEST = ("attack", "fire", "shoot", "single", "bowl", "horde")


def play_at_random(game, random):
    """Every offer must be accepted as it is made, and the game is reloaded before each step."""
    ruleset, master = game.ruleset, game.ruleset.info.master
    game.dice.ask = lambda q: random.choice(q.choices).value if q.choices else q.default
    game.run_on()
    game.tool("edit", values={"open_ended": True})
    for _ in range(STEPS):
        game.world = world = loaded(ruleset, game.world.scenario, before := saved(game.world))
        if not isinstance(turn := ruleset.turn(world), Waiting):
            assert ruleset.epilogue(world).roll
            return
        step = game.view.companion
        assert step.text
        assert sum(each.count for each in step.groups) == len(world.zombies())
        offers = [o for o in ruleset.offers(world, random.choice(turn.figures)) if not o.objection]
        assert any(not each.free for each in offers), f"nothing ends {step.title!r}"

        if is_tool := random.random() < 0.15:
            tools = [
                *master.tools(world),
                *master.tools_for(world, random.choice([*world.figures])),
            ]
            offers = [each for each in tools if not each.objection]
        offers = [each for each in offers if each.action.verb not in CUT_IT_SHORT]
        weights = [8 if each.action.verb in LIKELIEST else 1 for each in offers]
        action = fill_at_random(random.choices(offers, weights)[0], random)
        plan = (master if is_tool else ruleset).plan(world, action)
        assert not plan.objections, action
        assert bytes(saved(world)) == bytes(before), f"planning {action} changed the game"
        if is_tool:
            plan.resolve(game.dice)
        else:
            ruleset.apply(world, action, plan, game.dice)
        game.run_on()


@pytest.mark.parametrize("invented", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_random_play_never_gets_stuck(name, invented):
    random = Random(f"{name} {invented}")
    rules = random_inventions(catalogue.game(name).info.rules(), random, 3) if invented else {}
    game = Playing(name, 8, ("Ace", "", "Cy"), rules)
    play_at_random(game, random)
    assert game.world.state.round > 1


@pytest.mark.parametrize("name", GAMES[:4])
def test_a_scenario_that_was_written_for_a_map_never_gets_stuck(name):
    game = Playing(at_real_table(catalogue.shipped(f"{name}/reference")))
    play_at_random(game, Random(name))
    assert game.world.state.round > 1
