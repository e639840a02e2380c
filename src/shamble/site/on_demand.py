"""Fetches and unpacks a large dependency when it is first imported, so the site starts sooner."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from io import BytesIO
from pathlib import Path
from types import ModuleType

from shamble.core.errors import InputError

_MISSING = (
    "That needs a part of Shamble that isn't on this device yet."
    " Connect to the internet, and try again."
)


class _Importer(MetaPathFinder, Loader):
    def __init__(self, folder: Path, fetch: Callable[[str], bytes | None]) -> None:
        self._folder, self._fetch = folder, fetch
        # The site's build writes this list.
        self._packed = set((folder / "shamble/site/on_demand.txt").read_text().split())

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        """Asking whether a module is there fetches nothing."""
        return ModuleSpec(name, self) if name in self._packed else None

    def exec_module(self, module: ModuleType) -> None:
        """Puts the real module in this one's place in `sys.modules`, where `import` looks next."""
        name = module.__name__
        if not (packed := self._fetch(f"{name}.pack")):
            raise InputError(_MISSING)
        # Its folder joins the path only when it is whole, as a time limit may cut this short.
        _unpack(packed, folder := self._folder / f"{name}.pack")
        sys.path.append(str(folder))
        self._packed.remove(name)
        del sys.modules[name]
        import_module(name)


def _unpack(packed: bytes, folder: Path) -> None:
    import tarfile

    with tarfile.open(fileobj=BytesIO(packed), mode="r:gz") as archive:
        for member in archive:
            if content := archive.extractfile(member):
                (path := folder / member.name).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.read())


def install(folder: str, fetch: Callable[[str], bytes | None]) -> None:
    sys.meta_path.append(_Importer(Path(folder), fetch))
