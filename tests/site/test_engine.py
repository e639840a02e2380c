"""The engine's worker in Chromium, with no shell: its storage, its lab workers and its backups."""

import json
import random
import time
from base64 import b64decode, b64encode
from contextlib import closing
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from shamble import lab
from shamble.core import catalogue
from shamble.table.backup import back_up
from shamble.table.store import Store
from shamble.table.table import Table
from tests.serving import CHROMIUM_FLAGS, find_chromium


class Engine:
    def __init__(self, page):
        self.handle = page.evaluate_handle("() => startEngine()")

    def _call(self, name, *given):
        return self.handle.evaluate(f"(engine, given) => engine.{name}(...given)", list(given))

    def fetch(self, method, path, body=b""):
        status, content = self._call("request", method, f"/api{path}", b64encode(body).decode())
        return status, b64decode(content)

    def api(self, method, path, body=None):
        status, content = self.fetch(method, path, json.dumps(body).encode())
        assert status < 300, content
        return content and json.loads(content)

    def sit(self, table):
        """Gives the table's revision."""
        self.socket = self._call("open", f"/api/tables/{table}/socket")
        return self.until("welcome")["update"]["revision"]

    def until(self, *kinds):
        while (message := self._call("receive", self.socket))["kind"] not in kinds:
            assert message["kind"] != "closed"
        return message

    def rename(self, revision):
        """Takes a step that no other follows."""
        action = {"figure": 1, "verb": "rename", "text": f"Ann {revision}"}
        command = {"kind": "act", "id": str(revision), "revision": revision, "action": action}
        self._call("send", self.socket, json.dumps(command))
        return self.until("done", "refused")

    def kill(self):
        self._call("worker.terminate")


@pytest.fixture
def page(host, playwright, tmp_path):
    (host.site / "bare.html").write_text("<!doctype html>")
    context = playwright.chromium.launch_persistent_context(
        tmp_path / "profile", executable_path=find_chromium(), args=CHROMIUM_FLAGS
    )
    with closing(context):
        context.on("console", lambda message: print(message.text))
        context.pages[0].goto(f"{host.url}bare.html")
        context.pages[0].add_script_tag(path=Path(__file__).with_name("driver.js"))
        yield context.pages[0]


def test_a_step_that_cannot_be_stored_is_refused_and_those_before_it_are_kept(page):
    def set_quota(**size):
        origin = page.evaluate("location.origin")
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, **size})

    devtools = page.context.new_cdp_session(page)
    # Chromium looks at the quota again only when the room that it found last has been used up.
    set_quota(quotaSize=2_000_000)
    engine = Engine(page)
    table = engine.api("POST", "/tables", {"scenario": "skirmish/tutorial"})["id"]
    revision = engine.sit(table)
    set_quota(quotaSize=1)
    while (reply := engine.rename(revision))["kind"] == "done":
        revision += 1
        assert revision < 200
    assert "no more room" in reply["reason"]
    assert reply["id"] == str(revision)
    assert engine.sit(table) == revision
    assert engine.fetch("GET", "/backup")[0] == 200

    set_quota()
    assert engine.rename(revision)["kind"] == "done"
    other_tab = Engine(page)
    assert other_tab.sit(table) == revision + 1
    assert other_tab.rename(revision + 1)["kind"] == "done"
    status, refusal = engine.fetch("DELETE", f"/tables/{table}")
    assert (status, b"another tab" in refusal) == (503, True)
    assert engine.sit(table) == revision + 2


def test_backups_move_both_ways(page, tmp_path):
    with closing(Store(installed := tmp_path / "installed")) as store:
        table = Table.start(store, catalogue.shipped("skirmish/tutorial")).id
    (installed / "scenarios").mkdir()
    (installed / "scenarios" / "café.bin").write_bytes(noise := random.Random(1).randbytes(100_000))
    back_up(installed, tmp_path / "backup.zip")

    engine = Engine(page)
    engine.api("POST", "/tables", {"scenario": "z3e/reference"})
    assert engine.fetch("POST", "/backup", (tmp_path / "backup.zip").read_bytes())[0] == 204
    assert engine.rename(revision := engine.sit(table))["kind"] == "done"
    engine.kill()

    ZipFile(BytesIO(Engine(page).fetch("GET", "/backup")[1])).extractall(back := tmp_path / "back")
    assert (back / "scenarios" / "café.bin").read_bytes() == noise
    with closing(Store(back)) as store:
        assert [each.id for each in store.saved()] == [table]
        assert Table(store, table).revision == revision + 1


def test_the_lab_works_beside_play_and_agrees_with_the_installed_shamble(page):
    engine = Engine(page)
    experiment = {"kind": "sim", "scenario": "western/reference", "seed": 5, "games": 1_000_000}
    run = f"/lab/runs/{engine.api('POST', '/lab/runs', experiment)['id']}"
    table = engine.api("POST", "/tables", {"scenario": "skirmish/tutorial"})["id"]
    assert engine.rename(engine.sit(table))["kind"] == "done"
    while not engine.api("GET", run)["played"]:
        time.sleep(0.2)
    engine.api("POST", f"{run}/stop")

    found = engine.api("GET", f"{run}/files/json")
    with lab.Bench(1) as bench:
        here = lab.sim(lab.scenario("western/reference"), games=found["games"], seed=5, bench=bench)
    assert found["wins"] == here.wins

    campaign = engine.api("POST", "/campaigns", {"game": "z3e", "party": [{}, {}]})["id"]
    engine.api("POST", f"/campaigns/{campaign}/choice", {"step": 0, "choice": 0})
    engine.api("POST", f"/campaigns/{campaign}/bots", {"step": 1})
    assert engine.api("GET", f"/campaigns/{campaign}")["step"] == 2
