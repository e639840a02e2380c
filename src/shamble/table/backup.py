"""A whole data folder as one zip file. Unpacked, it is a data folder again."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import Struct

from shamble.core import disk
from shamble.core.documents import legible
from shamble.core.names import shown
from shamble.table import schema, sweeping
from shamble.table.database import FILE_NAME, StoreError, damaged_belongings, explained, is_whole
from shamble.table.folder import check_not_lost
from shamble.table.store import Store

_FOLDERS = ("pictures", "scenarios")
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
        if not schema.version_of(db) or db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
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
