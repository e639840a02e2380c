"""Workers on other machines. Dask's scheduler gives a dead worker's tasks to the others."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import CancelledError, Future
from pathlib import Path
from time import monotonic
from typing import Any
from weakref import WeakKeyDictionary

from shamble.core.errors import InputError
from shamble.lab.abandoning import watched
from shamble.lab.workers import BackgroundWorkers, R, T, WorkerError

_PATIENCE_SECONDS = 5
_RECOUNT_SECONDS = 1
# Long enough for a worker that has died to be started again.
GIVE_UP_SECONDS = 60
_LOST = "The Dask scheduler stopped answering."
_ADVICE = "Write it as tls://HOST:PORT, and give --tls the file that the scheduler was given."


class Cluster(BackgroundWorkers):
    def __init__(self, address: str, tls: Path | None = None) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError("needs Dask: install shamble[cluster]", ("scheduler",)) from None
        self._dask: Any = distributed
        # Dask logs a page of tracebacks for a lost scheduler, which is reported here in a line.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        security = _security(distributed, address, tls)
        try:
            # A client that is given no port takes seconds to fail, and prints a traceback.
            if not address.startswith("inproc://"):
                self._dask.comm.parse_host_port(address)
            self._client = self._dask.Client(
                address, timeout=_PATIENCE_SECONDS, set_as_default=False, security=security
            )
        except (OSError, ValueError, TypeError, RuntimeError):
            problem = f"no Dask scheduler answers at {address}. {_ADVICE}"
            raise InputError(problem, ("scheduler",)) from None
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except OSError:
            self._client.close()
            raise InputError(f"{address} has no workers", ("scheduler",)) from None
        self._threads = 1
        self._pending: WeakKeyDictionary[Future[Any], Any] = WeakKeyDictionary()
        self._watching = self._on_its_loop(self._watch())

    def count(self) -> int:
        if self._client.status != "running":
            raise WorkerError(_LOST)
        if self._watching.done():
            raise WorkerError(self._watching.result())
        # Each worker is given two tasks, to cover the time that tasks spend on the network.
        return 2 * self._threads

    def submit(self, work: Callable[[T], R], task: T) -> Future[R]:
        # Dask's own executor takes a result for an error, if its worker dies just after sending it.
        pending = self._client.submit(_unless_released, work, task, pure=False)
        future: Future[R] = self._on_its_loop(self._client.gather(pending, asynchronous=True))
        self._pending[future] = pending
        return future

    def abandon(self, future: Future[Any]) -> None:
        future.cancel()
        self._pending.pop(future).release()

    def result(self, future: Future[R]) -> R:
        try:
            return future.result()
        except (CancelledError, OSError):
            raise WorkerError(_LOST) from None
        except self._dask.KilledWorker:
            raise WorkerError("The cluster's workers keep dying on the same games.") from None

    def close(self) -> None:
        self._watching.cancel()
        self._client.close()

    def _on_its_loop(self, work: Coroutine[Any, Any, R]) -> Future[R]:
        """Runs on Dask's event loop, so that a wait for the scheduler can be cancelled."""
        return asyncio.run_coroutine_threadsafe(work, self._client.loop.asyncio_loop)

    async def _watch(self) -> str:
        """Count the workers as they come and go. Gives the reason, once there is no going on."""
        staffed = monotonic()
        while True:
            try:
                workers = await asyncio.wait_for(self._client.nthreads(), GIVE_UP_SECONDS)
            except OSError:
                return _LOST
            if workers:
                self._threads, staffed = sum(workers.values()), monotonic()
            elif monotonic() - staffed > GIVE_UP_SECONDS:
                return "The cluster has no workers left."
            await asyncio.sleep(_RECOUNT_SECONDS)


def _unless_released(work: Callable[[T], R], task: T) -> R:
    """Dask can't stop a task, but marks a running one as cancelled once no client wants it."""
    from distributed import get_worker

    worker: Any = get_worker()
    own = worker.state.tasks[worker.get_current_task()]
    return watched(lambda: own.state == "cancelled", work, task)


def _security(distributed: Any, address: str, file: Path | None) -> Any:
    """One file holds the key and the certificate by which all of a cluster know one another."""
    encrypted = address.startswith("tls://")
    if not file:
        # Dask's own configuration may name the files.
        security = distributed.Security()
        if encrypted and not security.tls_client_cert:
            raise InputError("must name the file that the scheduler was given", ("tls",))
        return security
    if not encrypted:
        raise InputError("needs a scheduler whose address starts with tls://", ("tls",))
    security = distributed.Security(
        tls_ca_file=str(file), tls_client_cert=str(file), require_encryption=True
    )
    try:
        security.get_connection_args("client")
    except OSError:
        problem = "can't be read as a key and its certificate, in one PEM file"
        raise InputError(problem, where=str(file)) from None
    return security
