"""How often the default bot wins each shipped scenario, as rows of a Markdown table.

uv run python -m benchmarks.win_rates [GAMES]
"""

import os
import sys

from shamble.core import catalogue
from shamble.lab.statistics import proportion
from shamble.lab.trials import Tally, bot_named, simulate

SEED = 2026


def main(games=1000):
    for key in catalogue.shelf():
        scenario = catalogue.shipped(key)
        total, bot = Tally(), bot_named(scenario.game, None)
        for tally in simulate(scenario, bot, games, SEED, os.cpu_count()):
            total.add(tally)
        rate = proportion(total.wins, games)
        print(
            f"| `{key}` | {scenario.players} | {scenario.foes_for(scenario.players)} "
            f"| {rate.value:.0%} ({rate.low:.0%} to {rate.high:.0%}) "
            f"| {total.unfinished / games:.1%} |",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
