"""Both ends of a job that is sent to a lab worker."""

import asyncio
import pickle
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from shamble.core.errors import InputError
from shamble.lab.bench import Bench
from shamble.lab.workers import Workers
from shamble.site.host import Labs
from shamble.web.lab.jobs import STOPPED, TOO_MUCH, Job, JobRunner

R = TypeVar("R")


class WorkerRunner(JobRunner):
    """Gives each job a worker of its own."""

    def __init__(self, labs: Labs) -> None:
        self._labs = labs
        # A page can ask faster than a worker starts, and each worker holds a whole Python.
        self._one_question = asyncio.Lock()

    def _launch(self, job: Job[Any]) -> None:
        errors: list[Exception] = []

        def hear(news: bytes) -> None:
            try:
                match pickle.loads(news):
                    case "progress", played, expected:
                        job.progress(played, expected)
                    case "found", finding:
                        job.found(finding)
                    case "failed", error:
                        errors.append(error)
            except Exception as error:
                errors.append(error)
                job.cancel()

        def end(is_whole: bool) -> None:
            if not is_whole:
                errors.append(InputError(TOO_MUCH))
            job.end(errors[0] if errors else None)

        job.cancel = self._labs.start(pickle.dumps(job.work), hear, end)

    async def work_out(self, function: Callable[..., R], *arguments: Any) -> R:
        found: list[R] = []
        job = Job(partial(_answer, partial(function, *arguments)), found.append)
        async with self._one_question:
            try:
                await self.start(job)
            finally:
                job.cancel()
        return found[0]

    def close(self) -> None:
        self._labs.close()


def _answer(question: Callable[[], R], _: Bench) -> Iterator[R]:
    yield question()


def serve(job: bytes, tell: Callable[[bytes], None], is_wanted: Callable[[], bool]) -> None:
    """Does a job, in the lab worker."""

    def progress(played: int, expected: int) -> None:
        tell(pickle.dumps(("progress", played, expected)))
        glance()

    def glance() -> None:
        if not is_wanted():
            bench.cancel(STOPPED)

    bench = Bench(Workers(glance), progress=progress)
    try:
        for finding in pickle.loads(job)(bench):
            tell(pickle.dumps(("found", finding)))
    except Exception as error:
        tell(pickle.dumps(("failed", error)))
