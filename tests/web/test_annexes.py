"""A table in an annex is a table like any other, and an annex that goes takes nothing with it."""

import asyncio
import json
import signal
import sqlite3
import sys
from contextlib import ExitStack, closing, contextmanager

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from shamble.lab.workers import cores
from shamble.maps.drafts import plain_data
from shamble.table.people import HOST
from shamble.table.store import FILE_NAME, Store
from shamble.table.table import Table
from shamble.web.annex import outside
from shamble.web.annex.errors import LostError
from shamble.web.annex.outside import Annexes
from shamble.web.lines import CANNOT_OPEN, PLACE_GONE, TRY_AGAIN, Line
from shamble.web.rooms import ROOMS_AT_HOME
from tests.web.visiting import Player, invitation, join, refusal, serve_yard
from tests.yard import yard

pytestmark = pytest.mark.skipif(cores() == 1, reason="a server with one core has no annexes")


@contextmanager
def busy_server(folder):
    """One whose next table goes to an annex."""
    with serve_yard(folder) as server, ExitStack() as pages:
        for _ in range(ROOMS_AT_HOME):
            pages.enter_context(Player(server, server.new_table("mine/yard")))
        server.fetch("GET", f"/api/tables/{server.new_table('mine/yard')}/rules")
        assert not annexes(server)
        yield server


def is_annex(process):
    return "--multiprocessing-fork" in process.cmdline()


def annexes(server):
    return list(filter(is_annex, server.processes()))


def close_code(player):
    with pytest.raises(ConnectionClosed) as closed:
        player.hear("nothing of this kind")
    return closed.value.rcvd.code


def have_ended(processes):
    _, left = psutil.wait_procs(processes, timeout=0.1)
    return all(each.status() == psutil.STATUS_ZOMBIE for each in left)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with busy_server(tmp_path_factory.mktemp("data")) as server:
        yield server


def evening(server):
    """Every kind of write that a room makes. Gives all that its pages heard."""
    with closing(Store(server.data)) as store:
        table = Table.start(store, yard(), seed="annex").id
    with Player(server, table) as host, Player(server, table, join(server, table, "Bo", 1)) as bo:
        assert host.wait() is bo.wait() is None
        assert "isn't" in bo.send("act", action={"figure": 1, "verb": "wait"})
        assert bo.ask("say", text="Anyone there?") is None
        assert host.send("amend", rules={"injure_from": 2}) is None
        assert host.send("undo") is None
        path = f"/api/tables/{table}"
        server.fetch("PUT", f"{path}/map", {"map": plain_data(yard().map) | {"ground": "road"}})
        assert host.ask("revoke", person=1) is None
        assert close_code(bo) == PLACE_GONE
        # Ids are random, and news of who is present comes whenever a socket closes.
        messages = map(json.loads, host.heard + bo.heard)
        heard = [each for each in messages if "id" not in each and each["kind"] != "company"]
        return heard, server.fetch("GET", f"{path}/timeline")


def test_an_evening_in_an_annex_is_the_same_as_one_at_home(server, tmp_path):
    with serve_yard(tmp_path) as quiet:
        assert evening(server) == evening(quiet)
        assert (bool(annexes(server)), annexes(quiet)) == (True, [])


def test_refusals_come_back_from_an_annex_in_their_own_words(server):
    table = server.new_table("mine/yard")
    with Player(server, table):
        status, text = refusal(server, "PUT", f"/api/tables/{table}/map", {"map": {"size": "big"}})
    assert (status, "size" in text) == (400, True)
    with Player(server, "nowhere") as lost:
        assert lost.welcome["reason"] == "There is no such game. It may have been deleted."
        assert close_code(lost) == CANNOT_OPEN


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another's files")
def test_a_full_disk_refuses_a_move_in_an_annex_until_there_is_room(server):
    process = server.processes()[0]
    with Player(server, server.new_table("mine/yard")) as player:
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
        reason = player.wait()
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert "full or failing, so nothing was changed" in reason
        assert (player.wait(), player.update["revision"]) == (None, 1)


def test_pages_and_the_invitation_follow_a_table_in_an_annex_to_its_next_game(server):
    table = server.new_table("mine/yard")
    with Player(server, table) as player:
        path = "/api" + invitation(server, table)
        successor = server.fetch("POST", f"/api/tables/{table}/again")["id"]
        assert player.hear("moved")["table"] == server.fetch("GET", path)["table"] == successor
        assert "/api" + invitation(server, table) != path
        server.fetch("DELETE", f"/api/tables/{table}")
        assert close_code(player) == CANNOT_OPEN


def test_lost_annexes_are_replaced_and_play_goes_on_with_every_move(tmp_path):
    with busy_server(tmp_path) as server:
        table = server.new_table("mine/yard")
        for moves in range(min(cores(), 4) + 1):
            with Player(server, table) as player:
                assert player.update["revision"] == moves
                rename = {"figure": 1, "verb": "rename", "text": f"Ann {moves}"}
                assert player.send("act", action=rename) is None
                [annex] = annexes(server)
                annex.kill()
                assert close_code(player) == TRY_AGAIN
                annex.wait(10)


def test_the_server_takes_the_tables_when_no_annex_can_start(tmp_path):
    (tmp_path / "not a folder").touch()

    async def ask_for_rooms(store):
        with closing(Annexes(tmp_path / "not a folder", store)) as doomed:
            for _ in range(min(cores(), 4)):
                with pytest.raises(LostError):
                    await doomed.room_for("any").greet(Line(HOST))
            return doomed.room_for("any")

    with closing(Store(tmp_path)) as store:
        assert asyncio.run(ask_for_rooms(store)) is None


def test_a_frozen_annex_is_ended_but_an_idle_one_is_not(tmp_path, monkeypatch):
    async def sit_through_a_freeze(store):
        others, line = psutil.Process().children(), Line(HOST)
        with closing(Annexes(tmp_path, store)) as started:
            await started.room_for(Table.start(store, yard()).id).greet(line)
            [annex] = filter(is_annex, set(psutil.Process().children()) - set(others))
            monkeypatch.setattr(outside, "BEAT_SECONDS", 0.05)
            await asyncio.sleep(3.5)
            assert not line.ended.done()
            annex.suspend()
            assert await asyncio.wait_for(line.ended, 20) == TRY_AGAIN
            assert have_ended([annex])

    with closing(Store(tmp_path)) as store:
        asyncio.run(sit_through_a_freeze(store))


def test_a_write_that_outlives_its_annex_is_finished_before_the_table_opens_again(tmp_path):
    wait = {"kind": "act", "revision": 0, "action": {"figure": 1, "verb": "wait"}}
    with busy_server(tmp_path) as server, closing(sqlite3.connect(tmp_path / FILE_NAME)) as disk:
        table = server.new_table("mine/yard")
        with Player(server, table) as player:
            disk.execute("BEGIN IMMEDIATE")
            player.socket.send(json.dumps(wait))
            with pytest.raises(TimeoutError):
                player.socket.recv(timeout=1)
            annexes(server)[0].kill()
            with pytest.raises(TimeoutError):
                player.socket.recv(timeout=0.5)
            disk.rollback()
            assert close_code(player) == TRY_AGAIN
        with Player(server, table) as player:
            assert player.update["revision"] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
def test_ctrl_c_is_ignored_by_an_annex_that_is_still_starting(tmp_path, capfd):
    with busy_server(tmp_path) as server:
        with connect(server.socket_url(server.new_table("mine/yard")), proxy=None) as socket:
            while not (starting := annexes(server)):
                pass
            starting[0].send_signal(signal.SIGINT)
            assert json.loads(socket.recv(timeout=20))["kind"] == "welcome"
        assert capfd.readouterr().err == ""


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_annexes_end_with_the_server_and_a_clean_stop_leaves_one_file(tmp_path, capfd, stop):
    with busy_server(tmp_path) as server, Player(server, server.new_table("mine/yard")) as player:
        assert player.wait() is None
        [annex] = annexes(server)
        # A terminal and a service manager signal every process, but a crash takes only one.
        for process in [server.process] if stop == "SIGKILL" else [annex, server.process]:
            process.send_signal(signal.Signals[stop])
        server.process.wait(20)
        assert any(have_ended([annex]) for _ in range(100))
    assert (tmp_path / f"{FILE_NAME}-wal").exists() == (stop == "SIGKILL")
    assert capfd.readouterr().err == ""
