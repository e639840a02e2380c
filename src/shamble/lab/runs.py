"""What every kind of run shares: its checked arguments, and the sums that it keeps."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from time import perf_counter
from typing import Annotated, Any, TypedDict

from msgspec import Meta

from shamble.board.geometry import CELL, Point
from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.limits import MOST_GAMES
from shamble.core.names import shown
from shamble.core.referee import seed_or_fresh
from shamble.core.ruleset import Measures
from shamble.core.scenario import Scenario
from shamble.lab.bench import Bench
from shamble.lab.bots import Bot, name_of, player_for
from shamble.lab.causes import Causes
from shamble.lab.inventions import Fired
from shamble.lab.reports import Example
from shamble.lab.statistics import Estimate, Moments
from shamble.lab.trials import Batch, GameOutcome, Tally, Trial, batches

USUAL_GAMES = 1000

_EXAMPLES_OF_EACH = 3
_SINGLY = 10
# Deaths are counted on a lattice this fine, which bounds their number on an open table.
_PLOT = CELL // 4


class NothingPlayedError(Exception):
    """A run was stopped before any game had ended."""


class RunOptions(TypedDict, total=False):
    """The keywords that `sim`, `compare`, `sweep` and `balance` all take."""

    games: int
    seed: int | None
    bot: str | Path | type[Bot] | None
    bench: Bench | None


class Run:
    def __init__(
        self,
        scenario: Scenario[Any],
        games: int = USUAL_GAMES,
        seed: int | None = None,
        bot: str | Path | type[Bot] | None = None,
        bench: Bench | None = None,
    ) -> None:
        if not isinstance(scenario, Scenario):
            raise InputError(f"needs a scenario, as from lab.scenario({shown(scenario)})")
        self.games: int = conform(games, Annotated[int, Meta(ge=1, le=MOST_GAMES)], ("games",))
        self.seed = seed_or_fresh(seed)
        self.player = player_for(scenario.game, bot)
        self.bot = name_of(self.player)
        self.bench = bench or Bench(workers=1)
        self._began = perf_counter()

    def nothing_played(self) -> NothingPlayedError:
        return NothingPlayedError(f"No game was finished. {self.bench.stopped}")

    def begin(self, games: int) -> None:
        """This is called once the arguments have been checked, with the number of games to play."""
        if games > MOST_GAMES:
            raise InputError(f"that is {games:,} games in all, and the most is {MOST_GAMES:,}")
        self.bench.expect(games)
        self._began = perf_counter()

    @property
    def seconds(self) -> float:
        return perf_counter() - self._began

    def trial(self, scenario: Scenario[Any]) -> Trial:
        return Trial.of(scenario, self.player)

    def play(self, trials: Sequence[Trial], numbers: range) -> Iterator[list[GameOutcome]]:
        """For each game, its outcome in every trial."""
        tasks = (Batch(trials, self.seed, some) for some in batches(numbers, self.player))
        for played in self.bench.play(tasks):
            yield from played

    def play_eagerly(self, trials: Sequence[Trial]) -> Iterator[list[list[GameOutcome]]]:
        """The same for all its games, by batch. The first few go singly, for an early estimate."""
        numbers = range(self.games)
        singles = (numbers[n : n + 1] for n in numbers[:_SINGLY])
        shares = chain(singles, batches(numbers[_SINGLY:], self.player))
        return self.bench.play(Batch(trials, self.seed, some) for some in shares)

    def play_apart(
        self, trials: Sequence[Trial], numbers: range
    ) -> Iterator[tuple[int, GameOutcome]]:
        """Outcomes with their trial's index. Trials take turns, so a cancelled run has them all."""
        shares = batches(numbers, self.player)
        tasks = (Batch([each], self.seed, some) for some in shares for each in trials)
        for index, played in enumerate(self.bench.play(tasks)):
            yield from ((index % len(trials), outcome) for [outcome] in played)


class Totals:
    """All that is kept of one version's games. It stays the same size, however many there are."""

    def __init__(self) -> None:
        self.tally = Tally()
        self.lengths: Counter[int] = Counter()
        self.graves: Counter[Point] = Counter()
        self.examples: list[Example] = []
        self.causes = Causes()
        self.fingerprint = 0
        """It is the same for two versions whose games all went the same way."""
        self._moments: dict[str, Moments] = defaultdict(partial(Moments, 2))
        self._results: Counter[str] = Counter()
        self._firings: Counter[str] = Counter()
        self._fired_in: Counter[str] = Counter()

    def add(self, outcome: GameOutcome) -> None:
        self.tally.add(Tally.of(outcome))
        self._results[outcome.result] += 1
        self.fingerprint ^= outcome.fingerprint
        measures = outcome.measures
        if measures and outcome.account:
            self.causes.add(outcome.account, measures.rounds)
        if self._results[outcome.result] <= _EXAMPLES_OF_EACH:
            facts = (measures.rounds, len(measures.graves)) if measures else (None, None)
            self.examples.append(Example(outcome.number + 1, outcome.result, *facts))
        if measures:
            self.lengths[measures.rounds] += 1
            self.graves.update((_plot(x), _plot(y)) for x, y in measures.graves)
            self._firings.update(measures.fired)
            self._fired_in.update(name for name, times in measures.fired.items() if times)
        for label, counts in counts_in(measures).items():
            self._moments[label].add(counts)

    def fired(self) -> dict[str, Fired]:
        return {
            name: Fired(times, self._fired_in[name], times / self.tally.games)
            for name, times in self._firings.items()
        }

    def figures(self) -> dict[str, Estimate]:
        found = {label: each.ratio(self.tally.games) for label, each in self._moments.items()}
        return {label: estimate for label, estimate in found.items() if estimate}


def counts_in(measures: Measures | None) -> dict[str, tuple[int, int]]:
    if not measures:
        return {}
    return {
        "Deaths": (len(measures.graves), 1),
        "Rounds": (measures.rounds, 1),
        "Ammunition": (measures.ammunition, 1),
        **measures.own,
    }


def _plot(coordinate: int) -> int:
    return round(coordinate / _PLOT) * _PLOT
