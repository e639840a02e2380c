"""A whole campaign as one zip file, secrets included.

`campaign.json` has the version and the campaign's record. `pictures/` has its photos, and `games/`
has each outing that was played at a table, as an exported game.
"""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from io import SEEK_END
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import BinaryIO
from zipfile import BadZipFile

from msgspec import Struct, json
from msgspec.structs import replace

from shamble import campaigns
from shamble.core import zips
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_GAME, LARGEST_PHOTO, LARGEST_RECORD
from shamble.pictures import Pictures, name_of, names_in
from shamble.table import archive, campaign_store, importing, outings
from shamble.table.campaign_play import existing
from shamble.table.campaign_store import SavedCampaign
from shamble.table.store import Store, StoreError

VERSION = 1

_INDEX = "campaign.json"
_WHERE = "That campaign"
_DAMAGED = "That isn't a campaign that Shamble exported, or it is damaged."
_WARNING = "This file holds every secret of its campaign."


class _VersionOnly(Struct):
    version: int


class _Index(_VersionOnly):
    warning: str
    campaign: SavedCampaign


def export(store: Store, saved: SavedCampaign, pictures: Pictures) -> Iterator[bytes]:
    """Returns the file in pieces. A damaged game is refused here, before the first piece."""
    index = json.encode(_Index(VERSION, _WARNING, saved))
    tables = existing(store, saved.tables())
    games = {table: archive.export(store, table, pictures) for table in tables}

    def members() -> Iterator[tuple[str, Iterable[bytes]]]:
        yield _INDEX, [index]
        for table, pieces in games.items():
            yield f"games/{table}.shamble", pieces
        yield from archive.picture_members(names_in(index), pictures)

    return archive.zipped(members())


def is_campaign(file: BinaryIO) -> bool:
    with suppress(BadZipFile, InputError), zips.opened(file, _allowance(file)) as opened:
        return _INDEX in opened.paths_by_name()
    return False


def resume(file: BinaryIO, store: Store, pictures: Pictures, scratch: Path) -> str:
    """Adds an exported campaign and its games to the store, all or none, and gives its new id."""
    try:
        with zips.opened(file, _allowance(file), _WHERE) as opened, ExitStack() as incoming:
            paths = opened.paths_by_name()
            index = _read(opened, paths[_INDEX], LARGEST_RECORD)
            saved, tables = _checked(index), {}
            for old in saved.tables():
                if path := paths.get(f"{old}.shamble"):
                    # A zip is read from its end, so each game is first unpacked to a file.
                    game = incoming.enter_context(TemporaryFile(dir=scratch))
                    with opened.open(path) as member:
                        copyfileobj(member, game)
                    tables[old] = incoming.enter_context(importing.incoming(game, store, pictures))
            for name in sorted(paths.keys() & names_in(index)):
                # A campaign can be played without a picture that is damaged.
                with suppress(BadZipFile, zlib.error):
                    if name_of(picture := _read(opened, paths[name], LARGEST_PHOTO)) == name:
                        pictures.add(picture)
            return _keep(store, saved, tables)
    except InputError:
        raise
    except (BadZipFile, EOFError, KeyError, RecursionError, ValueError, zlib.error):
        raise InputError(_DAMAGED) from None


def _checked(index: bytes) -> SavedCampaign:
    if json.decode(index, type=_VersionOnly).version > VERSION:
        raise InputError("That campaign was exported by a newer Shamble.")
    try:
        saved = json.decode(index, type=_Index).campaign
        entries = range(len(campaigns.view(campaigns.checked(saved.campaign)).journal))
    except (InputError, StoreError) as error:
        raise InputError(str(error)) from error
    except Exception as error:
        # The rules may fail in any way on a state that they didn't make.
        raise InputError(_DAMAGED) from error
    if not all(entry in entries for entry in saved.played):
        raise InputError(_DAMAGED)
    return replace(saved, correctable="")


def _keep(store: Store, saved: SavedCampaign, tables: dict[str, str]) -> str:
    """`tables` has the new id of each game. An old id must not be kept: it may be in use here."""
    played = {
        entry: replace(each, table=tables.get(each.table, ""))
        for entry, each in saved.played.items()
    }
    saved = replace(
        saved, id=campaign_store.new_id(), table=tables.get(saved.table, ""), played=played
    )
    marks = [outings.mark(table, saved.id, table != saved.table) for table in tables.values()]
    store.finish_incoming(tables.values(), [saved.belonging(), *marks])
    return saved.id


def _allowance(file: BinaryIO) -> int:
    """All but the index is packed already, so a sound file unpacks to little more than its size."""
    return LARGEST_GAME + file.seek(0, SEEK_END)


def _read(opened: zips.Archive, path: str, largest: int) -> bytes:
    with opened.open(path) as member:
        return member.read(largest)
