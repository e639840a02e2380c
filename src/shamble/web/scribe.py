"""Stores every table's steps. Those that arrive during one commit share the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from shamble.table.store import Pages, Store


class Scribe:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[Pages, asyncio.Future[None]]] = []
        self._writing: asyncio.Task[None] | None = None
        # Its own, so that no commit queues behind a long turn or a print job.
        self._thread = ThreadPoolExecutor(1, "scribe")

    async def write(self, pages: Pages) -> None:
        """Returns once they are on the disk."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((pages, written))
        self._writing = self._writing or asyncio.create_task(self._write_all())
        await asyncio.shield(written)

    async def _write_all(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            await self._commit(batch)
        self._writing = None

    async def _commit(self, batch: list[tuple[Pages, asyncio.Future[None]]]) -> None:
        loop, pages = asyncio.get_running_loop(), [pages for pages, _ in batch]
        try:
            await loop.run_in_executor(self._thread, self._store.append, *pages)
        except Exception as error:
            if len(batch) == 1:
                batch[0][1].set_exception(error)
                return
            # One table's trouble, such as having been deleted, must cost no other its move.
            for each in batch:
                await self._commit([each])
        else:
            for _, written in batch:
                written.set_result(None)
