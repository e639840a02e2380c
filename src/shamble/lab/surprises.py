"""Fresh scenarios that bots have tried and found fair."""

from math import inf
from time import monotonic
from typing import Any

from shamble.core import catalogue
from shamble.core.scenario import Scenario
from shamble.lab.bots import bot_named
from shamble.lab.trials import play_game
from shamble.maps.customs import customs_of
from shamble.maps.fairness import made_fair
from shamble.maps.towns import USUAL_SIZE, generated

# Times the opposition that the game's own scenarios have.
_ENOUGH = 2.5


def evened(scenario: Scenario[Any], seconds: float = inf) -> Scenario[Any]:
    """With a fair opposition, as the best bot finds it in no more than about so many seconds."""
    bot = bot_named(scenario.game, None)
    return made_fair(scenario, lambda trial, dice: play_game(trial, bot, dice)[0], seconds)


def surprise(
    game: str,
    seed: int,
    style: str = "",
    size: tuple[int, int] = USUAL_SIZE,
    goal: str = "",
    players: int | None = None,
    seconds: float = inf,
) -> Scenario[Any]:
    """Bots try it for no more than about so many seconds."""
    customs, began = customs_of(game), monotonic()
    for each in [goal] if goal else ["", "reach", "defeat"]:
        draft = generated(customs, style, seed, size, each)
        scenario = catalogue.adjust(catalogue.scenario_from(draft), {}, players)
        fair = evened(scenario, max(seconds / 4, seconds - (monotonic() - began)))
        # Some goals suit a map so ill that no crowd is enough: one doorway is held against any.
        if fair.foes_for(fair.players) <= _ENOUGH * scenario.foes_for(fair.players):
            break
    return fair
