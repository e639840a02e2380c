"""The collection, the deck in use and the record of what was printed, in the store."""

import secrets
from collections.abc import Callable
from copy import deepcopy
from threading import RLock
from typing import TypeVar

from msgspec import Struct

from shamble.core.errors import InputError
from shamble.core.limits import MOST_ENTRIES
from shamble.core.referee import SeededReferee
from shamble.encounters import drawing
from shamble.encounters.collection import Collection
from shamble.encounters.deck import Card
from shamble.encounters.sitting import Arrange, Command, Sitting, begin, obey
from shamble.table.store import Store, StoreError

VERSION = 1
UNDO_DEPTH = 50

_KIND = "deck"


class _Record(Struct):
    version: int = VERSION


class Shelf(_Record):
    revision: int = 0
    entries: Collection = ()
    # As it was before the last change.
    before: Collection | None = None


class Play(_Record, kw_only=True):
    revision: int = 0
    now: Sitting
    past: list[Sitting] = []


class Printed(_Record):
    """Every card that is on paper, with its copies, and the last batch."""

    cards: list[Card] = []
    last: list[Card] = []


R = TypeVar("R", bound=_Record)


class Cabinet:
    """A change names the revision it was made at, so that a second tap or phone can't repeat it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = RLock()

    def shelf(self) -> Shelf:
        return self._kept("collection", Shelf) or Shelf()

    def restock(self, change: Callable[[Shelf], Collection], revision: int | None) -> Shelf:
        with self._lock:
            old = self.shelf()
            if revision not in (None, old.revision):
                raise InputError("The collection has changed on another screen. Look again.")
            if len(entries := change(old)) > MOST_ENTRIES:
                raise InputError(f"A collection holds at most {MOST_ENTRIES:,} entries.")
            shelf = Shelf(revision=old.revision + 1, entries=entries, before=old.entries)
            self._store.keep(_KIND, "collection", shelf)
        return shelf

    def play(self, collection: Collection) -> Play:
        """The deck in use, brought up to date with the collection."""
        play = self._kept("play", Play) or Play(now=begin(collection))
        drawing.exchange(play.now.pile, play.now.recipe.deck(collection))
        return play

    def obey(self, command: Command, revision: int) -> None:
        collection = self.shelf().entries
        with self._lock:
            play = self.play(collection)
            play.past = [*play.past, deepcopy(play.now)][-UNDO_DEPTH:]
            obey(play.now, command, collection, SeededReferee(secrets.token_hex()))
            # Arranging twice does no harm, so it needn't wait on a phone that is drawing.
            self._move_on(play, play.revision if isinstance(command, Arrange) else revision)

    def undo(self, revision: int) -> None:
        with self._lock:
            play = self.play(self.shelf().entries)
            if not play.past:
                raise InputError("There is nothing to undo.")
            play.now = play.past.pop()
            self._move_on(play, revision)

    def printed(self) -> Printed:
        return self._kept("printed", Printed) or Printed()

    def set_printed(self, printed: Printed) -> None:
        self.printed()  # A newer Shamble's record is refused here, before it is overwritten.
        self._store.keep(_KIND, "printed", printed)

    def _move_on(self, play: Play, revision: int) -> None:
        if revision != play.revision:
            raise InputError("The deck has moved on. Here it is as it stands.")
        play.revision += 1
        self._store.keep(_KIND, "play", play)

    def _kept(self, name: str, shape: type[R]) -> R | None:
        if (record := self._store.kept(_KIND, name, _Record)) and record.version > VERSION:
            raise StoreError("The encounter deck is from a newer Shamble, and is left untouched.")
        return self._store.kept(_KIND, name, shape)
