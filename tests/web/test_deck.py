import base64
import json
from io import BytesIO
from urllib.error import HTTPError
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.encounters.shelves import SHEET
from tests.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def upload(server, path, data):
    with server.open("POST", f"/api/deck/{path}", data) as response:
        return json.load(response)


def change(server, path, **body):
    body = {"revision": server.fetch("GET", "/api/deck/collection")["revision"], **body}
    return server.fetch("POST", f"/api/deck/collection/{path}", body)["entries"]


def refusal(call, *arguments, **keywords):
    with pytest.raises(HTTPError) as refused:
        call(*arguments, **keywords)
    return refused.value.code, json.load(refused.value)["detail"]


@pytest.fixture(autouse=True)
def shelf(server):
    entries = upload(server, "readings", SHEET.encode("utf-16"))["entries"]
    return change(server, "imports", entries=entries, how="replace")


def test_a_preview_keeps_nothing_and_a_bad_sheet_says_where(server, shelf):
    assert upload(server, "readings", b"Axeman x2")["entries"] == [{"name": "Axeman", "count": 2}]
    status, detail = refusal(upload, server, "readings?name=a.csv", b"Name,Qty\nA,1\nB,lots")
    assert (status, detail[:19]) == (400, "a.csv: row 3: count")
    assert server.fetch("GET", "/api/deck/collection")["entries"] == shelf


def test_entries_are_added_edited_removed_and_brought_back(server, shelf):
    added = change(server, "edits", cells={"name": "Cop", "weapons": "Pistol, baton"})
    assert added == [*shelf, {"name": "Cop", "weapons": ["Pistol", "baton"]}]
    edited = change(server, "edits", place=4, cells={"name": "=Cop"}, stats={"Armour": "2"})
    assert edited[4] == {"name": "=Cop", "stats": {"Armour": "2"}}
    assert '"\'=Cop"' in server.fetch("GET", "/api/deck/collection.csv")
    assert change(server, "edits", place=0) == edited[1:]
    assert change(server, "undo") == edited


def test_an_edit_from_a_stale_screen_is_refused(server):
    assert "another screen" in refusal(change, server, "edits", place=0, revision=0)[1]


def test_a_photo_is_shrunk_and_reaches_the_printed_deck(server):
    Image.new("RGB", (3000, 1500), "red").save(file := BytesIO(), "JPEG")
    photo = upload(server, "photos", file.getvalue())["photo"]
    assert Image.open(server.open("GET", f"/pictures/{photo}")).size == (900, 450)
    assert "cop.heic: isn't" in refusal(upload, server, "photos?name=cop.heic", b"nonsense")[1]
    change(server, "edits", cells={"name": "Cop", "photo": photo})
    printed = server.fetch("POST", "/api/deck/printing", {})
    assert (b"DCTDecode" in base64.b64decode(printed["content"]), printed["warnings"]) == (True, [])
    change(server, "edits", cells={"name": "Axeman"})
    assert server.fetch("GET", "/api/deck/printing") == {"all": 24, "new": 2, "last": 24}


def test_a_draw_survives_the_server_being_killed(server):
    order = {"revision": server.fetch("GET", "/api/deck")["revision"], "command": {"kind": "draw"}}
    drawn = server.fetch("POST", "/api/deck/commands", order)
    assert drawn["left"] == 23
    server.kill()
    server.start()
    assert server.fetch("GET", "/api/deck") == drawn


def test_house_rules_that_make_no_deck_are_refused(server):
    order = {"revision": 0, "command": {"kind": "arrange", "changes": {"size": 3}}}
    assert "can't hold" in refusal(server.fetch, "POST", "/api/deck/commands", order)[1]
    assert len(server.fetch("GET", "/api/deck")["deck"]["cards"]) == 24


def test_the_collection_needs_a_key(server):
    assert refusal(server.fetch, "GET", "/api/deck/collection", key="")[0] == 401


def test_a_card_on_the_screen_is_armed_and_dressed_as_on_paper(server):
    asked = "suit=hostile&count=2&words=%3Cb%3ESheriff&weapon=AK-47&weapon=Fire+axe"
    drawn = ElementTree.fromstring(server.fetch("GET", f"/api/deck/art?{asked}"))
    parts = {each.get("href") for each in drawn.iterfind(".//{*}use")}
    assert {"#automatic", "#axe", "#brim"} <= parts
    assert "#helmet" not in parts
    assert not drawn.findall(".//{*}b")
