"""Two workers against one, and each process's memory over a long run.

uv run python -m benchmarks.scaling [SCENARIO] [MOST_GAMES] [--bot B] [--players N]

The timing needs a quiet machine. `--timed GAMES` sets its length, and 0 leaves it out. `--workers`
is for the long run. psutil comes with Dask.
"""

import argparse
from contextlib import closing
from functools import partial
from time import perf_counter

import psutil

from shamble import lab
from shamble.lab.workers import ProcessPool

SEED = 2026


def timed(sim, games, workers):
    """From cold, as `shamble sim` runs: starting the workers counts."""
    began = perf_counter()
    with lab.Bench(workers) as bench:
        result = sim(games=games, bench=bench)
    return perf_counter() - began, (result.wins, result.actions)


def speed_up(sim, games):
    (one, counts), (two, same) = timed(sim, games, 1), timed(sim, games, 2)
    print(f"{games:,} games: {one:.1f} s on one worker, {two:.1f} s on two")
    print(f"Speed-up: {one / two:.2f}; the counts are {'equal' if counts == same else 'UNEQUAL'}")


def memory(sim, games, workers):
    marks, me = [games // 10, games // 4, games // 2, games], psutil.Process()

    def watch(played, _):
        if marks and played >= marks[0]:
            del marks[0]
            largest = max(child.memory_info().rss for child in me.children())
            print(
                f"After {played:,} games: {largest / 1e6:.0f} MB in the largest worker, "
                f"{me.memory_info().rss / 1e6:.0f} MB in the parent",
                flush=True,
            )

    with closing(ProcessPool(workers)) as pool, lab.Bench(pool, progress=watch) as bench:
        sim(games=games, bench=bench)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="z3e/reference")
    parser.add_argument("games", nargs="?", type=int, default=100_000)
    parser.add_argument("--bot")
    parser.add_argument("--players", type=int)
    parser.add_argument("--timed", type=int, default=2000)
    parser.add_argument("--workers", type=int, default=2)
    asked = parser.parse_args()
    scenario = lab.scenario(asked.scenario, {"players": asked.players})
    sim = partial(lab.sim, scenario, seed=SEED, bot=asked.bot)
    print(asked.scenario)
    if asked.timed:
        speed_up(sim, asked.timed)
    memory(sim, asked.games, asked.workers)


if __name__ == "__main__":
    main()
