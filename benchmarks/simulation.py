"""Actions a second on one core in each game's reference scenario, beside Catanatron's playouts.

uv run --with catanatron==3.2.1 python -m benchmarks.simulation
"""

from itertools import count
from time import process_time

from catanatron import Color, Game, RandomPlayer

from shamble.core import catalogue
from shamble.lab.trials import bot_named, play_game

WARM_UP_SECONDS = 3
SECONDS = 8


def rate(play):
    """`play` takes a seed, plays a game, and gives its number of actions."""
    seeds = count(1)
    for seconds in (WARM_UP_SECONDS, SECONDS):
        actions, began = 0, process_time()
        while process_time() - began < seconds:
            actions += play(next(seeds))
    return actions / (process_time() - began)


def catan(seed):
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    return len(game.state.actions)


def main():
    peer = rate(catan)
    print(f"Catanatron: {peer:,.0f} actions a second")
    for game in catalogue.games():
        scenario, bot = catalogue.shipped(f"{game}/reference"), bot_named(game, None)
        ours = rate(lambda seed, s=scenario, b=bot: play_game(s, b, str(seed))[1])
        print(f"{game}: {ours:,.0f} actions a second, {ours / peer:.1f} times Catanatron's")


if __name__ == "__main__":
    main()
