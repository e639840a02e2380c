"""`sweep`: the win rate along one setting, or over a grid of two."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import product
from math import prod
from typing import Any, Unpack

from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.inventions.differences import inventions_in
from shamble.core.limits import MOST_VALUES
from shamble.core.options import Option, written
from shamble.core.scenario import Scenario
from shamble.lab import reports
from shamble.lab.changes import changes_in, in_words, short_label
from shamble.lab.inventions import is_invented
from shamble.lab.reports import Chart, LabReport, ReportTable, Series
from shamble.lab.runs import Run, RunOptions, Totals
from shamble.lab.settings import changed, is_number, setting, values_of
from shamble.lab.simulation import Sim, is_share, report_on, unfinished_note
from shamble.lab.statistics import CochranTest, Estimate


@dataclass(frozen=True)
class Sweep:
    axes: dict[str, list[Any]]
    """The values of each setting."""
    points: dict[tuple[Any, ...], Sim]
    """By a value from each axis. A run that was stopped at once may lack some."""
    scenario: Scenario[Any] = field(repr=False)
    real: bool = False
    """Whether the win rates differ by more than luck would explain."""

    @property
    def mattered(self) -> bool:
        """Whether any game went differently from one value to another."""
        traces = {(each.games, each.totals.fingerprint) for each in self.points.values()}
        return len(traces) > 1 or len(self.points) == 1

    def report(self) -> LabReport:
        points = [(dict(zip(self.axes, at, strict=True)), sim) for at, sim in self.points.items()]
        ranked = sorted(points, key=lambda point: point[1].win_rate.value)
        (worst_at, worst), (best_at, best), sample = ranked[0], ranked[-1], points[-1][1]
        low, high = worst.win_rate, best.win_rate
        labels = {key: short_label(self.scenario, key) for key in self.axes}

        def described(at: Mapping[str, Any]) -> str:
            return ", ".join(f"{labels[key]}: {in_words(value)}" for key, value in at.items())

        courses = " and ".join(_course(labels[key], best_at[key], worst_at[key]) for key in labels)
        headline = f"The win rate falls from {high.value:.0%} to {low.value:.0%} as {courses}."
        if not self.mattered:
            headline = "It never mattered: every game went the same way at each value."
        elif not self.real:
            headline = f"No clear effect: every win rate is from {low.value:.0%} to "
            headline += f"{high.value:.0%}, which luck could explain."
        shown = list(sample.figures)[:2]
        varied = {".".join(key.split(".")[:2]) for key in self.axes}
        rules = [each.name for key, each in inventions_in(self.scenario.rules) if key in varied]
        rules = [name for name in rules if any(name in sim.fired for _, sim in points)]
        headings = [*labels.values(), "Win rate (95% interval)", "Unfinished", *shown]
        lines = [
            [*map(in_words, at.values()), reports.rate(sim.win_rate), f"{sim.unfinished:,}"]
            + [sim.figure(name) for name in shown]
            + [sim.firing(name) for name in rules]
            for at, sim in points
        ]
        data = {
            "vary": self.axes,
            "changed": changes_in(self.scenario, but=self.axes),
            "real": self.real,
            "mattered": self.mattered,
            "points": [{"values": at, **sim.data()} for at, sim in points],
        } | {key: getattr(sample, key) for key in ("seed", "bot", "seconds", "stopped")}
        return report_on(
            sample,
            self.scenario,
            varied=self.axes,
            among=self.points.values(),
            explained={described(best_at): best, described(worst_at): worst}
            if self.mattered
            else None,
            figure=f"{low.value:.0%}\N{EN DASH}{high.value:.0%}",
            unit="win rate",
            headline=headline,
            notes=[
                f"Each was played for {reports.games_in_words(sample.games)}, on the same seeds.",
                *unfinished_note(sum(sim.unfinished for _, sim in points)),
            ],
            table=ReportTable([*headings, *(f"Fired: {name}" for name in rules)], lines),
            charts=[self._chart(name) for name in ("", *sample.figures)],
            versions=[sim.version(described(at), at, mapped=False) for at, sim in points],
            data=data,
            rows=[{key: _cell(at[key]) for key in at} | sim.row() for at, sim in points],
        )

    def _chart(self, figure: str) -> Chart:
        """Charts one of the measured figures or, given none, the win rate."""

        def estimate(*at: Any) -> Estimate | None:
            if not (sim := self.points.get(at)):
                return None
            return sim.figures.get(figure) if figure else sim.win_rate

        (key, values), *second = self.axes.items()
        title, numeric = figure or "Win rate", all(map(is_number, values))
        chart = Chart(
            kind="lines" if numeric else "bars",
            title=title,
            xs=values if numeric else list(map(in_words, values)),
            series=[Series(title, [estimate(x) for x in values])],
            x_label=short_label(self.scenario, key),
            percent=not figure or is_share(self.scenario, figure),
        )
        for other, ys in second:
            chart.kind, chart.y_label = "grid", short_label(self.scenario, other)
            chart.series = [Series(in_words(y), [estimate(x, y) for x in values]) for y in ys]
        return chart


def sweep(
    scenario: Scenario[Any], vary: Mapping[str, str | Iterable[Any]], **options: Unpack[RunOptions]
) -> Sweep:
    """Play `games` games at every value of one setting, or at every pair of values of two."""
    run = Run(scenario, **options)
    axes = {setting(scenario, key).key: axis(scenario, key, each) for key, each in vary.items()}
    if len(axes) != len(vary) or len(axes) not in (1, 2):
        raise InputError("vary one setting, or two different ones")
    if (cells := prod(map(len, axes.values()))) > MOST_VALUES:
        raise InputError(f"that grid has {cells:,} cells, and the most is {MOST_VALUES}")
    places = list(product(*axes.values()))
    versions = [changed(scenario, dict(zip(axes, at, strict=True))) for at in places]
    run.begin(cells * run.games)
    all_totals, test = [Totals() for _ in places], CochranTest(len(places))
    for index, outcome in run.play_apart(list(map(run.trial, versions)), range(run.games)):
        all_totals[index].add(outcome)
        test.add(index, outcome.number, outcome.result == "won")
        # A sweep shows no maps of deaths, and hundreds of them would take much memory.
        all_totals[index].graves.clear()
    reached = max(1, sum(bool(totals.tally.games) for totals in all_totals))
    sims = {places[i]: Sim.of(run, versions[i], all_totals[i]) for i in range(reached)}
    return Sweep(axes, sims, scenario, real=test.luck() < 0.05)


def axis(scenario: Scenario[Any], key: str, values: str | Iterable[Any]) -> list[Any]:
    """A setting's values as the rules read them, each once, and numbers in order."""
    option = setting(scenario, key)
    read = [_as_read(scenario, option, value) for value in values_of(option, values)]
    return sorted(set(read)) if is_number(option.default) else list(dict.fromkeys(read))


def _as_read(scenario: Scenario[Any], option: Option, value: Any) -> Any:
    if not is_invented(option):
        return setting(changed(scenario, {option.key: value}), option.key).default
    # A rule that the value switches off would have no setting to read back.
    value = conform(value, type(option.default), (option.key,))
    changed(scenario, {option.key: value})
    return value


def _course(label: str, first: Any, last: Any) -> str:
    if first == last:
        return f"“{label}” stays at {in_words(first)}"
    return f"“{label}” goes from {in_words(first)} to {in_words(last)}"


def _cell(value: Any) -> reports.Cell:
    return value if is_number(value) else written(value)
