import json
import os
import sys
import tomllib
from contextlib import closing
from itertools import pairwise
from urllib.error import HTTPError

import pytest
from msgspec.structs import replace

from shamble.core.errors import InputError
from shamble.maps.files import bundled, opened
from shamble.table.backup import back_up
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.library import Library
from tests.maps.samples import cottage, picture
from tests.serving import Server
from tests.yard import YARD, yard

HOPELESS = {"to_hit": 6, "damage": 5, "move": 10}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def upload(server, path, data):
    with server.open("POST", f"/api/maps/{path}", data) as response:
        return json.load(response)


def titles(server):
    return {
        each["id"]: each["title"] for each in server.fetch("GET", "/api/scenarios")["scenarios"]
    }


def test_a_map_is_imported_saved_renamed_shared_and_deleted(server):
    draft = upload(server, "import?name=old-mill.dd2vtt&game=western", cottage())
    scenery = server.fetch("POST", "/api/maps/check", draft)["scenery"]
    assert server.open("GET", f"/pictures/{scenery['picture']['name']}").status == 200
    saved = [server.fetch("POST", "/api/maps/drafts", draft)["id"] for _ in range(2)]
    assert saved == ["mine/old-mill", "mine/old-mill-2"]
    read = {"If-Match": server.open("GET", "/api/maps/drafts/mine/old-mill").headers["ETag"]}
    server.fetch("PUT", "/api/maps/drafts/mine/old-mill", draft | {"blurb": "Damp."}, read)
    server.fetch("PATCH", "/api/maps/drafts/mine/old-mill", {"name": "The Mill"})
    shared = server.open("GET", "/api/maps/files/mine/old-mill").read()
    assert upload(server, "import", shared) == draft | {"blurb": "Damp.", "title": "The Mill"}
    server.fetch("DELETE", "/api/maps/drafts/mine/old-mill-2")
    assert titles(server)["mine/old-mill"] == "The Mill"
    assert "mine/old-mill-2" not in titles(server)


def test_a_photo_is_measured_and_played(server):
    name = upload(server, "pictures", picture((400, 300), "JPEG"))["name"]
    ruler = {"game": "skirmish", "picture": name, "ends": [[0, 0], [60, 80]], "length": 6}
    draft = server.fetch("POST", "/api/maps/measure", ruler)
    assert draft["map"]["size"] == [24, 18]
    table = server.fetch("POST", "/api/maps/tables", {"draft": draft, "players": 2})["id"]
    assert table in [each["id"] for each in server.fetch("GET", "/api/tables")]


def test_a_surprise_starts_a_game(server):
    table = server.fetch("POST", "/api/maps/surprise", {"game": "western", "seed": 1})["id"]
    assert table in [each["id"] for each in server.fetch("GET", "/api/tables")]


def test_a_fair_game_thins_a_hopeless_crowd(server):
    draft = tomllib.loads(YARD) | {"foes": 20, "rules": {"kinds": {"zombie": HOPELESS}}}
    table = server.fetch("POST", "/api/maps/tables", {"draft": draft, "fair": True})["id"]
    with closing(Store(server.data)) as store:
        assert Table(store, table).scenario.foes_for(2) < 10


def test_an_imported_map_is_made_fair_and_a_shared_scenario_is_not(server):
    draft = upload(server, "import?name=cottage.dd2vtt&game=czft", cottage())
    # Four against the raid's own seven, in so small a place, seldom win.
    assert draft["foes"][3] < opened(cottage(), "cottage.dd2vtt", "czft").scenario.foes_for(4)
    hopeless = YARD.replace("game =", "foes = 20\ngame =")
    assert upload(server, "import?name=yard.toml", hopeless.encode())["foes"] == 20


def test_a_draft_with_a_mistake_is_not_saved(server):
    draft = server.fetch("POST", "/api/maps/generate", {"game": "z3e", "size": [18, 18]})
    before = titles(server)
    with pytest.raises(HTTPError) as refusal:
        server.fetch("POST", "/api/maps/drafts", draft | {"start": [90, 90, 1, 1]})
    assert "start: has nowhere" in json.load(refusal.value)["detail"]
    assert titles(server) == before


def test_renaming_keeps_a_files_comments(tmp_path):
    (file := tmp_path / "scenarios" / "yard.toml").parent.mkdir()
    file.write_text(f"# For Tuesday\n{YARD}", encoding="utf-16")
    Library(tmp_path).rename("mine/yard", "Back Yard")
    assert file.read_text("utf-8").startswith("# For Tuesday")
    assert Library(tmp_path).find("mine/yard").title == "Back Yard"


def test_saving_keeps_each_comment_with_what_it_was_about(tmp_path):
    props = [
        f'  {{ kind = "{kind}", at = [{x}.5, 7.5], angle = 45 }},'
        for x, kind in enumerate(("crate", "barrel", "bush", "rock"), 5)
    ]
    props[1] += " # Explodes"
    text = YARD.replace("Clear the yard", "Clear yard #2").replace(
        "count = 8", "count = 8 # Was 12"
    )
    (file := tmp_path / "scenarios" / "yard.toml").parent.mkdir()
    file.write_text(
        "\n".join(["# For Tuesday", text, "props = [", *props, "]", "# The end"]), "utf-8"
    )
    library = Library(tmp_path)
    for _ in range(2):
        scenario, revision = library.find_with_revision("mine/yard")
        scenario = replace(scenario, map=replace(scenario.map, props=scenario.map.props[-3:]))
        library.replace("mine/yard", scenario, revision)
    lines = file.read_text("utf-8").splitlines()
    below = {
        line.strip(): after
        for line, after in pairwise([*lines, ""])
        if line.strip().startswith("#")
    }
    assert list(below) == ["# For Tuesday", "# Was 12", "# Explodes", "# The end"]
    assert below["# Was 12"].startswith("bands =")
    assert below["# Explodes"].startswith('  { kind = "barrel"')
    assert library.find("mine/yard") == scenario


def test_the_commands_take_an_imported_map(shamble, tmp_path, monkeypatch):
    monkeypatch.setattr("shamble.maps.fairness._MOST_GAMES", 4)
    (tmp_path / "cottage.dd2vtt").write_bytes(cottage())
    figures = {"width": 12, "height": 8, "wall_length": 25.65, "doors": 2, "windows": 1}
    assert shamble("map info cottage.dd2vtt --json") == figures | {"picture": True}
    shamble("--data data map import cottage.dd2vtt --fair --out cottage.shamble --json")
    assert shamble("--data data check cottage.shamble --json")["title"] == "Cottage"
    assert shamble("--data data sim cottage.shamble --games 2 --workers 1 --json")["games"] == 2


def test_two_files_with_one_stem_are_both_listed(tmp_path):
    library, scenario = Library(tmp_path), yard()
    library.save(scenario)
    (tmp_path / "scenarios" / "back-yard.shamble").write_bytes(bundled(scenario))
    assert {"mine/back-yard", "mine/back-yard.shamble"} <= library.scenarios()[0].keys()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' file names are always text")
def test_a_file_named_in_a_legacy_encoding_is_listed_and_backed_up(tmp_path):
    (folder := tmp_path / "scenarios").mkdir()
    (folder / os.fsdecode(b"caf\xe9.toml")).write_text(YARD, "utf-8")
    (folder / os.fsdecode(b"cass\xe9.toml")).write_text("title =", "utf-8")
    with Server(tmp_path) as server:
        assert titles(server)["mine/café"] == "Back Yard"
    assert "scenarios/café.toml" in back_up(tmp_path, tmp_path / "a.zip").files


def test_a_file_from_a_newer_shamble_is_not_saved_over(tmp_path):
    library = Library(tmp_path)
    saved = library.save(yard())
    (file := tmp_path / "scenarios" / "back-yard.toml").write_text("format = 2", "utf-8")
    with pytest.raises(InputError, match="newer"):
        library.replace(saved.id, yard(), library.revisions()[saved.id])
    assert file.read_text("utf-8") == "format = 2"
