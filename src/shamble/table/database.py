"""The SQLite file. A write has reached the disk when its transaction ends."""

import os
import sqlite3
import stat
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import TypeVar

import msgspec

from shamble.core.names import shown
from shamble.table import schema

T = TypeVar("T")

FILE_NAME = "shamble.sqlite3"
RECORD_VERSION = 1

SET_ASIDE = "damaged/"
"""Before the kind of a record that failed its checksum. It is kept, and never read."""

_LOCK_NAME = "serving.lock"
_DAMAGED = "{} is damaged. It is left as it is: start Shamble on a backup, or on another folder."
_CLOSED = "Shamble may not write to {}, so nothing was changed. Check its permissions."
_TROUBLES = {
    sqlite3.SQLITE_FULL: "The disk with {} is full, so nothing was changed. Make some room.",
    sqlite3.SQLITE_IOERR: "The disk with {} is full or failing, so nothing was changed.",
    sqlite3.SQLITE_BUSY: "Another program is using {}, so nothing was changed. Try again.",
    sqlite3.SQLITE_READONLY: _CLOSED,
    sqlite3.SQLITE_CANTOPEN: _CLOSED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: "{} is damaged, or is not a database. It is left as it is.",
}


class StoreError(Exception):
    """The store can't do what was asked, and is as it was."""


class Record(msgspec.Struct, kw_only=True):
    """Something to `keep`. One from a newer Shamble can't be read, and so is never rewritten."""

    version: int = RECORD_VERSION

    def __post_init__(self) -> None:
        if self.version > RECORD_VERSION:
            raise StoreError("Something here was saved by a newer Shamble, and is left untouched.")


def explained(error: sqlite3.Error, path: Path) -> StoreError:
    if trouble := _TROUBLES.get(_code(error)):
        return StoreError(trouble.format(path))
    return StoreError(f"Can't use {path}: {error}. Nothing was changed.")


@contextmanager
def sole_server(folder: Path) -> Iterator[None]:
    """Keep any other server off a folder. Commands may still use it.

    SQLite's lock works on every system, and ends with its process however that ends.
    """
    with closing(_connect(folder / _LOCK_NAME, timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_BUSY:
                raise explained(error, folder / _LOCK_NAME) from error
            raise StoreError(
                f"Shamble is already serving {folder}. Use the link that it printed, or stop it,"
                " or give this one another folder with --data."
            ) from None
        yield


class Database:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = Lock()
        _unlock_side_files(self._path)
        self._db = _connect(self._path)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        with self._transaction() as db:
            if (version := schema.version_of(db)) > schema.latest():
                raise StoreError(f"{self._path} is from a newer Shamble, and is left untouched.")
            # On macOS, only a full fsync reaches the disk itself.
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                " PRAGMA foreign_keys = ON;"
            )
            if version < schema.latest():
                schema.bring_up_to_date(db, self._path)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def keep(self, kind: str, name: str, record: object) -> None:
        """Store something that outlasts a game, such as a collection or a set of house rules."""
        self.keep_all(kind, {name: record})

    def keep_all(self, kind: str, records: Mapping[str, object]) -> None:
        """All of them or none."""
        rows = [(kind, name, pack(record)) for name, record in records.items()]
        with self._transaction() as db:
            db.executemany("REPLACE INTO belongings VALUES (?, ?, ?)", rows)

    def kept(self, kind: str, name: str, shape: type[T]) -> T | None:
        query = "SELECT record FROM belongings WHERE kind = ? AND name = ?"
        with self._transaction() as db:
            row = db.execute(query, (kind, name)).fetchone()
        return row and unpack(row[0], shape, _called(kind, name))

    def all_kept(self, kind: str, shape: type[T]) -> dict[str, T]:
        query = "SELECT name, record FROM belongings WHERE kind = ? ORDER BY name"
        with self._transaction() as db:
            rows = db.execute(query, (kind,)).fetchall()
        return {name: unpack(record, shape, _called(kind, name)) for name, record in rows}

    def set_damage_aside(self) -> list[str]:
        """So that one spoilt record can't shut a whole page. Gives what to tell the user."""
        move = "UPDATE OR REPLACE belongings SET kind = ? || kind WHERE kind = ? AND name = ?"
        with self._transaction() as db:
            spoilt = damaged_belongings(db)
            db.executemany(move, [(SET_ASIDE, *each) for each in spoilt])
        advice = "is damaged, and has been set aside. A backup may have it whole."
        return [f"{_called(*each)} {advice}" for each in spoilt]

    def discard(self, kind: str, name: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM belongings WHERE kind = ? AND name = ?", (kind, name))

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            raise explained(error, self._path) from error


def damaged_belongings(db: sqlite3.Connection) -> list[tuple[str, str]]:
    query = "SELECT kind, name, record FROM belongings WHERE kind NOT LIKE ? || '%'"
    rows = db.execute(query, (SET_ASIDE,))
    return [(kind, name) for kind, name, record in rows if not is_whole(record)]


def _called(kind: str, name: str) -> str:
    return f"The saved {kind} {shown(name)}"


def _unlock_side_files(path: Path) -> None:
    """SQLite gives these a read-only database's mode, which they keep when it is put right."""
    for side_file in (Path(f"{path}-wal"), Path(f"{path}-shm")):
        with suppress(OSError):
            if os.access(path, os.W_OK) and not (mode := side_file.stat().st_mode) & stat.S_IWUSR:
                side_file.chmod(mode | stat.S_IWUSR)


def _connect(path: Path, timeout: float = 5) -> sqlite3.Connection:
    try:
        # It holds the host's key, so the folder is closed to the machine's other users.
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        return sqlite3.connect(path, timeout=timeout, check_same_thread=False)
    except OSError as error:
        raise StoreError(f"Can't keep games in {path.parent}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise explained(error, path.parent) from error


def _code(error: sqlite3.Error) -> int:
    """The primary result code. The errors that Python raises by itself have none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def pack(record: object) -> bytes:
    return zlib.compress(msgspec.json.encode(record), level=1)


def is_whole(packed: bytes) -> bool:
    try:
        zlib.decompress(packed)
    except (zlib.error, TypeError):
        return False
    return True


def unpack(packed: bytes, kind: type[T], called: str = "This saved game") -> T:
    try:
        return msgspec.json.decode(zlib.decompress(packed), type=kind)
    except (zlib.error, msgspec.DecodeError) as error:
        raise StoreError(f"{called} is damaged: {error}") from error
