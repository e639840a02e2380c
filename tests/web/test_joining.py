"""Joining twice, coming back on another device, and TVs."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.web.visiting import Player, invitation, join, refusal, serve_yard

TICKET, OTHER_TICKET = "a secret of Pat's phone", "a secret of another phone"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve_yard(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def table(server):
    return server.new_table("mine/yard")


@pytest.fixture
def door(server, table):
    return "/api" + invitation(server, table)


def people(player):
    return {each["name"]: each for each in player.welcome["members"]["people"]}


def test_a_join_that_is_repeated_with_its_ticket_gives_the_same_place(server, table, door):
    body = {"name": "Pat", "seats": [0], "ticket": TICKET}
    with ThreadPoolExecutor() as pool:
        [key] = set(pool.map(lambda _: server.fetch("POST", door, body, key="")["key"], range(3)))
    with Player(server, table, key) as pat:
        assert (list(people(pat)), list(pat.update["offers"])) == (["Host", "Pat"], ["1"])
    impostor = body | {"ticket": OTHER_TICKET}
    assert "already taken" in refusal(server, "POST", door, impostor, key="")[1]
    server.fetch("POST", f"/api/tables/{table}/people/1/link")
    assert "already taken" in refusal(server, "POST", door, body, key="")[1]


def test_another_device_gets_a_place_only_when_the_host_lets_that_one_in(server, table, door):
    def ask(ticket):
        return server.fetch("POST", f"{door}/return", {"name": "pat", "ticket": ticket}, key="")

    old, sams = join(server, table, "Pat", 0), join(server, table, "Sam", 1)
    let_in = "POST", f"/api/tables/{table}/people/1/device"
    with (
        Player(server, table) as host,
        Player(server, table, old) as pat,
        Player(server, table, sams) as sam,
    ):
        shown, _ = ask(TICKET), ask(OTHER_TICKET)
        wanted = host.hear("wanted")
        assert (wanted["person"], shown) == (1, {"number": wanted["number"]})
        assert refusal(server, *let_in, {"device": wanted["device"]}, key=sams)[0] == 403
        assert "key" not in ask(TICKET)

        server.fetch(*let_in, {"device": wanted["device"]})
        assert "new key to Pat's place" in sam.hear("said")["text"]
        assert wanted["device"] not in "".join(sam.heard)
        with pytest.raises(ConnectionClosed, match="4403"):
            pat.hear("nothing")
    assert "key" not in ask(OTHER_TICKET)
    with Player(server, table, ask(TICKET)["key"]) as pat:
        assert list(pat.update["offers"]) == ["1"]
    for key in (old, wanted["device"]):
        assert refusal(server, "GET", f"/api/tables/{table}/report", key=key)[0] == 401


def test_a_gm_who_is_a_guest_lets_a_device_in_and_the_hosts_yes_adds_nothing(server, table, door):
    join(server, table, "Pat", 0)
    gms, asking = join(server, table, "Sam"), {"name": "Pat", "ticket": TICKET}
    let_in = "POST", f"/api/tables/{table}/people/1/device"
    with Player(server, table) as host, Player(server, table, gms) as gm:
        assert host.ask("assign", person=2, role="gm") is None
        server.fetch("POST", f"{door}/return", asking, key="")
        device = {"device": gm.hear("wanted")["device"]}
        server.fetch(*let_in, device, key=gms)
        assert "Sam has made a new key to Pat's place" in host.hear("said")["text"]
    key = server.fetch("POST", f"{door}/return", asking, key="")["key"]
    with Player(server, table, key) as pat:
        server.fetch(*let_in, device)
        assert list(pat.catch_up()["offers"]) == ["1"]


def test_nobody_can_ask_for_the_hosts_place(server, door):
    body = {"name": "Host", "ticket": TICKET}
    assert "No guest" in refusal(server, "POST", f"{door}/return", body, key="")[1]


def test_two_tvs_are_both_here_and_only_watch(server, table, door):
    keys = [server.fetch("POST", door, {"tv": True}, key="")["key"] for _ in range(2)]
    assert server.fetch("GET", door, key=keys[0])["is_tv"]
    with (
        Player(server, table, keys[0], query="&tv=1"),
        Player(server, table, keys[1]) as second,
        Player(server, table) as host,
    ):
        assert [people(host)[name]["present"] for name in ("TV", "TV 2")] == [True, True]
        assert second.ask("assign", person=2, seats=[0]) == "This screen only watches."
        assert host.ask("assign", person=2, role="gm") == "A TV only watches."


def test_a_tv_that_joins_as_a_player_is_a_tv_no_more(server, table, door):
    tv = server.fetch("POST", door, {"tv": True}, key="")["key"]
    key = server.fetch("POST", door, {"name": "Pat", "seats": [0]}, key=tv)["key"]
    with Player(server, table, key) as pat:
        assert list(people(pat)) == ["Host", "Pat"]
    assert refusal(server, "GET", f"/api/tables/{table}/invitation", key=tv)[0] == 401


@pytest.mark.parametrize("by_removing_someone", [False, True])
def test_a_renewed_invitation_reaches_only_a_tv_that_is_kept(
    server, table, door, by_removing_someone
):
    ours, stranger = (server.fetch("POST", door, {"tv": True}, key="")["key"] for _ in range(2))
    pat, read = join(server, table, "Pat"), ("GET", f"/api/tables/{table}/invitation")
    assert refusal(server, *read, key=pat)[0] == 403
    with Player(server, table) as host, Player(server, table, stranger) as watching:
        if by_removing_someone:
            assert host.ask("revoke", person=3, keep_tvs=[1]) is None
        else:
            invitation(server, table, renew=True, keep_tvs=[1])
        with pytest.raises(ConnectionClosed, match="4403"):
            watching.hear("nothing")
    [link] = server.fetch(*read, key=ours)["links"]
    assert link["url"] == server.url + invitation(server, table)
    assert refusal(server, "GET", door, key="")[0] == 404
    assert refusal(server, *read, key=stranger)[0] == 401
    invitation(server, table, renew=True)
    assert refusal(server, *read, key=ours)[0] == 401


def test_a_players_tv_view_leaves_them_away_and_ends_when_they_are_removed(server, table):
    key = join(server, table, "Pat", 0)
    with Player(server, table, key, query="&tv=1") as view, Player(server, table) as host:
        assert not people(host)["Pat"]["present"]
        assert host.ask("revoke", person=1) is None
        with pytest.raises(ConnectionClosed, match="4403"):
            view.hear("nothing")
