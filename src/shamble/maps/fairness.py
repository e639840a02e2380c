"""Sizing an opposition by letting bots play against it."""

from collections.abc import Callable
from math import exp, inf, log
from statistics import fmean
from time import monotonic
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from shamble.core.goals import Result
from shamble.core.limits import MOST_FOES, MOST_PLAYERS
from shamble.core.scenario import Scenario

Trial: TypeAlias = Callable[[Scenario[Any], str], Result]
"""Plays a scenario with a seed."""

_MOST_GAMES = 40


class Evened(NamedTuple):
    scenario: Scenario[Any]
    won: float
    """The share of the later games that were won. Near 0 or 1, no number of foes is fair."""


def made_fair(scenario: Scenario[Any], trial: Trial, seconds: float = inf) -> Evened:
    """The scenario with as many foes as its party beats a little over half of the time.

    This is a staircase: more after a win and fewer after a loss, by steps that shrink at each turn.
    It stops early after so many seconds.
    """
    if not (usual := scenario.foes_for(scenario.players)):
        return Evened(scenario, 1)
    room = min(MOST_FOES, scenario.map.size[0] * scenario.map.size[1] // 5)
    most = log(min(room, 4 * usual))
    level, turns, last, began = min(most, log(usual)), 0, None, monotonic()
    levels, wins = [], []
    for game in range(_MOST_GAMES):
        result = trial(replace(scenario, foes=round(exp(level))), f"fairness {game}")
        won = result == "won"
        turns += last is not None and won != last
        step = max(0.08, 0.4 / (1 + turns / 2))
        level = min(most, max(0, level + (0.9 * step if won else -1.1 * step)))
        levels.append(level)
        wins.append(last := won)
        if monotonic() - began > seconds:
            break
    later = slice(len(levels) // 2, None)
    ratio = exp(fmean(levels[later])) / usual
    sizes = (round(scenario.foes_for(players) * ratio) for players in range(1, MOST_PLAYERS + 1))
    by_party = tuple(max(1, min(foes, room)) for foes in sizes)
    return Evened(replace(scenario, foes=by_party), fmean(wins[later]))
