import base64
import json
from io import BytesIO
from unittest.mock import ANY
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
    if path in ("imports", "undo"):
        body = {"revision": server.fetch("GET", "/api/deck/collection")["revision"], **body}
    return server.fetch("POST", f"/api/deck/collection/{path}", body)["entries"]


def counts(entries):
    return {entry["name"]: entry.get("count", 1) for entry in entries}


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
    refused = upload(server, "readings", b"Name,Qty\nA,1\nB,lots")
    assert (refused["entries"], refused["problem"][:12]) == ([], "row 3: count")
    status, detail = refusal(upload, server, "readings?name=a.txt", b"3 Gang x4")
    assert (status, detail[:13]) == (400, "a.txt: line 1")
    assert "choices" in refusal(upload, server, "readings?choices=%7B", b"Axeman")[1]
    assert server.fetch("GET", "/api/deck/collection")["entries"] == shelf


def test_entries_are_added_edited_removed_and_brought_back(server, shelf):
    added = change(server, "edits", cells={"name": "Cop", "weapons": "Pistol, baton"})
    assert added == [*shelf, {"name": "Cop", "weapons": ["Pistol", "baton"], "id": ANY}]
    edited = change(server, "edits", entry=added[4], cells={"name": "=Cop"}, stats={"Armour": "2"})
    assert edited[4] == {"name": "=Cop", "stats": {"Armour": "2"}, "id": added[4]["id"]}
    assert '"\'=Cop"' in server.fetch("GET", "/api/deck/collection.csv")
    assert change(server, "edits", entry=edited[0]) == edited[1:]
    assert [change(server, "undo") for _ in range(3)] == [edited, added, shelf]


def test_a_count_finds_its_figure_though_a_row_above_it_has_gone(server, shelf):
    change(server, "edits", entry=shelf[0])
    raised = change(server, "counts", id=shelf[2]["id"], by=1)
    assert counts(raised) == {"Civilians": 3, "Café regulars": 5, "Marines": 6}
    assert "removed on another" in refusal(change, server, "counts", id=shelf[0]["id"], by=1)[1]


def test_an_edit_of_what_another_screen_has_changed_is_refused(server, shelf):
    change(server, "counts", id=shelf[3]["id"], by=1)
    stale = {"entry": shelf[3], "cells": {"name": "Marines", "count": "6"}}
    assert "changed on another screen" in refusal(change, server, "edits", **stale)[1]
    assert "another screen" in refusal(change, server, "undo", revision=0)[1]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("imports", {"entries": [{"name": "Cop"}], "how": "add"}),
        ("edits", {"cells": {"name": "Cop"}}),
    ],
)
def test_one_form_adds_once_however_often_it_is_sent(server, shelf, path, body):
    change(server, path, **body, form=f"first of {path}")
    assert "already" in refusal(change, server, path, **body, form=f"first of {path}")[1]
    entries = change(server, path, **body, form=f"second of {path}")
    assert [entry["name"] for entry in entries[len(shelf) :]] == ["Cop", "Cop"]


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
