"""Playing games with bots. Each game has its own seed, so it is the same wherever it is played."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from threading import Lock
from typing import Any, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.goals import Result
from shamble.core.referee import Referee, SeededReferee
from shamble.core.ruleset import Account, Automatic, Measures, Ruleset, Waiting, play
from shamble.core.saves import loaded
from shamble.core.scenario import Scenario
from shamble.engine.planning.search import PLANNER
from shamble.lab.bots import Player, name_of, seat

_BATCH = 10
_NEXT_DIE = 2**30
# A bot that takes this many free actions running will never end its turn.
_MOST_FREE_ACTIONS = 1000
# A Dask worker runs tasks in threads, and a user's bot need not be safe in them.
_ONE_AT_A_TIME = Lock()


class Trial(Struct, frozen=True):
    """One version of a scenario and who plays it, as sent to a worker."""

    game: str
    scenario: bytes
    player: Player
    start: bytes = b""
    """A state to go on from, in place of a fresh start."""
    blind: bool = False
    """The secrets in `start` are drawn afresh for each game."""

    @classmethod
    def of(
        cls, scenario: Scenario[Any], player: Player, start: bytes = b"", blind: bool = False
    ) -> Self:
        return cls(scenario.game, msgspec.json.encode(scenario), player, start, blind)

    def warm_up(self) -> None:
        """Import its game and build its board, which a worker then keeps."""
        catalogue.game(self.game).setup(
            decoded_scenario(self.game, self.scenario), SeededReferee(0)
        )


class GameOutcome(Struct, frozen=True):
    number: int
    result: Result
    actions: int
    measures: Measures | None
    account: Account | None = None
    fingerprint: int = 0
    """Two games on one seed that went the same way have the same."""


class Tally(Struct):
    wins: int = 0
    losses: int = 0
    unfinished: int = 0
    actions: int = 0

    @classmethod
    def of(cls, outcome: GameOutcome) -> Self:
        result = outcome.result
        return cls(result == "won", result == "lost", result == "unfinished", outcome.actions)

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.unfinished

    def add(self, other: "Tally") -> None:
        self.wins += other.wins
        self.losses += other.losses
        self.unfinished += other.unfinished
        self.actions += other.actions


class Batch(Struct, frozen=True):
    """A few games, each to be played once in every one of the trials."""

    trials: Sequence[Trial]
    seed: int
    numbers: range

    def play(self) -> list[list[GameOutcome]]:
        with _ONE_AT_A_TIME:
            return [[self._play(each, n) for each in self.trials] for n in self.numbers]

    def _play(self, trial: Trial, number: int) -> GameOutcome:
        ruleset, seed = catalogue.games()[trial.game], game_seed(self.seed, number)
        scenario, referee = decoded_scenario(trial.game, trial.scenario), SeededReferee(seed)
        if trial.start:
            world = loaded(ruleset, scenario, trial.start)
            if trial.blind:
                ruleset.info.resample_hidden(world, referee)
        else:
            world = ruleset.setup(scenario, referee)
        result, actions = play_out(ruleset, world, trial.player, seed, referee)
        info = ruleset.info
        measures = info.measure(world) if info.measure else None
        account = info.account(world) if info.account else None
        # The next die tells whether two games have rolled equally many.
        facts = result, actions, referee.roll(_NEXT_DIE, "", 0), account
        figures = measures and replace(measures, fired={})
        digest = blake2b(msgspec.msgpack.encode((facts, figures)), digest_size=7).digest()
        return GameOutcome(number, result, actions, measures, account, int.from_bytes(digest))


def game_seed(seed: int, number: int) -> str:
    return f"{seed} {number}"


def batches(numbers: range, player: Player) -> Iterator[range]:
    """One of the planner's games takes longer than ten of any other bot's."""
    size = 1 if player == PLANNER else _BATCH
    return (numbers[first : first + size] for first in range(0, len(numbers), size))


@lru_cache(16)
def decoded_scenario(game: str, scenario: bytes) -> Scenario[Any]:
    kind: type[Scenario[Any]] = catalogue.game(game).info.scenario_type
    decoded: Scenario[Any] = msgspec.json.decode(scenario, type=kind)
    return decoded


def play_out(
    ruleset: Ruleset[Any], world: Any, player: Player, seed: str, referee: Referee
) -> tuple[Result, int]:
    """Play a world to its end. Gives the result, and how many actions its figures took."""
    bot, actions, free_actions = seat(ruleset, player, seed), 0, 0
    while True:
        turn = ruleset.turn(world)
        if isinstance(turn, Automatic):
            actions += ruleset.advance(world, referee)
        elif isinstance(turn, Waiting):
            if not play(ruleset, world, bot(world, turn.figures[0]), referee).free:
                actions, free_actions = actions + 1, 0
            elif (free_actions := free_actions + 1) > _MOST_FREE_ACTIONS:
                raise InputError("never ends its turn", where=f"the bot {name_of(player)}")
        else:
            return turn.result, actions


def play_game(scenario: Scenario[Any], player: Player, seed: str) -> tuple[Result, int]:
    """One game from its start, with nothing measured."""
    ruleset, referee = catalogue.game(scenario.game), SeededReferee(seed)
    return play_out(ruleset, ruleset.setup(scenario, referee), player, seed, referee)
