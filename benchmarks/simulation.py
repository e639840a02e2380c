"""Games a second on one core in each game's reference scenario, beside something to compare.

uv run python -m benchmarks.simulation [GAME[/SCENARIO] ...] [--seconds N] --against CHECKOUT
uv run --with catanatron==3.2.1 python -m benchmarks.simulation [--by-rote]

The first compares with another checkout of Shamble, and the second with Catanatron's playouts.
With --by-rote the party repeats recorded choices, so the time is the rules' alone.
"""

import os
import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from subprocess import PIPE, Popen
from time import process_time

from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting, play
from shamble.lab.bots import bot_named
from shamble.lab.trials import play_game

# The two take turns this long, so that whatever slows the machine slows both alike.
TURN_SECONDS = 0.1
RECORDED_GAMES = 200
GAMES_A_TURN = 10

# For each first seed that it reads, it plays a turn's games and prints their CPU seconds.
TIMED_TURNS = f"""
import sys, time
from shamble.core import catalogue
from shamble.lab.trials import play_game
from shamble.lab.bots import bot_named

scenario = catalogue.shipped(sys.argv[1])
bot = bot_named(scenario.game, None)
for first in map(int, sys.stdin):
    began = time.process_time()
    for seed in range(first, first + {GAMES_A_TURN}):
        play_game(scenario, bot, str(seed))
    print(time.process_time() - began, flush=True)
"""


class Runner:
    """`play` takes a seed, plays a game, and gives its number of actions."""

    def __init__(self, play):
        self.play, self.seeds = play, count(1)
        self.games = self.actions = self.seconds = 0

    def run(self, seconds):
        began = process_time()
        while process_time() - began < seconds:
            self.actions += self.play(next(self.seeds))
            self.games += 1
        self.seconds += process_time() - began

    def warm_up(self, seconds):
        self.run(seconds)
        self.games = self.actions = self.seconds = 0

    @property
    def rate(self):
        return self.actions / self.seconds


def catan(seed):
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    return len(game.state.actions)


def by_bot(scenario):
    bot = bot_named(scenario.game, None)
    return lambda seed: play_game(scenario, bot, str(seed))[1]


def by_rote(scenario):
    """The bot's games again, with its choices read from a list: what a free bot would give."""
    ruleset = catalogue.game(scenario.game)
    bot = ruleset.info.bots[bot_named(scenario.game, None)]

    def game(seed, choose):
        referee, actions = SeededReferee(str(seed)), 0
        world = ruleset.setup(scenario, referee)
        while not isinstance(turn := ruleset.turn(world), Over):
            if isinstance(turn, Waiting):
                actions += not play(ruleset, world, choose(world, turn.figures[0]), referee).free
            else:
                actions += ruleset.advance(world, referee)
        return actions

    def record(seed):
        choices = []
        game(seed, lambda *position: choices.append(bot(*position)) or choices[-1])
        return choices

    def replay(seed):
        choices = iter(records[seed % len(records)])
        return game(seed % len(records), lambda *_: next(choices))

    records = [record(seed) for seed in range(RECORDED_GAMES)]
    return replay


def race(name, seconds, played):
    ours, peer = Runner(played(catalogue.shipped(name))), Runner(catan)
    ours.warm_up(seconds / 2)
    peer.warm_up(TURN_SECONDS)
    while ours.seconds < seconds:
        ours.run(TURN_SECONDS)
        peer.run(TURN_SECONDS)
    print(
        f"{name}: {ours.rate:,.0f} actions a second, {ours.rate / peer.rate:.1f} times "
        f"Catanatron's {peer.rate:,.0f}; {ours.games / ours.seconds:,.0f} games a second"
    )


def compare(name, seconds, checkout):
    """Both checkouts play the same seeds, turn about. The first third only fills their caches."""
    with ExitStack() as stack:
        command, workers, turns = [sys.executable, "-c", TIMED_TURNS, name], [], []
        for each in (Path(__file__).parents[1], checkout):
            environment = os.environ | {"PYTHONPATH": str(each / "src")}
            worker = Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=environment)
            workers.append(stack.enter_context(worker))
        while sum(ours for ours, _ in turns) < 1.5 * seconds:
            turns.append([timed_turn(worker, len(turns) * GAMES_A_TURN) for worker in workers])
    warm = turns[len(turns) // 3 :]
    ours, theirs = (len(warm) * GAMES_A_TURN / sum(times) for times in zip(*warm, strict=True))
    print(f"{name}: {ours:,.0f} games a second, {ours / theirs:.2f} of the other's {theirs:,.0f}")


def timed_turn(worker, first_seed):
    print(first_seed, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME[/SCENARIO]", help="by default, all games")
    parser.add_argument("--seconds", type=float, default=6, help="of CPU time for each")
    parser.add_argument("--by-rote", action="store_true", help="leave out the party's thinking")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="another copy of Shamble")
    arguments = parser.parse_args()
    if arguments.against and not (arguments.against / "src" / "shamble").is_dir():
        parser.error(f"{arguments.against} is not a checkout of Shamble")
    if arguments.against and arguments.by_rote:
        parser.error("--by-rote compares only with Catanatron")
    played = by_rote if arguments.by_rote else by_bot
    for name in arguments.names or catalogue.games():
        scenario = name if "/" in name else f"{name}/reference"
        if arguments.against:
            compare(scenario, arguments.seconds, arguments.against)
        else:
            race(scenario, arguments.seconds, played)


if __name__ == "__main__":
    main()
