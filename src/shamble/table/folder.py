"""The data folder: telling a new one from one that has lost its database."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from shamble.core.names import listed
from shamble.table import schema

FILE_NAME = "shamble.sqlite3"
LOCK_NAME = "serving.lock"
"""A server locks this file. It is never removed, so it also marks a folder as used."""

_PAGE = 4096


class StoreError(Exception):
    """The store can't do what was asked, and is as it was."""


def check_not_lost(folder: Path) -> None:
    """Refuse a used folder whose database is missing or empty, without changing anything in it.

    SQLite would start a new database there, and discard the `-wal` file with the newest games.
    Pictures and scenarios are no sign of use, since both can be made without a database.
    """
    try:
        traces = sorted(
            each.name for each in (*folder.glob("shamble.*sqlite3*"), *folder.glob(LOCK_NAME))
        )
        if not traces or _has_tables(folder / FILE_NAME):
            return
    except OSError as error:
        raise StoreError(f"Can't keep games in {folder}: {error.strerror}.") from error
    raise StoreError(
        f"Shamble has used {folder}, but its database, {FILE_NAME}, is"
        f" {'empty' if FILE_NAME in traces else 'missing'}. Nothing was changed.\n"
        "To get your games back, put that file back, or unzip a backup into an empty folder and"
        " give that as --data.\n"
        f"To start again with no games, move {listed(traces)} out of the folder."
    )


def create_if_new(folder: Path) -> None:
    """The database appears with its tables in it, so an empty one is always a sign of damage."""
    # The folder holds the host's key, so it is closed to the machine's other users.
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if (path := folder / FILE_NAME).exists():
        return
    with TemporaryDirectory(prefix=".shamble-", dir=folder) as work:
        schema.create(draft := Path(work, FILE_NAME))
        try:
            # Unlike a rename, this can't replace one that another process has just made.
            os.link(draft, path)
        except (AttributeError, OSError):
            # Some file systems have no links, and the Python in a browser has no such function.
            if not path.exists():
                draft.replace(path)


def _has_tables(path: Path) -> bool:
    """Whether the file has tables, or may have. SQLite itself refuses one that is garbled."""
    size, has_wal = path.stat().st_size if path.exists() else 0, Path(f"{path}-wal").exists()
    if size != _PAGE:
        # SQLite takes a file of one byte for an empty one.
        return size > _PAGE or (size > 1 and not has_wal)
    # Only its header is here, so its tables are in the -wal file or are lost.
    address = f"{path.resolve().as_uri()}?{'mode=ro' if has_wal else 'immutable=1'}"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as db:
        return schema.version_of(db) > 0
    return True
