"""`sim`: how a scenario goes when bots play it."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Self, Unpack

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.inventions.house import HouseRules
from shamble.core.scenario import Scenario
from shamble.lab import reports
from shamble.lab.causes import Loss, Work, losses_section, weapons_section
from shamble.lab.changes import Change, changes_in, changes_in_words, with_keys
from shamble.lab.idle import Idle
from shamble.lab.inventions import Fired, firing_cell, firing_notes
from shamble.lab.reports import Cell, Chart, LabReport, ReportTable, Series, Version, games_in_words
from shamble.lab.runs import Run, RunOptions, Totals
from shamble.lab.settings import Changes, round_step
from shamble.lab.statistics import Estimate, proportion

_MOST_BARS = 20


@dataclass(frozen=True)
class Sim:
    """The games of one version of a scenario. An unfinished game is neither a win nor a loss."""

    games: int
    wins: int
    losses: int
    unfinished: int
    win_rate: Estimate
    """Wins, out of all the games."""
    figures: dict[str, Estimate]
    """Deaths, rounds and ammunition for each game, and then the game's own figures."""
    fired: dict[str, Fired]
    """By the name of each invented rule."""
    lost_to: list[Loss]
    """Each way in which games were lost, the commonest first."""
    weapons: dict[str, Work]
    """By name, from the one that killed the most."""
    actions: int
    seconds: float
    seed: int
    bot: str
    players: int
    foes: int
    stopped: str
    """Why the run ended early, if it did."""
    scenario: Scenario[Any] = field(repr=False)
    totals: Totals = field(repr=False, compare=False)

    @classmethod
    def of(cls, run: Run, scenario: Scenario[Any], totals: Totals) -> Self:
        if not (tally := totals.tally).games:
            raise run.nothing_played()
        return cls(
            games=tally.games,
            win_rate=proportion(tally.wins, tally.games),
            figures={
                label: replace(each, high=min(1.0, each.high))
                if is_share(scenario, label)
                else each
                for label, each in totals.figures().items()
            },
            fired=totals.fired(),
            lost_to=totals.causes.losses(),
            weapons=totals.causes.weapons(tally.games),
            seconds=run.seconds,
            seed=run.seed,
            bot=run.bot,
            players=scenario.players,
            foes=scenario.foes_for(scenario.players),
            stopped=run.bench.stopped,
            scenario=scenario,
            totals=totals,
            **msgspec.structs.asdict(tally),
        )

    @cached_property
    def changed(self) -> list[Change]:
        """How these games differ from the scenario as it is written."""
        return changes_in(self.scenario)

    def data(self) -> dict[str, Any]:
        own = {each.name: getattr(self, each.name) for each in fields(self) if each.repr}
        return own | {"changed": self.changed}

    def row(self) -> dict[str, Cell]:
        row: dict[str, Cell] = {
            name: getattr(self, name) for name in ("games", "wins", "losses", "unfinished")
        }
        for name, estimate in {"win rate": self.win_rate, **self.figures}.items():
            row |= reports.columns(name.lower(), estimate)
        row |= {f"fired: {name}": each.per_game for name, each in self.fired.items()}
        row |= {"bot": self.bot, "seed": self.seed, "scenario": self.scenario.title}
        return row | {
            "players": self.players,
            "foes": self.foes,
            "changed": with_keys(self.changed),
        }

    def version(self, label: str, changes: Changes, mapped: bool = True) -> Version:
        examples = self.totals.examples
        graves = [(*at, count) for at, count in sorted(self.totals.graves.items()) if mapped]
        return Version(label, dict(changes), examples[0].number, self.games, examples, graves)

    def counts(self) -> str:
        return f"{self.wins:,} won, {self.losses:,} lost, {self.unfinished:,} unfinished"

    def figure(self, label: str) -> str:
        if (estimate := self.figures.get(label)) and is_share(self.scenario, label):
            return reports.rate(estimate)
        return reports.amount(estimate)

    def firing(self, rule: str) -> str:
        return firing_cell(self.fired.get(rule), self.games)

    def lines(self) -> list[tuple[str, str]]:
        figures = [(label, self.figure(label)) for label in self.figures]
        figures += [(f"Fired: {name}", self.firing(name)) for name in self.fired]
        return [("Win rate", reports.rate(self.win_rate)), ("Games", self.counts()), *figures]

    def report(self) -> LabReport:
        rate = self.win_rate
        notes = [
            f"That is from {games_in_words(self.games)}. The true rate is very likely between "
            f"{rate.low:.1%} and {rate.high:.1%}.",
            *unfinished_note(self.unfinished),
        ]
        return report_on(
            self,
            self.scenario,
            figure=f"{rate.value:.0%}",
            unit="win rate",
            headline=f"The party wins {rate.value:.1%} of its games.",
            notes=notes,
            table=ReportTable(("", "Average (95% interval)"), self.lines()),
            charts=[endings({"Games": self}), *lengths({"Games": self})],
            versions=[self.version("These rules", {})],
            data=self.data(),
            rows=[self.row()],
        )


def sim(scenario: Scenario[Any], **options: Unpack[RunOptions]) -> Sim:
    """Have a bot play a scenario many times."""
    run = Run(scenario, **options)
    run.begin(run.games)
    return played(run, scenario, range(run.games))


def played(run: Run, scenario: Scenario[Any], numbers: range) -> Sim:
    totals = Totals()
    for [outcome] in run.play([run.trial(scenario)], numbers):
        totals.add(outcome)
    return Sim.of(run, scenario, totals)


def is_share(scenario: Scenario[Any], figure: str) -> bool:
    return figure in catalogue.game(scenario.game).info.shares


def report_on(
    sample: Sim,
    scenario: Scenario[Any],
    notes: list[str],
    varied: Collection[str] = (),
    among: Collection[Sim] = (),
    beside: Collection[Sim] = (),
    explained: Mapping[str, Sim] | None = None,
    *,
    data: dict[str, Any],
    **parts: Any,
) -> LabReport:
    """A report that says what was played, with which changes, by whom and with which seed.

    The `sample` is `among` the values of a setting, or is played `beside` another version. The
    report says why the games of each that is `explained` went as they did, or else the sample's.
    """
    info = catalogue.game(scenario.game).info
    sides = _sides([each.scenario for each in among] or [scenario], "foes" in varied)
    setup = f"{info.title}. {sides}; the {sample.bot} bot; seed {sample.seed}."
    if sample.stopped:
        notes = [f"This run stopped early, so it has fewer games. {sample.stopped}", *notes]
    sims, explained = [*beside, *among, sample], explained or {"": sample}
    idle = idle_in(sims, [*varied, *(change.key for change in sample.changed)])
    causes = [*idle.notes(sample.bot), *firing_notes(each.fired for each in sims)]
    rules = sample.scenario.rules
    titles = rules.weapon_titles() if isinstance(rules, HouseRules) else {}
    return LabReport(
        title=scenario.title + ", changed" * bool(changes_in(scenario, varied)),
        setup=setup,
        changes=changes_in_words(scenario, varied),
        notes=notes + [each for each in causes if each not in " ".join(notes)],
        why=losses_section({label: each.lost_to for label, each in explained.items()})
        + weapons_section({label: each.weapons for label, each in explained.items()}, titles),
        hand_outs=idle.to_hand_out(),
        data=data | {"unused_weapons": idle.weapons},
        seed=sample.seed,
        bot=sample.bot,
        game=scenario.game,
        scenario=Raw(msgspec.json.encode(scenario)),
        **parts,
    )


def idle_in(sims: Sequence[Sim], keys: Iterable[str]) -> Idle:
    return Idle(keys, sims[-1].scenario, [each.totals for each in sims])


def _sides(versions: Iterable[Scenario[Any]], foes_vary: bool) -> str:
    """A scenario fits its foes to the party, so changing the party's size changes the foes too."""
    parties = {each.players: each.foes_for(each.players) for each in versions}
    sizes = (f"{size}" if foes_vary else f"{size} against {foes}" for size, foes in parties.items())
    return f"{'Parties' if len(parties) > 1 else 'A party'} of {', '.join(sizes)}"


def unfinished_note(count: int) -> list[str]:
    note = "ended in a stand-off or at the round limit: neither won nor lost."
    return [f"{games_in_words(count)} {note}"] if count else []


def endings(sims: Mapping[str, Sim]) -> Chart:
    series = [
        Series(name, [proportion(n, each.games) for n in (each.wins, each.losses, each.unfinished)])
        for name, each in sims.items()
    ]
    return Chart(
        kind="bars", title="How games end", xs=("Won", "Lost", "Unfinished"), series=series
    )


def lengths(sims: Mapping[str, Sim]) -> list[Chart]:
    """A histogram of rounds, if the game counts them."""
    if not (seen := [rounds for each in sims.values() for rounds in each.totals.lengths]):
        return []
    step = round_step(max(seen) - min(seen), _MOST_BARS)
    bins = range(min(seen) // step, max(seen) // step + 1)
    series = []
    for name, each in sims.items():
        counts: Counter[int] = Counter()
        for rounds, games in each.totals.lengths.items():
            counts[rounds // step] += games
        series.append(Series(name, [proportion(counts[index], each.games) for index in bins]))
    xs, label = [index * step for index in bins], "Rounds" + f", in steps of {step}" * (step > 1)
    return [Chart(kind="bars", title="How long games last", xs=xs, series=series, x_label=label)]
