"""Fetches Pyodide with npm and wheels with pip, so that their settings for a mirror apply."""

import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from scripts.site.packages import PLATFORM, PYODIDE, PYTHON, Package

CACHE = user_cache_path("shamble") / f"site-{PYODIDE}-{PLATFORM}"


class BuildError(Exception):
    pass


def pyodide() -> Path:
    return from_npm(f"pyodide@{PYODIDE}")


def from_npm(package: str) -> Path:
    """One folder of all the package's files."""

    def fetch(folder: Path) -> None:
        run("npm", "pack", "--silent", package, "--pack-destination", folder)
        [packed] = folder.iterdir()
        with tarfile.open(packed) as archive:
            for member in archive:
                if content := archive.extractfile(member):
                    (folder / Path(member.name).name).write_bytes(content.read())
        packed.unlink()

    return _cached(package.rpartition("/")[2], fetch)


def wheel(package: Package) -> Path:
    def fetch(folder: Path) -> None:
        # An environment that uv made has no pip.
        pip = (sys.executable, "-m", "pip") if find_spec("pip") else ("uv", "tool", "run", "pip")
        run(
            *(*pip, "download", "--no-deps", "--only-binary", ":all:", "--dest", folder),
            *("--platform", package.platform, "--python-version", PYTHON, package.requirement),
        )

    [path] = _cached(package.requirement, fetch).iterdir()
    return path


def run(program: str, *arguments: str | Path) -> None:
    if not (path := shutil.which(program)):
        raise BuildError(f"Building the site needs {program}, which isn't on PATH.")
    done = subprocess.run([path, *arguments], capture_output=True, text=True)
    if done.returncode:
        command = " ".join(map(str, (program, *arguments)))
        raise BuildError(f"This failed: {command}\n{done.stderr[-2000:]}")


def _cached(name: str, fetch: Callable[[Path], None]) -> Path:
    """The folder appears only when it is whole, so a build that is cut short spoils no other."""
    if not (folder := CACHE / name).exists():
        print(f"Fetching {name}", flush=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as work:
            (draft := Path(work, name)).mkdir()
            fetch(draft)
            # Another build may have fetched it meanwhile.
            with suppress(OSError):
                draft.rename(folder)
    return folder
