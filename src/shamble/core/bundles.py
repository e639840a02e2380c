"""A scenario and its pictures as one file: a zip archive, which is never unpacked to disk."""

import sys
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from msgspec import Struct

from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_MAP
from shamble.core.names import shown
from shamble.core.zips import members, opened

SUFFIX = ".shamble"
EXPORTED_GAME = "game.json"
"""The file that marks an archive, of the same suffix, as a game and not a scenario."""


class Bundle(Struct, frozen=True):
    scenario: bytes
    pictures: Mapping[str, bytes]


def is_bundle(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def is_exported_game(file: Path) -> bool:
    """An exported game can be of any size, so only the archive's list of names is read."""
    try:
        with file.open("rb") as stream:
            if not is_bundle(stream.read(4)):
                return False
            with opened(stream, largest=sys.maxsize) as archive:
                return EXPORTED_GAME in archive.paths_by_name()
    except (BadZipFile, InputError, OSError):
        return False


def packed(bundle: Bundle) -> bytes:
    written = BytesIO()
    with ZipFile(written, "w") as archive:
        archive.writestr(ZipInfo("scenario.toml"), bundle.scenario, ZIP_DEFLATED)
        for name, picture in bundle.pictures.items():
            archive.writestr(ZipInfo(f"pictures/{name}"), picture)
    return written.getvalue()


def unpacked(data: bytes, where: str) -> Bundle:
    try:
        files = _by_name(members(data, LARGEST_MAP, where), where)
    except BadZipFile:
        raise InputError("is a cut-off, damaged or locked archive", where=where) from None
    if EXPORTED_GAME in files:
        problem = "is an exported game, not a scenario. Use Import a game, on the front page."
        raise InputError(problem, where=where)
    scenarios = [name for name in files if name.lower().endswith(".toml")]
    if len(scenarios) != 1:
        raise InputError("is an archive, but not of one .toml scenario", where=where)
    return Bundle(files.pop(scenarios[0]), files)


def _by_name(by_path: dict[str, bytes], where: str) -> dict[str, bytes]:
    files = {}
    for written, content in by_path.items():
        # A Windows path knows both kinds of slash, and drives.
        path = PureWindowsPath(written)
        if path.anchor or ".." in path.parts:
            raise InputError(f"holds a path outside itself: {shown(written)}", where=where)
        # macOS adds a hidden twin of each file that it zips.
        if not path.name.startswith("."):
            files[path.name] = content
    return files
