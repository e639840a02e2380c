"""How the default bot fares in each shipped scenario, as rows of a Markdown table.

uv run python -m benchmarks.win_rates [GAMES [SCENARIO ...]]
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.lab.statistics import proportion
from shamble.lab.trials import game_seed, play_out

SEED = 2026


def play(key, number):
    """The verdict, the party's deaths and the rounds of one game."""
    scenario, seed = catalogue.shipped(key), game_seed(SEED, number)
    ruleset, referee = catalogue.game(scenario.game), SeededReferee(seed)
    world = ruleset.setup(scenario, referee)
    play_out(ruleset, world, "careful", seed, referee)
    return world.state.over, len(world.state.gone("killed", "party")), world.state.round


def row(key, games, pool):
    scenario = catalogue.shipped(key)
    played = pool.map(partial(play, key), range(games), chunksize=10)
    verdicts, deaths, rounds = zip(*played, strict=True)
    results = Counter(each.result for each in verdicts)
    late = sum(each.reason == "Time has run out." for each in verdicts)
    rate = proportion(results["won"], games)
    return (
        f"| `{key}` | {scenario.players} | {rate.value:.0%} ({rate.low:.0%} to {rate.high:.0%}) "
        f"| {(results['lost'] - late) / games:.0%} | {late / games:.0%} "
        f"| {results['unfinished'] / games:.1%} | {mean(deaths):.1f} | {mean(rounds):.0f} |"
    )


def main(games="1000", *keys):
    with ProcessPoolExecutor() as pool:
        for key in keys or catalogue.shelf():
            print(row(key, int(games), pool), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
