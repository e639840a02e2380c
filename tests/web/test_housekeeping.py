"""What is deleted through the server takes its pictures with it."""

import json
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image

from scripts.samples import scenario_and_picture
from shamble.encounters.collection import Entry
from shamble.maps.files import bundled
from shamble.pictures import Pictures
from shamble.table.deck_store import UNDO_SECONDS, DeckStore
from shamble.table.store import Store
from shamble.table.sweeping import SweptPictures
from tests.serving import Server
from tests.yard import YARD


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def upload(server, colour):
    Image.new("RGB", (28, 18), colour).save(drawn := BytesIO(), "PNG")
    with server.open("POST", "/api/maps/pictures", drawn.getvalue()) as response:
        return json.load(response)["name"]


def yard_on(picture, title="Yard"):
    draft = tomllib.loads(YARD) | {"title": title}
    draft["map"]["picture"] = {"name": picture, "area": [0, 0, 14, 9]}
    return draft


def comes_to_hold(server, *names):
    """A request waits for its sweep only so long, which a busy machine can overrun."""
    deadline = time.monotonic() + 10
    while Pictures(server.data).names() != set(names) and time.monotonic() < deadline:
        time.sleep(0.02)
    return Pictures(server.data).names() == set(names)


def test_a_picture_goes_with_the_last_of_its_scenario_its_game_and_a_copy(server):
    name = upload(server, "red")
    scenario = server.fetch("POST", "/api/maps/drafts", yard_on(name))["id"]
    table = server.new_table(scenario)
    with server.open("GET", f"/api/tables/{table}/export") as response:
        exported = response.read()
    with server.open("POST", "/api/imports", exported) as response:
        copy = json.load(response)["id"]
    for path in (f"/api/tables/{table}", f"/api/maps/drafts/{scenario}", f"/api/tables/{copy}"):
        assert comes_to_hold(server, name)
        server.fetch("DELETE", path)
    assert comes_to_hold(server)


def test_a_picture_that_is_replaced_goes(server):
    with server.open(
        "POST", "/api/maps/drafts", json.dumps(yard_on(upload(server, "blue"))).encode()
    ) as response:
        path, tag = f"/api/maps/drafts/{json.load(response)['id']}", response.headers["etag"]
    server.fetch("PUT", path, yard_on(name := upload(server, "green")), {"If-Match": tag})
    assert comes_to_hold(server, name)
    server.fetch("DELETE", path)
    assert comes_to_hold(server)


def test_deletions_that_overlap_leave_no_picture(server):
    drafts = [yard_on(upload(server, colour), colour) for colour in ("pink", "grey", "gold")]
    scenarios = [server.fetch("POST", "/api/maps/drafts", draft)["id"] for draft in drafts]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda each: server.fetch("DELETE", f"/api/maps/drafts/{each}"), scenarios))
    assert comes_to_hold(server)


def test_a_bundle_that_is_deleted_and_put_back_has_its_picture_again(server, tmp_path):
    scenario, picture = scenario_and_picture(Pictures(tmp_path))
    (server.data / "scenarios").mkdir(exist_ok=True)
    for _ in range(2):
        (server.data / "scenarios" / "shared.shamble").write_bytes(bundled(scenario, picture))
        server.fetch("GET", "/api/scenarios")
        assert comes_to_hold(server, scenario.map.picture.name)
        server.fetch("DELETE", "/api/maps/drafts/mine/shared")
        assert comes_to_hold(server)


def test_a_removed_figures_photo_goes_once_undo_cant_bring_it_back(tmp_path, monkeypatch):
    with closing(Store(tmp_path)) as store:
        pictures, deck_store = SweptPictures(tmp_path, store), DeckStore(store)
        old, new, kept = (pictures.add(each) for each in (b"old", b"new", b"kept"))
        entries = tuple(Entry(name=name[:9], photo=name) for name in (old, new, kept))
        with monkeypatch.context() as patch:
            patch.setattr("shamble.table.deck_store.time", lambda: time.time() - 2 * UNDO_SECONDS)
            deck_store.change_collection(lambda _: entries, None)
            pictures.sweep()
            deck_store.change_collection(lambda shelf: shelf.entries[1:], None)
        deck_store.change_collection(lambda shelf: shelf.entries[1:], None)
    with Server(tmp_path) as server:
        assert comes_to_hold(server, new, kept)
