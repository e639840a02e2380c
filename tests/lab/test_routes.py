import json
import tomllib
from contextlib import closing
from functools import partial
from time import sleep
from urllib.error import HTTPError

import pytest

from shamble import lab
from shamble.table.store import Store
from shamble.table.table import Table
from tests.serving import Server
from tests.web.visiting import Player, join
from tests.yard import YARD, yard

RUNS = "/api/lab/runs"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    (data / "scenarios").mkdir()
    (data / "scenarios" / "yard.toml").write_text(YARD, encoding="utf-8")
    with Server(data) as server:
        yield server


def until(ask, done):
    for _ in range(1200):
        if done(answer := ask()):
            return answer
        sleep(0.05)
    pytest.fail("it never happened")


def whole_forecast(server, route):
    """A busy machine cuts one short."""
    return until(lambda: server.fetch("POST", route, {}), lambda found: found["games"] == 400)


def start(server, **experiment):
    entry = server.fetch("POST", RUNS, {"kind": "sim", "scenario": "mine/yard", **experiment})
    return f"{RUNS}/{entry['id']}"


def refusal(server, *request):
    with pytest.raises(HTTPError) as refused:
        server.fetch(*request)
    with refused.value as response:
        assert response.status == 400
        return json.load(response)["detail"]


@pytest.mark.parametrize(
    ("experiment", "complaint"),
    [
        ({"bot": "examples/standfast.py"}, "no bot called"),
        ({"rules": {"sanety": True}}, "Did you mean 'sanity'?"),
        ({"games": 0}, "from 1 to"),
        ({"kind": "compare"}, "Change a rule first"),
        ({"kind": "sweep", "vary": [["foes", "1..99999"]]}, "from 0 to 1000"),
        ({"kind": "balance"}, "Choose one setting"),
    ],
)
def test_a_bad_run_is_refused_before_it_starts(server, experiment, complaint):
    body = {"kind": "sim", "scenario": "mine/yard", **experiment}
    assert complaint in refusal(server, "POST", RUNS, body)


def test_a_stopped_run_is_kept_through_a_restart_and_any_of_its_games_opens(server):
    run = start(server, games=1_000_000, seed=9)
    until(lambda: server.fetch("GET", run), lambda record: record["played"])
    server.fetch("POST", f"{run}/stop")
    server.kill()
    server.start()
    data = server.fetch("GET", f"{run}/files/json")
    assert data["stopped"]
    assert data["actions"] == lab.sim(yard(), games=data["games"], seed=9).actions
    assert "numbered from 1" in refusal(server, "POST", f"{run}/watch", {"number": 999_999})
    table = server.fetch("POST", f"{run}/watch", {"number": data["games"]})["id"]
    assert table in [each["id"] for each in server.fetch("GET", "/api/tables")]
    server.fetch("DELETE", run)
    assert "no such run" in refusal(server, "GET", run)


def test_an_invented_rule_is_offered_swept_and_watched(server):
    asked = {"scenario": "mine/yard", "rules": {"shelf": "point blank"}}
    keys = [each["key"] for each in server.fetch("POST", "/api/lab/variables", asked)]
    invented = [key for key in keys if key.startswith("when.")]
    assert invented == ["when.point blank", "when.point blank.within", "when.point blank.to_hit"]
    run = start(server, **asked, kind="sweep", vary=[[invented[-1], "0,3"]], games=2)
    report = until(lambda: server.fetch("GET", run), lambda record: record["report"])["report"]
    assert [list(each["fired"]) for each in report["data"]["points"]] == [[], ["Point blank"]]
    table = server.fetch("POST", f"{run}/watch", {"number": 1, "version": 1})["id"]
    assert "then it has +3 to hit" in server.fetch("GET", f"/api/tables/{table}/report")


def test_difficulty_is_measured_once_for_a_scenario_saved_or_not(server):
    def ask(scenario, **rules):
        party = {"scenario": scenario, "players": 1, "rules": {"weapons.teeth.damage": 4, **rules}}
        return server.fetch("POST", "/api/lab/difficulty", party)

    assert ask("mine/yard")["progress"] < 1
    found = until(lambda: ask("mine/yard"), lambda answer: answer["progress"] == 1)
    easy, fair, brutal = found["levels"]
    assert easy["foes"] < fair["foes"] < brutal["foes"]
    assert easy["win_rate"]["value"] > brutal["win_rate"]["value"]
    assert ask(tomllib.loads(YARD), foes=3) == found


def test_a_draft_is_measured_with_its_own_foes_first(server):
    party = {"scenario": tomllib.loads(YARD) | {"foes": 0}, "own": True}
    found = until(
        lambda: server.fetch("POST", "/api/lab/difficulty", party),
        lambda answer: answer["own"] and answer["own"]["games"] == 100,
    )
    assert (found["own"]["foes"], found["own"]["win_rate"]["value"]) == (0, 1)
    assert found["own"]["win_rate"]["low"] == pytest.approx(0.963, abs=0.001)


def test_a_forecast_tries_a_rule_from_where_the_table_stands(server):
    table = server.new_table("mine/yard", players=1, rules={"foes": 1})
    route = f"/api/tables/{table}/forecast"
    assert "has begun" in refusal(server, "POST", route, {"rules": {"foes": 9}})
    harmless = {"weapons.automatic rifle.to_hit": -6, "weapons.bare hands.to_hit": -6}
    found = server.fetch("POST", route, {"rules": harmless})
    assert found["changed"]["high"] < found["now"]["low"]
    assert "using no secrets" in found["note"]


def test_only_the_gms_forecast_uses_secrets_though_a_player_is_the_host(server):
    hurried = yard(foes=1, goal={"kind": "defeat", "text": "Be quick", "deadline": 2})
    in_the_shed = {
        "figure": -1,
        "verb": "band",
        "choice": "zombie",
        "number": 5,
        "spot": [1200, 250],
    }

    def evening(secretive):
        with closing(Store(server.data)) as store:
            table = Table.start(store, hurried, seed="twin").id
        keys = join(server, table, "Gail"), join(server, table, "Bob", 1)
        with Player(server, table) as host, Player(server, table, keys[0]) as gail:
            assert host.ask("assign", person=1, role="gm") is None
            assert not secretive or gail.send("tool", action=in_the_shed) is None
        return f"/api/tables/{table}/forecast", keys

    (plain, _), (secret, (gail, bob)) = evening(False), evening(True)
    told = whole_forecast(server, secret)
    assert told == whole_forecast(server, plain)
    # Nobody can find and kill five more behind a shut door in two rounds.
    assert server.fetch("POST", secret, {}, key=gail)["now"]["value"] == 0 < told["now"]["value"]
    with pytest.raises(HTTPError, match="403"):
        server.fetch("POST", secret, {}, key=bob)


def test_advice_is_for_a_figures_own_player_and_its_first_move_can_be_made(server):
    table = server.new_table("mine/yard", rules={"foes": 1})
    bob = join(server, table, "Bob", 1)
    with Player(server, table) as host:
        [figure] = host.update["waiting"][:1]
        route = f"/api/tables/{table}/figures/{figure}/advice"
        with pytest.raises(HTTPError, match="400"):
            server.fetch("GET", route, key=bob)
        [best, *_] = server.fetch("GET", route)["moves"]
        assert host.send("act", action=best["action"]) is None


def test_a_run_keeps_its_question_when_the_server_is_killed(tmp_path):
    asked = {"kind": "sim", "scenario": "z3e/farmhouse", "rules": {"foes": 3}, "games": 10**6}
    with Server(tmp_path) as server:
        run = server.fetch("POST", RUNS, asked)["id"]
        assert [each["headline"] for each in server.fetch("GET", RUNS)] == [""]
        server.process.kill()
    with Server(tmp_path) as server:
        assert [each["id"] for each in server.fetch("GET", RUNS)] == [run]
        record = server.fetch("GET", f"{RUNS}/{run}")
    assert asked.items() <= record["experiment"].items()
    assert "cut off" in record["problem"]


def test_a_comparison_narrows_as_it_goes_and_keeps_a_second_opinion(server):
    rules = {"weapons.bow.like": "rifle", "round_limit": 1}
    run = start(server, kind="compare", rules=rules, hand_out="bow", games=1_000_000, seed=3)
    read = partial(server.fetch, "GET", run)
    early = until(read, lambda record: record["so_far"])["so_far"]
    later = until(read, lambda record: record["so_far"]["games"] > early["games"] + 20)["so_far"]
    widths = [each["difference"]["high"] - each["difference"]["low"] for each in (early, later)]
    assert widths[1] < widths[0]
    assert "has ended" in refusal(server, "POST", f"{run}/opinions", {})
    server.fetch("POST", f"{run}/stop")

    assert list(read()["second_bots"]) == ["reckless", "planner"]
    assert "other than careful" in refusal(server, "POST", f"{run}/opinions", {"bot": "careful"})
    server.fetch("POST", f"{run}/opinions", {"bot": "reckless", "games": 20})
    until(read, lambda record: not record["is_running"])
    [opinion] = server.fetch("GET", f"{run}/files/json")["second_opinions"]
    same = lab.compare(yard(), rules, hand_out="bow", games=20, seed=3, bot="reckless")
    assert (opinion["difference"]["value"], opinion["stands"]) == (same.difference.value, True)


def test_a_balanced_value_is_played_by_people(server):
    run = start(server, kind="balance", vary=[["kill_from", "5"]], games=2, players=1)
    until(lambda: server.fetch("GET", run), lambda record: record["report"])
    table = server.fetch("POST", f"{run}/play", {})["id"]
    rules = server.fetch("GET", f"/api/tables/{table}/rules")
    assert {each["key"]: each["default"] for each in rules}["kill_from"] == 5
    assert "no such version" in refusal(server, "POST", f"{run}/play", {"version": 1})
