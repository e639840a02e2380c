"""An update as it travels: only what differs from the last one that the same page was sent.

`static/table/changes.js` puts it together again. As it is made from two of one person's updates
and nothing else, it can tell them no more than those do.
"""

from collections.abc import Callable, Hashable, Sequence
from itertools import compress, count
from operator import attrgetter, is_not
from typing import Any, TypeVar

import msgspec
from msgspec import UNSET, Raw, Struct
from msgspec.structs import astuple

from shamble.core.actions import Offer
from shamble.core.views import View
from shamble.table.messages import Update, VisibleEntry

T = TypeVar("T")

_FIGURE_KEY = attrgetter("counter.id")
_OFFER_KEY = attrgetter("label", "action.choice")


def _comparing(kind: type[Struct], *but: str) -> Callable[[Struct, Struct], dict[str, Any]]:
    """Makes a function that returns the fields in which a new struct differs from an old one."""
    fields = [(place, name) for place, name in enumerate(kind.__struct_fields__) if name not in but]

    def differences(old: Struct, new: Struct) -> dict[str, Any]:
        was, now = astuple(old), astuple(new)
        return {name: now[n] for n, name in fields if was[n] is not now[n] and was[n] != now[n]}

    return differences


_new_in_update = _comparing(Update, "log", "view", "scenery")
_new_in_view = _comparing(View, "figures")


class Changes:
    """Encodes one step's updates. A part that several people share is encoded only once."""

    def __init__(self) -> None:
        self._views: list[tuple[View, View, Raw]] = []
        self._entries: list[VisibleEntry] = []
        self._encoded_entries = Raw(b"[]")

    def between(self, old: Update, new: Update) -> bytes:
        changed = _new_in_update(old, new)
        if "offers" in changed:
            changed["offers"] = _offers(old.offers, new.offers)
        if "foe_offers" in changed:
            changed["foe_offers"] = _offers(old.foe_offers, new.foe_offers)
        if new.log != self._entries:
            self._entries, self._encoded_entries = new.log, _encoded(new.log)
        if new.scenery is not UNSET:
            changed["scenery"] = new.scenery
        changed["log"] = self._encoded_entries
        changed["view"] = self._view(old.view, new.view)
        return msgspec.json.encode({"kind": "changes", **changed})

    def _view(self, old: View, new: View) -> Raw:
        for before, after, encoded in self._views:
            if before is old and after is new:
                return encoded
        changed = _new_in_view(old, new)
        if old.figures != new.figures:
            changed["figures"] = _reusing(old.figures, new.figures, _FIGURE_KEY)
        self._views.append((old, new, encoded := _encoded(changed)))
        return encoded


def _encoded(part: object) -> Raw:
    return Raw(msgspec.json.encode(part))


def _offers(old: dict[int, list[Offer]], new: dict[int, list[Offer]]) -> dict[int, object]:
    return {
        figure: _reusing(old.get(figure, ()), offers, _OFFER_KEY) for figure, offers in new.items()
    }


def _reusing(old: Sequence[T], new: Sequence[T], key: Callable[[T], Hashable]) -> list[T | int]:
    """Returns the new list, with each unchanged item replaced by its index in the old one."""
    if len(old) == len(new):
        # Lists of one length are nearly always in the same order, so they are compared by position.
        reused: list[T | int] = list(range(len(new)))
        for place in compress(count(), map(is_not, old, new)):
            if old[place] != new[place]:
                reused[place] = new[place]
        return reused
    places = dict(zip(map(key, old), count()))
    matches = zip(new, map(places.get, map(key, new)), strict=True)
    return [
        place if place is not None and (old[place] is item or old[place] == item) else item
        for item, place in matches
    ]
