"""Where games are played: in this process, in a pool of them, or on a Dask cluster."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager, suppress
from itertools import islice
from threading import Event, Lock, Thread
from typing import Any, TypeVar

from shamble.core.limits import MOST_WORKERS

T = TypeVar("T")
R = TypeVar("R")


_NICENESS = 10
_WINDOWS_IDLE_PRIORITY = 0x40
_ATTEMPTS = 3
_GLANCE_SECONDS = 0.1


class WorkerError(Exception):
    """The workers can't go on."""


class Workers:
    """Does each task in the calling thread. Its subclasses send them elsewhere."""

    def map(self, work: Callable[[T], R], tasks: Iterable[T], stop: Event) -> Iterator[R]:
        """Results in the order of their tasks, until `stop` is set."""
        for task in tasks:
            if stop.is_set():
                return
            yield work(task)

    def close(self) -> None:
        pass


class BackgroundWorkers(Workers):
    """Keeps only a few tasks in flight, so memory stays flat and several runs can take turns."""

    def map(self, work: Callable[[T], R], tasks: Iterable[T], stop: Event) -> Iterator[R]:
        # Results are taken in order. Otherwise a cancelled run would be biased towards short games.
        waiting = iter(tasks)
        flying: deque[tuple[T, Future[R]]] = deque()
        failures = 0
        while not stop.is_set():
            room = max(0, 2 * self.count() + 1 - len(flying))
            flying.extend((task, self.submit(work, task)) for task in islice(waiting, room))
            if not flying:
                return
            if not wait([flying[0][1]], _GLANCE_SECONDS).done:
                continue
            try:
                result = self.result(flying[0][1])
            except BrokenExecutor:
                if (failures := failures + 1) == _ATTEMPTS:
                    raise WorkerError("The workers keep dying on the same games.") from None
                flying = deque((task, self.submit(work, task)) for task, _ in flying)
            else:
                flying.popleft()
                failures = 0
                yield result

    def count(self) -> int:
        raise NotImplementedError

    def submit(self, work: Callable[[T], R], task: T) -> Future[R]:
        raise NotImplementedError

    def result(self, future: Future[R]) -> R:
        return future.result()


class ProcessPool(BackgroundWorkers):
    """Processes of low priority, started when first needed and replaced if one dies."""

    def __init__(self, size: int | None = None) -> None:
        self._size = size or min(cores(), MOST_WORKERS)
        self._lock = Lock()
        self._running: tuple[Executor, Any] | None = None

    def count(self) -> int:
        return self._size

    def submit(self, work: Callable[[T], R], task: T) -> Future[R]:
        # The Python in a browser has no processes, and can't import these.
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        with self._lock, ignoring_interrupts():
            if self._running:
                with suppress(BrokenExecutor):
                    return self._running[0].submit(work, task)
                self._dismiss()
            context = get_context("spawn")
            lifeline, ours = context.Pipe(duplex=False)
            self._running = ProcessPoolExecutor(self._size, context, _start, (lifeline,)), ours
        return self.submit(work, task)

    def close(self) -> None:
        with self._lock:
            self._dismiss()

    def _dismiss(self) -> None:
        if self._running:
            (executor, lifeline), self._running = self._running, None
            lifeline.close()
            executor.shutdown()


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def ignoring_interrupts() -> Iterator[None]:
    """Blocks Ctrl-C.

    A process started meanwhile inherits that, so it isn't interrupted as it starts.
    """
    if sys.platform == "win32":
        yield
    else:
        from multiprocessing import resource_tracker

        # Starting the resource tracker unblocks the signal, so it is started before the block.
        resource_tracker.ensure_running()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(lifeline: Any) -> None:
    """Make a new worker give way to live tables, and end when its parent lets go or is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_IDLE_PRIORITY)
    else:
        os.nice(_NICENESS)

    def hold_on() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    Thread(target=hold_on, daemon=True).start()
