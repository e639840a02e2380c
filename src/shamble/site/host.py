"""What the worker's script, `engine/worker.js`, gives to Python."""

from collections.abc import Awaitable, Callable
from typing import Protocol


class Labs(Protocol):
    def start(
        self, job: bytes, hear: Callable[[bytes], None], end: Callable[[bool], None]
    ) -> Callable[[], None]:
        """Has a lab worker call `lab.serve`, and returns what cancels the job."""

    def close(self) -> None: ...


class Host(Protocol):
    @property
    def labs(self) -> Labs: ...

    def post(self, reply: dict[str, object]) -> None:
        """Sends a page one of the replies in `engine/protocol.d.ts`, once the data is stored."""

    def saved(self) -> Awaitable[None]:
        """Waits until all that has been written is stored, and all that was posted is sent."""

    def alarm(self, seconds: float) -> None:
        """Has SIGALRM raised after this long. 0 cancels it."""
