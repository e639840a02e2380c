"""Runs the lab's work for the server, away from the tables that are being played."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial
from operator import call
from threading import Event, Thread
from typing import Any, Generic, TypeVar

from shamble.core.errors import InputError
from shamble.lab.bench import Bench
from shamble.lab.runs import NothingPlayedError
from shamble.lab.workers import ProcessPool, WorkerError

R = TypeVar("R")

STOPPED = "You stopped it."
TOO_MUCH = "That was too much to work out."

_FAULT = "Shamble went wrong. Its terminal has the details."
_CLOSING = "Shamble was shut down."
_log = logging.getLogger(__name__)


class Job(Generic[R]):
    """Work that plays games, and how far it has got. Its runner may tell it from any thread.

    `work` yields its findings, and both must be picklable. `found` is called with each finding,
    and `failed` if there is a problem. Those two may block.
    """

    def __init__(
        self,
        work: Callable[[Bench], Iterable[R]],
        found: Callable[[R], None],
        failed: Callable[[], None] = lambda: None,
    ) -> None:
        self.work, self.found, self._failed = work, found, failed
        self.played = self.expected = 0
        self.problem = ""
        self.is_running = True
        self.cancel: Callable[[], None] = lambda: None
        """Has the work end early, with what it has so far."""
        self.begun, self.playing, self.ended = asyncio.Event(), asyncio.Event(), asyncio.Event()
        """`playing` is set by the first results. The end sets all three."""
        self._loop = asyncio.get_running_loop()

    def progress(self, played: int, expected: int) -> None:
        self.played, self.expected = played, expected
        self._set(self.begun, *([self.playing] if played else []))

    def end(self, error: Exception | None = None) -> None:
        try:
            if error:
                self.problem = _problem_in(error)
                self._failed()
        finally:
            self.is_running = False
            self._set(self.begun, self.playing, self.ended)

    async def stop(self) -> None:
        self.cancel()
        await self.ended.wait()

    def _set(self, *events: asyncio.Event) -> None:
        for event in events:
            if not event.is_set():
                self._loop.call_soon_threadsafe(event.set)


def _problem_in(error: Exception) -> str:
    if isinstance(error, InputError | NothingPlayedError):
        return str(error)
    _log.error("A run failed", exc_info=error)
    return _FAULT


class JobRunner(ABC):
    async def start(self, job: Job[Any]) -> None:
        """Returns once games are being played. Raises `InputError` if the work was refused."""
        self._launch(job)
        await job.begun.wait()
        if job.problem:
            raise InputError(job.problem)

    @abstractmethod
    def _launch(self, job: Job[Any]) -> None: ...

    @abstractmethod
    async def work_out(self, function: Callable[..., R], *arguments: Any) -> R:
        """Answers a quick question, which doesn't queue behind a long run."""

    @abstractmethod
    def close(self) -> None: ...


class ProcessRunner(JobRunner):
    """Plays in other processes. A job's thread only waits for them, and adds up what they send."""

    def __init__(self) -> None:
        self._pool, self._quick_pool = ProcessPool(), ProcessPool(1)
        self._threads: dict[Thread, Bench] = {}

    def _launch(self, job: Job[Any]) -> None:
        def run() -> None:
            try:
                for finding in job.work(bench):
                    job.found(finding)
            except Exception as error:
                job.end(error)
            else:
                job.end()

        bench, thread = Bench(self._pool, progress=job.progress), Thread(target=run, daemon=True)
        job.cancel = partial(bench.cancel, STOPPED)
        self._threads = {each: its for each, its in self._threads.items() if each.is_alive()}
        self._threads[thread] = bench
        thread.start()

    async def work_out(self, function: Callable[..., R], *arguments: Any) -> R:
        results = self._quick_pool.map(call, [partial(function, *arguments)], Event())
        try:
            [result] = await asyncio.to_thread(list, results)
        except WorkerError:
            raise InputError(TOO_MUCH) from None
        return result

    def close(self) -> None:
        for thread, bench in self._threads.items():
            bench.cancel(_CLOSING)
            thread.join()
        self._pool.close()
        self._quick_pool.close()
