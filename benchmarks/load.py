"""50 tables of four players on a real server: flat out, and then paced. Then the server is killed.

Only players' moves are counted. The foes' turns, and new games after old ones end, come on top.

    uv run python -m benchmarks.load [--json] [--game western]
"""

import argparse
import asyncio
import gc
import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from benchmarks.common import cpu_seconds
from benchmarks.crowd import Party, lay_table, lost
from shamble.table.store import Store
from tests.serving import Server

# The clients share the server's cores, so they are made as light as they can be.
if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

TABLES = 50
MOST_MOVES = 10_000
SECONDS = 10
PACE = TABLES
"""Moves a second, which is one at each table."""
TIMEOUT_SECONDS = 50


async def flat_out(parties):
    """Gives how many moves were made, and in how many seconds."""
    began = perf_counter()

    async def play(party):
        moves = 0
        while moves < MOST_MOVES // len(parties) and perf_counter() < began + SECONDS:
            await party.move()
            moves += 1
        return moves

    return sum(await asyncio.gather(*map(play, parties))), perf_counter() - began


async def paced(parties):
    """Each move's wait, in seconds. The tables take it in turn, on a fixed schedule."""
    began, waits = perf_counter(), []

    async def play(place, party):
        for number in range(place, PACE * SECONDS, len(parties)):
            await asyncio.sleep(began + number / PACE - perf_counter())
            waits.append(await party.move())
            if perf_counter() > began + SECONDS:
                break

    await asyncio.gather(*(play(*each) for each in enumerate(parties)))
    return waits


async def measure(server, parties):
    for party in parties:
        await party.sit()
    # A pause to collect this process's garbage would be counted against the server.
    gc.disable()
    idle, welcomes = cpu_seconds(*server.processes()), sum(party.bytes for party in parties)
    moves, seconds = await flat_out(parties)
    cpu = cpu_seconds(*server.processes()) - idle
    sent = sum(party.bytes for party in parties) - welcomes
    waits = await paced(parties)
    server.kill()
    await asyncio.gather(*(party.leave() for party in parties))
    return {
        "moves_per_s": round(moves / seconds),
        "p99_ms": round(1000 * quantiles(waits, n=100, method="inclusive")[-1], 1),
        "median_ms": round(1000 * median(waits), 1),
        "paced_moves_per_s": round(len(waits) / SECONDS),
        "server_cpu_ms_a_move": round(1000 * cpu / moves, 2),
        "kb_a_move": round(sent / moves / 1000, 1),
        "moves": moves + len(waits),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--game", default="z3e")
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        with Server(folder) as server:
            tables = [lay_table(server, f"{flags.game}/reference") for _ in range(TABLES)]
            parties = [Party(server, *table, Random(seed)) for seed, table in enumerate(tables)]
            figures = run(asyncio.wait_for(measure(server, parties), TIMEOUT_SECONDS))
        with closing(Store(Path(folder))) as store:
            figures["lost"] = lost(store, parties)
    lines = (f"{name}: {value}" for name, value in figures.items())
    print(json.dumps(figures) if flags.json else "\n".join(lines))


if __name__ == "__main__":
    main()
