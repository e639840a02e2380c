"""Measures the easy, fair and brutal levels. A request returns what is known so far, at once."""

from hashlib import sha256
from importlib.metadata import version
from threading import Lock
from typing import Any

import msgspec
from litestar import post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_FILE
from shamble.core.scenario import Scenario
from shamble.lab.bench import Bench
from shamble.lab.bots import bot_named
from shamble.lab.difficulty import Level, levels, own_level
from shamble.table.store import Store
from shamble.web.lab.jobs import Job, JobRunner
from shamble.web.library import Library

# The version is part of each record's name, so another version's is never read or replaced.
VERSION = 1

_KIND = "difficulty"
_MOST_AT_ONCE = 2


class DifficultyRequest(Struct, forbid_unknown_fields=True):
    scenario: str | dict[str, Any]
    """An id, or the tables of a scenario that hasn't been saved."""
    players: int | None = None
    rules: dict[str, Any] = {}
    own: bool = False
    """Measure the scenario with its own foes first."""


class Assessment(Struct):
    bot: str
    levels: list[Level] = []
    own: Level | None = None
    progress: float = 0
    """1 when the levels are final."""
    version: int = VERSION


class Assessor:
    def __init__(self, store: Store, job_runner: JobRunner) -> None:
        self._store, self._job_runner = store, job_runner
        self._lock = Lock()
        self._live: dict[str, tuple[Assessment, Job]] = {}
        """The one that was asked about longest ago comes first."""

    def assess(self, scenario: Scenario[Any], own: bool) -> Assessment:
        # The release is part of the key, because the bots may play better in another.
        question = [VERSION, version("shamble"), scenario, own]
        name = sha256(msgspec.json.encode(question)).hexdigest()
        with self._lock:
            live = self._live.pop(name, None)
            if kept := self._store.kept(_KIND, name, Assessment):
                return kept
            assessment, job = live or self._start(name, scenario, own)
            if problem := job.problem or job.bench.stopped:
                raise InputError(problem)
            self._live[name] = assessment, job
            # Someone who steps through party sizes wants only the last of them.
            for stale in list(self._live)[:-_MOST_AT_ONCE]:
                self._live.pop(stale)[1].bench.cancel()
        progress = min(0.99, job.bench.played / job.bench.expected)
        return replace(assessment, progress=progress)

    def _start(self, name: str, scenario: Scenario[Any], own: bool) -> tuple[Assessment, Job]:
        assessment = Assessment(bot_named(scenario.game, None), progress=1)

        def work(bench: Bench) -> None:
            for level in own_level(scenario, bench) if own else ():
                assessment.own = level
            for found in levels(scenario, bench):
                assessment.levels = found
            if not bench.stopped:
                self._store.keep(_KIND, name, assessment)

        return assessment, self._job_runner.start(work)


@post("/lab/difficulty", status_code=200, sync_to_thread=True, request_max_body_size=LARGEST_FILE)
def difficulty(
    library: NamedDependency[Library],
    assessor: NamedDependency[Assessor],
    data: JSONBody[DifficultyRequest],
) -> Assessment:
    given, rules = data.scenario, dict(data.rules)
    scenario = library.find(given) if isinstance(given, str) else catalogue.scenario_from(given)
    catalogue.take_foes(rules)
    return assessor.assess(catalogue.adjust(scenario, rules, data.players), data.own)


ROUTES = [difficulty]
