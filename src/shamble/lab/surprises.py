"""Fresh scenarios that bots have tried and found fair."""

from typing import Any

from shamble.core import catalogue
from shamble.core.scenario import Scenario
from shamble.lab.trials import bot_named, play_game
from shamble.maps.customs import customs_of
from shamble.maps.fairness import made_fair
from shamble.maps.towns import USUAL_SIZE, generated


def surprise(
    game: str,
    seed: int,
    style: str = "",
    size: tuple[int, int] = USUAL_SIZE,
    goal: str = "",
    players: int | None = None,
) -> Scenario[Any]:
    draft = generated(customs_of(game), style, seed, size, goal)
    scenario = catalogue.adjust(catalogue.scenario_from(draft), {}, players)
    bot = bot_named(game, None)
    return made_fair(scenario, lambda trial, dice: play_game(trial, bot, dice))
