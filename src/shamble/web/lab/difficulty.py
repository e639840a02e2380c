"""Measures the easy, fair and brutal levels. A request returns what is known so far, at once."""

import asyncio
from collections.abc import Iterator
from functools import partial
from hashlib import sha256
from importlib.metadata import version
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
        self._release = version("shamble")
        self._lock = asyncio.Lock()
        self._live: dict[str, tuple[Assessment, Job[Assessment]]] = {}
        """The one that was asked about longest ago comes first."""

    async def assess(self, scenario: Scenario[Any], own: bool) -> Assessment:
        # The release is part of the key, because the bots may play better in another.
        question = [VERSION, self._release, scenario, own]
        name = sha256(msgspec.json.encode(question)).hexdigest()
        async with self._lock:
            live = self._live.pop(name, None)
            if kept := await asyncio.to_thread(self._store.kept, _KIND, name, Assessment):
                return kept
            assessment, job = live or await self._start(name, scenario, own)
            if job.problem:
                raise InputError(job.problem)
            self._live[name] = assessment, job
            # Someone who steps through party sizes wants only the last of them.
            for stale in list(self._live)[:-_MOST_AT_ONCE]:
                self._live.pop(stale)[1].cancel()
        return replace(assessment, progress=min(0.99, job.played / job.expected))

    async def _start(
        self, name: str, scenario: Scenario[Any], own: bool
    ) -> tuple[Assessment, Job[Assessment]]:
        so_far = Assessment(bot_named(scenario.game, None))

        def found(assessment: Assessment) -> None:
            so_far.own, so_far.levels = assessment.own, assessment.levels
            if assessment.progress == 1:
                self._store.keep(_KIND, name, assessment)

        await self._job_runner.start(job := Job(partial(_measure, so_far, scenario, own), found))
        return so_far, job


def _measure(
    assessment: Assessment, scenario: Scenario[Any], own: bool, bench: Bench
) -> Iterator[Assessment]:
    for level in own_level(scenario, bench) if own else ():
        yield (assessment := replace(assessment, own=level))
    for found in levels(scenario, bench):
        yield (assessment := replace(assessment, levels=found))
    if bench.stopped:
        raise InputError(bench.stopped)
    yield replace(assessment, progress=1)


@post("/lab/difficulty", status_code=200, request_max_body_size=LARGEST_FILE)
async def difficulty(
    library: NamedDependency[Library],
    assessor: NamedDependency[Assessor],
    data: JSONBody[DifficultyRequest],
) -> Assessment:
    def asked() -> Scenario[Any]:
        scenario, rules = library.found_or_drafted(data.scenario), dict(data.rules)
        catalogue.take_foes(rules)
        return catalogue.adjust(scenario, rules, data.players)

    return await assessor.assess(await asyncio.to_thread(asked), data.own)


ROUTES = [difficulty]
