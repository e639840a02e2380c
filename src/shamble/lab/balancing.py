"""`balance`: the value of a setting that gives a wanted win rate."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Unpack

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.names import counted
from shamble.core.options import written
from shamble.core.scenario import Scenario
from shamble.lab import reports
from shamble.lab.changes import in_words, short_label
from shamble.lab.reports import Chart, LabReport, ReportTable, Series
from shamble.lab.runs import NothingPlayedError, Run, RunOptions
from shamble.lab.searching import NEAR_ENOUGH, Search, span_of
from shamble.lab.settings import is_number, setting, ticks_in
from shamble.lab.simulation import Sim, played, report_on, unfinished_note
from shamble.lab.statistics import Estimate
from shamble.lab.sweeps import axis

_PROMISING = 0.03


@dataclass(frozen=True)
class Balance:
    key: str
    target: float
    nearest: Any
    """The value that came nearest in the search."""
    check: Sim
    """That value's games on fresh seeds or, if the run was stopped first, from the search."""
    confirmed: bool
    tried: dict[Any, Sim]
    scenario: Scenario[Any] = field(repr=False)

    @property
    def win_rate(self) -> Estimate:
        return self.check.win_rate

    @property
    def value(self) -> Any:
        """The value that gives the target, or None if none was found to."""
        near = abs(self.win_rate.value - self.target) <= NEAR_ENOUGH
        found = self.confirmed and (near or self.win_rate.covers(self.target))
        return self.nearest if found else None

    def report(self) -> LabReport:
        check, at, wanted = self.check, {self.key: self.nearest}, f"{100 * self.target:g}%"
        label, value = short_label(self.scenario, self.key), in_words(self.nearest)
        measured = f"won {reports.rate(check.win_rate)} of {reports.games_in_words(check.games)}"
        if not self.confirmed:
            headline = f"Not settled yet. The nearest to {wanted} so far is “{label}” at {value}."
        elif self.value is None:
            headline = f"No value of “{label}” was found to give {wanted}. "
            headline += f"The nearest is {value}."
        else:
            words = catalogue.game(self.scenario.game).info.words
            # In a game of zombies, a scenario's foes may still be the living.
            foes = counted(self.value, "foe") if words.undead else f"{self.value} {words.foes}"
            setting = foes if self.key == "foes" else f"“{label}” at {value}"
            headline = f"For a win rate of {wanted}, play with {setting}."
        seeds = "On fresh seeds" if self.confirmed else "In the search"
        values, numeric = list(self.tried), is_number(self.nearest)
        chart = Chart(
            kind="lines" if numeric else "bars",
            title="Win rate at each value tried",
            xs=values if numeric else list(map(in_words, values)),
            series=[Series("Search", [sim.win_rate for sim in self.tried.values()])],
            x_label=label,
            target=self.target,
        )
        stages = [("Search", value, sim) for value, sim in self.tried.items()]
        stages += [("Fresh seeds", self.nearest, check)] * self.confirmed
        lines = [
            [in_words(value), reports.rate(sim.win_rate), f"{sim.games:,}", stage]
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
            varied=[self.key],
            among=self.tried.values(),
            figure="None" if self.value is None else value,
            unit=label,
            headline=headline,
            notes=[f"{seeds}, the party {measured}.", *unfinished_note(check.unfinished)],
            table=ReportTable((label, "Win rate (95% interval)", "Games", "Stage"), lines),
            charts=[chart],
            versions=[check.version(f"{label}: {value}", at)],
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

    A range is searched in growing strides from the present value, and narrowed wherever the win
    rate passes the target. Listed values are all tried.
    """
    run, option = Run(scenario, **options), setting(scenario, key)
    if not 0 < target < 1:
        raise InputError(f"must be between 0 and 1, such as 0.6, not {target:g}", ("target",))
    span = span_of(scenario, option, values)
    listed = [] if span else axis(scenario, key, values)
    run.begin(2 * run.games)

    def attempt(first: int, present: Any) -> Balance:
        search = Search(run, scenario, option, target, first)
        if span:
            search.along(span, ticks_in(option, present))
        for value in listed:
            search.gap(value)
        if not (tried := search.tried()):
            raise run.nothing_played()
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
