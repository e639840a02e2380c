"""Starting the workers while a question is being filled in, so that its answer comes sooner."""

import asyncio
from collections.abc import Iterator
from functools import partial

from litestar import post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from shamble.lab.bench import Bench
from shamble.lab.trials import Trial
from shamble.web.lab.jobs import Job, JobRunner
from shamble.web.library import Library


class WarmUp(Struct, forbid_unknown_fields=True):
    scenario: str


@post("/lab/warm-up", status_code=204)
async def warm_up(
    library: NamedDependency[Library],
    job_runner: NamedDependency[JobRunner],
    data: JSONBody[WarmUp],
) -> None:
    """It answers once a worker is ready, so that a page can wait before it asks again."""
    scenario = await asyncio.to_thread(library.find, data.scenario)
    await job_runner.start(job := Job(partial(_warm, Trial.of(scenario, "")), lambda _: None))
    await job.ended.wait()


def _warm(trial: Trial, bench: Bench) -> Iterator[None]:
    return bench.each(Trial.warm_up, [trial])


ROUTES = [warm_up]
