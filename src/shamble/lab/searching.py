"""Finding, in few games, the value of a setting whose win rate is nearest a target."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from shamble.core.options import Option
from shamble.core.scenario import Scenario
from shamble.lab.runs import Run, Totals
from shamble.lab.settings import (
    bounds_of,
    changed,
    is_number,
    playable,
    ticks_in,
    value_at,
)
from shamble.lab.simulation import Sim
from shamble.lab.statistics import proportion
from shamble.lab.sweeps import axis

_FIRST_LOOK = 40
# The interval is wider than 95%, since each value is looked at several times.
_SURE = 2.6
# A value still in doubt after many games is near the target, so its side matters less.
_MANY, _FAIRLY_SURE = 200, 1.7
# The search ends at a value that measures this near the target.
_ON_TARGET = 0.02
# A value gives the target if it comes this near, or its interval covers it.
NEAR_ENOUGH = 0.05
# How far to look, each way, along a number that has no bounds.
_REACH = 100


def span_of(scenario: Scenario[Any], option: Option, values: object) -> range | None:
    """The ticks to search among, unless the values are a list."""
    if not isinstance(values, str):
        return None
    finest = ticks_in(option, 0.1) or 1
    if bounds := bounds_of(option, values.strip()):
        low, high, step = bounds
        axis(scenario, option.key, (value_at(option, low), value_at(option, high)))
        return range(low, high + 1, step or finest)
    if values.strip() or not is_number(option.default):
        return None
    least = option.default - _REACH if option.least is None else option.least
    most = option.default + _REACH if option.most is None else option.most
    return range(ticks_in(option, least), ticks_in(option, most) + 1, finest)


class Search:
    def __init__(
        self, run: Run, scenario: Scenario[Any], option: Option, target: float, first: int
    ) -> None:
        """`first` is the number of the first game that it may use."""
        self._run, self._scenario, self._option = run, scenario, option
        self._key, self._target, self._first = option.key, target, first
        self._seen: dict[Any, tuple[Scenario[Any], Totals]] = {}

    def tried(self) -> dict[Any, Sim]:
        order = sorted(self._seen, key=lambda value: value if is_number(value) else 0)
        return {value: Sim.of(self._run, *self._seen[value]) for value in order}

    def gap(self, value: Any) -> float | None:
        """How far a value's win rate is above the target. It plays only until the sign is clear."""
        run, totals = self._run, Totals()
        version, tally = changed(self._scenario, {self._key: value}), totals.tally
        while tally.games < run.games and not run.bench.stopped:
            more = min(max(_FIRST_LOOK, tally.games // 2), run.games - tally.games)
            run.bench.expect(more + run.games)
            start = self._first + tally.games
            for [outcome] in run.play([run.trial(version)], range(start, start + more)):
                totals.add(outcome)
            sure = _SURE if tally.games < _MANY else _FAIRLY_SURE
            if tally.games and not proportion(tally.wins, tally.games, sure).covers(self._target):
                break
        if not tally.games:
            return None
        self._seen[value] = version, totals
        return tally.wins / tally.games - self._target

    def along(self, span: range, present: int) -> None:
        start = min(max(0, (present - span.start) // span.step), len(span) - 1)
        if (first := self._gap_if_playable(span[start])) is None or abs(first) <= _ON_TARGET:
            return
        # More foes are known to be harder. Anything else may go either way.
        ways = (1, -1) if self._key != "foes" else (1,) if first > 0 else (-1,)
        walks = {way: _outward(span, start, way) for way in ways}
        last = dict.fromkeys(ways, (start, first))
        while walks:
            for way, walk in list(walks.items()):
                index = next(walk, None)
                if index is None or (gap := self._gap_if_playable(span[index])) is None:
                    del walks[way]
                    continue
                if abs(gap) <= _ON_TARGET or gap * last[way][1] < 0:
                    self._narrow(span, last[way], (index, gap))
                    # The rate may leap past the target and come back, as where 0 means "never".
                    if self._key == "foes" or self._least_gap() <= NEAR_ENOUGH:
                        return
                last[way] = index, gap

    def _least_gap(self) -> float:
        tallies = (totals.tally for _, totals in self._seen.values())
        return min(abs(tally.wins / tally.games - self._target) for tally in tallies)

    def _narrow(self, span: Sequence[int], a: tuple[int, float], b: tuple[int, float]) -> None:
        """Close in between two places, each with its gap, that lie either side of the target."""
        while abs(a[0] - b[0]) > 1 and min(abs(a[1]), abs(b[1])) > _ON_TARGET:
            share = min(max(a[1] / (a[1] - b[1]), 0.25), 0.75)
            index = round(a[0] + share * (b[0] - a[0]))
            index = min(max(index, min(a[0], b[0]) + 1), max(a[0], b[0]) - 1)
            if (gap := self._gap_if_playable(span[index])) is None:
                return
            a, b = ((index, gap), b) if gap * a[1] > 0 else (a, (index, gap))

    def _gap_if_playable(self, ticks: int) -> float | None:
        value = value_at(self._option, ticks)
        return self.gap(value) if playable(self._scenario, {self._key: value}) else None


def _outward(span: range, start: int, way: int) -> Iterator[int]:
    """Places ever further from the start, as far as the end of the span."""
    stride, index = max(1, abs(span[start]) // (4 * span.step)), start
    for doublings in count():
        if index == (len(span) - 1 if way > 0 else 0):
            return
        index = min(max(0, start + way * stride * 2**doublings), len(span) - 1)
        yield index
