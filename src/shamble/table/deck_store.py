"""The collection, the deck in use and the record of what was printed, in the store."""

import re
import secrets
from collections.abc import Callable
from copy import deepcopy
from itertools import accumulate, chain, takewhile
from operator import eq
from threading import RLock
from time import time
from typing import TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from shamble.core.errors import InputError
from shamble.core.limits import MOST_ENTRIES
from shamble.core.referee import SeededReferee
from shamble.encounters import drawing
from shamble.encounters.collection import Collection, identified
from shamble.encounters.deck import Card
from shamble.encounters.deck_session import Arrange, Command, DeckSession, begin, execute
from shamble.table.store import Store, StoreError

VERSION = 1
UNDO_DEPTH = 50
UNDO_SECONDS = 24 * 3600

_KIND = "deck"
_PHOTO = re.compile(r'(?<="photo":")[0-9a-f]{24}\.(jpg|png)')
_DELETED = "(deleted)"


class _Record(Struct):
    version: int = VERSION


class CollectionChange(Struct, frozen=True):
    """Undoing it puts `removed` in place of the `added` entries that begin at `start`."""

    start: int
    added: int
    removed: Collection
    made: float = 0.0
    """Seconds since 1970."""
    form: str = ""
    """The id of the form submission that made this change."""


class CollectionRecord(_Record):
    revision: int = 0
    entries: Collection = ()
    changes: list[CollectionChange] = []
    """The changes that can be undone, oldest first."""


class _StoredCollection(CollectionRecord):
    before: Collection | None = None
    """Older records have this, not `changes`: the whole collection before its last change."""


class SessionRecord(_Record, kw_only=True):
    revision: int = 0
    now: DeckSession
    past: list[DeckSession] = []


class Printed(_Record):
    """Every card that is on paper, with its copies, and the last batch."""

    cards: list[Card] = []
    last: list[Card] = []


R = TypeVar("R", bound=_Record)


class DeckStore:
    """Each change names the revision that it was made at, so that a second tap can't repeat it."""

    # The lock is shared, because several of these may be open on one database.
    _lock = RLock()

    def __init__(self, store: Store) -> None:
        self._store = store

    def collection(self) -> CollectionRecord:
        kept = self._kept("collection", _StoredCollection) or _StoredCollection()
        entries, changes = identified(kept.entries), kept.changes
        if kept.before is not None:
            changes = [_change(identified(kept.before), entries)]
        return CollectionRecord(revision=kept.revision, entries=entries, changes=changes)

    def change_collection(
        self, change: Callable[[CollectionRecord], Collection], revision: int | None, form: str = ""
    ) -> CollectionRecord:
        """With no `revision`, the change applies to any.

        A `form` that was used before is refused.
        """
        with self._lock:
            old = self.collection()
            if form and any(each.form == form for each in old.changes):
                raise InputError("That is in your collection already.")
            _check_current(old, revision)
            if len(entries := change(old)) > MOST_ENTRIES:
                raise InputError(f"A collection holds at most {MOST_ENTRIES:,} entries.")
            if (entries := identified(entries, old.entries)) == old.entries:
                return old
            changes = _bounded([*old.changes, _change(old.entries, entries, form)])
            return self._keep(
                CollectionRecord(revision=old.revision + 1, entries=entries, changes=changes)
            )

    def undo_collection_change(self, revision: int) -> CollectionRecord:
        with self._lock:
            _check_current(old := self.collection(), revision)
            if not old.changes:
                raise InputError("There is nothing to undo.")
            *changes, last = old.changes
            after = old.entries[last.start + last.added :]
            entries = (*old.entries[: last.start], *last.removed, *after)
            return self._keep(
                CollectionRecord(revision=old.revision + 1, entries=entries, changes=changes)
            )

    def forget_old_changes(self) -> None:
        """Expires old undo history, which would otherwise keep removed figures' photos for ever."""
        with self._lock:
            record, oldest = self.collection(), time() - UNDO_SECONDS
            if record.changes:
                recent = list(takewhile(lambda each: each.made > oldest, reversed(record.changes)))
                record = self._keep(replace(record, changes=recent[::-1]))
            entries = chain(record.entries, *(each.removed for each in record.changes))
            photos = {entry.photo for entry in entries}
            self._forget_photos("play", SessionRecord, but=photos)
            self._forget_photos("printed", Printed, but=photos)

    def session(self, collection: Collection) -> SessionRecord:
        """The deck in use, brought up to date with the collection."""
        play = self._kept("play", SessionRecord) or SessionRecord(now=begin(collection))
        drawing.revise(play.now.pile, play.now.recipe.deck(collection))
        return play

    def execute(self, command: Command, revision: int) -> None:
        collection = self.collection().entries
        with self._lock:
            play = self.session(collection)
            before = deepcopy(play.now)
            execute(play.now, command, collection, SeededReferee(secrets.token_hex()))
            if play.now == before:
                # A step that changes nothing would make the next Undo seem to do nothing.
                return
            play.past = [*play.past, before][-UNDO_DEPTH:]
            # Arranging twice does no harm, so it is accepted at any revision.
            self._move_on(play, play.revision if isinstance(command, Arrange) else revision)

    def undo(self, revision: int) -> None:
        with self._lock:
            play = self.session(self.collection().entries)
            if not play.past:
                raise InputError("There is nothing to undo.")
            play.now = play.past.pop()
            self._move_on(play, revision)

    def printed(self) -> Printed:
        return self._kept("printed", Printed) or Printed()

    def set_printed(self, printed: Printed) -> None:
        with self._lock:
            self.printed()  # A newer Shamble's record is refused here, before it is overwritten.
            self._store.keep(_KIND, "printed", printed)

    def _forget_photos(self, name: str, shape: type[R], but: set[str]) -> None:
        """Takes removed entries' photos off old cards, so that those pictures can be deleted."""
        text = json.encode(self._kept(name, shape)).decode()
        without = _PHOTO.sub(lambda photo: photo[0] if photo[0] in but else _DELETED, text)
        if without != text:
            self._store.keep(_KIND, name, json.decode(without, type=shape))

    def _keep(self, record: CollectionRecord) -> CollectionRecord:
        self._store.keep(_KIND, "collection", record)
        return record

    def _move_on(self, play: SessionRecord, revision: int) -> None:
        if revision != play.revision:
            raise InputError("The deck has moved on. Here it is as it stands.")
        play.revision += 1
        self._store.keep(_KIND, "play", play)

    def _kept(self, name: str, shape: type[R]) -> R | None:
        if self._store.is_newer(_KIND, name, VERSION):
            raise StoreError("The encounter deck is from a newer Shamble, and is left untouched.")
        return self._store.kept(_KIND, name, shape)


def _check_current(record: CollectionRecord, revision: int | None) -> None:
    if revision not in (None, record.revision):
        raise InputError("The collection has changed on another screen. Look again.")


def _change(old: Collection, new: Collection, form: str = "") -> CollectionChange:
    def shared(one: Collection, other: Collection) -> int:
        return sum(takewhile(bool, map(eq, one, other)))

    start = shared(old, new)
    end = shared(old[start:][::-1], new[start:][::-1])
    return CollectionChange(
        start, len(new) - start - end, old[start : len(old) - end], time(), form
    )


def _bounded(changes: list[CollectionChange]) -> list[CollectionChange]:
    """Keeps the latest changes, as long as they hold no more entries than a collection may."""
    held = accumulate(len(each.removed) for each in reversed(changes[-UNDO_DEPTH:]))
    return changes[-sum(total <= MOST_ENTRIES for total in held) :]
