"""CPU seconds for the foes' turns, and for all else that people wait for, on the hardest maps.

uv run python -m benchmarks.hordes [--games GAME ...] [--maps MAP ...] [--foes N ...] [--people]
uv run python -m benchmarks.hordes --files SCENARIO.toml ...

Each game has a process of its own, so its first round is a cold one. The foes' time is that of all
the automatic steps in a round. Before the last round on an open table, every shut door is opened
and every other is shut. The other figures are each the worst of their kind.
"""

from argparse import ArgumentParser
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from random import Random
from time import process_time

from benchmarks.worst_maps import MAPS, scenario
from shamble.board.tabletop.table import Tabletop
from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.documents import document
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Automatic, Over, play
from shamble.lab.bots import bot_named
from shamble.maps.review import review

ROUNDS = 3
PREVIEWS = 2


class Stopwatch:
    def __init__(self):
        self.times = defaultdict(list)

    def time(self, name, work, *arguments):
        began = process_time()
        result = work(*arguments)
        self.times[name].append(process_time() - began)
        return result

    def __str__(self):
        rounds = (sum(times) for name, times in self.times.items() if isinstance(name, int))
        rest = ((name, max(times)) for name, times in self.times.items() if isinstance(name, str))
        foes = " ".join(f"{seconds:.2f}" for seconds in rounds)
        return ", ".join([f"foes {foes}", *(f"{name} {seconds:.2f}" for name, seconds in rest)])


def preview(ruleset, world, action):
    plan = ruleset.plan(world, action)
    return plan.preview and plan.preview()


def take_a_turn(ruleset, world, figure, referee, watch):
    """What a player's page is sent, a few taps anywhere on an open table, and the bot's move."""
    watch.time("view", ruleset.view, world)
    watch.time("offers", lambda: list(ruleset.offers(world, figure)))
    random, board = Random(f"{figure} {world.state.round}"), world.board
    for _ in range(PREVIEWS if isinstance(board, Tabletop) else 0):
        tap = random.randrange(board.width), random.randrange(board.height)
        watch.time("preview", preview, ruleset, world, Action(figure, "move", path=(tap,)))
    bot = ruleset.info.bots[bot_named(ruleset.info.id, None)]
    watch.time("bot", lambda: play(ruleset, world, bot(world, figure), referee))


def swing_the_doors(world):
    if isinstance(world.board, Tabletop):
        for number, door in enumerate(list(world.state.doors)):
            world.set_door(number, "open" if door.is_shut else "shut")


def measure(tables):
    watch, referee = Stopwatch(), SeededReferee("1")
    ruleset = catalogue.game(tables["game"])
    checked = watch.time("read", catalogue.scenario_from, tables)
    world = watch.time("set up", ruleset.setup, checked, referee)
    state, swung = world.state, False
    while state.round <= ROUNDS and not isinstance(turn := ruleset.turn(world), Over):
        if state.round == ROUNDS and not swung:
            swing_the_doors(world)
            swung = True
        elif isinstance(turn, Automatic):
            watch.time(state.round, ruleset.advance, world, referee)
        else:
            take_a_turn(ruleset, world, turn.figures[0], referee, watch)
    watch.time("review", review, tables)
    return str(watch)


def cases(arguments):
    for path in arguments.files:
        with document(path) as tables:
            yield path.name, tables
    chosen = product(arguments.games, arguments.maps, arguments.foes)
    for game, name, foes in () if arguments.files else chosen:
        yield f"{game}, {name}, {foes:,} foes", scenario(game, name, foes, arguments.people)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=["skirmish", "czft"])
    parser.add_argument("--maps", nargs="+", default=["walls"], choices=MAPS)
    parser.add_argument("--foes", nargs="+", default=[100, 1000], type=int)
    parser.add_argument("--people", action="store_true", help="add the living, on both sides")
    parser.add_argument("--files", nargs="+", default=[], type=Path, help="play these instead")
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for label, tables in cases(parser.parse_args()):
            print(f"{label}: {pool.submit(measure, tables).result()}", flush=True)


if __name__ == "__main__":
    main()
