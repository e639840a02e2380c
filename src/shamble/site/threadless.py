"""Stands in for threads. Rules run in the event loop, where a signal stops them if need be."""

import asyncio
import signal
import time
from collections.abc import Callable
from typing import NoReturn, TypeVar

from shamble.site.host import Host
from shamble.site.lab import WorkerRunner
from shamble.web.threads import Interrupt, TimeLimit, TooSlowError

T = TypeVar("T")

_SOONEST = 0.001


class Threadless:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def in_thread(self, seconds: float | None, work: Callable[[TimeLimit], T]) -> T:
        # The work blocks everything, so the last step is first stored and shown.
        await asyncio.sleep(0)
        await self._host.saved()
        return work(_Alarm(self._host, seconds))

    async def apart(self, seconds: float, work: Callable[[], T]) -> T:
        try:
            return await asyncio.wait_for(WorkerRunner(self._host.labs).work_out(work), seconds)
        except TimeoutError:
            raise TooSlowError from None


class _Alarm:
    def __init__(self, host: Host, seconds: float | None) -> None:
        self._host = host
        self._deadline = None if seconds is None else time.monotonic() + seconds

    def run(self, work: Callable[[], T]) -> T:
        if self._deadline is None:
            return work()
        usual = signal.signal(signal.SIGALRM, _interrupt)
        try:
            try:
                self._host.alarm(max(_SOONEST, self._deadline - time.monotonic()))
                return work()
            finally:
                self._host.alarm(0)
        except Interrupt:
            raise TooSlowError from None
        finally:
            signal.signal(signal.SIGALRM, usual)


def _interrupt(*_: object) -> NoReturn:
    raise Interrupt
