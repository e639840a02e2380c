"""A bench is where a run happens: its workers, its progress, and the way to stop it."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from threading import Event
from typing import Annotated, Self, TypeAlias

from msgspec import Meta

from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.limits import MOST_WORKERS
from shamble.lab.cluster import Cluster
from shamble.lab.trials import Batch, GameOutcome
from shamble.lab.workers import ProcessPool, R, T, WorkerError, Workers

Progress: TypeAlias = Callable[[int, int], None]


class Bench:
    """Use it in a `with`, which dismisses the workers at the end.

    `workers` is a number of processes, by default one a core; 1 plays in this one. `scheduler` is
    the address of a Dask scheduler to use instead, and `tls` the file with its cluster's key and
    certificate. `progress` is called with the games played and the games expected.
    """

    def __init__(
        self,
        workers: int | Workers | None = None,
        scheduler: str | None = None,
        progress: Progress | None = None,
        tls: str | Path | None = None,
    ) -> None:
        if isinstance(workers, int):
            conform(workers, Annotated[int, Meta(ge=1, le=MOST_WORKERS)], ("workers",))
            workers = Workers() if workers == 1 else ProcessPool(workers)
        if tls and not scheduler:
            raise InputError("is for a cluster, so give a scheduler too", ("tls",))
        self._workers = None if scheduler else workers or ProcessPool()
        self._scheduler, self._tls = scheduler or "", Path(tls) if tls else None
        self._progress = progress
        self._stop = Event()
        self.played = self.expected = 0
        self.stopped = ""
        """Why the work ended early, if it did."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._workers:
            self._workers.close()

    def cancel(self, reason: str = "It was cancelled.") -> None:
        """Any thread may call this.

        The run returns what it has so far, and the bench plays no more.
        """
        self.stopped = self.stopped or reason
        self._stop.set()

    def expect(self, games: int) -> None:
        """Say how many games are still to come, as far as is known."""
        self.expected = self.played + games
        self._tell()

    def play(self, batches: Iterable[Batch]) -> Iterator[list[list[GameOutcome]]]:
        """Each batch's outcomes, in order."""
        return self.each(Batch.play, batches, lambda outcomes: sum(map(len, outcomes)))

    def each(
        self, work: Callable[[T], R], tasks: Iterable[T], size: Callable[[R], int] = lambda _: 1
    ) -> Iterator[R]:
        """Each task's result, in order. `size` says how many were played for a result."""
        # The workers start only now, so that a bad argument is reported without waiting for Dask.
        self._workers = self._workers or Cluster(self._scheduler, self._tls)
        try:
            for result in self._workers.map(work, tasks, self._stop):
                self.played += size(result)
                self._tell()
                yield result
        except WorkerError as error:
            self.cancel(str(error))

    def _tell(self) -> None:
        self.expected = max(self.expected, self.played)
        if self._progress:
            self._progress(self.played, self.expected)
