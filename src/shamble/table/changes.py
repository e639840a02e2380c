"""An update as it travels: only what differs from the last one that the same page was sent.

`static/table/changes.js` puts it together again. As it is made from two of one person's updates
and nothing else, it can tell them no more than those do.
"""

from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import astuple

from shamble.core.actions import Offer
from shamble.core.views import View
from shamble.table.messages import Update

T = TypeVar("T")

_FIGURE = attrgetter("counter.id")
_DEED = attrgetter("label", "action.choice")


class Changes:
    """For one round of updates. A view that people share is compared and encoded once."""

    def __init__(self) -> None:
        self._views: list[tuple[View, View, Raw]] = []

    def between(self, old: Update, new: Update) -> bytes:
        changed = _differences(old, new, but="view")
        if "offers" in changed:
            changed["offers"] = _offers(old.offers, new.offers)
        if "foe_offers" in changed:
            changed["foe_offers"] = _offers(old.foe_offers, new.foe_offers)
        view = self._view(old.view, new.view)
        return msgspec.json.encode(
            {"kind": "changes", **changed, "chapters": new.chapters, "view": view}
        )

    def _view(self, old: View, new: View) -> Raw:
        for before, after, encoded in self._views:
            if before is old and after is new:
                return encoded
        changed = _differences(old, new)
        if "figures" in changed:
            changed["figures"] = _reusing(old.figures, new.figures, _FIGURE)
        encoded = Raw(msgspec.json.encode(changed))
        self._views.append((old, new, encoded))
        return encoded


def _differences(old: Struct, new: Struct, but: str = "") -> dict[str, Any]:
    fields = zip(new.__struct_fields__, astuple(old), astuple(new), strict=True)
    return {name: now for name, was, now in fields if name != but and was != now}


def _offers(old: dict[int, list[Offer]], new: dict[int, list[Offer]]) -> dict[int, object]:
    return {figure: _reusing(old.get(figure, ()), offers, _DEED) for figure, offers in new.items()}


def _reusing(old: Sequence[T], new: Sequence[T], key: Callable[[T], Hashable]) -> list[T | int]:
    """The new list, with its place in the old one standing for each item that is as it was."""
    places = {key(item): place for place, item in enumerate(old)}
    return [
        place if (place := places.get(key(item))) is not None and old[place] == item else item
        for item in new
    ]
