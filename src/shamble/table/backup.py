"""A whole data folder as one zip file. Unpacked, it is a data folder again."""

import os
import shutil
import sqlite3
import zlib
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from msgspec import Struct

from shamble.core import disk, zips
from shamble.core.documents import legible
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_BACKUP
from shamble.core.names import shown
from shamble.table import schema, sweeping
from shamble.table.database import FILE_NAME, StoreError, damaged_belongings, explained
from shamble.table.folder import check_not_lost
from shamble.table.packing import is_whole
from shamble.table.store import Store

_FOLDERS = ("pictures", "scenarios")
_NOT_A_BACKUP = "That file isn't a backup of Shamble, or is damaged. Nothing was changed."
_DAMAGED_GAMES = """
SELECT name FROM games WHERE NOT (whole(dice) AND whole(company)) OR id IN (
    SELECT game FROM revisions WHERE NOT (whole(chapter) AND whole(step) AND whole(snapshot))
    UNION SELECT game FROM editions WHERE NOT whole(scenario)
    UNION SELECT game FROM talk WHERE NOT whole(said)
)
"""


class Backup(Struct):
    files: list[str]
    damage: list[str]
    """Describes each thing that was already damaged, and so is damaged in the copy too."""


def back_up(folder: Path, target: Path) -> Backup:
    """A backup is safe to make during play. If it fails, no partial file is left."""
    check_not_lost(folder)
    if not any((folder / name).exists() for name in (FILE_NAME, *_FOLDERS)):
        raise StoreError(f"There is nothing of Shamble's in {folder}.")
    if target.exists():
        raise StoreError(f"{target} is there already. Choose another name.")
    try:
        with (
            TemporaryDirectory(prefix=".shamble-", dir=target.parent) as work,
            # The backup holds the host's key, so only its owner may read it.
            disk.replacing(target, mode=0o600) as file,
            ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive,
        ):
            backup = _write(folder, archive, Path(work))
    except OSError as error:
        sources = (folder / name for name in (FILE_NAME, *_FOLDERS))
        unread = any(Path(error.filename or "").is_relative_to(each) for each in sources)
        trouble = f"Can't read {error.filename}" if unread else f"Can't write {target}"
        raise StoreError(f"{trouble}: {error.strerror}. No backup was made.") from error
    except sqlite3.Error as error:
        raise explained(error, folder / FILE_NAME) from error
    return backup


def unpack(file: BinaryIO, folder: Path) -> None:
    """Makes an empty folder a data folder. Raises `InputError` if the backup can't be used."""
    try:
        with zips.opened(file, LARGEST_BACKUP, "That backup") as archive:
            for name in filter(_is_data, archive.paths()):
                (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(name) as source, path.open("wb") as target:
                    shutil.copyfileobj(source, target)
        with closing(sqlite3.connect(folder / FILE_NAME)) as db:
            if not _is_sound(db):
                raise InputError(_NOT_A_BACKUP)
            if schema.version_of(db) > schema.latest():
                raise InputError("That backup is from a newer Shamble. Nothing was changed.")
        with closing(Store(folder)) as store:
            store.set_damage_aside()
    except (BadZipFile, EOFError, OSError, StoreError, sqlite3.Error, zlib.error):
        raise InputError(_NOT_A_BACKUP) from None


def _is_data(name: str) -> bool:
    parts = PurePosixPath(name).parts
    return name == FILE_NAME or (len(parts) > 1 and parts[0] in _FOLDERS and ".." not in parts)


def _is_sound(db: sqlite3.Connection) -> bool:
    return schema.version_of(db) > 0 and db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"


def _write(folder: Path, archive: ZipFile, work: Path) -> Backup:
    def add(path: Path) -> None:
        # A file may have been deleted since it was listed.
        with suppress(FileNotFoundError):
            archive.write(path, legible(str(path.relative_to(folder))))

    for path in disk.files_in(folder / "scenarios"):
        add(path)
    # Pictures are listed last, so that every picture that the copy names is there by then.
    damage, left_out = (
        _copy_database(folder, work) if (folder / FILE_NAME).exists() else ([], set())
    )
    for path in disk.files_in(folder / "pictures"):
        if path.name not in left_out:
            add(path)
    if (work / FILE_NAME).exists():
        archive.write(work / FILE_NAME, FILE_NAME)
    return Backup(archive.namelist(), damage)


def _copy_database(folder: Path, work: Path) -> tuple[list[str], set[str]]:
    """Copies the database without deleted data. Returns its damage and the unused pictures."""
    _copy(database := folder / FILE_NAME, copied := work / FILE_NAME)
    with closing(sqlite3.connect(copied)) as db:
        if not _is_sound(db):
            raise StoreError(f"{database} is damaged, so no backup was made. Keep the older ones.")
        if schema.version_of(db) > schema.latest():
            return [], set()
    with closing(Store(work)) as store:
        store.tidy(thoroughly=True)
        left_out = sweeping.unwanted(store, folder)
    return _damage_in(copied), left_out


def _copy(database: Path, target: Path) -> None:
    if os.access(database.parent, os.W_OK) or Path(f"{database}-shm").exists():
        schema.copy(database, target)
        return
    # SQLite would have to create the -shm file. Nobody has the database open, so a plain copy is
    # safe.
    shutil.copyfile(database, target)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{database}-wal", f"{target}-wal")


def _damage_in(copied: Path) -> list[str]:
    with closing(sqlite3.connect(copied)) as db:
        db.create_function("whole", 1, is_whole)
        games = [("game", name) for [name] in db.execute(_DAMAGED_GAMES)]
        return [f"the {kind} {shown(name)}" for kind, name in (*games, *damaged_belongings(db))]


def dated_name() -> str:
    return f"shamble-{datetime.now():%Y-%m-%d-%H%M%S}.zip"
