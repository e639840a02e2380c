"""Writes the site's engine: Pyodide, Shamble and its dependencies, and the workers' scripts."""

import gzip
import json
import shutil
import tarfile
import tomllib
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import msgspec

from scripts.site import downloads, packages
from scripts.site.bytecode import compiled
from scripts.site.packages import ROOT, Package, matches
from shamble.core import catalogue
from shamble.core.disk import write_whole

Files = Mapping[str, bytes]

_SOURCE = ROOT / "src" / "shamble"
_LARGE = 50_000_000
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_NOT_FOR_PYTHON = ("cli/*", "web/static/*", "site/*/*", "*__pycache__/*", ".*", "*/.*")
_PYODIDE_NOTICE = (
    f"Pyodide {packages.PYODIDE} is under the Mozilla Public License 2.0, and its source is at"
    " https://github.com/pyodide/pyodide. It holds CPython, under the PSF License."
)


def write(out: Path) -> None:
    out.mkdir(parents=True)
    for script in (_SOURCE / "site" / "engine").glob("*.js"):
        shutil.copy(script, out)
    # Starting pip for each wheel in turn is a slow part of a first build.
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(downloads.wheel, (*packages.AT_START, *packages.ON_DEMAND.values())))
    _write_pyodide(out)
    at_start = _library() | _shamble()
    for package in packages.AT_START:
        at_start |= _files_of(package)
    (out / "python.pack").write_bytes(_packed(compiled(at_start)))
    for module, package in packages.ON_DEMAND.items():
        fonts = _fonts() if module == "typst" else {}
        (out / f"{module}.pack").write_bytes(_packed(compiled(_files_of(package) | fonts)))

    sizes = {path.name: path.stat().st_size for path in sorted(out.iterdir())}
    later = {f"{each}.pack" for each in packages.ON_DEMAND if each not in packages.FOR_A_FIRST_GAME}
    listing = {
        "start": {name: size for name, size in sizes.items() if name not in later},
        "later": {name: size for name, size in sizes.items() if name in later},
    }
    (out / "files.json").write_text(json.dumps(listing, indent=2))
    (out / "licenses.txt").write_bytes(_licenses())


def _write_pyodide(out: Path) -> None:
    folder = downloads.pyodide()
    for name in _PYODIDE_FILES:
        shutil.copy(folder / name, out)
    # With no package listed, Pyodide has nothing to fetch from its own servers.
    lock = json.loads((folder / "pyodide-lock.json").read_text()) | {"packages": {}}
    (out / "pyodide-lock.json").write_text(json.dumps(lock))
    # Pyodide insists on this file, but imports are faster from the library in `python.pack`.
    ZipFile(out / "python_stdlib.zip", "w").close()


def _library() -> dict[str, bytes]:
    files = _unzipped(downloads.pyodide() / "python_stdlib.zip")
    return {path: files[path] for path in files if not matches(path, packages.UNUSED_LIBRARY)}


def _shamble() -> dict[str, bytes]:
    """Shamble as pip would install it, with the list of what is unpacked on demand."""
    paths = {path.relative_to(_SOURCE).as_posix(): path for path in _SOURCE.rglob("*")}
    files = {
        f"shamble/{name}": path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not matches(name, _NOT_FOR_PYTHON)
    }
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    games = project["entry-points"]["shamble.games"]
    texts = {
        "METADATA": ["Metadata-Version: 2.1", "Name: shamble", f"Version: {project['version']}"],
        "entry_points.txt": ["[shamble.games]", *(f"{name} = {games[name]}" for name in games)],
    }
    for name, lines in texts.items():
        files[f"shamble-{project['version']}.dist-info/{name}"] = "\n".join(lines).encode()
    for key, scenario in catalogue.shelf().items():
        if (source := f"shamble/games/{key.replace('/', '/scenarios/')}.toml") in files:
            files[source + catalogue.CONFORMED] = msgspec.json.encode(scenario)
    return files | {"shamble/site/on_demand.txt": "\n".join(packages.ON_DEMAND).encode()}


def _files_of(package: Package) -> dict[str, bytes]:
    return {
        path: content
        for path, content in _unzipped(downloads.wheel(package)).items()
        if package.needs(path) and (".dist-info/" not in path or path.endswith("/METADATA"))
    }


def _fonts() -> dict[str, bytes]:
    return {
        f"typst/fonts/{name}": (downloads.from_npm(package) / name).read_bytes()
        for package, names in packages.FONTS.items()
        for name in names
    }


def _licenses() -> bytes:
    texts = [(ROOT / "LICENSE").read_bytes(), _PYODIDE_NOTICE.encode()]
    for package in (*packages.AT_START, *packages.ON_DEMAND.values()):
        with ZipFile(downloads.wheel(package)) as archive:
            for path in archive.namelist():
                if matches(path.upper(), ("*.DIST-INFO/LICEN[CS]E*",)) and path[-1] != "/":
                    texts.append(f"{path}\n\n".encode() + archive.read(path))
    for package in packages.FONTS:
        text = (downloads.from_npm(package) / "LICENSE_FONT").read_bytes()
        texts.append(f"{package}\n\n".encode() + text)
    return f"\n\n{'=' * 80}\n\n".encode().join(texts)


def _unzipped(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _packed(files: Files) -> bytes:
    """A gzipped tar. Its name doesn't end in `.gz`, as some hosts would have browsers unpack it."""
    with tarfile.open(fileobj=(tar := BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for path, content in sorted(files.items()):
            member = tarfile.TarInfo(path)
            member.size = len(content)
            archive.addfile(member, BytesIO(content))
    # Compressing typst takes longer than the rest of a build, so the large ones are cached.
    cached = downloads.CACHE / f"{sha256(tar.getbuffer()).hexdigest()}.pack"
    if cached.exists():
        return cached.read_bytes()
    # On so large a file the highest level takes many times as long, and saves next to nothing.
    level = 6 if tar.tell() > _LARGE else 9
    packed = gzip.compress(tar.getbuffer(), level, mtime=0)
    if "shamble/__init__.pyc" not in files:
        write_whole(cached, packed)
    return packed
