"""Actions a second on one core in each game's reference scenario, beside Catanatron's playouts.

uv run --with catanatron==3.2.1 python -m benchmarks.simulation [GAME[/SCENARIO] ...] [--seconds N]

With --by-rote the party repeats recorded choices, so the time is the rules' alone.
"""

from argparse import ArgumentParser
from itertools import count
from time import process_time

from catanatron import Color, Game, RandomPlayer

from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting, play
from shamble.lab.trials import bot_named, play_game

# The two take turns this long, so that whatever slows the machine slows both alike.
TURN_SECONDS = 0.1
RECORDED_GAMES = 200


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


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME[/SCENARIO]", help="by default, all games")
    parser.add_argument("--seconds", type=float, default=6, help="of CPU time for each")
    parser.add_argument("--by-rote", action="store_true", help="leave out the party's thinking")
    arguments = parser.parse_args()
    played = by_rote if arguments.by_rote else by_bot
    for name in arguments.names or catalogue.games():
        race(name if "/" in name else f"{name}/reference", arguments.seconds, played)


if __name__ == "__main__":
    main()
