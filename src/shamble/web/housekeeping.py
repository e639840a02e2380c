"""Clearing away what has been deleted: at the start, around each change, and every hour."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Annotated

from litestar import Litestar, put
from litestar.config.app import AppConfig
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from litestar.types import ASGIApp, Message, Receive, Scope, Send
from msgspec import Meta, Struct

from shamble.table import sweeping
from shamble.table.deck_store import DeckStore
from shamble.table.store import Store, StoreError
from shamble.table.sweeping import SweptPictures

_HOUR = 3600
_LONGEST_WAIT = 2
"""Seconds that a request waits for a sweep, which then goes on without it."""


class HoldRequest(Struct, forbid_unknown_fields=True):
    pictures: list[Annotated[str, Meta(max_length=100)]]
    lasting: bool = True


@put("/api/held-pictures/{holder:str}", status_code=204, sync_to_thread=True)
def hold_pictures(
    store: NamedDependency[Store], holder: FromPath[str], data: JSONBody[HoldRequest]
) -> None:
    """Say which pictures a browser's unsaved work uses, so that they aren't deleted."""
    sweeping.hold(store, holder, data.pictures, data.lasting)


class _Housekeeper:
    def __init__(self, store: Store, pictures: SweptPictures) -> None:
        self._store, self._pictures = store, pictures
        self._changing: set[object] = set()
        """The unanswered requests that may change something."""
        self._deleting: set[object] = set()
        """The requests to delete something that haven't yet had their last sweep."""
        self._turn = asyncio.Lock()
        self._sweeps: set[asyncio.Task[None]] = set()
        self.has_swept = asyncio.Event()
        """It is set when the clearing away at the start is over."""

    @asynccontextmanager
    async def lifespan(self, _: Litestar) -> AsyncIterator[None]:
        # If the disk is full or read-only, the next start tries again.
        with suppress(StoreError):
            await asyncio.to_thread(self._store.tidy)
        hourly = asyncio.create_task(self._every_hour())
        try:
            yield
        finally:
            hourly.cancel()

    def middleware(self, app: ASGIApp) -> ASGIApp:
        async def sweeping_app(scope: Scope, receive: Receive, send: Send) -> None:
            if scope.get("method", "GET") in ("GET", "HEAD"):
                return await app(scope, receive, send)
            request = object()
            if scope.get("method") == "DELETE":
                self._deleting.add(request)
                # What is being deleted may have begun using a picture since the last sweep, so that
                # use is noted first.
                await self._sweep(before=request)

            async def send_after_sweep(message: Message) -> None:
                if message["type"] == "http.response.start":
                    await finish()
                await send(message)

            async def finish() -> None:
                if request in self._changing:
                    self._changing.remove(request)
                    await self._sweep(after=request)

            self._changing.add(request)
            try:
                await app(scope, receive, send_after_sweep)
            finally:
                await finish()

        return sweeping_app

    async def _every_hour(self) -> None:
        while True:
            # This first notes the pictures that the records about to lapse are using.
            await self._sweep()
            with suppress(StoreError):
                await asyncio.to_thread(sweeping.drop_lapsed_holds, self._store)
                await asyncio.to_thread(DeckStore(self._store).forget_old_changes)
            await self._sweep()
            self.has_swept.set()
            await asyncio.sleep(_HOUR)

    async def _sweep(self, before: object = None, after: object = None) -> None:
        async def sweep() -> None:
            # Sweeps wait here, where they take up no thread that a table may need.
            async with self._turn:
                # A request under way may have read a picture's name, and be about to store it.
                removing, after_deletion = not self._changing, bool(self._deleting - {before})
                self._deleting.discard(after)
                # Whatever can't be read or removed now is left for the next sweep.
                with suppress(StoreError, OSError):
                    await asyncio.to_thread(self._pictures.sweep, removing, after_deletion)

        self._sweeps.add(task := asyncio.create_task(sweep()))
        task.add_done_callback(self._sweeps.discard)
        await asyncio.wait([task], timeout=_LONGEST_WAIT)


def install(config: AppConfig, store: Store, pictures: SweptPictures) -> AppConfig:
    housekeeper = _Housekeeper(store, pictures)
    config.route_handlers.append(hold_pictures)
    config.middleware.append(housekeeper.middleware)
    config.lifespan.append(housekeeper.lifespan)
    config.state.has_swept = housekeeper.has_swept
    return config
