"""Starting a game at a real table, and what such a game is spared."""

import pytest

from tests.web.visiting import Player, refusal, serve_yard

GAMES = ["czft", "skirmish", "western", "z3e"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve_yard(tmp_path_factory.mktemp("data")) as server:
        entries = [{"name": "Sheriff", "weapons": ["musket"]}]
        body = {"revision": 0, "entries": entries, "how": "add"}
        server.fetch("POST", "/api/deck/collection/imports", body)
        yield server


def start(server, game, *party, **rules):
    body = {"game": game, "party": party, "house_rules": rules}
    return server.fetch("POST", "/api/companion", body)["id"]


def sheets(server, table):
    with Player(server, table) as host:
        figures = sorted(host.update["view"]["figures"], key=lambda each: each["counter"]["seat"])
    return [each["sheet"] for each in figures]


def test_a_party_is_typed_rolled_and_taken_from_the_roster_and_the_collection(server):
    [veteran] = server.fetch(
        "POST", f"/api/tables/{start(server, 'z3e', {'name': 'Old'})}/keep", {}
    )
    options = server.fetch("GET", "/api/companion/z3e")
    assert [each["name"] for each in options["veterans"]] == ["Old"]
    [(sheriff, _)] = options["miniatures"]
    party = {"name": "Ace"}, {"veteran": veteran["id"]}, {"miniature": sheriff}, {}
    *chosen, rolled = (each["name"] for each in sheets(server, start(server, "z3e", *party)))
    assert chosen == ["Ace", "Old", "Sheriff"]
    assert rolled not in ("", *chosen)
    assert server.fetch("GET", "/api/companion/western")["veterans"] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_miniature_brings_its_weapon(server, game):
    [(sheriff, _)] = server.fetch("GET", f"/api/companion/{game}")["miniatures"]
    # In no game does the second of the usual party have a rifle in hand.
    with Player(server, start(server, game, {}, {"miniature": sheriff})) as host:
        counters = (each["counter"] for each in host.update["view"]["figures"])
    assert "rifle" in next(each["weapon"] for each in counters if each["name"] == "Sheriff")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"party": [{"name": "Ace"}, {"name": "Ace"}]}, "Ace is in the party twice"),
        ({"party": [{"miniature": "sold"}]}, "no longer in your collection"),
        ({"house_rules": {"injure_form": 3}}, "injure_form"),
    ],
)
def test_a_bad_start_is_refused_with_its_cause(server, changes, cause):
    body = {"game": "z3e", "party": [{}]} | changes
    status, text = refusal(server, "POST", "/api/companion", body)
    assert status == 400
    assert cause in text


def test_only_a_game_at_a_real_table_is_listed_and_served_as_the_companions(server):
    real, mapped = start(server, "z3e", {}), server.new_table("mine/yard")
    listed = {each["id"] for each in server.fetch("GET", "/api/companion")}
    assert listed & {real, mapped} == {real}
    assert 'id="books"' in server.fetch("GET", f"/tables/{real}")
    assert 'id="map"' in server.fetch("GET", f"/tables/{mapped}")
    assert "no map" in refusal(server, "GET", f"/api/tables/{real}/map")[1]
    assert "can't see it" in refusal(server, "POST", f"/api/tables/{real}/forecast", {})[1]


def test_an_invented_foe_is_brought_into_play_without_a_map(server):
    table = start(server, "skirmish", {}, **{"kinds.brute.like": "zombie"})
    with Player(server, table) as host:
        band = {"figure": -1, "verb": "band", "choice": "zombie", "number": 3}
        assert host.send("tool", action=band) is None
    add, recast = (each["offer"] for each in server.fetch("GET", f"/api/tables/{table}/uses"))
    assert (add["label"], add["slots"]) == ("Put one on the table", [])
    assert [each["label"] for each in recast["slots"][0]["candidates"]] == ["3 zombies"]
