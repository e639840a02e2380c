"""Kills a server at random moments of play, and looks at what each death has left on the disk.

uv run python -m benchmarks.kills [KILLS]
"""

import asyncio
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.crowd import Party, lay_table, lost
from shamble.core import catalogue
from shamble.core.saves import saved
from shamble.table.steps import run
from shamble.table.store import FILE_NAME, Store
from shamble.table.table import Table
from tests.serving import Server

LONGEST_LIFE = 0.1


async def play_until_killed(server, parties, seconds):
    playing = asyncio.Event()

    async def play(party):
        while True:
            await party.move()
            playing.set()

    for party in parties:
        await party.sit()
    games = [asyncio.create_task(play(party)) for party in parties]
    await asyncio.wait_for(playing.wait(), 30)
    await asyncio.sleep(seconds)
    assert not any(game.done() and game.exception() for game in games), "play had stopped"
    server.kill()
    # Confirmations that were already on their way still count.
    await asyncio.gather(*games, return_exceptions=True)
    for party in parties:
        await party.leave()


def is_whole(table):
    """The last step, run again from the revision before, gives just the state that is stored."""
    store, log = table.store, table.store.log(table.id)
    step = store.revision(table.id).step
    again = step and run(table, step, table.snapshot_at(step.base)).snapshot.state
    return (
        [entry.count.revision for entry in log] == list(range(table.revision + 1))
        and table.dice.throw == table.count.open
        and (not step or bytes(again) == bytes(saved(table.world)))
    )


def inspect(folder, parties):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        damaged = db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]
    with closing(Store(folder)) as store:
        torn = sum(not is_whole(Table(store, party.table)) for party in parties)
        return {"lost": lost(store, parties), "half_applied": torn, "damaged": damaged}


def kill_again_and_again(folder, kills):
    """Two tables of each game play on through every death.

    Gives the tally so far after each.
    """
    random, tally = Random(1), Counter()
    with Server(folder) as server:
        games = [*catalogue.games()] * 2
        random.shuffle(games)
        tables = [lay_table(server, f"{game}/reference", foes=12) for game in games]
        parties = [Party(server, *table, random) for table in tables]
        for _ in range(kills):
            asyncio.run(play_until_killed(server, parties, random.uniform(0, LONGEST_LIFE)))
            # The server must be the one to recover the file, as it would be in life.
            server.start()
            tally.update(inspect(folder, parties), kills=1)
            yield {**tally, "acknowledged": sum(len(party.acknowledged) for party in parties)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for tally in kill_again_and_again(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 200):
            print(tally, flush=True)
