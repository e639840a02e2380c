"""Runs a game's rules in a thread, and stops them if they take too long."""

import asyncio
import ctypes
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class TooSlowError(Exception):
    pass


class _Interrupt(BaseException):
    """This isn't an `Exception`, so that the code which it interrupts doesn't catch it."""


class _Job(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._thread: int | None = None
        self._interrupted = False
        # The lock keeps an interrupt from reaching the thread after it has gone on to other work.
        self._lock = threading.Lock()

    def run(self) -> T:
        try:
            try:
                with self._lock:
                    if self._interrupted:
                        raise _Interrupt
                    self._thread = threading.get_ident()
                return self._work()
            finally:
                with self._lock:
                    self._raise_in_thread(None)
                    self._thread = None
        except _Interrupt:
            raise TooSlowError from None

    def interrupt(self) -> None:
        with self._lock:
            self._interrupted = True
            self._raise_in_thread(ctypes.py_object(_Interrupt))

    def _raise_in_thread(self, error: object) -> None:
        """Python has no other way to stop a thread. `None` withdraws an error not yet raised."""
        if self._thread is not None and self._interrupted:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self._thread), error)


async def run_for_at_most(seconds: float | None, work: Callable[[], T]) -> T:
    """Raises `TooSlowError` once the work has been stopped. Cancelling this stops it too."""
    job = _Job(work)
    running = asyncio.get_running_loop().run_in_executor(None, job.run)
    try:
        await asyncio.wait([running], timeout=seconds)
    finally:
        if not running.done():
            job.interrupt()
            # The caller is about to roll back whatever the work has changed.
            await asyncio.gather(running, return_exceptions=True)
    return running.result()
