"""Deleting the pictures that nothing uses any more.

A picture is deleted once it has been in use and no longer is. An upload is spared until something
takes it up, or for 30 days. A picture that was found with no upload or use is kept for good,
since a scenario file outside the data folder may name it.
"""

import time
from collections.abc import Collection
from pathlib import Path
from threading import Lock

from msgspec import field

from shamble.pictures import Pictures, name_of
from shamble.table.database import VersionedRecord
from shamble.table.picture_uses import INVENTORY, PictureUse, mentions_in, of_missing_files, survey
from shamble.table.store import Store, StoreError

GRACE_SECONDS = 30 * 24 * 3600

_HOLD = "held pictures"


class _Inventory(VersionedRecord):
    uses: dict[str, PictureUse] = field(default_factory=dict)
    """The last survey."""
    known: set[str] = field(default_factory=set)
    """The pictures that are to be deleted when nothing uses them."""
    uploads: dict[str, float] = field(default_factory=dict)
    """The upload time of each picture that nothing has used yet."""
    found: set[str] = field(default_factory=set)
    """The pictures whose users can't be known."""


class _Hold(VersionedRecord):
    pictures: list[str]
    until: float | None = None


def hold(store: Store, holder: str, pictures: Collection[str], lasting: bool = True) -> None:
    """Say which pictures something outside the data folder uses, such as a browser's drafts.

    This replaces the holder's last word. Unless it is `lasting`, it lapses as an upload does.
    """
    if pictures:
        until = None if lasting else time.time() + GRACE_SECONDS
        store.keep(_HOLD, holder, _Hold(sorted(pictures), until))
    elif store.kept(_HOLD, holder, _Hold):
        store.discard(_HOLD, holder)


def drop_lapsed_holds(store: Store) -> None:
    for holder, each in store.all_kept(_HOLD, _Hold).items():
        if each.until is not None and each.until < time.time():
            store.discard(_HOLD, holder)


def unwanted(store: Store, folder: Path) -> set[str]:
    """The pictures in a folder that nothing uses or waits for, and that a backup can leave out."""
    try:
        inventory = _inventory_in(store)
    except StoreError:
        return set()
    uses = survey(store, folder, inventory.uses)
    if any(use.is_damaged for use in uses.values()):
        # A damaged record could name any picture, so all of them are kept.
        return set()
    return inventory.known - mentions_in(uses).keys() - inventory.uploads.keys()


class SweptPictures(Pictures):
    """The server's pictures. Each one that it adds counts as an upload."""

    def __init__(self, data: Path, store: Store) -> None:
        super().__init__(data)
        self._data, self._store = data, store
        # A survey can take seconds, and uploads don't wait for it.
        self._sweeping, self._changing = Lock(), Lock()

    def add(self, picture: bytes) -> str:
        with self._changing:
            inventory, name = _inventory_in(self._store), name_of(picture)
            inventory.known.add(name)
            inventory.uploads[name] = time.time()
            self._store.keep(INVENTORY, "", inventory)
            return super().add(picture)

    def sweep(self, removing: bool = True, after_deletion: bool = False) -> None:
        """Note what is in use and, if `removing`, remove the pictures that have ceased to be.

        Unless this is `after_deletion`, a scenario's file that has gone was moved by hand. It may
        come back, so its picture is spared as an upload is.
        """
        with self._sweeping:
            if not self.names():
                return
            first = survey(self._store, self._data, _inventory_in(self._store).uses)
            # One survey could miss a picture that moves between two records meanwhile, so there are
            # two.
            second = survey(self._store, self._data, first)
            with self._changing:
                old, used = _inventory_in(self._store), mentions_in(second)
                taken_up, now = used - mentions_in(old.uses), time.time()
                uploads = {
                    name: came
                    for name, came in old.uploads.items()
                    if name not in taken_up and now < came + GRACE_SECONDS
                }
                if not after_deletion:
                    moved = of_missing_files(old.uses, second) - used.keys()
                    uploads |= dict.fromkeys(moved, now)
                names = self.names()
                found = (old.found | (names - old.known - used.keys())) & names
                known = names - found
                unused = known - used.keys() - mentions_in(first).keys() - uploads.keys()
                for name in unused if removing else ():
                    self.remove(name)
                    known.remove(name)
                new = _Inventory(uses=dict(second), known=known, uploads=uploads, found=found)
                if new != old:
                    self._store.keep(INVENTORY, "", new)


def _inventory_in(store: Store) -> _Inventory:
    return store.kept(INVENTORY, "", _Inventory) or _Inventory()
