"""Finding what uses each picture.

Anything stored uses the pictures whose names occur in it: any revision of a game, any kept record,
and any file among the scenarios. So this needs to understand no format, not even a newer one.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

from shamble.core.bundles import is_bundle
from shamble.core.disk import files_in
from shamble.core.documents import legible
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_MAP
from shamble.pictures import name_of, names_in
from shamble.table.database import SET_ASIDE, StoreError
from shamble.table.packing import inflated
from shamble.table.store import MissingGameError, Part, Store

INVENTORY = "picture inventory"
"""The kind of the one record that names pictures without using them."""

_SEARCHED: tuple[Part, ...] = ("editions", "revisions")


class PictureUse(Struct, array_like=True):
    """The pictures that one game, record or file names."""

    stamp: list[int] = []
    """A fingerprint of the source. While it is unchanged, the source isn't read again."""
    mentions: dict[str, int] = {}
    is_damaged: bool = False
    """A damaged source is assumed to name every picture that it named before the damage."""


Uses: TypeAlias = Mapping[str, PictureUse]


def survey(store: Store, folder: Path, before: Uses) -> Uses:
    """Reads only what has changed since the survey `before`."""
    uses = {}
    for key, stamp, read in (*_files(folder), *_records(store), *_games(store)):
        # A record that has been set aside has a new key.
        old = before.get(key) or before.get(key.replace(SET_ASIDE, "", 1)) or PictureUse()
        uses[key] = old if old.stamp == stamp else read(stamp, old)
    return uses


def of_missing_files(before: Uses, now: Uses) -> set[str]:
    gone = (use for key, use in before.items() if key.startswith("file ") and key not in now)
    return {name for use in gone for name in use.mentions}


def mentions_in(uses: Uses) -> Counter[str]:
    total: Counter[str] = Counter()
    for use in uses.values():
        total.update(use.mentions)
    return total


_Source: TypeAlias = tuple[str, list[int], Callable[[list[int], PictureUse], PictureUse]]


def _files(folder: Path) -> Iterator[_Source]:
    for file in files_in(folder / "scenarios"):
        with suppress(FileNotFoundError):
            facts = file.stat()
            stamp = [facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns]
            yield f"file {legible(str(file.relative_to(folder)))}", stamp, partial(_in_file, file)


def _records(store: Store) -> Iterator[_Source]:
    for kind, name, packed in store.packed_belongings():
        if kind.removeprefix(SET_ASIDE) != INVENTORY:
            content = packed if isinstance(packed, bytes) else b""
            stamp = [int.from_bytes(blake2b(content, digest_size=7).digest())]
            yield f"record {kind}/{name}", stamp, partial(_in_record, content)


def _games(store: Store) -> Iterator[_Source]:
    for game in store.saved():
        with suppress(MissingGameError):
            lengths = store.lengths(game.id)
            stamp = [lengths[part] for part in _SEARCHED]
            yield f"game {game.id}", stamp, partial(_in_game, store, game.id)


def _in_file(file: Path, stamp: list[int], old: PictureUse) -> PictureUse:
    # Only a bundle needs this module, which is slow to import.
    from shamble.maps.files import opened_scenario

    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_MAP)
    except OSError:
        # With no stamp, it is tried again next time.
        return PictureUse([], old.mentions, is_damaged=True)
    # Without its zeros, UTF-16 reads as ASCII.
    names = names_in(data.replace(b"\0", b""))
    try:
        # A bundle that was zipped by hand names its pictures otherwise than the folder does.
        if is_bundle(data):
            names += map(name_of, opened_scenario(data, "").pictures)
    except InputError:
        return PictureUse(stamp, old.mentions | Counter(names), is_damaged=True)
    return PictureUse(stamp, dict(Counter(names)))


def _in_record(packed: bytes, stamp: list[int], old: PictureUse) -> PictureUse:
    try:
        return PictureUse(stamp, dict(Counter(names_in(inflated(packed)))))
    except StoreError:
        return PictureUse(stamp, old.mentions, is_damaged=True)


def _in_game(store: Store, table: str, stamp: list[int], old: PictureUse) -> PictureUse:
    """A game only grows, so what was found in it before still stands."""
    names, is_damaged = set(old.mentions), old.is_damaged
    for part, start, stop in zip(_SEARCHED, old.stamp or (0, 0), stamp, strict=True):
        for row in store.packed(table, part, start, stop):
            for packed in row:
                try:
                    names.update(names_in(inflated(packed)))
                except StoreError:
                    is_damaged = True
    return PictureUse(stamp, dict.fromkeys(sorted(names), 1), is_damaged)
