"""The parts of the site's engine that behave the same in this Python as in a browser's."""

import asyncio
import re
import signal
import sys
import tarfile
from contextlib import closing, suppress
from contextvars import copy_context
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from threading import get_ident
from types import SimpleNamespace
from zipfile import ZipFile

import msgspec
import pytest

from scripts.site import packages
from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.site import on_demand
from shamble.site.threadless import Threadless
from shamble.table import backup
from shamble.table.folder import FILE_NAME
from shamble.table.store import Store
from shamble.web.threads import STAND_IN, TooSlowError, in_thread


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGALRM")
def test_endless_rules_are_stopped_with_no_thread():
    def endless():
        while True:
            with suppress(Exception):
                sum(range(100))

    async def play():
        host = SimpleNamespace(
            saved=lambda: asyncio.sleep(0),
            alarm=lambda seconds: signal.setitimer(signal.ITIMER_REAL, seconds),
        )
        STAND_IN.set(Threadless(host))
        with pytest.raises(TooSlowError):
            await in_thread(0.01, lambda limit: limit.run(endless))
        assert await in_thread(60, lambda limit: limit.run(get_ident)) == get_ident()

    # Playwright may have this thread's event loop, and nothing here needs one.
    copy_context().run(list, play().__await__())
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)


def test_a_package_is_fetched_by_the_first_import_that_finds_the_network(tmp_path, monkeypatch):
    (tmp_path / "shamble" / "site").mkdir(parents=True)
    (tmp_path / "shamble" / "site" / "on_demand.txt").write_text("large")
    (tmp_path / "source.py").write_text("SIZE = 26")
    with tarfile.open(fileobj=(packed := BytesIO()), mode="w:gz") as archive:
        archive.add(tmp_path / "source.py", "large/__init__.py")
    answers = [packed.getvalue(), None]
    for name in ("meta_path", "path"):
        monkeypatch.setattr(sys, name, getattr(sys, name).copy())
    on_demand.install(str(tmp_path), lambda _: answers.pop())

    assert find_spec("large")
    assert len(answers) == 2
    with pytest.raises(InputError, match="isn't on this device yet"):
        import_module("large")
    assert import_module("large").SIZE == 26
    del sys.modules["large"]


def test_each_scenario_is_the_same_in_the_form_that_the_site_ships():
    for scenario in catalogue.shelf().values():
        assert msgspec.json.decode(msgspec.json.encode(scenario), type=type(scenario)) == scenario


def zipped(files):
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file


@pytest.fixture
def database(tmp_path):
    with closing(Store(tmp_path / "data")) as store:
        store.keep("note", "first", "words")
    return (tmp_path / "data" / FILE_NAME).read_bytes()


def test_only_the_data_folders_own_files_are_taken_from_a_backup(database, tmp_path):
    others = {"../above": "", "pictures/../../above": "", "notes.txt": "", "pictures/a.png": "a"}
    (folder := tmp_path / "restored").mkdir()
    backup.unpack(zipped({FILE_NAME: database, **others}), folder)
    assert (folder / "pictures" / "a.png").read_text() == "a"
    assert not [*tmp_path.rglob("above"), *tmp_path.rglob("notes.txt")]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda database: BytesIO(database), "isn't a backup"),
        (lambda _: zipped({"pictures/a.png": "a"}), "isn't a backup"),
        (lambda database: zipped({FILE_NAME: database[:5000]}), "damaged"),
        # SQLite's header holds `user_version` at byte 60.
        (lambda database: zipped({FILE_NAME: database[:60] + b"\1" + database[61:]}), "newer"),
    ],
)
def test_a_backup_that_cannot_be_used_is_refused(database, tmp_path, spoil, reason):
    (folder := tmp_path / "restored").mkdir()
    with pytest.raises(InputError, match=reason):
        backup.unpack(spoil(database), folder)


def test_shamble_imports_nothing_that_the_site_leaves_out_of_pythons_library():
    # The site starts no processes, so it never reaches this import.
    unreached = {("workers.py", "multiprocessing")}
    found = {
        (path.name, module)
        for path in (packages.ROOT / "src").rglob("*.py")
        for module in re.findall(r"(?m)^ *(?:from|import) (\w+)", path.read_text("utf-8"))
        if packages.matches(f"{module}.py", packages.UNUSED_LIBRARY)
    }
    assert found == unreached
