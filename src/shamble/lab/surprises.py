"""Scenarios on generated and imported maps that bots have tried and found fair."""

from collections.abc import Iterable
from itertools import chain
from math import inf
from time import monotonic
from typing import Any

from shamble.core import catalogue
from shamble.core.scenario import Scenario
from shamble.lab.bots import bot_named
from shamble.lab.trials import play_game
from shamble.maps.drafts import draft_of
from shamble.maps.fairness import Evened, made_fair
from shamble.maps.scenario_profile import profile_of
from shamble.maps.staging import staged
from shamble.maps.towns import USUAL_SIZE, generated

BRIEFLY = 4
"""The seconds of trying that someone at a page is kept waiting for."""

# These are multiples of the opposition that the game's own scenarios have.
_ENOUGH = 2.5
_SPARE_GOALS = ("reach", "defeat")


def evened(scenario: Scenario[Any], seconds: float = inf) -> Scenario[Any]:
    """Returns the scenario with as many foes as the best bot finds fair in about `seconds`."""
    return _tried(scenario, seconds).scenario


def surprise(
    game: str,
    seed: int,
    style: str = "",
    size: tuple[int, int] = USUAL_SIZE,
    goal: str = "",
    players: int | None = None,
    seconds: float = inf,
) -> Scenario[Any]:
    """A scenario on a fresh map. Bots try it for no more than about so many seconds."""
    goals = [goal] if goal else ["", *_SPARE_GOALS]
    drafts = (generated(profile_of(game), style, seed, size, each) for each in goals)
    scenarios = (catalogue.adjust(catalogue.scenario_from(each), {}, players) for each in drafts)
    return _first_fair(scenarios, seconds)


def suited(scenario: Scenario[Any], seconds: float = inf) -> Scenario[Any]:
    """Makes a scenario on an imported map fair, and tries other goals if its own can't be."""
    layout, profile = draft_of(scenario)["map"], profile_of(scenario.game)
    goals = [goal for goal in _SPARE_GOALS if goal != scenario.goal.kind]
    drafts = (staged(layout, profile, scenario.title, 0, goal) for goal in goals)
    return _first_fair(chain([scenario], map(catalogue.scenario_from, drafts)), seconds)


def _first_fair(scenarios: Iterable[Scenario[Any]], seconds: float) -> Scenario[Any]:
    """Returns the first scenario with a sensible number of foes, or else the closest contest."""
    began, misfits = monotonic(), []
    for scenario in scenarios:
        tried = _tried(scenario, max(seconds / 4, seconds - (monotonic() - began)))
        foes, usual = (each.foes_for(each.players) for each in (tried.scenario, scenario))
        # Some goals can't be made fair on a map, as when one doorway can be held against any crowd.
        if 0 < tried.won < 1 and foes <= _ENOUGH * usual:
            return tried.scenario
        misfits.append(tried)
    return min(misfits, key=lambda each: abs(each.won - 0.5)).scenario


def _tried(scenario: Scenario[Any], seconds: float) -> Evened:
    bot = bot_named(scenario.game, None)
    return made_fair(scenario, lambda trial, dice: play_game(trial, bot, dice)[0], seconds)
