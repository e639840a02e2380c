"""Two workers against one, and each process's memory from 10,000 games to 100,000.

uv run python -m benchmarks.scaling [SCENARIO] [MOST_GAMES]

It needs a quiet machine. psutil comes with Dask.
"""

import sys
from time import perf_counter

import psutil

from shamble import lab

SEED = 2026
TIMED_GAMES = 2000


def timed(scenario, workers):
    """From cold, as `shamble sim` runs: starting the workers counts."""
    began = perf_counter()
    with lab.Bench(workers) as bench:
        result = lab.sim(scenario, games=TIMED_GAMES, seed=SEED, bench=bench)
    return perf_counter() - began, (result.wins, result.actions)


def speed_up(scenario):
    (one, counts), (two, same) = timed(scenario, 1), timed(scenario, 2)
    print(f"{TIMED_GAMES:,} games: {one:.1f} s on one worker, {two:.1f} s on two")
    print(f"Speed-up: {one / two:.2f}; the counts are {'equal' if counts == same else 'UNEQUAL'}")


def memory(scenario, games):
    marks, me = [games // 10, games // 4, games // 2, games], psutil.Process()

    def watch(played, _):
        if marks and played >= marks[0]:
            del marks[0]
            largest = max(child.memory_info().rss for child in me.children())
            print(
                f"After {played:,} games: {largest / 1e6:.0f} MB in the larger worker, "
                f"{me.memory_info().rss / 1e6:.0f} MB in the parent",
                flush=True,
            )

    with lab.Bench(2, progress=watch) as bench:
        lab.sim(scenario, games=games, seed=SEED, bench=bench)


def main(name="z3e/reference", games=100_000):
    scenario = lab.scenario(name)
    print(name)
    speed_up(scenario)
    memory(scenario, int(games))


if __name__ == "__main__":
    main(*sys.argv[1:])
