"""A whole data folder as one zip file. Unpacked, it is a data folder again."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from shamble.table import schema
from shamble.table.database import FILE_NAME, StoreError, explained

_FOLDERS = ("pictures", "scenarios")


def back_up(folder: Path, target: Path) -> list[str]:
    """Gives the names of the files in it. It is safe during play, and leaves no half a backup."""
    if not any((folder / name).exists() for name in (FILE_NAME, *_FOLDERS)):
        raise StoreError(f"There is nothing of Shamble's in {folder}.")
    if target.exists():
        raise StoreError(f"{target} is there already. Choose another name.")
    try:
        with TemporaryDirectory(prefix=".shamble-", dir=target.parent) as work:
            names = _write(folder, draft := Path(work, "backup.zip"))
            # It holds the host's key.
            draft.chmod(0o600)
            draft.replace(target)
    except OSError as error:
        raise StoreError(f"Can't write {target}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise explained(error, folder / FILE_NAME) from error
    return names


def _write(folder: Path, draft: Path) -> list[str]:
    with draft.open("wb") as file:
        with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            # The database goes first: any picture that it names is on the disk by then.
            if (folder / FILE_NAME).exists():
                archive.write(_sound_copy(folder / FILE_NAME, draft.parent), FILE_NAME)
            for path in _files(folder):
                # A draft of a file that is being saved may have gone since it was listed.
                with suppress(FileNotFoundError):
                    archive.write(path, path.relative_to(folder))
        file.flush()
        os.fsync(file.fileno())
    return archive.namelist()


def _sound_copy(database: Path, work: Path) -> Path:
    schema.copy(database, copied := work / FILE_NAME)
    with closing(sqlite3.connect(copied)) as db:
        if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise StoreError(f"{database} is damaged, so no backup was made. Keep the older ones.")
    return copied


def _files(folder: Path) -> Iterator[Path]:
    for name in _FOLDERS:
        yield from sorted(filter(Path.is_file, (folder / name).rglob("*")))
