"""A used folder whose database is missing or empty is never taken for a new one."""

import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from typer.testing import CliRunner

from shamble.cli.app import app
from shamble.core.errors import InputError
from shamble.table.database import sole_server
from shamble.table.store import FILE_NAME, Store, StoreError
from shamble.table.table import Table
from tests.yard import YARD, yard

WAL, LOCK = f"{FILE_NAME}-wal", "serving.lock"
COMMANDS = [
    ["backup", "a.zip"],
    ["deck", "draw"],
    ["map", "generate", "farm"],
    ["watch", "z3e/reference", "--seed", "1"],
]


def contents(folder):
    return {each.name: (each.read_bytes(), each.stat().st_mtime_ns) for each in folder.iterdir()}


@pytest.fixture
def killed(store, tmp_path, tmp_path_factory):
    """A folder as a kill leaves it, with its game in the -wal file."""
    Table.start(store, yard(), "Friday")
    folder = tmp_path_factory.mktemp("killed")
    for name in (FILE_NAME, WAL, LOCK):
        shutil.copy(tmp_path / name, folder)
    return folder


@pytest.mark.parametrize(
    ("size", "others"),
    [(0, [WAL, LOCK]), (1, [WAL]), (0, []), (None, [WAL]), (None, [LOCK])],
    ids=["emptied", "cut to a byte", "emptied, alone", "only the wal", "only the lock"],
)
def test_everything_stops_says_why_and_touches_nothing(killed, size, others, monkeypatch):
    for name in {FILE_NAME, WAL, LOCK} - set(others):
        (killed / name).unlink()
    if size is not None:
        (killed / FILE_NAME).write_bytes(b"S" * size)
    before, why = contents(killed), "is missing" if size is None else "is empty"
    monkeypatch.chdir(killed)
    with pytest.raises(StoreError, match=why):
        Store(killed)
    with pytest.raises(StoreError, match=why), sole_server(killed):
        pass
    for command in COMMANDS:
        result = CliRunner().invoke(app, [*command, "--data", str(killed)])
        assert isinstance(result.exception, InputError), result.output
        assert why in str(result.exception)
    assert contents(killed) == before


def test_the_server_says_how_to_go_on_and_both_ways_work(killed, tmp_path):
    (killed / FILE_NAME).rename(tmp_path / "found")
    command = [sys.executable, "-m", "shamble", "serve", "--no-browser", "--port", "0"]
    ended = subprocess.run([*command, "--data", killed], capture_output=True, text=True, timeout=90)
    assert ended.returncode
    assert f"move {LOCK} and {WAL} out of the folder" in " ".join(ended.stderr.split())
    (tmp_path / "found").rename(killed / FILE_NAME)
    with closing(Store(killed)) as store:
        assert [each.name for each in store.saved()] == ["Friday"]
    for name in (FILE_NAME, LOCK):
        (killed / name).unlink()
    with closing(Store(killed)) as store:
        assert store.saved() == []


def test_a_database_whose_tables_were_all_in_a_lost_wal_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute("PRAGMA journal_mode = WAL")
    with pytest.raises(StoreError, match="is empty"):
        Store(tmp_path)
    (tmp_path / WAL).write_bytes(b"spoilt" * 999)
    with pytest.raises(StoreError, match="is empty"):
        Store(tmp_path)
    assert (tmp_path / WAL).read_bytes() == b"spoilt" * 999


def test_a_folder_with_only_scenarios_and_pictures_is_new(tmp_path):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "yard.toml").write_text(YARD, "utf-8")
    # A first start can fail after taking the lock, as when its port is in use.
    for _ in range(2):
        with sole_server(tmp_path):
            pass
    with closing(Store(tmp_path)) as store:
        assert store.saved() == []


def test_commands_that_begin_a_folder_together_share_one_database(tmp_path):
    def keep(number):
        with closing(Store(tmp_path / "new")) as store:
            store.keep("note", str(number), number)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(keep, range(6)))
    with closing(Store(tmp_path / "new")) as store:
        assert sorted(store.all_kept("note", int).values()) == list(range(6))
