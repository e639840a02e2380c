"""Next scenario and Play again: everything comes as it is, and everyone follows the host."""

import json

import pytest
import tomlkit

from shamble.core import catalogue
from shamble.maps.drafts import plain_data
from tests.serving import Server
from tests.web.visiting import Player, invitation, join, refusal, serve_yard

GAMES = ["czft", "skirmish", "western", "z3e"]
QUIET = {
    "title": "Nobody about",
    "start": [2, 2, 4, 4],
    "goal": {"kind": "last", "text": "Wait", "rounds": 9},
    "map": {"size": [20, 14]},
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve_yard(tmp_path_factory.mktemp("data")) as server:
        for game in GAMES:
            party = plain_data(catalogue.shipped(f"{game}/outbreak").party)
            text = tomlkit.dumps(QUIET | {"game": game, "party": party})
            (server.data / "scenarios" / f"{game}.toml").write_text(text, "utf-8")
        yield server


def counters(player, side="party"):
    figures = player.catch_up()["view"]["figures"]
    return [each["counter"] for each in figures if each["counter"]["side"] == side]


def names(player, side="party"):
    return [each["name"] for each in counters(player, side)]


def rule(gm, figure, verb, **slots):
    while gm.catch_up()["awaited"]:
        gm.send("default")
    assert gm.send("tool", action={"figure": figure, "verb": verb, **slots}) is None


def rules_of(server, table):
    options = server.fetch("GET", f"/api/tables/{table}/rules")
    return {each["key"]: each["default"] for each in options}


def again(server, table):
    return server.fetch("POST", f"/api/tables/{table}/again")["id"]


def has_limits(gm):
    gm.socket.send('{"kind": "tools", "figure": -1}')
    slots = (slot for offer in gm.hear("tools")["offers"] for slot in offer["slots"])
    fields = (field for slot in slots for field in slot.get("fields", ()))
    return not next(each["default"] for each in fields if each["key"] == "open_ended")


def test_the_tables_house_rules_come_along_and_a_scenarios_own_stay_behind(server):
    chosen = {"zombie_move": 9, "weapons.flamer.like": "saw"}
    tutorial = server.new_table("skirmish/tutorial", rules=chosen)
    with Player(server, tutorial) as host:
        assert host.send("amend", rules={"spawn_on": 4}) is None
    before = rules_of(server, tutorial)
    village = server.new_table("skirmish/village", after=tutorial)
    camp = server.new_table("skirmish/camp", after=village)
    usual = rules_of(server, server.new_table("skirmish/camp"))
    flamer = {key: value for key, value in before.items() if key.startswith("weapons.flamer.")}
    wanted = usual | flamer | {"zombie_move": 9, "spawn_on": 4}
    assert (before["fire_first"], usual["fire_first"]) == (False, True)
    assert rules_of(server, village) == wanted | {"horde_from_turn": 8}
    assert rules_of(server, camp) == wanted


def test_the_theme_comes_along(server):
    first = server.new_table("czft/firefight", rules={"theme": "fantasy"})
    assert rules_of(server, server.new_table("czft/raid", after=first))["theme"] == "fantasy"


def test_an_imported_games_invented_weapon_comes_along_in_its_owners_hands(server, tmp_path):
    with Server(tmp_path) as elsewhere:
        table = elsewhere.new_table("z3e/farmhouse", rules={"weapons.ray gun.like": "rifle"})
        with Player(elsewhere, table) as gm:
            gm.ask("assign", person=0, role="gm")
            rule(gm, 1, "give", choice="ray gun")
        with elsewhere.open("GET", f"/api/tables/{table}/export") as response:
            file = response.read()
    with server.open("POST", "/api/imports", file) as response:
        sequel = server.new_table("z3e/cure", after=json.load(response)["id"])
    with Player(server, sequel) as gm:
        assert "ray gun" in json.dumps(gm.update["view"]["figures"][0]["sheet"]).lower()


@pytest.mark.parametrize("game", GAMES)
def test_the_day_and_the_time_last_through_a_scenario_with_no_contacts(server, game):
    table = server.new_table(f"{game}/outbreak", rules={"day": 23, "time": "night"})
    for scenario in (f"mine/{game}", f"{game}/outbreak"):
        table = server.new_table(scenario, after=table)
    with Player(server, table) as host:
        assert "Day 23" in host.update["view"]["clock"]
        # Zombiepocalypse's clock has gone on showing the hour that its outbreak starts at.
        assert host.update["view"]["clock"].endswith("evening" if game == "z3e" else "night")


def test_the_clock_runs_on_and_an_infection_keeps_its_hour(server):
    table = server.new_table("z3e/farmhouse")
    with Player(server, table) as gm:
        gm.ask("assign", person=0, role="gm")
        for _ in range(9):
            rule(gm, -1, "clock")
        rule(gm, 1, "edit", values={"infected": True})
        ruth = gm.update["view"]["figures"][0]["sheet"]
    with Player(server, server.new_table("z3e/crosstown", after=table)) as gm:
        # The farmhouse starts at five in the afternoon.
        assert gm.update["view"]["clock"] == "Day 2, 02:00"
        assert gm.update["view"]["figures"][0]["sheet"] == ruth


@pytest.mark.parametrize("game", GAMES)
def test_the_dead_stay_dead_through_later_games_and_their_replacements(server, game):
    table = server.new_table(f"mine/{game}", players=2)
    buried = set()
    for _ in range(3):
        with Player(server, table) as gm:
            gm.ask("assign", person=0, role="gm")
            assert len(set(names(gm))) == 2
            for _ in range(2):
                assert buried.isdisjoint(names(gm))
                doomed = next(each for each in counters(gm) if each["seat"] == 0)
                rule(gm, doomed["id"], "remove", choice="kill")
                buried.add(doomed["name"])
        table = server.new_table(f"mine/{game}", after=table)


def test_an_empty_seat_gets_a_recruit_and_not_the_soldier_who_fell_in_it(server):
    table = server.new_table("skirmish/camp", players=2)
    with Player(server, table) as gm:
        gm.ask("assign", person=0, role="gm")
        rule(gm, 1, "remove", choice="kill")
        rule(gm, next(each["id"] for each in counters(gm) if each["seat"] == 0), "remove")
        assert names(gm) == ["Blaze"]
    sequel = server.new_table("skirmish/village", after=table)
    for each in (sequel, again(server, sequel)):
        with Player(server, each) as host:
            recruit, survivor = names(host)
            assert (recruit in ("Ace", "Blaze"), survivor) == (False, "Blaze")


@pytest.mark.parametrize("game", GAMES)
def test_a_friend_comes_along_once(server, game):
    table = server.new_table(f"mine/{game}")
    with Player(server, table) as gm:
        gm.ask("assign", person=0, role="gm")
        rule(gm, -1, "add", choice="friend", spot=counters(gm)[0]["at"])
        [friend] = counters(gm, "friend")
        joins = {"following": True} if game in ("skirmish", "western") else {}
        rule(gm, friend["id"], "edit", values={"name": "Old Tom"} | joins)
    sequel = server.new_table(f"mine/{game}", after=table)
    for each in (sequel, again(server, sequel)):
        with Player(server, each) as gm:
            [again_] = counters(gm, "friend")
            assert (again_["name"], again_["weapon"]) == ("Old Tom", friend["weapon"])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("limits", [False, True])
def test_a_gms_limits_stay_as_the_gm_left_them(server, game, limits):
    table = server.new_table(f"mine/{game}")
    with Player(server, table) as gm:
        gm.ask("assign", person=0, role="gm")
        if limits:
            rule(gm, -1, "edit", values={"open_ended": False})
    for each in (again(server, table), server.new_table(f"mine/{game}", after=table)):
        with Player(server, each) as gm:
            gm.catch_up()
            assert has_limits(gm) == limits


def test_a_gm_who_takes_over_after_the_end_plays_the_next_game_without_limits(server):
    table = server.new_table("mine/yard")
    with Player(server, table) as host:
        host.ask("assign", person=0, role="gm")
        rule(host, -1, "edit", values={"open_ended": False})
        rule(host, -1, "end", choice="won")
        host.ask("assign", person=0, role="player")
        host.ask("assign", person=0, role="gm")
    with Player(server, again(server, table)) as gm:
        gm.catch_up()
        assert not has_limits(gm)


def test_a_phone_that_slept_through_two_games_is_sent_to_the_last(server):
    first = server.new_table("mine/yard")
    key = join(server, first, "Alice", 0)
    last = again(server, again(server, first))
    with Player(server, first, key) as alice:
        assert alice.welcome["moved"]["table"] == last
        assert alice.wait() == "The table has gone on to Back Yard."
    with Player(server, last, key) as alice:
        assert (alice.welcome["moved"], alice.wait()) == (None, None)


def test_going_back_for_another_scenario_takes_everyone_and_the_invitation(server):
    first = server.new_table("mine/yard")
    alices, link = join(server, first, "Alice", 0), invitation(server, first)
    second = server.new_table("z3e/cure", after=first)
    bobs = join(server, second, "Bob", 1)
    with Player(server, second, alices) as alice, Player(server, second, bobs) as bob:
        third = server.new_table("z3e/farmhouse", after=first)
        assert [each.hear("moved")["table"] for each in (alice, bob)] == [third, third]
    assert server.fetch("GET", "/api" + link, key="")["table"] == third
    with Player(server, third, bobs) as bob:
        assert bob.welcome["members"]["people"][bob.welcome["you"]]["claimed"] == [1]


def test_the_host_can_bring_everyone_back_to_a_game_that_was_left(server):
    first = server.new_table("mine/yard")
    second = again(server, first)
    key = join(server, second, "Bob", 0)
    for route in ("invitation", "people/1/link"):
        assert "has gone on" in refusal(server, "POST", f"/api/tables/{first}/{route}", {})[1]
    assert refusal(server, "POST", f"/api/tables/{first}/resume", key=key)[0] == 403
    with Player(server, second, key) as bob:
        server.fetch("POST", f"/api/tables/{first}/resume")
        assert bob.hear("moved")["table"] == first
    with Player(server, first, key) as bob:
        assert (bob.welcome["moved"], bob.wait()) == (None, None)


def test_deleting_the_next_game_frees_the_one_before(server):
    first = server.new_table("mine/yard")
    server.fetch("DELETE", f"/api/tables/{again(server, first)}")
    with Player(server, first) as host:
        assert (host.welcome["moved"], host.wait()) == (None, None)
