"""Writing a file so that, whenever the power goes, it holds all that it held or all that is new."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from shamble.core.errors import InputError

UNFINISHED = ".*.part"
"""The pattern of the hidden file that is written first. A kill can leave one behind."""


def write_whole(path: Path, content: bytes) -> None:
    """Write a file that a user named, making its folder if need be."""
    try:
        make_folder(path.parent)
        with replacing(path) as file:
            file.write(content)
    except OSError as error:
        raise InputError(f"can't be written: {error.strerror}", where=str(path)) from None


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """A file that takes this path when the block ends without an error, and is then on the disk."""
    if path.exists() and not path.is_file():
        # A pipe or a device, such as /dev/stdout, must not be replaced.
        with path.open("wb") as stream:
            yield stream
        return
    path = Path(os.path.realpath(path))
    draft = path.with_name(UNFINISHED.replace("*", token_hex(8)))
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            with suppress(OSError):
                shutil.copymode(path, draft)
            yield file
            file.flush()
            _sync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def files_in(folder: Path) -> Iterator[Path]:
    """Every finished file under a folder. It raises `OSError` rather than skip any."""

    def complain(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            raise error

    for within, _, names in os.walk(folder, onerror=complain):
        paths = (Path(within, name) for name in sorted(names))
        yield from (path for path in paths if path.is_file() and not path.match(UNFINISHED))


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        _sync_folder(folder.parent)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # Only this empties the drive's own cache. Network and some external disks refuse it.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Make a new name last. Windows and some file systems can't, and the file is whole anyway."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
