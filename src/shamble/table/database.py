"""The SQLite file. A write has reached the disk when its transaction ends."""

import os
import sqlite3
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import NamedTuple, TypeVar

import msgspec

from shamble.core.names import shown
from shamble.table import schema
from shamble.table.folder import FILE_NAME as FILE_NAME
from shamble.table.folder import LOCK_NAME, check_not_lost, create_if_new
from shamble.table.folder import StoreError as StoreError
from shamble.table.packing import is_whole, pack, unpack
from shamble.table.tape import GameDice

T = TypeVar("T")

RECORD_VERSION = 1

SET_ASIDE = "damaged/"
"""This is put before the kind of a record that failed its checksum, so that it is never read."""

_BUSY_SECONDS = 5
"""Seconds to wait for another program that is writing."""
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


class VersionedRecord(msgspec.Struct, kw_only=True):
    """A base for stored records.

    Decoding one from a newer Shamble fails, so it is never rewritten.
    """

    version: int = RECORD_VERSION

    def __post_init__(self) -> None:
        if self.version > RECORD_VERSION:
            raise StoreError("Something here was saved by a newer Shamble, and is left untouched.")


class VersionOnly(msgspec.Struct):
    """Reads the version of any record, even one whose other fields can't be understood."""

    version: int = 0


class Belonging(NamedTuple):
    """A record that is no part of one game, with the kind and the name that it is kept under."""

    kind: str
    name: str
    record: object


def explained(error: sqlite3.Error, path: Path) -> StoreError:
    if trouble := _TROUBLES.get(_code(error)):
        return StoreError(trouble.format(path))
    return StoreError(f"Can't use {path}: {error}. Nothing was changed.")


@contextmanager
def sole_server(folder: Path) -> Iterator[None]:
    """Keep any other server off a folder. Commands may still use it.

    SQLite's lock works on every system, and ends with its process however that ends.
    """
    check_not_lost(folder)
    if not (folder / LOCK_NAME).exists():
        # A lock file marks a folder as having a database, so the database is created first.
        Database(folder).close()
    with closing(_connect(folder / LOCK_NAME, timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_BUSY:
                raise explained(error, folder / LOCK_NAME) from error
            raise StoreError(
                f"Shamble is already serving {folder}. Use the link that it printed, or stop it,"
                " or give this one another folder with --data."
            ) from None
        yield


class Database:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = Lock()
        check_not_lost(folder)
        try:
            create_if_new(folder)
        except OSError as error:
            raise StoreError(f"Can't keep games in {folder}: {error.strerror}.") from error
        except sqlite3.Error as error:
            raise explained(error, self._path) from error
        _unlock_side_files(self._path)
        self._db = _connect(self._path)
        try:
            self._prepare()
            self._reseed_if_copied(folder)
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        with self._transaction() as db:
            if (version := schema.version_of(db)) > schema.latest():
                raise StoreError(f"{self._path} is from a newer Shamble, and is left untouched.")
            if not version:
                raise StoreError(_DAMAGED.format(self._path))
            # On macOS, only a full fsync reaches the disk itself.
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                " PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            if version < schema.latest():
                schema.bring_up_to_date(db, self._path)

    def _reseed_if_copied(self, folder: Path) -> None:
        """Gives a copied database's games new dice, so that no roll can be foreseen."""
        if (mark := folder / LOCK_NAME).exists():
            return
        # Nobody can play on a read-only database, so its old dice do no harm.
        with suppress(StoreError, OSError):
            with self._transaction() as db:
                games = db.execute("SELECT id, dice FROM games").fetchall()
                fresh = [(pack(GameDice.fresh()), game) for game, dice in games if is_whole(dice)]
                db.executemany("UPDATE games SET dice = ? WHERE id = ?", fresh)
            mark.touch()

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def keep(self, kind: str, name: str, record: object) -> None:
        """Store something that outlasts a game, such as a collection or a set of house rules."""
        self.keep_all(kind, {name: record})

    def keep_all(self, kind: str, records: Mapping[str, object]) -> None:
        self.keep_together(Belonging(kind, *each) for each in records.items())

    def keep_together(self, belongings: Iterable[Belonging]) -> None:
        """Stores the records in one transaction."""
        with self._transaction():
            self._put(belongings)

    def names_kept(self, kind: str) -> list[str]:
        with self._transaction() as db:
            rows = db.execute("SELECT name FROM belongings WHERE kind = ?", (kind,)).fetchall()
        return [name for [name] in rows]

    def kept(self, kind: str, name: str, shape: type[T]) -> T | None:
        query = "SELECT record FROM belongings WHERE kind = ? AND name = ?"
        with self._transaction() as db:
            row = db.execute(query, (kind, name)).fetchone()
        return row and unpack(row[0], shape, _called(kind, name))

    def is_newer(self, kind: str, name: str, version: int) -> bool:
        """Whether the record is there, and in a later version of its format than this one."""
        record = self.kept(kind, name, VersionOnly)
        return record is not None and record.version > version

    def all_kept(self, kind: str, shape: type[T]) -> dict[str, T]:
        query = "SELECT name, record FROM belongings WHERE kind = ? ORDER BY name"
        with self._transaction() as db:
            rows = db.execute(query, (kind,)).fetchall()
        return {name: unpack(record, shape, _called(kind, name)) for name, record in rows}

    def set_damage_aside(self) -> list[str]:
        """Hides damaged records, so that one can't break a whole page.

        Returns a notice for each.
        """
        move = "UPDATE OR REPLACE belongings SET kind = ? || kind WHERE kind = ? AND name = ?"
        with self._transaction() as db:
            spoilt = damaged_belongings(db)
            db.executemany(move, [(SET_ASIDE, *each) for each in spoilt])
        advice = "is damaged, and has been set aside. A backup may have it whole."
        return [f"{_called(*each)} {advice}" for each in spoilt]

    def discard(self, kind: str, name: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM belongings WHERE kind = ? AND name = ?", (kind, name))
        self._empty_wal()

    def packed_belongings(self) -> list[tuple[str, str, bytes]]:
        """The kind, the name and the record of everything that is kept."""
        with self._transaction() as db:
            return db.execute("SELECT kind, name, record FROM belongings").fetchall()

    def _put(self, belongings: Iterable[Belonging]) -> None:
        rows = [(kind, name, pack(record)) for kind, name, record in belongings]
        self._db.executemany("REPLACE INTO belongings VALUES (?, ?, ?)", rows)

    def _empty_wal(self) -> None:
        """Until this is done the file doesn't shrink, and the `-wal` holds what was deleted.

        It doesn't wait for a backup that is reading. The next deletion or a stop then does it.
        """
        with suppress(StoreError), self._transaction() as db:
            db.execute("PRAGMA busy_timeout = 0")
            try:
                db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            finally:
                db.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")

    @contextmanager
    def _transaction(self, cascading: bool = True) -> Iterator[sqlite3.Connection]:
        """Unless it is `cascading`, deleting a game's row leaves the rows that refer to it."""
        try:
            with self._lock, ExitStack() as after:
                if not cascading:
                    self._db.execute("PRAGMA foreign_keys = OFF")
                    after.callback(self._db.execute, "PRAGMA foreign_keys = ON")
                with self._db:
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
    """Makes the -wal and -shm files writable.

    They inherit a read-only database's mode, and keep it.
    """
    for side_file in (Path(f"{path}-wal"), Path(f"{path}-shm")):
        with suppress(OSError):
            if os.access(path, os.W_OK) and not (mode := side_file.stat().st_mode) & stat.S_IWUSR:
                side_file.chmod(mode | stat.S_IWUSR)


def _connect(path: Path, timeout: float = _BUSY_SECONDS) -> sqlite3.Connection:
    try:
        return sqlite3.connect(path, timeout=timeout, check_same_thread=False)
    except sqlite3.Error as error:
        raise explained(error, path.parent) from error


def _code(error: sqlite3.Error) -> int:
    """The primary result code. The errors that Python raises by itself have none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
