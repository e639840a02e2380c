"""What ten invented rules cost each game, in simulated games a second and in a preview's time.

uv run python -m benchmarks.inventions [GAME[/SCENARIO] ...] [--seconds N]

The rules come from the shelf. They change how long a game lasts, so actions are compared too.
The aims are over half the speed of a game without them, and a preview in under 20 ms.
"""

from argparse import ArgumentParser
from statistics import median
from time import process_time

from benchmarks.simulation import TURN_SECONDS, Runner, by_bot
from shamble.core import catalogue
from shamble.core.inventions.shelf import shelf_for
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting, play
from shamble.lab.bots import bot_named

RULES = 10
PREVIEWED_GAMES = 5


def with_ten_rules(scenario):
    """The first on the shelf that are only rules and statuses, and so apply to the usual cast."""
    for ready in shelf_for(scenario.rules):
        tables = {key.partition(".")[0] for key in ready.changes}
        if tables <= {"when", "statuses"} and len(scenario.rules.when) < RULES:
            scenario = catalogue.adjust(scenario, ready.changes)
    assert len(scenario.rules.when) == RULES
    return scenario


def preview_times(scenario):
    """CPU seconds to preview each action that the bot aims at a figure."""
    ruleset = catalogue.game(scenario.game)
    bot = ruleset.info.bots[bot_named(scenario.game, None)]
    for seed in range(PREVIEWED_GAMES):
        referee = SeededReferee(str(seed))
        world = ruleset.setup(scenario, referee)
        while not isinstance(turn := ruleset.turn(world), Over):
            if not isinstance(turn, Waiting):
                ruleset.advance(world, referee)
                continue
            action = bot(world, turn.figures[0])
            began = process_time()
            if action.figures and (preview := ruleset.plan(world, action).preview):
                preview()
                yield process_time() - began
            play(ruleset, world, action, referee)


def measure(name, seconds):
    usual = catalogue.shipped(name)
    invented = with_ten_rules(usual)
    # These come first, while little is cached.
    previews = list(preview_times(invented))
    runners = without, with_ten = Runner(by_bot(usual)), Runner(by_bot(invented))
    for runner in runners:
        runner.warm_up(seconds / 2)
    while min(runner.seconds for runner in runners) < seconds:
        for runner in runners:
            runner.run(TURN_SECONDS)
    before, after = (runner.games / runner.seconds for runner in runners)
    print(
        f"{name}: {after:,.0f} games a second with ten rules, {after / before:.2f} of "
        f"{before:,.0f} with none ({with_ten.rate / without.rate:.2f} by actions); "
        f"{len(previews)} previews, median {1000 * median(previews):.1f} ms, "
        f"longest {1000 * max(previews):.1f} ms"
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME[/SCENARIO]", help="by default, all games")
    parser.add_argument("--seconds", type=float, default=4, help="of CPU time for each version")
    arguments = parser.parse_args()
    for name in arguments.names or catalogue.games():
        measure(name if "/" in name else f"{name}/reference", arguments.seconds)


if __name__ == "__main__":
    main()
