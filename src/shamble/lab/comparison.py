"""`compare`: two versions of a scenario on the same seeds."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from typing import Any, Unpack

from msgspec.structs import replace

from shamble.core.scenario import Scenario
from shamble.lab import reports
from shamble.lab.changes import InventionChange, changes_between, joined
from shamble.lab.reports import LabReport, ReportTable
from shamble.lab.runs import Run, RunOptions, Totals, counts_in
from shamble.lab.settings import Changes, changed, described, differences
from shamble.lab.simulation import Sim, endings, is_share, lengths, report_on, unfinished_note
from shamble.lab.statistics import Estimate, Moments, paired_difference
from shamble.lab.trials import Trial


@dataclass(frozen=True)
class Comparison:
    before: Sim
    after: Sim
    changes: dict[str, Any]
    difference: Estimate
    """The win rate after, less the win rate before."""
    differences: dict[str, Estimate]
    """The same for each of the other figures."""

    @property
    def real(self) -> bool:
        """Whether the difference in win rate is more than luck would explain."""
        return not self.difference.covers(0)

    def verdict(self) -> tuple[str, str]:
        """The finding in a sentence, and how far to trust it."""
        change, pairs = self.difference, f"{self.before.games:,} pairs of games"
        before, after = self.before.win_rate.value, self.after.win_rate.value
        if self.before.scenario == self.after.scenario:
            return "Nothing was changed.", "These are the same rules, so the games are the same."
        if self.real:
            way, than = ("easier", "more") if change.value > 0 else ("harder", "fewer")
            least, most = sorted((abs(change.low), abs(change.high)))
            return (
                f"The change makes it {way}: the party wins {after:.1%}, against {before:.1%}.",
                f"The difference is real. Over {pairs}, it comes to between {100 * least:.1f} "
                f"and {100 * most:.1f} {than} wins in every 100.",
            )
        return (
            f"No clear difference: the party wins {after:.1%}, against {before:.1%}.",
            f"That could be luck. Over {pairs}, the change may cost up to "
            f"{-100 * change.low:.1f} wins in every 100, or add up to {100 * change.high:.1f}. "
            "Four times the games would about halve that doubt.",
        )

    def report(self) -> LabReport:
        before, after, (headline, trust) = self.before, self.after, self.verdict()
        between = changes_between(before.scenario, after.scenario)
        options = [each for each in between if not isinstance(each, InventionChange)]
        named = [f"The change: {joined(options)}."] if options else []
        named += [f"{each}." for each in between if each not in options]
        if before.scenario.original != after.scenario.original:
            named.append(f"The changed version is another scenario, {after.scenario.title}.")
        both = {"As it is": before, "Changed": after}
        rates = [reports.rate(each.win_rate) for each in both.values()]
        lines = [
            ["Win rate", *rates, reports.points(self.difference)],
            ["Games", before.counts(), after.counts(), ""],
        ]
        for name, change in self.differences.items():
            share = is_share(after.scenario, name)
            gain = reports.points(change) if share else reports.amount(change, "+")
            lines.append([name, before.figure(name), after.figure(name), gain])
        for name in before.fired | after.fired:
            lines.append([f"Fired: {name}", before.firing(name), after.firing(name), ""])
        data = {
            "difference": self.difference,
            "real": self.real,
            "verdict": f"{headline} {trust}",
            "changes": self.changes,
            "changed": between,
            "differences": self.differences,
            "before": before.data(),
            "after": after.data(),
        } | {key: getattr(after, key) for key in ("games", "seed", "bot", "seconds", "stopped")}
        rows = [{"version": name} | each.row() for name, each in both.items()]
        rows[-1]["changes"] = described(self.changes)
        rows.append({"version": "Difference", "games": after.games})
        for name, change in {"win rate": self.difference, **self.differences}.items():
            rows[-1] |= reports.columns(name.lower(), change)
        return report_on(
            after,
            before.scenario,
            beside=[before],
            figure=f"{100 * self.difference.value:+.1f}",
            unit="wins in every 100",
            headline=headline,
            notes=[trust, *named, *unfinished_note(before.unfinished + after.unfinished)],
            table=ReportTable(("", *both, "Difference"), lines),
            charts=[endings(both), *lengths(both)],
            versions=[before.version("As it is", {}), after.version("Changed", self.changes)],
            data=data,
            rows=rows,
        )


def compare(
    scenario: Scenario[Any], changes: Changes | Scenario[Any], **options: Unpack[RunOptions]
) -> Comparison:
    """Play `games` games as the scenario is, and the same seeds again with the changes."""
    run = Run(scenario, **options)
    other = changes if isinstance(changes, Scenario) else changed(scenario, changes)
    return paired(run, scenario, other, run.trial(scenario))


def paired(run: Run, scenario: Scenario[Any], other: Scenario[Any], trial: Trial) -> Comparison:
    """`trial` plays the first scenario. The other is played in just the same way."""
    same = other == scenario
    trials = [trial] if same else [trial, replace(trial, scenario=run.trial(other).scenario)]
    run.begin(len(trials) * run.games)
    before, after, gained, lost = Totals(), Totals(), 0, 0
    moments: dict[str, Moments] = defaultdict(partial(Moments, 4))
    for outcomes in run.play(trials, range(run.games)):
        old, new = outcomes[0], outcomes[-1]
        before.add(old)
        after.add(new)
        gained += new.result == "won" != old.result
        lost += old.result == "won" != new.result
        olds, news = counts_in(old.measures), counts_in(new.measures)
        for label in olds | news:
            moments[label].add((*olds.get(label, (0, 0)), *news.get(label, (0, 0))))
    sims, pairs = (Sim.of(run, scenario, before), Sim.of(run, other, after)), before.tally.games
    others = {label: change for label, each in moments.items() if (change := each.change(pairs))}
    if same:
        nothing = Estimate(0.0, 0.0, 0.0)
        return Comparison(*sims, {}, nothing, dict.fromkeys(others, nothing))
    difference = paired_difference(gained, lost, pairs)
    return Comparison(*sims, differences(scenario, other), difference, others)
