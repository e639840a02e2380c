"""The runs that were started from the page: those under way, and those that are kept."""

import asyncio
import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from time import time
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.limits import MOST_RUNS
from shamble.lab.bench import Bench
from shamble.lab.changes import Change, changes_in, joined
from shamble.lab.reports import LabReport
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


class RunListing(Struct):
    """A run as it is listed."""

    id: str
    kind: RunKind
    title: str
    started: float
    headline: str = ""
    """This is empty until the run has ended."""
    changes: Sequence[str] | None = None
    """A copy of the report's `changes`."""
    version: int = VERSION


class RunRecord(Struct):
    experiment: Experiment
    report: LabReport | None = None
    problem: str = ""
    played: int = 0
    expected: int = 0
    version: int = VERSION


class _VersionOnly(Struct):
    version: int


class RunStore:
    def __init__(self, store: Store, job_runner: JobRunner) -> None:
        self._store, self._job_runner = store, job_runner
        self._live: dict[str, tuple[RunListing, Experiment, Job[LabReport]]] = {}

    async def start(
        self, experiment: Experiment, title: str, work: Callable[[Bench], Iterable[LabReport]]
    ) -> RunListing:
        if len(self._running()) >= MOST_RUNS:
            raise InputError(f"{MOST_RUNS} runs are under way. Wait for one, or stop it.")
        entry = RunListing(secrets.token_hex(6), experiment.kind, title, time())
        await asyncio.to_thread(self._keep_question, entry, experiment)
        job = Job(work, partial(self._keep, entry, experiment), partial(self._forget, entry.id))
        self._live[entry.id] = entry, experiment, job
        try:
            await self._job_runner.start(job)
        except Exception:
            self._live.pop(entry.id, None)
            raise
        return entry

    def _keep_question(self, entry: RunListing, experiment: Experiment) -> None:
        """This is stored first, so that the form can be filled in again after a crash."""
        self._store.keep(_RECORD, entry.id, RunRecord(experiment, problem=_CUT_OFF))
        self._store.keep(_ENTRY, entry.id, replace(entry, headline=_CUT_OFF, changes=()))

    def _keep(self, entry: RunListing, experiment: Experiment, report: LabReport) -> None:
        self._store.keep(_RECORD, entry.id, RunRecord(experiment, report))
        entry.title, entry.headline, entry.changes = report.title, report.headline, report.changes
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
        if live := self._live.get(run_id):
            _, experiment, job = live
            if job.is_running or job.problem:
                return RunRecord(experiment, None, job.problem, job.played, job.expected)
            self._live.pop(run_id, None)
        if (stamp := self._store.kept(_RECORD, run_id, _VersionOnly)) and stamp.version > VERSION:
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
            await live[2].stop()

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
        return [entry for entry, _, job in list(self._live.values()) if job.is_running]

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
        report.rows = [row | {"changed": joined(report.changes)} for row in report.rows]
