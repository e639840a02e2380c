"""Actions a second on one core in each game's reference scenario, beside Catanatron's playouts.

uv run --with catanatron==3.2.1 python -m benchmarks.simulation [GAME[/SCENARIO] ...] [--seconds N]
"""

from argparse import ArgumentParser
from itertools import count
from time import process_time

from catanatron import Color, Game, RandomPlayer

from shamble.core import catalogue
from shamble.lab.trials import bot_named, play_game

# The two take turns this long, so that whatever slows the machine slows both alike.
TURN_SECONDS = 0.1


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
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    return len(game.state.actions)


def race(name, seconds):
    scenario = catalogue.shipped(name)
    bot = bot_named(scenario.game, None)
    ours, peer = Runner(lambda seed: play_game(scenario, bot, str(seed))[1]), Runner(catan)
    ours.warm_up(seconds / 2)
    peer.warm_up(TURN_SECONDS)
    while ours.seconds < seconds:
        ours.run(TURN_SECONDS)
        peer.run(TURN_SECONDS)
    print(
        f"{name}: {ours.rate:,.0f} actions a second, {ours.rate / peer.rate:.1f} times "
        f"Catanatron's {peer.rate:,.0f}; {ours.games / ours.seconds:,.0f} games a second"
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME[/SCENARIO]", help="by default, all games")
    parser.add_argument("--seconds", type=float, default=6, help="of CPU time for each")
    arguments = parser.parse_args()
    for name in arguments.names or catalogue.games():
        race(name if "/" in name else f"{name}/reference", arguments.seconds)


if __name__ == "__main__":
    main()
