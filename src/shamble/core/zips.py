"""Reading zip archives in bounded memory, whatever they claim to hold."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import PureWindowsPath
from struct import error as packing_error
from typing import IO, BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from shamble.core.errors import InputError
from shamble.core.limits import MB, MOST_MEMBERS

_DIRECTORY_ENTRY = b"PK\x01\x02"


class Archive:
    """A zip's files. Reading a damaged one raises `BadZipFile`, `zlib.error` or `EOFError`."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self.entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]

    def paths(self) -> list[str]:
        return [entry.filename for entry in self.entries]

    def paths_by_name(self) -> dict[str, str]:
        """Files are found by name alone, because unzipping and zipping again adds a folder."""
        return {PureWindowsPath(path).name: path for path in self.paths()}

    def open(self, path: str) -> IO[bytes]:
        """Give each read a size. Python puts no bound on a read of everything."""
        with _as_damage():
            return self._archive.open(path)


@contextmanager
def opened(file: BinaryIO, largest: int, where: str = "") -> Iterator[Archive]:
    """Raises `BadZipFile` for any damage, and `InputError` past a limit."""
    # ZipFile lists every entry before it can be asked how many there are.
    file.seek(0)
    chunks = iter(partial(file.read, MB), b"")
    if sum(chunk.count(_DIRECTORY_ENTRY) for chunk in chunks) > MOST_MEMBERS:
        raise InputError(f"holds over the limit of {MOST_MEMBERS:,} files", where=where)
    with _as_damage():
        zipped = ZipFile(file)
    with zipped:
        archive = Archive(zipped)
        if sum(entry.file_size for entry in archive.entries) > largest:
            raise too_large(largest, where)
        # Python puts no bound on what one read of bzip2 or LZMA unpacks to.
        if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in archive.entries):
            raise InputError("is packed in an unusual way. Zip it with Deflate.", where=where)
        yield archive


def members(data: bytes, largest: int, where: str = "") -> dict[str, bytes]:
    """Each file by its path. Raises `BadZipFile` for any damage, and `InputError` past a limit."""
    files = {}
    with opened(BytesIO(data), largest, where) as archive, _as_damage():
        for entry in archive.entries:
            with archive.open(entry.filename) as stream:
                files[entry.filename] = stream.read(entry.file_size)
    return files


def too_large(largest: int, where: str) -> InputError:
    return InputError(f"unpacks to over the limit of {largest // MB:,} MB", where=where)


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError, OverflowError, RuntimeError, ValueError, packing_error, zlib.error):
        raise BadZipFile from None
