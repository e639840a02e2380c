import gc
import json
import os
import shlex
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest
import seeding

from shamble.cli import main
from shamble.table.store import Store
from tests.forking import launcher
from tests.needs import need
from tests.serving import Server, find_chromium
from tests.stalling import stalling
from tests.startup import sitecustomize
from tests.yard import YARD

# Imports and games make objects by the thousand, and next to none of them need the collector.
gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--seed", default="", help="Any word, to give every test different dice.")
    parser.addoption("--stall", action="store_true", help="Pause the servers at random moments.")


def pytest_configure(config):
    """Make our own deprecation warnings errors, here and in every Python that a test starts."""
    for category in sitecustomize.DEPRECATIONS:
        config.addinivalue_line(
            "filterwarnings", f"error::{category.__name__}:{sitecustomize.OURS}"
        )
    folders = [str(Path(sitecustomize.__file__).parent), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    Server.launch = staticmethod(launcher())


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, as tests of pages and servers spend much of their time waiting."""
    return (yield) + 1


def pytest_collection_finish():
    """The modules and the tests last for the whole run, so the collector need not walk them."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def own_data_folder(tmp_path_factory):
    """A command that is given no `--data` must not open the games of whoever runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHAMBLE_DATA", str(tmp_path_factory.mktemp("default-data")))
        yield


@pytest.fixture(scope="session", autouse=True)
def seeds_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(seeding.FOLDER, str(tmp_path_factory.mktemp("seeds")))
        seeding.begin("the shared fixtures")
        yield


@pytest.fixture(scope="session", autouse=True)
def stalls(request):
    with stalling() if request.config.getoption("stall") else nullcontext():
        yield


@pytest.fixture(autouse=True)
def same_dice(request):
    seeding.begin(request.config.getoption("seed") + request.node.nodeid)


@pytest.fixture(scope="session")
def playwright():
    """A process can run only one. It is imported here, as most runs of the tests need none."""
    from playwright.sync_api import sync_playwright

    need(find_chromium(), "Chromium isn't installed: put it on PATH, or in SHAMBLE_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


@pytest.fixture
def shamble(monkeypatch, capsys, tmp_path):
    """Runs a command line in this process, in a folder that holds `yard.toml`."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "yard.toml").write_text(YARD, encoding="utf-8")

    def run(line, status=0):
        monkeypatch.setattr(sys, "argv", ["shamble", *shlex.split(line)])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        assert stopped.value.code == status, err
        assert not (out if status else err)
        return err or (json.loads(out) if "--json" in line else out)

    return run
