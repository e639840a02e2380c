"""An example game, for processes that must find it through its entry point."""

import os
import subprocess
import sys
import tomllib
from contextlib import contextmanager

import pytest

from tests.kit.registering import EXAMPLES


@contextmanager
def example_installed(name, site):
    """As an editable install would leave it, for any process that is started meanwhile."""
    package = EXAMPLES / name
    project = tomllib.loads((package / "pyproject.toml").read_text("utf-8"))["project"]
    (record := site / f"shamble_{name}-1.0.dist-info").mkdir()
    (record / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1.0\n")
    [(group, entries)] = project["entry-points"].items()
    lines = [f"[{group}]", *map(" = ".join, entries.items())]
    (record / "entry_points.txt").write_text("\n".join(lines))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", f"{site}{os.pathsep}{package}", prepend=os.pathsep)
        yield


def run(*command):
    """Gives what a Python module prints."""
    command = [sys.executable, "-m", *command]
    done = subprocess.run(command, capture_output=True, text=True, cwd=EXAMPLES.parent, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
