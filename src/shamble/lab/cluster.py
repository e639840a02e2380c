"""Workers on other machines. Dask's scheduler gives a dead worker's tasks to the others."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from time import monotonic
from typing import Any

from shamble.core.errors import InputError
from shamble.lab.workers import Elsewhere, R, T, WorkerError

_PATIENCE_SECONDS = 5
_RECOUNT_SECONDS = 2
# Long enough for a worker that has died to be started again.
DESERTED_SECONDS = 60
_LOST = "The Dask scheduler stopped answering."


class Cluster(Elsewhere):
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError("needs Dask: install shamble[cluster]", ("scheduler",)) from None
        self._dask: Any = distributed
        # It logs a page of tracebacks for a lost scheduler, which is reported here in a line.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self._client = self._dask.Client(
                address, timeout=_PATIENCE_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, TypeError, RuntimeError):
            problem = f"no Dask scheduler answers at {address}. Write it as tcp://HOST:PORT."
            raise InputError(problem, ("scheduler",)) from None
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except TimeoutError:
            self.close()
            raise InputError(f"{address} has no workers", ("scheduler",)) from None
        self._count, self._recount_at, self._last_staffed = 1, 0.0, monotonic()

    def count(self) -> int:
        """Workers may come and go during a run."""
        if self._client.status != "running":
            raise WorkerError(_LOST)
        if monotonic() > self._recount_at:
            try:
                self._count = sum(self._client.nthreads().values())
            except OSError:
                raise WorkerError(_LOST) from None
            self._recount_at = monotonic() + _RECOUNT_SECONDS
        if self._count:
            self._last_staffed = monotonic()
        elif monotonic() - self._last_staffed > DESERTED_SECONDS:
            raise WorkerError("The cluster has no workers left.")
        # Twice over, to cover the time that tasks spend on the network.
        return 2 * self._count

    def submit(self, work: Callable[[T], R], task: T) -> Future[R]:
        # Dask's own executor takes a result for an error, if its worker dies just after sending it.
        pending = self._client.submit(work, task, pure=False)
        return asyncio.run_coroutine_threadsafe(
            self._fetch(pending), self._client.loop.asyncio_loop
        )

    def result(self, future: Future[R]) -> R:
        try:
            return future.result()
        except CancelledError:
            raise WorkerError(_LOST) from None
        except self._dask.KilledWorker:
            raise WorkerError("The cluster's workers keep dying on the same games.") from None

    def close(self) -> None:
        self._client.close()

    async def _fetch(self, pending: Any) -> Any:
        return await self._client.gather(pending, asynchronous=True)
