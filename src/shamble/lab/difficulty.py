"""Easy, fair and brutal: how many foes each takes, for one scenario, party and set of rules."""

from collections.abc import Iterator, Mapping
from math import exp, log
from typing import Any

from msgspec import Struct

from shamble.core.limits import MOST_FOES
from shamble.core.scenario import Scenario
from shamble.lab.bench import Bench
from shamble.lab.runs import Run
from shamble.lab.settings import changed, playable
from shamble.lab.statistics import Estimate, proportion
from shamble.lab.trials import Tally

TARGETS = {"easy": 0.85, "fair": 0.6, "brutal": 0.25}

_SEED = 1
_GAMES_A_ROUND = 10
_SEARCHING_ROUNDS = 8
_MEASURING_ROUNDS = 12
_GAMES_FOR_LEVELS = len(TARGETS) * _GAMES_A_ROUND * (_SEARCHING_ROUNDS + _MEASURING_ROUNDS)
_OWN_GAMES = 100
# What is supposed before any game is played: the log odds of a win fall by about this much
# when the foes grow by a factor of e.
_USUAL_SLOPE = 4.0
_SLOPES = [_USUAL_SLOPE * 1.3**step for step in range(-6, 7)]


class Level(Struct):
    name: str
    foes: int
    games: int
    win_rate: Estimate
    """Measured with just that many foes, on games that played no part in choosing the number."""


def own_level(scenario: Scenario[Any], bench: Bench) -> Iterator[Level]:
    """Yields ever better measurements of the scenario with its own foes."""
    run, tally = Run(scenario, seed=_SEED, bench=bench), Tally()
    # `levels` comes next, and the progress shown mustn't fall back then.
    run.begin(_OWN_GAMES + _GAMES_FOR_LEVELS)
    foes = scenario.foes_for(scenario.players)
    for [outcome] in run.play([run.trial(scenario)], range(_OWN_GAMES)):
        tally.add(Tally.of(outcome))
        yield Level("own", foes, tally.games, proportion(tally.wins, tally.games))


def levels(scenario: Scenario[Any], bench: Bench) -> Iterator[list[Level]]:
    """Yields ever better measurements of the three levels."""
    run = Run(scenario, seed=_SEED, bench=bench)
    run.begin(_GAMES_FOR_LEVELS)

    def play(foes: list[int], round: int, tallies: Mapping[int, Tally]) -> None:
        trials = [run.trial(changed(scenario, {"foes": each})) for each in foes]
        numbers = range(round * _GAMES_A_ROUND, (round + 1) * _GAMES_A_ROUND)
        for index, outcome in run.play_apart(trials, numbers):
            tallies[foes[index]].add(Tally.of(outcome))

    usual = max(1, scenario.foes_for(scenario.players))
    foes, seen = _playable(scenario, [0.7 * usual, usual, 1.4 * usual]), dict[int, Tally]()
    for round in range(_SEARCHING_ROUNDS):
        play(foes, round, {each: seen.setdefault(each, Tally()) for each in foes})
        if bench.stopped:
            return
        middle, slope = fit(seen)
        wanted = [middle * (1 / rate - 1) ** (1 / slope) for rate in TARGETS.values()]
        foes = _playable(scenario, [min(each, 2 * max(seen)) for each in wanted])
    fresh = {each: Tally() for each in foes}
    for round in range(_SEARCHING_ROUNDS, _SEARCHING_ROUNDS + _MEASURING_ROUNDS):
        play(list(fresh), round, fresh)
        if bench.stopped:
            return
        yield [
            Level(name, n, fresh[n].games, proportion(fresh[n].wins, fresh[n].games))
            for name, n in zip(TARGETS, foes, strict=True)
        ]


def fit(seen: Mapping[int, Tally]) -> tuple[float, float]:
    """The likeliest curve 1 / (1 + (foes / middle) ** slope), as its middle and its slope.

    One curve through all the games places each level far better than its own games could.
    """

    def chances(middle: float, slope: float) -> Iterator[tuple[float, Tally]]:
        for foes, tally in seen.items():
            yield min(max(1 / (1 + (foes / middle) ** slope), 1e-9), 1 - 1e-9), tally

    def middle_for(slope: float) -> float:
        # The likeliest middle is the one that expects just as many wins as there were.
        low, high = log(min(seen) / 3), log(max(seen) * 3)
        for _ in range(16):
            half = (low + high) / 2
            excess = sum(p * each.games - each.wins for p, each in chances(exp(half), slope))
            low, high = (low, half) if excess > 0 else (half, high)
        return exp(low)

    def support(curve: tuple[float, float]) -> float:
        terms = (t.wins * log(p) + (t.games - t.wins) * log(1 - p) for p, t in chances(*curve))
        return sum(terms) - log(curve[1] / _USUAL_SLOPE) ** 2

    return max(((middle_for(slope), slope) for slope in _SLOPES), key=support)


def _playable(scenario: Scenario[Any], wanted: list[float]) -> list[int]:
    """Whole numbers that rise from level to level, as far as the map has room for them."""
    found = [0]
    for each in wanted:
        foes = min(max(round(each), found[-1] + 1), MOST_FOES)
        while not playable(scenario, {"foes": foes}) and foes > 1:
            foes = foes * 9 // 10
        found.append(max(foes, found[-1]))
    return found[1:]
