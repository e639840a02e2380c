"""Answers that outlast a game, for those that follow it under the same house rules."""

from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

_MOST_KEPT = 64


def by_identity(work_out: Callable[[K], V]) -> Callable[[K], V]:
    """A cache for a function of one thing that never changes but can't be hashed."""
    kept: OrderedDict[int, tuple[K, V]] = OrderedDict()

    def recall(key: K) -> V:
        if (entry := kept.get(id(key))) is None:
            if len(kept) >= _MOST_KEPT:
                # In one call, since tables in other threads share this.
                kept.popitem(last=False)
            # Holding the key stops its id from passing to anything else.
            entry = kept[id(key)] = key, work_out(key)
        return entry[1]

    return recall
