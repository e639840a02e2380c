"""The example game, found through its entry point by a Shamble that knows nothing of it."""

import json
from fractions import Fraction

import pytest

from tests.kit.installing import example_installed, run
from tests.serving import Server
from tests.web.visiting import Player, join

NIGHT = "tenpin/league-night"


@pytest.fixture(scope="module", autouse=True)
def installed(tmp_path_factory):
    with example_installed("tenpin", tmp_path_factory.mktemp("site")):
        yield


@pytest.fixture(scope="module")
def server(installed, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def shamble(line):
    return json.loads(run("shamble", *line.split(), "--json"))


def test_it_has_a_board_a_primer_and_a_rules_sheet(server):
    assert NIGHT in [each["id"] for each in server.fetch("GET", "/api/scenarios")["scenarios"]]
    table = server.new_table(NIGHT)
    with Player(server, table) as host:
        assert (host.welcome["scenery"]["width"], host.welcome["scenery"]["height"]) == (1900, 1100)
        sides = [each["counter"]["side"] for each in host.update["view"]["figures"]]
        assert sides == ["party"] * 2 + ["zombie"] * 24
    assert server.fetch("GET", f"/api/tables/{table}/primer")[0][0] == "Your turn."
    with server.open("GET", f"/api/tables/{table}/rules.pdf") as sheet:
        assert sheet.read(4) == b"%PDF"


def test_friends_take_seats_and_the_game_outlasts_the_server(server):
    table = server.new_table(NIGHT, rules={"balls.light.hits_on": 1, "balls.light.true_for": 20})
    key = join(server, table, "Sam", 1)
    with Player(server, table, key) as sam:
        throw = {"verb": "bowl", "choice": "light", "figures": [3]}
        assert sam.send("act", action={"figure": 1, **throw})
        assert sam.send("act", action={"figure": 2, **throw}) is None
        view = sam.update["view"]
        assert 3 not in [each["counter"]["id"] for each in view["figures"]]
    server.kill()
    server.start()
    with Player(server, table, key) as sam:
        assert sam.update["view"] == view


def test_its_odds_are_exact(server):
    # The heavy ball hits on 4 at 3 squares, and then topples one on 2 and the next on 3.
    odds = shamble("odds tenpin --weapon heavy")
    assert Fraction(odds["strike"]) == Fraction(3, 6) * Fraction(5, 6) * Fraction(4, 6)
    explored = server.fetch("POST", "/api/lab/odds/tenpin", {"query": {"weapon": "heavy"}})
    assert [each["name"] for each in explored["chart"]["series"]] == ["light", "heavy"]


def test_the_lab_finds_that_balls_which_seldom_hit_lose():
    wild = "--rule balls.light.hits_on=6 --rule balls.heavy.hits_on=6"
    found = shamble(f"compare {NIGHT} {wild} --games 40 --seed 1")
    assert found["after"]["win_rate"]["high"] < found["before"]["win_rate"]["low"]
