"""`./shamble`, in a small checkout with a stand-in for pip. CI also tries it with the real one."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="they run the POSIX launcher")

ROOT = Path(__file__).parents[1]
PROJECT = """
[project]
dependencies = ["dice"]

[dependency-groups]
dev = ["pytest"]
"""
PIP = """
import json, os, pathlib, signal, sys, time
with open(os.environ["INSTALLS"], "a") as log:
    print(json.dumps(sys.argv), file=log)
print("Collecting dice")
target = pathlib.Path(sys.argv[sys.argv.index("--target") + 1])
(target / "_shamble.pth").write_text(os.path.abspath("src"))
if "pytest" in sys.argv:
    (target / "pytest.py").write_text("import os, sys; print(os.getcwd(), *sys.argv[1:])")
match os.environ.get("TROUBLE"):
    case "offline":
        sys.exit(1)
    case "slow":
        time.sleep(1.5)
    case str(name):
        os.killpg(0, signal.Signals[name])
(target / "dice.py").touch()
"""
GAME = """
import dice, json, os, sys
print(json.dumps({"arguments": sys.argv[1:], "folder": os.getcwd(), "pid": os.getpid()}))
sys.exit(int(os.environ.get("STATUS", 0)))
"""


class Machine:
    """It has `python3` but no `python`, as Debian does."""

    def __init__(self, home):
        self.home, self.checkout = home, home / "José's games"
        files = {
            self.checkout / "pyproject.toml": PROJECT,
            self.checkout / ".ci/requirements.txt": "dice==1.0",
            self.checkout / "src/shamble/__main__.py": GAME,
            self.checkout / "scripts/launch.py": (ROOT / "scripts/launch.py").read_text("utf-8"),
            home / "library/pip.py": PIP,
            home / "installs": "",
        }
        for file, text in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")
        shutil.copy(ROOT / "shamble", self.checkout)
        (home / "bin").mkdir()
        (home / "bin/python3").symlink_to(Path(sys.executable).resolve())
        (home / "bin/dirname").symlink_to(shutil.which("dirname"))

    def start(self, *arguments, **variables):
        own = {"PATH": "bin", "PYTHONPATH": "library", "INSTALLS": "installs"}
        return subprocess.Popen(
            [self.checkout / "shamble", *arguments],
            cwd=self.home,
            env=os.environ | {name: str(self.home / own[name]) for name in own} | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    def run(self, *arguments, **variables):
        process = self.start(*arguments, **variables)
        self.printed, self.complained = process.communicate(timeout=60)
        self.pid = process.pid
        return process.returncode

    def installs(self):
        return [json.loads(line) for line in (self.home / "installs").read_text().splitlines()]

    def make_python3_too_old(self):
        python3 = self.home / "bin/python3"
        python3.unlink()
        claim = "import sys; sys.version_info = (3, 9)"
        python3.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{claim}; $2"\n')
        python3.chmod(0o755)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path.resolve())


def test_the_game_takes_the_launchers_place_with_its_arguments_and_folder(machine):
    arguments = ["serve", "--port", "8000", "--data", "my games & $more", ""]
    (machine.home / "dice.py").write_text("raise SystemExit('a file of the user was imported')")
    assert machine.run(*arguments, STATUS="2") == 2
    seen = {"arguments": arguments, "folder": str(machine.home), "pid": machine.pid}
    assert json.loads(machine.printed) == seen


def test_only_the_test_command_installs_the_tools(machine):
    assert machine.run() == machine.run("test", "-n", "0") == 0
    assert machine.printed == f"{machine.checkout} -n 0\n"
    assert machine.run() == 0
    assert ["pytest" in install for install in machine.installs()] == [False, True]


def test_a_second_start_installs_nothing_even_after_a_move(machine):
    machine.run()
    machine.checkout = machine.checkout.rename(machine.home / "moved")
    assert machine.run() == 0
    assert (len(machine.installs()), machine.complained) == (1, "")


@pytest.mark.parametrize("file", ["pyproject.toml", ".ci/requirements.txt"])
def test_changed_dependencies_are_installed_in_place_of_the_old(machine, file):
    machine.run()
    changed = machine.checkout / file
    changed.write_text(changed.read_text().replace("dice", "cards"))
    assert machine.run() == 0
    assert len(machine.installs()) == 2
    assert len(list(machine.checkout.glob(".venvs/play-*"))) == 1


def test_a_failed_update_keeps_what_the_earlier_version_needs(machine):
    machine.run()
    (machine.checkout / "pyproject.toml").write_text(PROJECT.replace("dice", "cards"))
    assert machine.run(TROUBLE="offline") == 1
    assert "needs the internet" in machine.complained
    (machine.checkout / "pyproject.toml").write_text(PROJECT)
    assert machine.run(TROUBLE="offline") == 0


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_an_install_that_was_cut_short_is_done_again(machine, name):
    assert machine.run(TROUBLE=name) == -signal.Signals[name]
    assert machine.run() == 0


def test_two_starts_at_once_share_one_install(machine):
    starts = [machine.start(TROUBLE="slow") for _ in range(2)]
    for start in starts:
        start.communicate(timeout=60)
    assert ([start.returncode for start in starts], len(machine.installs())) == ([0, 0], 1)


def test_a_python_that_is_too_old_is_named_as_the_cause(machine):
    machine.make_python3_too_old()
    assert machine.run() == 1
    assert "needs Python 3.11 or later" in machine.complained


def test_a_newer_python_is_found_beside_one_that_is_too_old(machine):
    machine.make_python3_too_old()
    (machine.home / "bin/python3.12").symlink_to(Path(sys.executable).resolve())
    assert machine.run() == 0
