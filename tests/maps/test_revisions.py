"""No way of writing a scenario, a table's map or a set of house rules overwrites newer work."""

import json
import tomllib
from urllib.error import HTTPError

import pytest

from tests.serving import Server
from tests.yard import YARD

DRAFT = tomllib.loads(YARD)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def read(server, path):
    """What is there, and the header that says a change was made from it."""
    with server.open("GET", path) as response:
        return json.load(response), {"If-Match": response.headers["ETag"]}


def status(server, *request):
    try:
        server.fetch(*request)
    except HTTPError as refusal:
        with refusal:
            return refusal.code
    return 200


@pytest.fixture
def path(server):
    return f"/api/maps/drafts/{server.fetch('POST', '/api/maps/drafts', DRAFT)['id']}"


@pytest.mark.parametrize(
    ("method", "body"), [("PUT", DRAFT), ("PATCH", {"name": "Mine"}), ("DELETE", None)]
)
@pytest.mark.parametrize("elsewhere", ["save", "rename", "text editor"])
def test_a_write_from_an_old_copy_is_refused(server, path, method, body, elsewhere):
    draft, old = read(server, path)
    file = server.data / "scenarios" / f"{path.rpartition('/')[2]}.toml"
    if elsewhere == "save":
        server.fetch("PUT", path, draft | {"blurb": "Newer."}, old)
    elif elsewhere == "rename":
        server.fetch("PATCH", path, {"name": "Newer"})
    else:
        file.write_bytes(b"# Newer\n" + file.read_bytes())
    assert status(server, method, path, body, old) == 412
    assert b"Newer" in file.read_bytes()
    assert status(server, method, path, body, read(server, path)[1]) == 200


def test_a_put_that_names_no_revision_is_refused(server, path):
    assert status(server, "PUT", path, DRAFT | {"blurb": "Blind."}) == 428
    assert "blurb" not in read(server, path)[0]


def test_a_key_that_does_nothing_is_not_saved(server, path):
    idle = DRAFT | {"goal": DRAFT["goal"] | {"sweep": True}}
    assert status(server, "POST", "/api/maps/drafts", idle) == 400
    assert status(server, "PUT", path, idle, read(server, path)[1]) == 400


def test_a_tables_map_is_not_changed_from_an_old_copy(server):
    path = f"/api/tables/{server.new_table('western/reference')}/map"
    live, old = read(server, path)
    draft = live["draft"]
    assert status(server, "PUT", path, draft) == 428
    server.fetch("PUT", path, draft | {"goal": draft["goal"] | {"deadline": 9}}, old)
    assert status(server, "PUT", path, draft, old) == 412
    assert read(server, path)[0]["draft"]["goal"]["deadline"] == 9


def test_a_goal_changed_in_mid_game_is_reworded_and_takes_no_new_idle_key(server):
    goal = {"kind": "last", "text": "Stay alive for 22 rounds", "rounds": 22, "losses": 1}
    stored = DRAFT | {"goal": goal, "deck": {"day": 3}}
    path = f"/api/tables/{server.fetch('POST', '/api/maps/tables', {'draft': stored})['id']}/map"
    live, revision = read(server, path)
    assert server.fetch("POST", f"{path}/check", live["draft"])["mistakes"] == []
    late = live["draft"] | {"goal": goal | {"deadline": 30}}
    assert status(server, "PUT", path, late, revision) == 400
    server.fetch("PUT", path, live["draft"] | {"goal": goal | {"rounds": 8}}, revision)
    assert read(server, path)[0]["draft"]["goal"]["text"] == "Stay alive for 8 rounds"


def test_house_rules_replace_only_the_set_that_was_read(server):
    def save(dice, replacing):
        wish = {"name": "Ours", "changes": {"claw_dice": dice}, "replacing": replacing}
        return status(server, "POST", "/api/house/western/sets", wish)

    assert [save(3, None), save(4, {"claw_dice": 3})] == [200, 200]
    assert [save(5, None), save(5, {"claw_dice": 3})] == [412, 412]
    assert server.fetch("GET", "/api/house/western")["sets"][0]["changes"] == {"claw_dice": 4}
