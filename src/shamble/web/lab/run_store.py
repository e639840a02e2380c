"""The runs that were started from the page: those under way, and those that are kept."""

import asyncio
import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from time import time
from typing import Any, Literal, TypeAlias

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.limits import MOST_RUNS
from shamble.lab.bench import Bench
from shamble.lab.changes import Change, changes_in, with_keys
from shamble.lab.findings import Finding, Opinion
from shamble.lab.reports import LabReport
from shamble.lab.settings import HAND_OUT
from shamble.lab.trials import decoded_scenario
from shamble.table.store import Store, StoreError
from shamble.web.lab.jobs import Job, JobRunner

RunKind: TypeAlias = Literal["sim", "compare", "sweep", "balance"]

VERSION = 1

_ENTRY, _RECORD = "lab entry", "lab record"
_MOST_KEPT = 50
_CUT_OFF = "Shamble was cut off during this run. Its form is filled in, ready to run again."


class Experiment(Struct, forbid_unknown_fields=True):
    kind: RunKind
    scenario: str
    players: int | None = None
    rules: dict[str, Any] = {}
    games: int = 1000
    seed: int | None = None
    bot: str | None = None
    """The name of one of the game's own. A browser can never have a file run."""
    vary: list[tuple[str, str]] = []
    target: float = 0.6
    hand_out: str | None = None
    """A weapon for each of the party, in every version that has it."""

    def changes(self) -> dict[str, Any]:
        """What makes a comparison's second version from its first.

        Only the rules as they were given say what a new weapon is `like`.
        """
        return self.rules | ({HAND_OUT: self.hand_out} if self.hand_out else {})


class RunListing(Struct):
    """A run as it is listed."""

    id: str
    kind: RunKind
    title: str
    started: float
    headline: str = ""
    """This is empty until the run has ended."""
    changes: Sequence[str] | None = None
    """What a comparison compared, and then the report's `changes`."""
    version: int = VERSION


class RunRecord(Struct):
    experiment: Experiment
    report: LabReport | None = None
    problem: str = ""
    played: int = 0
    expected: int = 0
    so_far: Finding | None = None
    """The provisional answer of a comparison, or of a second opinion, that is under way."""
    is_running: bool = False
    """With a `report`, it is a second opinion that is."""
    second_bots: dict[str, int] = {}
    """Those that could give one, in the order of asking, each with its usual number of games."""
    version: int = VERSION


@dataclass
class _Live:
    """A run, or a second opinion on one, that is under way or whose problem has yet to be told."""

    entry: RunListing
    record: RunRecord
    """As it was when the job began, but with the latest finding."""
    job: Job[Any]


class RunStore:
    def __init__(self, store: Store, job_runner: JobRunner) -> None:
        self._store, self._job_runner = store, job_runner
        self._live: dict[str, _Live] = {}

    async def start(
        self,
        experiment: Experiment,
        title: str,
        work: Callable[[Bench], Iterable[Finding | LabReport]],
    ) -> RunListing:
        def found(news: Finding | LabReport) -> None:
            if isinstance(news, Finding):
                record.so_far = news
            else:
                self._keep(entry, experiment, news)

        self._check_room()
        entry = RunListing(secrets.token_hex(6), experiment.kind, title, time())
        record = RunRecord(experiment)
        await asyncio.to_thread(self._keep_question, entry, experiment)
        await self._launch(_Live(entry, record, Job(work, found, partial(self._forget, entry.id))))
        return entry

    async def add_opinion(self, run_id: str, work: Callable[[Bench], Iterable[Finding]]) -> None:
        """Each `Opinion` among the findings is kept, in place of any earlier one of its bot's."""

        def found(news: Finding) -> None:
            if isinstance(news, Opinion):
                record.report, record.so_far = self._keep_opinion(run_id, news), None
            else:
                record.so_far = news

        record = await asyncio.to_thread(self._stored, run_id)
        entry = await asyncio.to_thread(self._store.kept, _ENTRY, run_id, RunListing)
        if not entry or (run_id in self._live and self._live[run_id].job.is_running):
            raise InputError("The bots are still playing for this run. Wait for them, or stop it.")
        self._check_room()
        await self._launch(_Live(entry, record, Job(work, found)))

    def _check_room(self) -> None:
        if len(self._running()) >= MOST_RUNS:
            raise InputError(f"{MOST_RUNS} runs are under way. Wait for one, or stop it.")

    async def _launch(self, live: _Live) -> None:
        self._live[live.entry.id] = live
        try:
            await self._job_runner.start(live.job)
        except Exception:
            self._live.pop(live.entry.id, None)
            raise

    def _keep_opinion(self, run_id: str, opinion: Opinion) -> LabReport | None:
        record = self._stored(run_id)
        if report := record.report:
            report.opinions = [*(o for o in report.opinions if o.bot != opinion.bot), opinion]
            report.data["second_opinions"] = to_builtins(report.opinions)
            self._store.keep(_RECORD, run_id, record)
        return report

    def _keep_question(self, entry: RunListing, experiment: Experiment) -> None:
        """This is stored first, so that the form can be filled in again after a crash."""
        self._store.keep(_RECORD, entry.id, RunRecord(experiment, problem=_CUT_OFF))
        self._store.keep(_ENTRY, entry.id, replace(entry, headline=_CUT_OFF, changes=()))

    def _keep(self, entry: RunListing, experiment: Experiment, report: LabReport) -> None:
        self._store.keep(_RECORD, entry.id, RunRecord(experiment, report))
        compared = report.data["changed"] if experiment.kind == "compare" else ()
        entry.title, entry.headline = report.title, report.headline
        entry.changes = [*map(str, compared), *(report.changes or ())]
        self._store.keep(_ENTRY, entry.id, entry)
        running = {each.id for each in self._running()}
        for old in self._kept()[_MOST_KEPT:]:
            if old.id not in running:
                self._live.pop(old.id, None)
                self._forget(old.id)

    def entries(self) -> list[RunListing]:
        running, kept = self._running(), self._kept()
        for entry in kept:
            if entry.changes is None:
                self._complete(entry)
        under_way = {each.id for each in running}
        return [*running, *(each for each in kept if each.id not in under_way)]

    def record(self, run_id: str) -> RunRecord:
        if not (live := self._live.get(run_id)):
            return self._stored(run_id)
        job = live.job
        if job.is_running:
            return replace(live.record, played=job.played, expected=job.expected, is_running=True)
        # A run that failed has nothing else to show. A second opinion's problem is told once.
        if live.record.report or not job.problem:
            self._live.pop(run_id, None)
        return replace(live.record, problem=job.problem) if job.problem else self._stored(run_id)

    def _stored(self, run_id: str) -> RunRecord:
        if self._store.is_newer(_RECORD, run_id, VERSION):
            raise StoreError("This run was kept by a newer Shamble, and is left untouched.")
        if not (record := self._store.kept(_RECORD, run_id, RunRecord)):
            raise InputError("There is no such run. It may have been deleted.")
        if record.report and record.report.changes is None:
            _name_changes(record.report, record.experiment)
        return record

    def report(self, run_id: str) -> LabReport:
        if not (report := self.record(run_id).report):
            raise InputError("That run has no results yet.")
        return report

    async def stop(self, run_id: str) -> None:
        if live := self._live.get(run_id):
            await live.job.stop()

    async def discard(self, run_id: str) -> None:
        await self.stop(run_id)
        self._live.pop(run_id, None)
        await asyncio.to_thread(self._forget, run_id)

    def _forget(self, run_id: str) -> None:
        for kind in (_ENTRY, _RECORD):
            self._store.discard(kind, run_id)

    def _complete(self, entry: RunListing) -> None:
        """Add its changes to an entry that was kept without them."""
        # A run that can't be opened is still listed, so that it can be deleted.
        with suppress(InputError, StoreError):
            report = self.report(entry.id)
            entry.title, entry.changes = report.title, report.changes
            self._store.keep(_ENTRY, entry.id, entry)

    def _running(self) -> list[RunListing]:
        return [each.entry for each in list(self._live.values()) if each.job.is_running]

    def _kept(self) -> list[RunListing]:
        entries = self._store.all_kept(_ENTRY, RunListing).values()
        readable = (each for each in entries if each.version <= VERSION)
        return sorted(readable, key=lambda each: -each.started)


def _name_changes(report: LabReport, experiment: Experiment) -> None:
    """For a run that was kept without its changes, they are recovered from what was asked.

    Only a scenario that comes with Shamble is sure to have its old values still.
    """
    # A comparison's notes already name the rules that it compares.
    asked = {} if experiment.kind == "compare" else experiment.rules
    changes = {key: Change(key, key, "not recorded", value) for key, value in asked.items()}
    if original := catalogue.shelf().get(experiment.scenario):
        played = decoded_scenario(report.game, bytes(report.scenario)).derived_from(original)
        changes |= {
            each.key: each for each in changes_in(played) if each.key in (*asked, "players")
        }
    report.changes = list(map(str, changes.values()))
    if changes:
        report.data["changed"] = list(changes.values())
        report.title += ", changed"
        report.rows = [row | {"changed": with_keys(changes.values())} for row in report.rows]
