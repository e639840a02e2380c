import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

from shamble.table.store import Store
from tests import serving

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="they send POSIX signals")

# A command that is stopped with the store open.
BUSY = """
import sys, time
from pathlib import Path
from shamble import cli
from shamble.cli.data import store_in

def command():
    with store_in(Path(sys.argv[1])) as store:
        store.keep("note", "first", "kept")
        print("busy", flush=True)
        # Python doesn't notice a signal that comes just as a sleep begins until that sleep ends.
        for _ in range(600):
            time.sleep(0.1)

cli._run = command
cli.main()
"""


@pytest.fixture(autouse=True)
def signals_as_in_a_terminal():
    """Children inherit an ignored signal, as when the tests run in the background."""
    numbers = (signal.SIGHUP, signal.SIGINT)
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


class Server(serving.Server):
    """It has a Python of its own, so it inherits signals and exits as a user's does."""

    launch = staticmethod(serving.spawned)


def copy_of_database(data, folder):
    assert list(data.glob("*-wal")) == []
    folder.mkdir()
    shutil.copy(data / "shamble.sqlite3", folder)
    return closing(Store(folder))


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGINT"])
def test_a_stopped_server_leaves_every_game_in_the_database_itself(tmp_path, name, capfd):
    with Server(tmp_path / "data") as server:
        table = server.new_table("z3e/reference")
        server.process.send_signal(signal.Signals[name])
        assert server.process.wait(30) == (0 if name == "SIGINT" else -signal.Signals[name])
    assert capfd.readouterr().err == ""
    with copy_of_database(tmp_path / "data", tmp_path / "copy") as store:
        assert store.name(table)


@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT"])
def test_a_second_signal_does_not_spoil_the_stop(tmp_path, name):
    with Server(tmp_path / "data") as server:
        table = server.new_table("z3e/reference")
        # A request whose body never comes keeps the server stopping for a while.
        with closing(HTTPConnection("127.0.0.1", server.port)) as slow:
            headers = {"Authorization": f"Bearer {server.key}", "Content-Length": "9"}
            slow.request("POST", "/api/tables", headers=headers)
            server.fetch("GET", "/healthz")
            for _ in range(2):
                server.process.send_signal(signal.Signals[name])
                time.sleep(0.3)
            server.process.wait(30)
    with copy_of_database(tmp_path / "data", tmp_path / "copy") as store:
        assert store.name(table)


def test_a_server_under_nohup_outlives_its_terminal(tmp_path):
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with Server(tmp_path) as server:
        server.process.send_signal(signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1)
        assert server.fetch("GET", "/healthz") == "ok"


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_any_other_command_closes_the_database_too(tmp_path, name):
    command = [sys.executable, "-c", BUSY, tmp_path / "data"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.Signals[name])
        assert process.wait(30) == -signal.Signals[name]
    with copy_of_database(tmp_path / "data", tmp_path / "copy") as store:
        assert store.kept("note", "first", str) == "kept"
