"""`balance`: the value of a setting that gives a wanted win rate."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Unpack

from shamble.core.errors import InputError
from shamble.core.options import Option, written
from shamble.core.scenario import Scenario
from shamble.lab import reports
from shamble.lab.reports import Chart, Report, Series, Table
from shamble.lab.runs import Ledger, NothingPlayedError, Run, RunOptions
from shamble.lab.settings import (
    bounds_of,
    changed,
    described,
    is_number,
    playable,
    setting,
    ticks_in,
    value_at,
)
from shamble.lab.simulation import Sim, played, report_on, unfinished_note
from shamble.lab.statistics import Estimate, proportion
from shamble.lab.sweeps import axis

_FIRST_LOOK = 40
# Wider than 95%, since each value is looked at several times.
_SURE = 2.6
# A value still in doubt after many games is near the target, so its side matters less.
_MANY, _FAIRLY_SURE = 200, 1.7
# The search ends at a value that measures this near the target.
_BULLSEYE = 0.02
_PROMISING = 0.03
# On fresh seeds, a value gives the target if it comes this near, or its interval covers it.
_NEAR_ENOUGH = 0.05
# How far to look, each way, along a number that has no bounds.
_REACH = 100


@dataclass(frozen=True)
class Balance:
    key: str
    target: float
    nearest: Any
    """The value that came nearest in the search."""
    check: Sim
    """Its games on fresh seeds or, if the run was stopped before those, its games in the search."""
    confirmed: bool
    tried: dict[Any, Sim]
    scenario: Scenario[Any] = field(repr=False)

    @property
    def win_rate(self) -> Estimate:
        return self.check.win_rate

    @property
    def value(self) -> Any:
        """The value that gives the target, or None if none was found to."""
        near = abs(self.win_rate.value - self.target) <= _NEAR_ENOUGH
        found = self.confirmed and (near or self.win_rate.covers(self.target))
        return self.nearest if found else None

    def report(self) -> Report:
        check, at, wanted = self.check, {self.key: self.nearest}, f"{100 * self.target:g}%"
        measured = f"won {reports.rate(check.win_rate)} of {reports.games_in_words(check.games)}"
        if not self.confirmed:
            headline = f"Not settled yet. The nearest to {wanted} so far is {described(at)}."
        elif self.value is None:
            headline = f"No value of {self.key} was found to give {wanted}. "
            headline += f"The nearest is {described(at)}."
        else:
            headline = f"For a win rate of {wanted}, play with {described(at)}."
        seeds = "On fresh seeds" if self.confirmed else "In the search"
        values, numeric = list(self.tried), is_number(self.nearest)
        chart = Chart(
            kind="lines" if numeric else "bars",
            title="Win rate at each value tried",
            xs=values if numeric else list(map(written, values)),
            series=[Series("Search", [sim.win_rate for sim in self.tried.values()])],
            x_label=self.key,
            target=self.target,
        )
        stages = [("Search", value, sim) for value, sim in self.tried.items()]
        stages += [("Fresh seeds", self.nearest, check)] * self.confirmed
        lines = [
            [written(value), reports.rate(sim.win_rate), f"{sim.games:,}", stage]
            for stage, value, sim in stages
        ]
        data = check.data() | {
            "key": self.key,
            "target": self.target,
            "value": self.value,
            "found": self.value is not None,
            "nearest": self.nearest,
            "tried": [
                {"value": value, "games": sim.games, "win_rate": sim.win_rate}
                for value, sim in self.tried.items()
            ],
        }
        return report_on(
            check,
            self.scenario,
            figure="None" if self.value is None else written(self.value),
            unit=self.key,
            headline=headline,
            notes=[f"{seeds}, the party {measured}.", *unfinished_note(check.unfinished)],
            table=Table((self.key, "Win rate (95% interval)", "Games", "Stage"), lines),
            charts=[chart],
            versions=[check.version(described(at), at)],
            data=data,
            rows=[{"stage": stage, self.key: written(v)} | sim.row() for stage, v, sim in stages],
        )


def balance(
    scenario: Scenario[Any],
    key: str,
    target: float,
    values: str | Iterable[Any] = "",
    **options: Unpack[RunOptions],
) -> Balance:
    """Search for the value that gives a win rate, and then try it on `games` fresh seeds.

    A range is searched outward from the present value and then narrowed, which takes the win rate
    to move one way along it. Listed values are all tried.
    """
    run, option = Run(scenario.game, **options), setting(scenario, key)
    if not 0 < target < 1:
        raise InputError(f"must be between 0 and 1, such as 0.6, not {target:g}", ("target",))
    span = _span(scenario, option, values)
    listed = [] if span else axis(scenario, key, values)
    run.begin(2 * run.games)

    def attempt(first: int, present: Any) -> Balance:
        search = _Search(run, scenario, option, target, first)
        if span:
            search.along(span, ticks_in(option, present))
        for value in listed:
            search.gap(value)
        if not (tried := search.tried()):
            raise NothingPlayedError(f"No game was finished. {run.bench.stopped}")
        nearest = min(tried, key=lambda value: abs(tried[value].win_rate.value - target))
        fresh = range(first + run.games, first + 2 * run.games)
        run.bench.expect(run.games)
        try:
            check = played(run, tried[nearest].scenario, fresh)
        except NothingPlayedError:
            return Balance(option.key, target, nearest, tried[nearest], False, tried, scenario)
        return Balance(option.key, target, nearest, check, True, tried, scenario)

    found = attempt(0, option.default)
    promised = abs(found.tried[found.nearest].win_rate.value - target) <= _PROMISING
    if found.value is None and promised:
        # The search's seeds and the fresh ones disagree, which is no proof that nothing will do.
        with suppress(NothingPlayedError):
            return attempt(2 * run.games, found.nearest)
    return found


def _span(scenario: Scenario[Any], option: Option, values: object) -> range | None:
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


class _Search:
    def __init__(
        self, run: Run, scenario: Scenario[Any], option: Option, target: float, first: int
    ) -> None:
        """`first` is the number of the first game that it may use."""
        self._run, self._scenario, self._option = run, scenario, option
        self._key, self._target, self._first = option.key, target, first
        self._seen: dict[Any, tuple[Scenario[Any], Ledger]] = {}

    def tried(self) -> dict[Any, Sim]:
        order = sorted(self._seen, key=lambda value: value if is_number(value) else 0)
        return {value: Sim.of(self._run, *self._seen[value]) for value in order}

    def gap(self, value: Any) -> float | None:
        """How far a value's win rate is above the target. Plays only until the side is plain."""
        run, ledger = self._run, Ledger()
        version, tally = changed(self._scenario, {self._key: value}), ledger.tally
        while tally.games < run.games and not run.bench.stopped:
            more = min(max(_FIRST_LOOK, tally.games // 2), run.games - tally.games)
            run.bench.expect(more + run.games)
            start = self._first + tally.games
            for [outcome] in run.play([run.trial(version)], range(start, start + more)):
                ledger.add(outcome)
            sure = _SURE if tally.games < _MANY else _FAIRLY_SURE
            if tally.games and not proportion(tally.wins, tally.games, sure).covers(self._target):
                break
        if not tally.games:
            return None
        self._seen[value] = version, ledger
        return tally.wins / tally.games - self._target

    def along(self, span: range, present: int) -> None:
        start = min(max(0, (present - span.start) // span.step), len(span) - 1)
        if (first := self._gap_if_playable(span[start])) is None or abs(first) <= _BULLSEYE:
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
                elif abs(gap) <= _BULLSEYE or gap * first < 0:
                    self._narrow(span, last[way], (index, gap))
                    return
                else:
                    last[way] = index, gap

    def _narrow(self, span: Sequence[int], a: tuple[int, float], b: tuple[int, float]) -> None:
        """Close in between two places, each with its gap, that lie either side of the target."""
        while abs(a[0] - b[0]) > 1 and min(abs(a[1]), abs(b[1])) > _BULLSEYE:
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
