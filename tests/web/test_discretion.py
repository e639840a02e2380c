"""The host can reach other people's secrets, but never without the table being told."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.web.visiting import Player, invitation, join, refusal, serve_yard


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve_yard(tmp_path_factory.mktemp("data")) as server:
        yield server


def test_a_new_key_to_a_place_is_announced_and_ends_the_old_one_in_every_game(server):
    first = server.new_table("mine/yard")
    old, bobs = join(server, first, "Alice", 0), join(server, first, "Bob", 1)
    table = server.fetch("POST", f"/api/tables/{first}/again")["id"]
    with Player(server, table, old) as alice, Player(server, table, bobs) as bob:
        [link] = server.fetch("POST", f"/api/tables/{table}/people/1/link")["links"]
        assert "Host has made a new key to Alice's place" in bob.hear("said")["text"]
        with pytest.raises(ConnectionClosed, match="4403"):
            alice.hear("nothing")
    for game in (first, table):
        report = f"/api/tables/{game}/report"
        assert refusal(server, "GET", report, key=old)[0] == 401
        assert "As Alice saw it" in server.fetch("GET", report, key=link["url"].split("=")[1])


@pytest.mark.parametrize(
    ("method", "route", "notice"),
    [("GET", "export", "Host has exported the game"), ("POST", "keep", "Host has kept survivors")],
)
def test_taking_secrets_away_is_announced_wherever_the_people_are(server, method, route, notice):
    first = server.new_table("mine/yard")
    key = join(server, first, "Alice", 0)
    second = server.fetch("POST", f"/api/tables/{first}/again")["id"]
    with Player(server, second, key) as alice:
        server.open(method, f"/api/tables/{first}/{route}").read()
        assert alice.hear("said")["text"].startswith(notice)
    with Player(server, first, key) as alice:
        assert alice.welcome["talk"][-1]["text"].startswith(notice)


def test_someone_who_is_removed_can_use_neither_the_invitation_nor_an_earlier_game(server):
    first = server.new_table("mine/yard")
    key, link = join(server, first, "Mallory", 0), invitation(server, first)
    table = server.fetch("POST", f"/api/tables/{first}/again")["id"]
    with Player(server, table) as host:
        assert host.ask("revoke", person=1) is None
    assert refusal(server, "POST", "/api" + link, {"name": "Mal"}, key="")[0] == 404
    assert refusal(server, "GET", f"/api/tables/{first}/report", key=key)[0] == 401
    assert join(server, table, "Alice", 0)
