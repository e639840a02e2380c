"""`compare`: two versions of a scenario on the same seeds."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, Unpack

from shamble.core.scenario import Scenario
from shamble.lab import reports
from shamble.lab.bench import Bench
from shamble.lab.bots import Bot
from shamble.lab.changes import InventionChange, changes_between, joined
from shamble.lab.findings import Finding, Opinion
from shamble.lab.inventions import never_fired
from shamble.lab.opinions import second_opinions
from shamble.lab.pairing import Pairing
from shamble.lab.reports import LabReport, ReportTable
from shamble.lab.runs import Run, RunOptions
from shamble.lab.settings import Changes, both_armed, changed, described, differences
from shamble.lab.simulation import (
    Sim,
    endings,
    idle_in,
    is_share,
    lengths,
    report_on,
    unfinished_note,
)
from shamble.lab.statistics import Estimate, proportion


@dataclass(frozen=True)
class Comparison:
    before: Sim
    after: Sim
    changes: dict[str, Any]
    difference: Estimate
    """The win rate after, less the win rate before."""
    differences: dict[str, Estimate]
    """The same for each of the other figures."""
    altered: int
    """The pairs of games that went differently in any way."""
    second_opinions: list[Opinion] = field(default_factory=list)

    @classmethod
    def of(cls, pairing: Pairing) -> Self:
        found, versions = pairing.finding(), zip(pairing.scenarios, pairing.totals, strict=True)
        before, after = (Sim.of(pairing.run, *each) for each in versions)
        changes = differences(*pairing.scenarios)
        return cls(before, after, changes, found.difference, pairing.differences(), pairing.altered)

    @property
    def real(self) -> bool:
        """Whether the difference in win rate is more than luck would explain."""
        return not self.difference.covers(0)

    @property
    def mattered(self) -> bool:
        return self.altered > 0

    def finding(self) -> Finding:
        return Finding(
            bot=self.before.bot,
            games=self.before.games,
            before=self.before.win_rate,
            after=self.after.win_rate,
            difference=self.difference,
            altered=self.altered,
        )

    def second_opinion(
        self,
        bot: str | Path | type[Bot] | None = None,
        games: int | None = None,
        bench: Bench | None = None,
    ) -> Opinion:
        """Have another bot play both versions. Every opinion is also kept, for the report."""
        versions = self.before.scenario, self.after.scenario
        for news in second_opinions(self.finding(), *versions, self.before.seed, bot, games, bench):
            if isinstance(news, Opinion):
                self.second_opinions.append(news)
        return self.second_opinions[-1]

    def verdict(self) -> tuple[str, str]:
        """The finding in a sentence, and how far to trust it."""
        change, pairs = self.difference, f"{self.before.games:,} pairs of games"
        before, after = self.before.win_rate.value, self.after.win_rate.value
        if self.before.scenario == self.after.scenario:
            return "Nothing was changed.", "These are the same rules, so the games are the same."
        if not self.mattered:
            return "The change never mattered: each pair of games went the same way.", self._why()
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

    def _why(self) -> str:
        """Why the change never mattered, as far as can be told, and how sure that is."""
        sims = [self.before, self.after]
        between = changes_between(self.before.scenario, self.after.scenario)
        idle = idle_in(sims, (each.key for each in between))
        reasons = [*idle.notes(self.after.bot), *never_fired(each.fired for each in sims)]
        pairs = self.before.games
        doubt = (
            f"After {pairs:,} pair{'s' * (pairs != 1)}, it could still alter up to "
            f"{proportion(0, pairs).high:.1%} of the {self.after.bot} bot's games."
        )
        return " ".join([*reasons, *idle.slack_limits(), doubt])

    def report(self) -> LabReport:
        before, after, (headline, trust) = self.before, self.after, self.verdict()
        between = changes_between(before.scenario, after.scenario)
        options = [each for each in between if not isinstance(each, InventionChange)]
        named = [f"The change: {joined(options)}."] if options else []
        named += [f"{each}." for each in between if each not in options]
        if before.scenario.original != after.scenario.original:
            named.append(f"The changed version is another scenario, {after.scenario.title}.")
        if 0 < self.altered < before.games:
            named.append(f"It altered {self.altered:,} of the pairs. The rest went the same way.")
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
            "mattered": self.mattered,
            "altered": self.altered,
            "second_opinions": self.second_opinions,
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
            explained=both if self.mattered else None,
            opinions=self.second_opinions,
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
    scenario: Scenario[Any],
    changes: Changes | Scenario[Any],
    *,
    hand_out: str | None = None,
    **options: Unpack[RunOptions],
) -> Comparison:
    """Play `games` games as the scenario is, and the same seeds again with the changes.

    A weapon to `hand_out` is given to the party in both versions, or in the one that has it.
    """
    run = Run(scenario, **options)
    other = changes if isinstance(changes, Scenario) else changed(scenario, changes)
    return played_out(Pairing(run, *both_armed(scenario, other, hand_out)))


def played_out(pairing: Pairing) -> Comparison:
    for _ in pairing.play():
        pass
    return Comparison.of(pairing)
