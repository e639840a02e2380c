"""The server's peak memory while it exports, imports and shows a long game of 1,000 zombies.

One round of czft is really played, by six figures, and its revisions are then stored over and over.
The longer game has 1,000 rounds, the most that a scenario can ask for. Each job has a new server,
whose resident memory is read every 5 ms. Meanwhile a move is made at another table ten times a
second, and the slowest is given.

    uv run python -m benchmarks.exports [ROUNDS ...]
"""

import json
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from time import perf_counter, sleep
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from msgspec.structs import replace

from benchmarks.common import cpu_seconds
from benchmarks.growth import field
from shamble.core import catalogue
from shamble.core.limits import MB, MOST_FOES, MOST_PLAYERS, MOST_ROUNDS
from shamble.table.commands import Proceed
from shamble.table.packing import pack
from shamble.table.records import RevisionCount
from shamble.table.store import PendingRevisions, Store
from shamble.table.table import Table
from tests.serving import Server
from tests.web.visiting import Player

SIDE = 200


def long_game(store, rounds):
    scenario = catalogue.scenario_from(
        {
            "game": "czft",
            "title": "Field",
            "start": [SIDE // 2, 0, MOST_PLAYERS, 2],
            "goal": {"kind": "defeat", "text": "Clear the field"},
            "party": msgspec.to_builtins(catalogue.shipped("czft/reference").party),
            "bands": [{"area": [0, SIDE // 2, SIDE, SIDE // 2], "count": MOST_FOES}],
            "map": {"size": [SIDE, SIDE]},
        }
    )
    table = Table.start(store, scenario, seed="long", bots=frozenset(range(MOST_PLAYERS)))
    first = table.view.round
    while table.view.round == first:
        table.advance() if table.due() else table.execute(Proceed(table.revision))
    played = list(store.packed(table.id, "revisions", 1, table.revision + 1))
    entries, number = store.log(table.id)[1:], table.revision
    for _ in range(rounds - 1):
        pages = PendingRevisions(table.id, status=table.view.round, dice=pack(table.dice))
        for entry, (_, *rest) in zip(entries, played, strict=True):
            number += 1
            renumbered = pack(replace(entry, count=RevisionCount(number, number)))
            pages.rows.append((table.id, number, number, None, renumbered, *rest))
        store.append(pages)
    return table.id, number


def write_first_version(store, table, last, file):
    """The game as the first version of the format had it, in one JSON document."""
    facts = store.header(table), store.participants(table), store.scenario_versions(table)
    opening = b'{"version":1,"game":{"header":%b,"company":%b,"editions":%b,"revisions":['
    with (
        ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("game.json", "w", force_zip64=True) as text,
    ):
        text.write(opening % tuple(map(msgspec.json.encode, facts)))
        for number in range(last + 1):
            stored = store.revision(table, number)
            listed = {"chapter": stored.entry, "snapshot": stored.snapshot, "step": stored.step}
            text.write(b"," * bool(number) + msgspec.json.encode(listed))
        text.write(b"]}}")


def request(server, method, path, body=None):
    connection = HTTPConnection("127.0.0.1", server.port, blocksize=2**20)
    headers = {"Authorization": f"Bearer {server.key}", "Connection": "close"}
    connection.request(method, path, body, headers)
    response = connection.getresponse()
    assert response.status < 300, response.read()
    return response


def download(server, path, file):
    with request(server, "GET", path) as response, file.open("wb") as saved:
        shutil.copyfileobj(response, saved)


def upload(server, file):
    with file.open("rb") as body, request(server, "POST", "/api/imports", body) as response:
        return json.load(response)["id"]


def visit(server, table):
    with Player(server, table):
        pass


def measured(folder, neighbour, job):
    """Megabytes at the peak, seconds of the server's CPU, and the neighbour's longest wait."""
    with (
        Server(folder) as server,
        Player(server, neighbour) as player,
        ThreadPoolExecutor() as pool,
    ):
        [process], peak = server.processes(), 0
        began = cpu_seconds(process)
        working = pool.submit(job, server)

        def longest_move():
            waits = [0.0]
            while not working.done():
                asked, figure = perf_counter(), player.update["waiting"][0]
                rename = {"figure": figure, "verb": "rename", "text": f"Ada {asked:.3f}"}
                assert player.send("act", action=rename) is None
                waits.append(perf_counter() - asked)
                sleep(0.1)
            return max(waits)

        moving = pool.submit(longest_move)
        while not working.done():
            peak = max(peak, process.memory_info().rss)
            sleep(0.005)
        working.result()
        return peak / MB, cpu_seconds(process) - began, moving.result()


def report(rounds, work):
    folder, new, old, other = (work / name for name in ("data", "new", "old", "other"))
    with closing(Store(folder)) as store:
        table, moves = long_game(store, rounds)
        write_first_version(store, table, moves, old)
        neighbour = Table.start(store, field(40, 10)).id
    api = f"/api/tables/{table}"
    jobs = {
        "nothing": lambda _: sleep(1),
        "export": lambda server: download(server, f"{api}/export", new),
        "import": lambda server: upload(server, new),
        "import of version 1": lambda server: upload(server, old),
        "open": lambda server: visit(server, table),
        "timeline": lambda server: download(server, f"{api}/timeline", other),
        "battle report": lambda server: download(server, f"{api}/report", other),
        "delete": lambda server: request(server, "DELETE", api).close(),
    }
    for name, job in jobs.items():
        peak, seconds, wait = measured(folder, neighbour, job)
        print(f"| {moves:,} | {name} | {peak:.0f} | {seconds:.1f} | {wait:.2f} |", flush=True)
    return f"{moves:,} moves export to {new.stat().st_size / MB:.0f} MB."


def main():
    print(
        "| moves | job | peak MB | CPU s | slowest move nearby, s |", "|" + " --- |" * 5, sep="\n"
    )
    sizes = []
    for rounds in map(int, sys.argv[1:] or (72, MOST_ROUNDS)):
        with tempfile.TemporaryDirectory() as work:
            sizes.append(report(rounds, Path(work)))
    print("", *sizes, sep="\n")


if __name__ == "__main__":
    main()
