"""Runs Shamble or its tests from a checkout, having first installed whatever they need.

    ./shamble [ARGUMENT ...]
    ./shamble test [PYTEST_ARGUMENT ...]

It needs only the standard library and pip, and installs only into `.venvs` in the checkout.
"""

import hashlib
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import sysconfig
import tomllib
import venv
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENTS = ROOT / ".venvs"
PINS = ROOT / ".ci" / "requirements.txt"
NEWEST_TESTED = (3, 15)

_PIP_FLAGS = ("--prefer-binary", "--no-compile", "--no-warn-conflicts")
# As variables, these overrule the user's own settings, and a pip too old for one ignores it.
_PIP_SETTINGS = {
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    "PIP_REQUIRE_VIRTUALENV": "0",
    "PIP_ROOT_USER_ACTION": "ignore",
    "PIP_USER": "0",
    # PyYAML has no wheel for Python 3.11 on Windows for ARM. With this, it needs no compiler.
    "PYYAML_FORCE_LIBYAML": "0",
}


class Environment:
    """A virtual environment, whose name changes with anything that calls for a new one."""

    def __init__(self, purpose: str) -> None:
        settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
        self._purpose = purpose
        self._tools: list[str] = settings["dependency-groups"]["dev"] if purpose == "test" else []
        interpreter = [sys.base_prefix, sysconfig.get_config_var("EXT_SUFFIX")]
        recipe = [interpreter, settings["project"], self._tools, PINS.read_text("utf-8")]
        digest = hashlib.sha256(json.dumps(recipe).encode()).hexdigest()
        self._folder = ENVIRONMENTS / f"{purpose}-{digest[:8]}"
        self._finished = self._folder / "finished"

    @property
    def python(self) -> Path:
        return self._path("scripts") / ("python.exe" if sys.platform == "win32" else "python")

    def prepare(self) -> None:
        if self._is_ready():
            return
        with _sole_installer():
            if not self._is_ready():
                self._install()
                for outdated in set(ENVIRONMENTS.glob(f"{self._purpose}-*")) - {self._folder}:
                    shutil.rmtree(outdated, ignore_errors=True)

    def _is_ready(self) -> bool:
        return self._finished.exists() and self.python.exists()

    def _install(self) -> None:
        print(f"Installing what Shamble needs into {ENVIRONMENTS}.", file=sys.stderr)
        pip_python = self._create()
        packages = self._path("purelib")
        command = [pip_python, "-m", "pip", "install", "--target", str(packages), *_PIP_FLAGS]
        project = ".[x64]" if sysconfig.get_platform() == "win-amd64" else "."
        command += ["--editable", project, *self._tools]
        # A later Python may have wheels only of later versions.
        if sys.version_info[:2] <= NEWEST_TESTED:
            command += ["--constraint", str(PINS)]
        # Standard output is kept for the command's own answer, which may be JSON.
        pip = subprocess.run(command, cwd=ROOT, env=os.environ | _PIP_SETTINGS, stdout=sys.stderr)
        if pip.returncode:
            sys.exit("pip failed, and says why above. Installing needs the internet.")
        # pip names the source by its full path, which would be wrong once the checkout is moved.
        for link in packages.glob("*shamble*.pth"):
            link.unlink()
        (packages / "shamble.pth").write_text(os.path.relpath(ROOT / "src", packages), "ascii")
        self._finished.touch()

    def _create(self) -> str:
        """Make the environment, empty, and give a Python whose pip can fill it."""
        has_pip = find_spec("pip") is not None
        if not (has_pip or find_spec("ensurepip")):
            sys.exit(f"Shamble needs pip, and {sys.executable} has none. Install python3-pip.")
        # Debian's Python can make an environment, but can't put pip into it.
        venv.create(self._folder, clear=True, symlinks=os.name != "nt", with_pip=not has_pip)
        return sys.executable if has_pip else str(self.python)

    def _path(self, name: str) -> Path:
        return Path(sysconfig.get_path(name, "venv", vars={"base": str(self._folder)}))


@contextmanager
def _sole_installer() -> Iterator[None]:
    """Wait for any other start to finish installing. SQLite's lock works on every system."""
    ENVIRONMENTS.mkdir(exist_ok=True)
    with closing(sqlite3.connect(ENVIRONMENTS / "lock", timeout=1)) as lock:
        while not lock.in_transaction:
            try:
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
        yield


def _hand_over(command: list[str]) -> NoReturn:
    """The command gets this process's signals, and gives it its exit status."""
    if sys.platform == "win32":
        # Windows has no true exec, but it sends Ctrl-C to every process on the console.
        for number in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(number, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(arguments: list[str]) -> NoReturn:
    is_test = arguments[:1] == ["test"]
    environment = Environment("test" if is_test else "play")
    try:
        environment.prepare()
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Shamble can't install into {ENVIRONMENTS}: {error}")
    # Modules are compiled when first imported, and every start is slow if that isn't kept.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if is_test:
        os.chdir(ROOT)
        _hand_over([str(environment.python), "-m", "pytest", *arguments[1:]])
    # With -P, a file in the user's folder can't be mistaken for a module.
    _hand_over([str(environment.python), "-P", "-m", "shamble", *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])
