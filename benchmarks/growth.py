"""Time and memory at ten times the figures, the map's area, the game's length and the saves.

Times are this process's CPU. Memory is the most that Python had taken for the job at one moment.

    uv run python -m benchmarks.growth
"""

import tempfile
import tracemalloc
from contextlib import closing
from pathlib import Path
from time import process_time

import msgspec

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.pictures import Pictures
from shamble.table import archive, history
from shamble.table.commands import Act, Default
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.table.updates import UpdateBuilder

REPEATS = 3


def field(side, foes):
    """Open ground, with the party at one edge and the zombies, who all see it, over the rest."""
    reference = catalogue.shipped("z3e/reference")
    return catalogue.scenario_from(
        {
            "game": "z3e",
            "title": "Field",
            "start": [side // 2, 0, 4, 1],
            "goal": {"kind": "defeat", "text": "Clear the field"},
            "party": msgspec.to_builtins(reference.party),
            "bands": [{"area": [0, side // 2, side, side // 2], "count": foes}],
            "map": {"size": [side, side]},
        }
    )


def publish(table, entries):
    return msgspec.json.encode(UpdateBuilder(table).update(table.participants.chair, entries))


def move(table, verb="wait", **fields):
    action = Action(table.waiting()[0], verb, **fields)
    return publish(table, table.execute(Act(table.revision, action)))


def rename(table):
    """A move that can be made for ever."""
    return move(table, "rename", text=f"Ada {table.revision}")


def play_round(table):
    """Everyone waits, and the horde takes its turn."""
    now = table.view.round
    while table.view.round == now and not table.over():
        if table.due():
            publish(table, [table.advance()])
        elif table.snapshot.pause:
            table.execute(Default(table.revision))
        else:
            move(table)


def reopen(table):
    opened = Table(table.store, table.id)
    return msgspec.json.encode(UpdateBuilder(opened).welcome(opened.participants.chair))


def playing(table):
    return {
        "open": lambda: reopen(table),
        "a move": lambda: rename(table),
        "a round": lambda: play_round(table),
    }


def figures(store, _, scale):
    return playing(Table.start(store, field(60, 100 * scale), seed="growth"))


def area(store, _, scale):
    side = round(40 * scale**0.5)
    # Each is a new map, as no two are the same size.
    maps = iter(range(side + 1, side + 100))
    jobs = playing(Table.start(store, field(side, 40), seed="growth"))
    return {"a new game": lambda: Table.start(store, field(next(maps), 40))} | jobs


def length(store, folder, scale):
    table = Table.start(store, field(40, 40), seed="growth")
    for _ in range(300 * scale):
        rename(table)
    return {
        "open": lambda: reopen(table),
        "a move": lambda: rename(table),
        "a frame of the replay": lambda: history.frame(table, table.participants.chair, 100),
        "export": lambda: sum(map(len, archive.export(store, table.id, Pictures(folder)))),
    }


def saves(store, _, scale):
    scenario = field(40, 40)
    for _ in range(100 * scale):
        table = Table.start(store, scenario, seed="growth")
    return {"the list": store.saved} | playing(table)


def cost(job):
    """The least of a few times in milliseconds, and megabytes."""
    times = []
    for _ in range(REPEATS):
        began = process_time()
        job()
        times.append(process_time() - began)
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return 1000 * min(times), peak / 10**6


def costs(prepare, scale):
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        return {name: cost(job) for name, job in prepare(store, Path(folder), scale).items()}


def main():
    print("| ten times the | job | ms | growth | MB | growth |", "|" + " --- |" * 6, sep="\n")
    for label, prepare in {
        "100 zombies": figures,
        "1,600 hexes": area,
        "300 moves": length,
        "100 saves": saves,
    }.items():
        usual, large = costs(prepare, 1), costs(prepare, 10)
        for job in usual:
            pairs = zip(usual[job], large[job], strict=True)
            cells = " | ".join(f"{a:.2f} to {b:.2f} | {b / a:.1f}" for a, b in pairs)
            print(f"| {label} | {job} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
