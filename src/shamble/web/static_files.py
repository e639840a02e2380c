"""The pages' own files, and the stamp under which a browser may keep their scripts.

A page loads some 200 scripts. Its first is redirected to `/static/@STAMP/`, and imports the rest
from there, so only that one is asked for again until a file changes.
"""

from functools import cache
from hashlib import blake2b
from pathlib import Path

from shamble.pictures import typefaces

_FOLDER = Path(__file__).parent / "static"


def find(name: str) -> Path | None:
    """The file at this address, which may start with any stamp."""
    return _files().get(name.partition("/")[2] if is_stamped(name) else name)


def is_stamped(name: str) -> bool:
    return name.startswith("@")


def stamped(name: str) -> str:
    """The file's address under a stamp that changes whenever any of the files does."""
    states = (path.stat() for path in _files().values() if path.exists())
    versions = repr([(each.st_mtime_ns, each.st_size) for each in states])
    return f"@{blake2b(versions.encode(), digest_size=6).hexdigest()}/{name}"


@cache
def _files() -> dict[str, Path]:
    paths = (path for path in sorted(_FOLDER.rglob("*")) if path.is_file())
    fonts = {f"fonts/{name}": path for name, path in typefaces().items()}
    return {path.relative_to(_FOLDER).as_posix(): path for path in paths} | fonts
