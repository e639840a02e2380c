"""The queue of messages for one open page. A page that stops reading holds nobody up."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import msgspec

from shamble.core.errors import IllegalMoveError
from shamble.core.limits import MOST_CHATTER
from shamble.table.messages import Refused, Update

CANNOT_OPEN = 4404
PLACE_GONE = 4403
TRY_AGAIN = 1013

_BACKLOG_BYTES = 8_000_000
_CHATTER_SECONDS = 10
_SILENT_SECONDS = 7


def encoded(message: object) -> bytes:
    """Takes a struct, or one that is already encoded."""
    return message if isinstance(message, bytes) else msgspec.json.encode(message)


class Connection:
    def __init__(self, person: int, device: str | None = None, as_tv: bool = False) -> None:
        self.person = person
        self.as_tv = as_tv
        """Whether the page has asked for the TV's view in place of its person's."""
        self.device = device
        """The paired device that it comes from, if any."""
        self.ended: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        """Gives the code to close the socket with."""
        self.last_update: Update | None = None
        """The last update that the page was sent.

        The next is sent as its difference from this one.
        """
        self.is_silent = False
        """Whether the page's heartbeats have stopped. A lost phone's socket looks open for long."""
        self._silence: asyncio.TimerHandle | None = None
        # An asyncio.Queue would cost more than writing to the socket does.
        self._queue: deque[bytes | None] = deque()
        self._posted: asyncio.Future[None] | None = None
        self._backlog = 0
        self._timeout: asyncio.Timeout | None = None
        self._broadcast_times: deque[float] = deque(maxlen=MOST_CHATTER)

    def send(self, message: object) -> None:
        if self.ended.done():
            return
        if self._backlog > _BACKLOG_BYTES:
            self.end(TRY_AGAIN)
            return
        self._backlog += len(message := encoded(message))
        self._post(message)

    def end(self, code: int, reason: str = "") -> None:
        if not self.ended.done():
            if reason:
                self._post(msgspec.json.encode(Refused(reason)))
            self._post(None)
            self.ended.set_result(code)
            if self._timeout:
                self._timeout.reschedule(0)

    @asynccontextmanager
    async def until_ended(self) -> AsyncIterator[None]:
        """Cuts a wait short with `TimeoutError` when the connection ends."""
        try:
            async with asyncio.timeout(0 if self.ended.done() else None) as self._timeout:
                yield
        finally:
            self._timeout = None

    async def next(self) -> bytes | None:
        """Waits for the next message to send. Returns None once the connection has ended."""
        if not self._queue:
            self._posted = self.ended.get_loop().create_future()
            await self._posted
        message = self._queue.popleft()
        self._backlog -= len(message or b"")
        return message

    def note_heartbeat(self, changed: Callable[[], None]) -> None:
        """`changed` is called whenever the page falls silent, or is heard again."""

        def set_silent(is_silent: bool) -> None:
            if is_silent != self.is_silent:
                self.is_silent = is_silent
                changed()

        if self._silence:
            self._silence.cancel()
        self._silence = self.ended.get_loop().call_later(_SILENT_SECONDS, set_silent, True)
        set_silent(False)

    def count_broadcast(self) -> None:
        """Limits how often this page can send to everyone, so that it can't flood the others."""
        now = time.monotonic()
        if (
            len(self._broadcast_times) == MOST_CHATTER
            and now - self._broadcast_times[0] < _CHATTER_SECONDS
        ):
            raise IllegalMoveError("That is a lot at once. Wait a few seconds.")
        self._broadcast_times.append(now)

    def _post(self, message: bytes | None) -> None:
        self._queue.append(message)
        if self._posted and not self._posted.done():
            self._posted.set_result(None)
