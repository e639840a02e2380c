"""Playing many games with bots."""

import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from typing import Any

from msgspec import Struct

from shamble.core import catalogue
from shamble.core.bots import random_bot
from shamble.core.goals import Result
from shamble.core.names import look_up
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Automatic, Waiting, play
from shamble.core.scenario import Scenario

RANDOM = "random"

_BATCH = 25
# Fewer games than this are over before a worker could start and warm its caches.
_WORTH_A_WORKER = 200


class Tally(Struct):
    wins: int = 0
    losses: int = 0
    unfinished: int = 0
    actions: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.unfinished

    def add(self, other: "Tally") -> None:
        self.wins += other.wins
        self.losses += other.losses
        self.unfinished += other.unfinished
        self.actions += other.actions


def bot_named(game: str, name: str | None) -> str:
    """The bot that was meant, or the game's best."""
    bots = [*catalogue.game(game).info.bots, RANDOM]
    return look_up(name, bots, "bot", ("--bot",)) if name else bots[0]


def play_game(scenario: Scenario[Any], bot_name: str, seed: str) -> tuple[Result, int]:
    """One game's result, and how many actions its figures took."""
    ruleset, referee = catalogue.game(scenario.game), SeededReferee(seed)
    bot = ruleset.info.bots.get(bot_name) or random_bot(ruleset, Random(f"{seed} bot"))
    world, actions = ruleset.setup(scenario, referee), 0
    while True:
        turn = ruleset.turn(world)
        if isinstance(turn, Automatic):
            actions += ruleset.advance(world, referee)
        elif isinstance(turn, Waiting):
            actions += not play(ruleset, world, bot(world, turn.figures[0]), referee).free
        else:
            return turn.result, actions


def simulate(
    scenario: Scenario[Any], bot_name: str, games: int, seed: int, workers: int = 1
) -> Iterator[Tally]:
    """The tallies of batches of games. Each game has its own seed, so workers don't matter."""
    batches = [range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH)]
    play_batch = partial(_play_batch, scenario, bot_name, seed)
    workers = min(workers, games // _WORTH_A_WORKER)
    if workers <= 1:
        yield from map(play_batch, batches)
        return
    # Ctrl-C reaches the workers too. They leave it to this process, which cancels what is left.
    ignore_interrupt = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), ignore_interrupt)
    try:
        yield from pool.map(play_batch, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(scenario: Scenario[Any], bot_name: str, seed: int, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        result, actions = play_game(scenario, bot_name, f"{seed} {number}")
        tally.add(Tally(result == "won", result == "lost", result == "unfinished", actions))
    return tally
