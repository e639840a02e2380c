"""Runs the lab's work for the server. Games, odds and charts all run in other processes."""

import logging
from collections.abc import Callable
from functools import partial
from operator import call
from threading import Event, Thread
from typing import Any, TypeVar

from shamble.core.errors import InputError
from shamble.lab.bench import Bench
from shamble.lab.runs import NothingPlayedError
from shamble.lab.workers import ProcessPool, WorkerError

R = TypeVar("R")

_FAULT = "Shamble went wrong. Its terminal has the details."
_CLOSING = "Shamble was shut down."
_log = logging.getLogger(__name__)


class Job:
    """A run, in a thread that only waits for the workers and adds up what they send."""

    def __init__(self, pool: ProcessPool, work: Callable[[Bench], None]) -> None:
        self.problem = ""
        self._begun = Event()
        self.bench = Bench(pool, progress=lambda *_: self._begun.set())
        self.thread = Thread(target=self._run, args=[work], daemon=True)

    def start(self) -> None:
        """Returns once games are being played. Raises `InputError` if the work was refused."""
        self.thread.start()
        self._begun.wait()
        if self.problem:
            raise InputError(self.problem)

    def _run(self, work: Callable[[Bench], None]) -> None:
        try:
            work(self.bench)
        except (InputError, NothingPlayedError) as error:
            self.problem = str(error)
        except Exception:
            _log.exception("A run failed")
            self.problem = _FAULT
        finally:
            self._begun.set()


class JobRunner:
    def __init__(self) -> None:
        self.pool = ProcessPool()
        # Quick questions have their own process, so that they don't queue behind a long run.
        self._quick_pool = ProcessPool(1)
        self._jobs: set[Job] = set()

    def start(self, work: Callable[[Bench], None]) -> Job:
        job = Job(self.pool, work)
        job.start()
        self._jobs -= {each for each in list(self._jobs) if not each.thread.is_alive()}
        self._jobs.add(job)
        return job

    def work_out(self, function: Callable[..., R], *arguments: Any) -> R:
        try:
            [result] = self._quick_pool.map(call, [partial(function, *arguments)], Event())
        except WorkerError:
            raise InputError("That was too much to work out.") from None
        return result

    def close(self) -> None:
        for job in list(self._jobs):
            job.bench.cancel(_CLOSING)
            job.thread.join()
        self.pool.close()
        self._quick_pool.close()
