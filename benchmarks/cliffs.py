"""Looks for one more foe that changes a win rate by ten points, in hordes of twenty or more.

uv run python -m benchmarks.cliffs [GAMES [SCENARIO ...]]

It strides upward until the party has almost stopped winning, and halves every stride across which
the win rate changes by that much. The steepest single steps are then played on fresh seeds, and
five times as often, since luck alone makes some of them look steep.
"""

import sys
from functools import cache
from itertools import pairwise

from shamble import lab
from shamble.core import catalogue

SEED = 2026
SMALLEST, LARGEST, STRIDE = 20, 100, 8
CLIFF = 0.1
MOST_REPLAYED = 2


def steep_steps(rate, low, high):
    """Each number of foes from which one more seems to make a cliff."""
    if abs(rate(low) - rate(high)) < CLIFF:
        return []
    if high == low + 1:
        return [low]
    middle = (low + high) // 2
    return steep_steps(rate, low, middle) + steep_steps(rate, middle, high)


def row(key, games, bench):
    @cache
    def rate(foes):
        scenario = lab.scenario(key, {"foes": foes})
        return lab.sim(scenario, games=games, seed=SEED, bench=bench).win_rate.value

    sizes = [SMALLEST]
    while sizes[-1] < LARGEST and rate(sizes[-1]) >= CLIFF:
        sizes.append(sizes[-1] + STRIDE)
    steps = [foes for ends in pairwise(sizes) for foes in steep_steps(rate, *ends)]
    steps.sort(key=lambda foes: -abs(rate(foes) - rate(foes + 1)))
    replayed = []
    for foes in steps[:MOST_REPLAYED]:
        scenario, more = lab.scenario(key, {"foes": foes}), {"foes": foes + 1}
        change = lab.compare(scenario, more, games=5 * games, seed=SEED + 1, bench=bench).difference
        figures = (f"{100 * each:+.0f}" for each in (change.value, change.low, change.high))
        replayed.append("{} to {}: {} ({} to {})".format(foes, foes + 1, *figures))
    span = " to ".join(f"{rate(foes):.0%} with {foes}" for foes in sorted({sizes[0], sizes[-1]}))
    return f"| `{key}` | {span} | {len(steps)} | {'; '.join(replayed)} |"


def main(games="100", *keys):
    with lab.Bench() as bench:
        for key in keys or catalogue.shelf():
            print(row(key, int(games), bench), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
