"""Where games are played: in this process, in a pool of them, or on a Dask cluster."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count, islice
from threading import Event, Lock, Thread
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from shamble.core.limits import MOST_WORKERS
from shamble.lab.abandoning import GLANCE_SECONDS, AbandonedError, watched

T = TypeVar("T")
R = TypeVar("R")


_NICENESS = 10
_WINDOWS_IDLE_PRIORITY = 0x40
_ATTEMPTS = 3
# A pool remembers this many of its latest tasks' abandonment: far more than can be under way.
_TICKETS = 2**14


class WorkerError(Exception):
    """The workers can't go on."""


class Workers:
    """Does each task in the calling thread. Its subclasses send them elsewhere."""

    def __init__(self, glance: Callable[[], None] = lambda: None) -> None:
        """A slow task calls `glance` now and then, which can stop a run with no other thread."""
        self._glance = glance

    def map(self, work: Callable[[T], R], tasks: Iterable[T], stop: Event) -> Iterator[R]:
        """Results in the order of their tasks, until `stop` is set."""
        for task in tasks:
            if stop.is_set():
                return
            try:
                result = watched(partial(self._is_stopped, stop), work, task)
            except AbandonedError:
                return
            yield result

    def _is_stopped(self, stop: Event) -> bool:
        self._glance()
        return stop.is_set()

    def close(self) -> None:
        pass


class BackgroundWorkers(Workers):
    """Keeps only a few tasks in flight, so memory stays flat and several runs can take turns."""

    def map(self, work: Callable[[T], R], tasks: Iterable[T], stop: Event) -> Iterator[R]:
        in_flight: deque[tuple[T, Future[R]]] = deque()
        try:
            yield from self._in_order(work, iter(tasks), in_flight, stop)
        finally:
            for _, future in in_flight:
                self.abandon(future)

    def _in_order(
        self,
        work: Callable[[T], R],
        waiting: Iterator[T],
        in_flight: deque[tuple[T, Future[R]]],
        stop: Event,
    ) -> Iterator[R]:
        """In any other order, a cancelled run would be biased towards short games."""
        failures = 0
        while not stop.is_set():
            room = max(0, 2 * self.count() + 1 - len(in_flight))
            in_flight.extend((task, self.submit(work, task)) for task in islice(waiting, room))
            if not in_flight:
                return
            if not wait([in_flight[0][1]], GLANCE_SECONDS).done:
                continue
            try:
                result = self.result(in_flight[0][1])
            except BrokenExecutor:
                if (failures := failures + 1) == _ATTEMPTS:
                    raise WorkerError("The workers keep dying on the same games.") from None
                for number, (task, _) in enumerate(list(in_flight)):
                    in_flight[number] = task, self.submit(work, task)
            else:
                in_flight.popleft()
                failures = 0
                yield result

    def count(self) -> int:
        raise NotImplementedError

    def submit(self, work: Callable[[T], R], task: T) -> Future[R]:
        raise NotImplementedError

    def result(self, future: Future[R]) -> R:
        return future.result()

    def abandon(self, future: Future[Any]) -> None:
        """Free a task's worker as soon as the task calls `stop_if_abandoned`."""
        raise NotImplementedError


class ProcessPool(BackgroundWorkers):
    """Processes of low priority, started when first needed and replaced if one dies."""

    def __init__(self, size: int | None = None) -> None:
        self._size = size or min(cores(), MOST_WORKERS)
        self._lock = Lock()
        self._running: tuple[Executor, Any] | None = None
        self._numbers = count(1)
        self._tickets: WeakKeyDictionary[Future[Any], int] = WeakKeyDictionary()
        self._abandoned: Any = None
        """The tickets of abandoned tasks, in memory that the workers share."""

    def count(self) -> int:
        return self._size

    def submit(self, work: Callable[[T], R], task: T) -> Future[R]:
        # The Python in a browser has no processes, and can't import these.
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        with self._lock, ignoring_interrupts():
            if self._running:
                with suppress(BrokenExecutor):
                    ticket = next(self._numbers)
                    future = self._running[0].submit(_unless_abandoned, ticket, work, task)
                    self._tickets[future] = ticket
                    return future
                self._dismiss()
            context = get_context("spawn")
            lifeline, ours = context.Pipe(duplex=False)
            self._abandoned = context.RawArray("q", _TICKETS)
            shared = lifeline, self._abandoned
            self._running = ProcessPoolExecutor(self._size, context, _start, shared), ours
        return self.submit(work, task)

    def abandon(self, future: Future[Any]) -> None:
        ticket = self._tickets[future]
        self._abandoned[ticket % _TICKETS] = ticket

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


_abandoned: Any = None
"""In a worker, the array that its pool shares."""


def _unless_abandoned(ticket: int, work: Callable[[T], R], task: T) -> R:
    return watched(lambda: _abandoned[ticket % _TICKETS] == ticket, work, task)


def _start(lifeline: Any, abandoned: Any) -> None:
    """Make a new worker give way to live tables, and end when its parent lets go or is killed."""
    global _abandoned
    _abandoned = abandoned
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
