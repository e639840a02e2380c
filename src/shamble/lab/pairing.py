"""Playing two versions on the same seeds, and adding up the pairs of games."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from shamble.core.scenario import Scenario
from shamble.lab.findings import Finding
from shamble.lab.runs import Run, Totals, counts_in
from shamble.lab.statistics import Estimate, Moments, paired_difference, proportion
from shamble.lab.trials import GameOutcome, Trial

_NOTHING = Estimate(0.0, 0.0, 0.0)


class Pairing:
    """A comparison that is under way."""

    def __init__(
        self, run: Run, before: Scenario[Any], after: Scenario[Any], trial: Trial | None = None
    ) -> None:
        """`trial` plays the first scenario. The other is played in just the same way."""
        self.run, self.scenarios = run, (before, after)
        self._trials = [trial or run.trial(before)]
        if after != before:
            self._trials.append(replace(self._trials[0], scenario=run.trial(after).scenario))
        self.totals = Totals(), Totals()
        self._gained = self._lost = self.altered = 0
        self._moments: dict[str, Moments] = defaultdict(partial(Moments, 4))

    def play(self) -> Iterator[Finding]:
        """Play every pair, and give the finding so far as each batch comes in."""
        run = self.run
        run.begin(len(self._trials) * run.games)
        for batch in run.play_eagerly(self._trials):
            for outcomes in batch:
                self._add(outcomes[0], outcomes[-1])
            yield self.finding()

    def finding(self) -> Finding:
        before, after = (each.tally for each in self.totals)
        if not (pairs := before.games):
            raise self.run.nothing_played()
        is_same = len(self._trials) == 1
        return Finding(
            bot=self.run.bot,
            games=pairs,
            before=proportion(before.wins, pairs),
            after=proportion(after.wins, pairs),
            difference=_NOTHING if is_same else paired_difference(self._gained, self._lost, pairs),
            altered=self.altered,
        )

    def differences(self) -> dict[str, Estimate]:
        """In each figure but the win rate."""
        pairs = self.totals[0].tally.games
        return {
            label: _NOTHING if len(self._trials) == 1 else change
            for label, each in self._moments.items()
            if (change := each.change(pairs))
        }

    def _add(self, old: GameOutcome, new: GameOutcome) -> None:
        for totals, outcome in zip(self.totals, (old, new), strict=True):
            totals.add(outcome)
        self._gained += new.result == "won" != old.result
        self._lost += old.result == "won" != new.result
        self.altered += old.fingerprint != new.fingerprint
        olds, news = counts_in(old.measures), counts_in(new.measures)
        for label in olds | news:
            self._moments[label].add((*olds.get(label, (0, 0)), *news.get(label, (0, 0))))
