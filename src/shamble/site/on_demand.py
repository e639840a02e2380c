"""Fetches and unpacks a large dependency when it is first imported, so the site starts sooner."""

import sys
from collections.abc import Callable
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from pathlib import Path

from shamble.core.errors import InputError

_MISSING = (
    "That needs a part of Shamble that isn't on this device yet."
    " Connect to the internet, and try again."
)


class _Finder:
    def __init__(self, folder: Path, fetch: Callable[[str], bytes | None]) -> None:
        self._folder, self._fetch = folder, fetch
        # The site's build writes this list.
        self._modules = (folder / "shamble/site/on_demand.txt").read_text().split()

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        import tarfile

        if not (packed := self._fetch(f"{name}.pack")):
            raise InputError(_MISSING)
        with tarfile.open(fileobj=BytesIO(packed), mode="r|gz") as archive:
            for member in archive:
                if content := archive.extractfile(member):
                    (path := self._folder / member.name).parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(content.read())
        invalidate_caches()
        return PathFinder.find_spec(name, [str(self._folder)])


def install(folder: str, fetch: Callable[[str], bytes | None]) -> None:
    """The finder comes last, so it is asked only for what isn't in the folder yet."""
    sys.meta_path.append(_Finder(Path(folder), fetch))
