"""Changes to a campaign are made one at a time, each from the step that its page was showing."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from shamble.core.errors import ConflictError
from shamble.table import campaign_store
from shamble.table.campaign_store import SavedCampaign
from shamble.table.store import Store

_MOVED_ON = "The campaign has moved on, perhaps on another screen. Look again, and choose."


class Changes:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, campaign_id: str) -> asyncio.Lock:
        """Take it before any room's lock, and never after."""
        return self._locks.setdefault(campaign_id, asyncio.Lock())

    @asynccontextmanager
    async def holding(self, campaign_id: str, step: int | None) -> AsyncIterator[SavedCampaign]:
        """With no `step`, the change doesn't depend on where the campaign has got to."""
        async with self.lock(campaign_id):
            saved = await asyncio.to_thread(campaign_store.load, self._store, campaign_id)
            if step not in (None, saved.step):
                raise ConflictError(_MOVED_ON)
            yield saved

    async def make(
        self, campaign_id: str, step: int | None, change: Callable[[SavedCampaign], SavedCampaign]
    ) -> None:
        async with self.holding(campaign_id, step) as saved:
            await asyncio.to_thread(lambda: campaign_store.save(self._store, change(saved)))
