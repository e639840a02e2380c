"""How a slow task learns, in whichever process it runs, that its result is no longer wanted."""

from collections.abc import Callable
from contextvars import ContextVar
from time import monotonic
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

GLANCE_SECONDS = 0.1


class AbandonedError(Exception):
    pass


class _Watch:
    def __init__(self, is_abandoned: Callable[[], bool]) -> None:
        self._is_abandoned, self._due = is_abandoned, 0.0

    def check(self) -> None:
        if monotonic() >= self._due:
            if self._is_abandoned():
                raise AbandonedError
            self._due = monotonic() + GLANCE_SECONDS


_watch: ContextVar[_Watch | None] = ContextVar("watch", default=None)


def watched(is_abandoned: Callable[[], bool], work: Callable[[T], R], task: T) -> R:
    """Do a task, which `stop_if_abandoned` may cut short."""
    token = _watch.set(_Watch(is_abandoned))
    try:
        return work(task)
    finally:
        _watch.reset(token)


def stop_if_abandoned() -> None:
    """Raises `AbandonedError` if this task's run has stopped. It is cheap enough to call often."""
    if watch := _watch.get():
        watch.check()
