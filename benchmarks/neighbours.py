"""Tables that share a server: one beside the turns of 1,000 zombies, and 500 in memory at once.

uv run python -m benchmarks.neighbours
"""

import asyncio
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from threading import Event
from time import perf_counter

from benchmarks.common import fresh_server, spread
from benchmarks.crowd import Party, lay_table
from benchmarks.growth import field
from shamble.core import catalogue
from shamble.table.store import Store
from shamble.table.table import Table
from tests.web.visiting import Player

ZOMBIES = 1000
ROUNDS = 5
OPEN = 500


def horde_turns(server, over):
    """Seconds from the party's last move of each round until the horde's turn has arrived."""
    turns = []
    try:
        with closing(Store(Path(server.data))) as store:
            table = Table.start(store, field(60, ZOMBIES), seed="horde")
        with Player(server, table.id) as player:
            while len(turns) < ROUNDS:
                began, before = perf_counter(), player.update["view"]["round"]
                player.wait()
                if player.update["view"]["round"] != before:
                    turns.append(perf_counter() - began)
    finally:
        over.set()
    return turns


async def beside_a_horde(server):
    party, over = Party(server, *lay_table(server, "z3e/reference"), Random(1)), Event()
    await party.sit()
    horde, waits = asyncio.create_task(asyncio.to_thread(horde_turns, server, over)), []
    while not over.is_set():
        waits.append(await party.move())
        await asyncio.sleep(0.01)
    await party.leave()
    print(f"A turn of {ZOMBIES:,} zombies: {spread(await horde)}")
    print(f"A move at the next table meanwhile: {spread(waits)}")


def megabytes(server):
    return sum(process.memory_info().rss for process in server.processes()) // 10**6


def fill_twice(server):
    """If idle tables stayed in memory, the second 500 would take as much again."""
    games = list(catalogue.games())
    print(f"The server alone: {megabytes(server)} MB")
    for which in ("The first", "After they have left, another"):
        with ExitStack() as players:
            for number in range(OPEN):
                table = server.new_table(f"{games[number % len(games)]}/reference")
                players.enter_context(Player(server, table))
            print(f"{which} {OPEN} open tables: {megabytes(server)} MB")


def main():
    with fresh_server() as server:
        asyncio.run(beside_a_horde(server))
    with fresh_server() as server:
        fill_twice(server)


if __name__ == "__main__":
    main()
