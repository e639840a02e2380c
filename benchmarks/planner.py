"""The planner against the careful bot, each playing the same seeds in one process.

uv run python -m benchmarks.planner SCENARIO GAMES [--players N] [--seed S]
"""

import argparse
from statistics import fmean
from time import process_time

from shamble import lab
from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting, play
from shamble.lab.bots import seat
from shamble.lab.statistics import paired_difference
from shamble.lab.trials import game_seed
from tests.kit.registering import examples_registered


def play_timed(scenario, name, seed, seconds):
    """Gives whether the game is won, and adds each decision's CPU time to `seconds`."""
    ruleset, referee = catalogue.game(scenario.game), SeededReferee(seed)
    world, bot = ruleset.setup(scenario, referee), seat(ruleset, name, seed)
    while not isinstance(turn := ruleset.turn(world), Over):
        if isinstance(turn, Waiting):
            began = process_time()
            action = bot(world, turn.figures[0])
            seconds.append(process_time() - began)
            play(ruleset, world, action, referee)
        else:
            ruleset.advance(world, referee)
    return turn.result == "won"


def measure(name, games, players=None, seed=2026):
    scenario, seconds = lab.scenario(name, {"players": players}), []
    seeds = [game_seed(seed, number) for number in range(games)]
    careful = [play_timed(scenario, "careful", each, []) for each in seeds]
    planner = [play_timed(scenario, "planner", each, seconds) for each in seeds]
    pairs = list(zip(careful, planner, strict=True))
    lead = paired_difference(pairs.count((False, True)), pairs.count((True, False)), games)
    slow = sorted(seconds)[len(seconds) * 95 // 100]
    return (
        f"| `{name}` | {scenario.players} | {games} | {fmean(careful):.0%} | {fmean(planner):.0%} "
        f"| {100 * lead.value:+.0f} ({100 * lead.low:+.1f} to {100 * lead.high:+.1f}) "
        f"| {fmean(seconds):.2f}, {slow:.2f} | {sum(seconds) / games:.1f} |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario")
    parser.add_argument("games", type=int)
    parser.add_argument("--players", type=int)
    parser.add_argument("--seed", type=int, default=2026)
    asked = parser.parse_args()
    print("| scenario | players | games | careful | planner | lead | s a decision | s a game |")
    with examples_registered():
        print(measure(asked.scenario, asked.games, asked.players, asked.seed))


if __name__ == "__main__":
    main()
