"""A scenario and its pictures as one file: a zip archive, which is never unpacked to disk."""

import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import PureWindowsPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from msgspec import Struct

from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_MAP
from shamble.core.names import shown

SUFFIX = ".shamble"


class Bundle(Struct, frozen=True):
    scenario: bytes
    pictures: Mapping[str, bytes]


def is_bundle(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def packed(bundle: Bundle) -> bytes:
    written = BytesIO()
    with ZipFile(written, "w") as archive:
        archive.writestr(ZipInfo("scenario.toml"), bundle.scenario, ZIP_DEFLATED)
        for name, picture in bundle.pictures.items():
            archive.writestr(ZipInfo(f"pictures/{name}"), picture)
    return written.getvalue()


def unpacked(data: bytes, where: str) -> Bundle:
    try:
        with ZipFile(BytesIO(data)) as archive:
            files = _files(archive, where)
    except (BadZipFile, EOFError, OSError, RuntimeError, UnicodeError, zlib.error):
        raise InputError("is a cut-off, damaged or locked archive", where=where) from None
    scenarios = [name for name in files if name.lower().endswith(".toml")]
    if len(scenarios) != 1:
        raise InputError("is an archive, but not of one .toml scenario", where=where)
    return Bundle(files.pop(scenarios[0]), files)


def _files(archive: ZipFile, where: str) -> dict[str, bytes]:
    if sum(entry.file_size for entry in archive.infolist()) > LARGEST_MAP:
        raise InputError(f"unpacks to over the limit of {LARGEST_MAP // 10**6} MB", where=where)
    files = {}
    for entry in archive.infolist():
        # A Windows path knows both kinds of slash, and drives.
        path = PureWindowsPath(entry.filename)
        if path.anchor or ".." in path.parts:
            raise InputError(f"holds a path outside itself: {shown(entry.filename)}", where=where)
        # macOS adds a hidden twin of each file that it zips.
        if not entry.is_dir() and not path.name.startswith("."):
            with archive.open(entry) as stream:
                files[path.name] = stream.read(entry.file_size)
    return files
