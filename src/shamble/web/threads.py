"""Runs a game's rules in a thread, and stops them if they take too long."""

import asyncio
import ctypes
import threading
from collections.abc import Callable
from contextvars import ContextVar
from typing import Protocol, TypeVar

T = TypeVar("T")


class TooSlowError(Exception):
    pass


class Interrupt(BaseException):
    """This isn't an `Exception`, so that the code which it interrupts doesn't catch it."""


class TimeLimit(Protocol):
    def run(self, work: Callable[[], T]) -> T:
        """Raises `TooSlowError` if the work is interrupted."""


class StandIn(Protocol):
    """Does the jobs of this module's two functions where there are no threads, as in a browser."""

    async def in_thread(self, seconds: float | None, work: Callable[[TimeLimit], T]) -> T: ...

    async def apart(self, seconds: float, work: Callable[[], T]) -> T: ...


STAND_IN: ContextVar[StandIn | None] = ContextVar("STAND_IN", default=None)


class _ThreadLimit:
    def __init__(self) -> None:
        self._thread: int | None = None
        self._interrupted = False
        # The lock keeps an interrupt from reaching the thread after it has gone on to other work.
        self._lock = threading.Lock()

    def run(self, work: Callable[[], T]) -> T:
        try:
            try:
                with self._lock:
                    if self._interrupted:
                        raise Interrupt
                    self._thread = threading.get_ident()
                return work()
            finally:
                with self._lock:
                    self._raise_in_thread(None)
                    self._thread = None
        except Interrupt:
            raise TooSlowError from None

    def interrupt(self) -> None:
        with self._lock:
            self._interrupted = True
            self._raise_in_thread(ctypes.py_object(Interrupt))

    def _raise_in_thread(self, error: object) -> None:
        """Python has no other way to stop a thread. `None` withdraws an error not yet raised."""
        if self._thread is not None and self._interrupted:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self._thread), error)


async def in_thread(seconds: float | None, work: Callable[[TimeLimit], T]) -> T:
    """Only what the work runs through its limit is stopped, when time is up or on cancelling."""
    if stand_in := STAND_IN.get():
        return await stand_in.in_thread(seconds, work)
    limit = _ThreadLimit()
    running = asyncio.get_running_loop().run_in_executor(None, work, limit)
    try:
        await asyncio.wait([running], timeout=seconds)
    finally:
        if not running.done():
            limit.interrupt()
            # Nothing else may touch the table until the work has let go of it.
            await asyncio.gather(running, return_exceptions=True)
    return running.result()


async def apart(seconds: float, work: Callable[[], T]) -> T:
    """For long work that changes nothing. It must be picklable, and so must its result."""
    if stand_in := STAND_IN.get():
        return await stand_in.apart(seconds, work)
    return await in_thread(seconds, lambda limit: limit.run(work))
