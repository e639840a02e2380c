import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from shamble.web.server import USUAL_PORT, listen
from tests.web.visiting import Player, refusal, serve_yard

DEADLY = {"kinds.zombie.to_hit": 6, "kinds.zombie.damage": 4, "foes": 12}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve_yard(tmp_path_factory.mktemp("data")) as server:
        yield server


def test_the_users_own_scenarios_are_listed_and_a_broken_one_is_explained(server):
    shelf = server.fetch("GET", "/api/scenarios")
    assert {"z3e/reference", "mine/yard"} <= {each["id"] for each in shelf["scenarios"]}
    assert [each["id"] for each in shelf["scenarios"][:2]] == ["z3e/farmhouse", "z3e/crosstown"]
    [problem] = shelf["problems"]
    assert "broken.toml, line 13" in problem
    assert "Did you mean 'automatic rifle'?" in problem


def test_a_game_can_be_renamed_and_deleted(server):
    table, name = server.new_table("mine/yard"), "<b>'; DROP TABLE games; --"

    def names():
        return [each["name"] for each in server.fetch("GET", "/api/tables") if each["id"] == table]

    assert names() == ["Back Yard"]
    server.fetch("PATCH", f"/api/tables/{table}", {"name": name})
    assert names() == [name]
    server.fetch("DELETE", f"/api/tables/{table}")
    assert names() == []
    assert refusal(server, "DELETE", f"/api/tables/{table}")[0] == 404


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"scenario": "z3e/refrence"}, "Did you mean 'z3e/reference'?"),
        ({"players": 7}, "must be from 1 to 6"),
        ({"rules": {"sanitty": True}}, "Did you mean 'sanity'?"),
        ({"rules": {"foes": 900}}, "the map has room for"),
    ],
)
def test_a_bad_new_game_is_refused_with_the_cause(server, settings, complaint):
    status, text = refusal(server, "POST", "/api/tables", {"scenario": "mine/yard", **settings})
    assert status == 400
    assert complaint in text


def test_playing_again_keeps_the_party_and_the_house_rules(server):
    first = server.new_table("mine/yard", players=3, rules={"free_order": "true"})
    again = server.fetch("POST", f"/api/tables/{first}/again")["id"]
    with Player(server, again) as player:
        assert again != first
        assert player.update["waiting"] == [1, 2, 3]


def test_a_move_reaches_every_open_page(server):
    table = server.new_table("mine/yard")
    with Player(server, table) as one, Player(server, table) as other:
        one.wait()
        assert one.update == other.hear()


@pytest.mark.parametrize(
    "nonsense", ["", "{", "[]", '{"kind": "act"}', '{"kind": "explode"}', "[" * 9000, b"\xff\x00"]
)
def test_a_senseless_message_is_refused_and_play_goes_on(server, nonsense):
    with Player(server, server.new_table("mine/yard")) as player:
        player.socket.send(nonsense)
        assert "makes no sense" in player.hear()["reason"]
        player.wait()
        assert player.update["revision"] == 1


def test_a_game_that_is_not_there_says_so(server):
    with connect(server.socket_url("missing"), proxy=None) as link:
        assert "no such game" in json.loads(link.recv(timeout=10))["reason"]
        with pytest.raises(ConnectionClosed):
            link.recv(timeout=10)


@pytest.mark.parametrize(
    "header", [{"Host": "elsewhere.test"}, {"Origin": "http://elsewhere.test"}]
)
def test_requests_from_another_sites_pages_are_refused(server, header):
    assert refusal(server, "GET", "/api/tables", headers=header)[0] == 403


def test_sockets_from_another_sites_pages_are_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        Player(server, server.new_table("mine/yard"), origin="http://elsewhere.test")


def test_killing_the_server_loses_nothing_not_even_a_pending_question(tmp_path):
    with serve_yard(tmp_path) as server:
        table = server.new_table("mine/yard", rules=DEADLY)
        with Player(server, table) as player:
            while not player.update["question"]:
                player.wait()
            server.kill()
        server.start()
        with Player(server, table) as back:
            assert back.update | {"log": []} == player.update | {"log": []}
            back.send("answer", value="reroll")
            assert back.update["revision"] > player.update["revision"]


def test_the_next_free_port_is_used_when_the_usual_one_is_taken():
    with listen(None) as first, listen(None) as second:
        assert first.getsockname()[0] == "127.0.0.1"
        assert USUAL_PORT <= first.getsockname()[1] < second.getsockname()[1]
