"""A whole game as one zip file, secrets and pictures included, written a record at a time.

`game.json` has the version, the header and the people. `editions.bin`, `revisions.bin` and
`talk.bin` have the database's records as they are packed there, each after its length in four
bytes. A revision is three records: its log entry, its step and its snapshot. Pictures are in
`pictures/`. Version 1 had no `.bin` files, and listed those records in `game.json`.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO, RawIOBase
from itertools import chain
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from msgspec.structs import replace

from shamble.core.bundles import EXPORTED_GAME
from shamble.core.errors import InputError
from shamble.pictures import Pictures, names_in
from shamble.table.base import BaseTable
from shamble.table.packing import inflated
from shamble.table.store import PARTS, Part, Store
from shamble.table.tape import GameDice

VERSION = 2
LENGTH_BYTES = 4

_WARNING = "This file holds every secret of its game."
_CHUNK = 2**18


def pictures_of(table: BaseTable) -> set[str]:
    """The pictures of a game's maps, of its figures, and of any that have been seen and gone."""
    texts = (*table.store.scenario_versions(table.id), table.snapshot.state)
    return {name for text in texts for name in names_in(bytes(text))} | table.snapshot.photos


def export(store: Store, table_id: str, pictures: Pictures) -> Iterator[bytes]:
    """Returns the file in pieces. It holds the game as it is now, so play can go on meanwhile.

    A damaged game is refused here, before the first piece. Keys, the invitation and the seed of
    the dice stay behind. The people come along, to be given new links.
    """
    lengths = store.lengths(table_id)
    game = {
        "header": replace(store.header(table_id), dice=GameDice("")),
        "company": replace(store.participants(table_id), invitation=""),
    }

    def records(part: Part) -> Iterator[bytes]:
        return chain.from_iterable(store.packed(table_id, part, 0, lengths[part]))

    named: set[str] = set()
    for record in chain.from_iterable(map(records, PARTS)):
        named.update(names_in(inflated(record)))

    def members() -> Iterator[tuple[str, Iterable[bytes]]]:
        envelope = {"version": VERSION, "warning": _WARNING, "game": game}
        yield EXPORTED_GAME, [msgspec.json.encode(envelope)]
        for part in PARTS:
            yield f"{part}.bin", (len(each).to_bytes(LENGTH_BYTES) + each for each in records(part))
        yield from picture_members(named, pictures)
        # This raises if the game has been deleted meanwhile, so the file is never finished.
        store.header(table_id)

    return zipped(members())


def picture_members(names: Iterable[str], pictures: Pictures) -> Iterator[tuple[str, list[bytes]]]:
    for name in sorted(set(names)):
        # A picture that is missing here is no reason to lose the rest.
        with suppress(InputError):
            yield f"pictures/{name}", [pictures.read(name)]


class _UnseekableBuffer(RawIOBase):
    """A file that can't seek, so that `ZipFile` never goes back to what has been sent."""

    def __init__(self) -> None:
        self.unsent = BytesIO()

    def write(self, content: Any) -> int:
        return self.unsent.write(content)

    def drain(self) -> bytes:
        drained, self.unsent = self.unsent, BytesIO()
        return drained.getvalue()


def zipped(members: Iterable[tuple[str, Iterable[bytes]]]) -> Iterator[bytes]:
    buffer = _UnseekableBuffer()
    # Records and pictures are compressed already.
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=0) as archive:
        for name, pieces in members:
            with archive.open(name, "w", force_zip64=True) as member:
                for piece in pieces:
                    member.write(piece)
                    if buffer.unsent.tell() >= _CHUNK:
                        yield buffer.drain()
    yield buffer.drain()
