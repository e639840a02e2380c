"""A whole data folder as one zip file. Unpacked, it is a data folder again."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import Struct

from shamble.core import disk
from shamble.core.documents import legible
from shamble.core.names import shown
from shamble.table import schema
from shamble.table.database import FILE_NAME, StoreError, damaged_belongings, explained, is_whole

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
    """What was already damaged, and is so in the copy too."""


def back_up(folder: Path, target: Path) -> Backup:
    """It is safe during play, and leaves no half a backup."""
    if not any((folder / name).exists() for name in (FILE_NAME, *_FOLDERS)):
        raise StoreError(f"There is nothing of Shamble's in {folder}.")
    if target.exists():
        raise StoreError(f"{target} is there already. Choose another name.")
    try:
        with (
            TemporaryDirectory(prefix=".shamble-", dir=target.parent) as work,
            # It holds the host's key.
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
    database, damage = folder / FILE_NAME, []
    # The database goes first: any picture that it names is on the disk by then.
    if database.exists():
        _copy(database, copied := work / FILE_NAME)
        damage = _damage_in(copied, database)
        archive.write(copied, FILE_NAME)
    for path in _files(folder):
        # A file may have been deleted since it was listed.
        with suppress(FileNotFoundError):
            archive.write(path, legible(str(path.relative_to(folder))))
    return Backup(archive.namelist(), damage)


def _copy(database: Path, target: Path) -> None:
    if os.access(database.parent, os.W_OK) or Path(f"{database}-shm").exists():
        schema.copy(database, target)
        return
    # SQLite can't open it without making that file. Nobody has it open, so its bytes will do.
    shutil.copyfile(database, target)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{database}-wal", f"{target}-wal")


def _damage_in(copied: Path, database: Path) -> list[str]:
    with closing(sqlite3.connect(copied)) as db:
        if not schema.version_of(db) or db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise StoreError(f"{database} is damaged, so no backup was made. Keep the older ones.")
        if schema.version_of(db) > schema.latest():
            return []
        db.create_function("whole", 1, is_whole)
        games = [("game", name) for [name] in db.execute(_DAMAGED_GAMES)]
        return [f"the {kind} {shown(name)}" for kind, name in (*games, *damaged_belongings(db))]


def _files(folder: Path) -> Iterator[Path]:
    def complain(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            raise error

    for name in _FOLDERS:
        for within, _, files in os.walk(folder / name, onerror=complain):
            paths = (Path(within, file) for file in sorted(files))
            yield from (
                path for path in paths if path.is_file() and not path.match(disk.UNFINISHED)
            )
