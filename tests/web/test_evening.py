import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from pypdfium2 import PdfDocument
from websockets.exceptions import ConnectionClosed

from shamble.core import catalogue
from shamble.maps.drafts import plain_data
from shamble.pictures import Pictures
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.connections import TRY_AGAIN, Connection
from tests.serving import Server
from tests.web.visiting import Player, join, refusal, serve_yard
from tests.yard import yard

INFECT = {"figure": 1, "verb": "edit", "values": {"infected": True}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve_yard(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def table(server):
    return server.new_table("mine/yard")


def download(server, path, key=None):
    with server.open("GET", path, key=key) as response:
        return response.read()


def test_twin_evenings_with_and_without_a_secret_and_a_whisper_send_the_same_bytes(server):
    def evening(secretive):
        with closing(Store(server.data)) as store:
            table = Table.start(store, yard(), seed="twin").id
        alices, bobs = join(server, table, "Alice", 0), join(server, table, "Bob", 1)
        with (
            Player(server, table) as gm,
            Player(server, table, alices) as alice,
            Player(server, table, bobs) as bob,
            Player(server, table, query="&tv=1") as tv,
        ):
            gm.ask("assign", person=0, role="gm")
            if secretive:
                assert gm.send("tool", action=INFECT) is None
                assert gm.ask("say", text="You feel hot.", to=1) is None
            alice.send("act", action={"figure": 1, "verb": "examine"})
            assert any("are infected" in each for each in alice.heard) == secretive
            assert any("feel hot" in each for each in alice.heard) == secretive
            gm.send("undo")
            alice.ask("say", text="I'm fine!")
            bob.catch_up()
            tv.catch_up()
            live = list(bob.heard), list(tv.heard)
            with Player(server, table, bobs) as again:
                paths = (f"/api/tables/{table}/{path}" for path in ("timeline", "report"))
                return live, again.heard, [download(server, path, bobs) for path in paths]

    assert evening(secretive=True) == evening(secretive=False)


@pytest.mark.parametrize("game", catalogue.games())
def test_twin_evenings_in_which_one_gm_meddles_unseen_send_the_same_bytes(server, game):
    """One GM whispers, edits a figure to no effect and, if the game has darkness, hides foes."""
    plan = {
        "game": game,
        "title": "Twins",
        "players": 2,
        "start": [2, 2, 3, 3],
        "goal": {"kind": "last", "text": "Last the night", "rounds": 9},
        "bands": [{"area": [12, 2, 3, 3], "count": 2}],
        "foes": 2,
        "map": {"size": [30, 14], "buildings": [{"name": "Vault", "area": [20, 3, 8, 8]}]},
    }
    party = catalogue.shipped(f"{game}/reference").party[:2]
    scenario = catalogue.scenario_from(plan | {"party": plain_data(party)})

    def evening(haunted):
        with closing(Store(server.data)) as store:
            table = Table.start(store, scenario, seed="twin")
        key, board = join(server, table.id, "Alice", 0, 1), table.world.board
        vault = getattr(board, "grid", board).point(24, 7)
        with Player(server, table.id) as gm, Player(server, table.id, key) as alice:
            gm.ask("assign", person=0, role="gm")
            if haunted:
                assert gm.ask("say", text="Note to self.", to=0) is None
                assert gm.send("tool", action={"figure": 1, "verb": "edit"}) is None
            if haunted and alice.update["view"]["sight"] != "0":
                before = len(gm.catch_up()["view"]["figures"])
                band = {"figure": -1, "verb": "band", "choice": "zombie", "number": 2}
                assert gm.send("tool", action=band | {"spot": vault}) is None
                assert len(gm.update["view"]["figures"]) == before + 2
            for _ in range(4):
                if not alice.catch_up()["waiting"]:
                    alice.send("default")
                    continue
                offers = alice.update["offers"][str(alice.update["waiting"][0])]
                plain = [o for o in offers if not (o["slots"] or o["objection"] or o["free"])]
                assert alice.send("act", action=plain[-1]["action"]) is None
            assert alice.update["revision"] > 4
            with Player(server, table.id, key) as again:
                live = [each for each in alice.heard if '"kind":"done"' not in each]
                return [
                    *live,
                    *again.heard,
                    download(server, f"/api/tables/{table.id}/report", key),
                ]

    assert evening(haunted=True) == evening(haunted=False)


def test_people_see_each_other_come_go_talk_and_point(server, table):
    key = join(server, table, "<b>Alice</b>", 0)
    with Player(server, table) as host:
        with Player(server, table, key) as alice:
            assert [each["present"] for each in host.hear("members")["people"]] == [True, True]
            for _ in range(2):
                alice.ask("say", text="/roll 2d6+1", id="once")
            alice.ask("ping", at=[3, 4])
            assert 3 <= host.hear("said")["roll"]["total"] <= 13
            assert host.hear() == {"kind": "ping", "at": [3, 4], "person": 1}
            assert "a lot at once" in [alice.ask("ping", at=[0, 0]) for _ in range(30)][-1]
        assert [each["present"] for each in host.hear("members")["people"]] == [True, False]
    report = server.fetch("GET", f"/api/tables/{table}/report", key=key)
    assert "As &lt;b&gt;Alice&lt;/b&gt; saw it" in report


def test_a_phone_that_drops_just_after_firing_comes_back_to_exactly_one_shot(server, table):
    key = join(server, table, "Alice", 0)
    with Player(server, table, key) as phone:
        target = phone.update["view"]["figures"][-1]["counter"]["id"]
        shot = {"id": "shot", "revision": 0, "action": {"figure": 1, "verb": "attack"}}
        shot["action"]["figures"] = [target]
        phone.socket.send(json.dumps({"kind": "act", **shot}))
    with Player(server, table, key) as phone:
        assert phone.ask("act", **shot) is None
        assert phone.update["view"]["figures"][0]["sheet"]["gauges"][0]["value"] == 5


def test_two_moves_at_once_get_one_winner_and_one_explanation(server):
    table = server.new_table("mine/yard", rules={"free_order": True})
    keys = join(server, table, "Alice", 0), join(server, table, "Bob", 1)
    with Player(server, table, keys[0]) as alice, Player(server, table, keys[1]) as bob:
        for figure, player in enumerate((alice, bob), 1):
            wait = {"figure": figure, "verb": "wait"}
            player.socket.send(
                json.dumps({"kind": "act", "id": "a", "revision": 0, "action": wait})
            )
        fates = sorted(each.hear("done", "refused").get("reason", "") for each in (alice, bob))
    assert fates[0] == ""
    assert "waits. Look again" in fates[1]


def test_a_screen_only_watches_and_an_oversized_message_drops_only_its_sender(server, table):
    with Player(server, table) as host, Player(server, table, query="&tv=1") as tv:
        assert (tv.welcome["you"], tv.wait()) == (None, "This screen only watches.")
        tv.socket.send("x" * 70_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            tv.hear("nothing")
        assert host.wait() is None


def test_a_page_that_stops_reading_is_dropped_once_it_is_far_behind():
    async def flood():
        line = Connection(1)
        for _ in range(100):
            line.send(b"x" * 1_000_000)
        kept = 0
        while await line.next():
            kept += 1
        return line.ended.result(), kept

    # Playwright keeps a loop running in this thread once any browser test has run.
    with ThreadPoolExecutor() as elsewhere:
        assert elsewhere.submit(asyncio.run, flood()).result() == (TRY_AGAIN, 9)


def test_a_seat_prints_the_tables_own_rules_and_its_character(server):
    table = server.new_table("mine/yard", name="Halloween")
    key = join(server, table, "Alice", 0)
    for path, word in (("rules.pdf", "Halloween"), ("figures/2/sheet.pdf", "Zoë")):
        page = PdfDocument(download(server, f"/api/tables/{table}/{path}", key))[0]
        assert word.lower() in page.get_textpage().get_text_bounded().lower()
    assert refusal(server, "GET", f"/api/tables/{table}/figures/3/sheet.pdf", key=key)[0] == 400


def test_an_exported_game_resumes_elsewhere_with_its_secrets_pictures_and_undo(
    server, table, tmp_path
):
    picture, key = Pictures(server.data).add(b"a map"), join(server, table, "Alice", 0)
    with Player(server, table) as gm:
        gm.ask("assign", person=0, role="gm")
        gm.send("remap", map={"size": [14, 9], "picture": {"name": picture, "area": [0, 0, 14, 9]}})
        gm.send("tool", action=INFECT)
        gm.wait()
    file = download(server, f"/api/tables/{table}/export")
    with Server(tmp_path, addresses=[]) as elsewhere:
        with elsewhere.open("POST", "/api/imports", file) as response:
            copy = json.load(response)["id"]
        assert elsewhere.fetch("GET", f"/pictures/{picture}") == "a map"
        assert refusal(elsewhere, "GET", f"/tables/{copy}", key=key)[0] == 401
        links = elsewhere.fetch("POST", f"/api/tables/{copy}/people/1/link")
        assert (links["links"], "isn't on any network" in links["problem"]) == ([], True)
        with Player(elsewhere, copy) as resumed:
            assert resumed.update | {"log": []} == gm.update | {"log": []}
            assert resumed.send("undo") is None
            assert resumed.update["waiting"] == [1]


def test_survivors_go_on_as_they_are_with_their_players_or_by_way_of_the_roster(server, table):
    key = join(server, table, "Alice", 0)
    with Player(server, table) as gm, Player(server, table, key) as alice:
        gm.ask("assign", person=0, role="gm")
        gm.send("tool", action=INFECT | {"values": {"name": "Old Ann", "injuries": 1}})
        [veteran] = server.fetch("POST", f"/api/tables/{table}/keep", {"figures": [1]})
        successor = server.new_table("z3e/reference", after=table)
        assert alice.hear("moved")["table"] == successor
    assert veteran in server.fetch("GET", "/api/roster")
    fresh = server.new_table("z3e/reference", party=[veteran["id"]])
    for game, holder in ((successor, key), (fresh, None)):
        with Player(server, game, holder) as player:
            [figure] = map(int, player.update["offers"])
            counters = {f["counter"]["id"]: f["counter"] for f in player.update["view"]["figures"]}
            assert (counters[figure]["name"], counters[figure]["marks"]) == ("Old Ann", ["injured"])
    western = {"scenario": "western/reference", "party": [veteran["id"]]}
    assert "is from z3e" in refusal(server, "POST", "/api/tables", western)[1]


def test_with_a_gm_replacements_never_run_out(server):
    with Player(server, server.new_table("z3e/farmhouse")) as host:
        assert "replacement" in host.update["view"]["progress"]
        host.socket.send(json.dumps({"kind": "assign", "person": 0, "role": "gm", "id": "gm"}))
        host.hear("done")
        assert "replacement" not in host.update["view"]["progress"]
