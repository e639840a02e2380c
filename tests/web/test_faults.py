"""Whatever goes wrong, people are told in plain words, and nothing is lost."""

import asyncio
import gc
import json
import sqlite3
import subprocess
import sys
import threading
import weakref
from contextlib import asynccontextmanager, closing

import pytest
import seeding

from benchmarks.kills import kill_again_and_again
from shamble.core.actions import Action
from shamble.table.commands import Act
from shamble.table.store import FILE_NAME, Store, StoreError
from shamble.table.table import Table
from shamble.web.connections import TRY_AGAIN, Connection
from shamble.web.keys import Keys
from shamble.web.rooms import Rooms
from tests.serving import whole
from tests.table.playing import state
from tests.web.visiting import Player, refusal, serve_yard
from tests.yard import yard


class Page:
    """The host at a room, with no socket between."""

    def __init__(self, room, line):
        self.room, self.line, self.update = room, line, None

    async def send(self, kind, **fields):
        """Gives every refusal that comes of it."""
        await self._hear()
        request = {"kind": kind, "revision": self.update["revision"]} | fields
        await self.room.handle(json.dumps(request), self.line)
        return [each["reason"] for each in await self._hear() if each["kind"] == "refused"]

    async def wait(self, figure, **fields):
        return await self.send("act", action={"figure": figure, "verb": "wait"}, **fields)

    async def _hear(self):
        self.line.send(b"null")
        heard = []
        while message := json.loads(await self.line.next()):
            heard.append(message := whole(message, self.update))
            if message["kind"] in ("update", "welcome"):
                self.update = message.get("update", message)
        return heard


@asynccontextmanager
async def page_at(rooms, table):
    async with rooms.enter(table.id, line := Connection(0)) as room:
        yield Page(room, line)


@pytest.fixture(autouse=True)
def no_running_loop():
    """After a browser test, Playwright's loop is marked as running here, and no other can start."""
    loop = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(loop)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def rooms(store):
    return Rooms(store, Keys(store))


@pytest.fixture
def table(store):
    return Table.start(store, yard(), seed="faults")


def stored(table):
    return Table(table.store, table.id)


def fail(*_):
    raise ZeroDivisionError


def test_a_server_killed_in_play_keeps_every_acknowledged_move_and_no_half_step(tmp_path):
    *_, tally = kill_again_and_again(tmp_path, 2)
    assert tally.pop("acknowledged") >= 2
    assert tally == {"kills": 2, "lost": 0, "half_applied": 0, "damaged": 0}


def test_a_second_server_is_sent_away_and_a_disk_that_takes_no_more_loses_nothing(
    tmp_path, monkeypatch
):
    # Seeding keeps its count in files, which this server won't be able to write.
    monkeypatch.delenv(seeding.FOLDER)
    with serve_yard(tmp_path) as server, Player(server, server.new_table("mine/yard")) as player:
        command = [sys.executable, "-m", "shamble", "serve", "--no-browser", "--data", tmp_path]
        second = subprocess.run(command, capture_output=True, text=True, timeout=60)
        assert second.returncode == 2
        assert second.stderr.startswith(f"Error: Shamble is already serving {tmp_path}.")
        assert player.wait() is None

        resource = pytest.importorskip("resource")
        if not hasattr(resource, "prlimit"):
            pytest.skip("only Linux can limit another process's files")
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
        assert "full or failing, so nothing was changed" in player.wait()
        status, text = refusal(server, "POST", "/api/tables", {"scenario": "mine/yard"})
        assert (status, "full or failing" in text) == (503, True)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert player.update["revision"] == 1
        assert player.wait() is None


@pytest.mark.anyio
async def test_a_full_disk_refuses_a_move_which_can_be_made_once_there_is_room(rooms, table):
    table.store._db.execute("PRAGMA max_page_count = 1")
    async with page_at(rooms, table) as page:
        for number in range(50):
            rename = {"figure": 1, "verb": "rename", "text": f"Ann {number}"}
            if reasons := await page.send("act", action=rename, id=f"{number}"):
                break
        assert "is full, so nothing was changed" in reasons[0]
        assert stored(table).revision == page.update["revision"] == number
        table.store._db.execute("PRAGMA max_page_count = 100000")
        assert await page.send("act", action=rename, id=f"{number}") == []
    assert stored(table).view.figures[0].counter.name == f"Ann {number}"


@pytest.mark.anyio
async def test_a_read_only_database_can_be_looked_at_and_says_why_it_cant_be_played(tmp_path):
    with closing(Store(tmp_path)) as store:
        keys, table = Keys(store), Table.start(store, yard())
    # Permissions don't bind root. This byte of the header makes SQLite open any file read-only.
    content = bytearray((tmp_path / FILE_NAME).read_bytes())
    content[18] = 3
    (tmp_path / FILE_NAME).write_bytes(content)
    with closing(Store(tmp_path)) as store:
        async with page_at(Rooms(store, keys), table) as page:
            assert "may not write" in (await page.wait(1))[0]
            assert page.update["waiting"] == [1]
    assert (tmp_path / FILE_NAME).read_bytes() == content


@pytest.mark.parametrize("spoil", [lambda b: b[:5000], lambda b: b[:4096] + bytes(len(b) - 4096)])
def test_a_damaged_database_is_named_and_left_as_it_is(tmp_path, spoil):
    with closing(Store(tmp_path)) as store:
        Table.start(store, yard())
    path = tmp_path / FILE_NAME
    path.write_bytes(content := spoil(path.read_bytes()))
    with pytest.raises(StoreError, match="is damaged"), closing(Store(tmp_path)) as store:
        store.saved()
    assert path.read_bytes() == content


@pytest.mark.parametrize("column", ["revisions SET snapshot", "games SET dice"])
def test_one_damaged_game_spoils_no_other(tmp_path, table, column):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute(f"UPDATE {column} = x'00ff'")
    other = Table.start(table.store, yard())
    with pytest.raises(StoreError, match="This saved game is damaged"):
        stored(table)
    assert (len(table.store.saved()), stored(other).waiting()) == (2, (1,))


@pytest.mark.anyio
@pytest.mark.parametrize("rule", ["apply", "view", "offers"])
async def test_a_rule_that_raises_cancels_the_move_and_play_goes_on(rooms, table, rule):
    async with page_at(rooms, table) as page:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(table.ruleset, rule, fail)
            assert "that step was cancelled" in (await page.wait(1, id="same"))[0]
        assert (stored(table).revision, state(stored(table))) == (0, state(table))
        assert await page.wait(1, id="same") == []
        assert page.update["waiting"] == [2]


@pytest.mark.anyio
@pytest.mark.parametrize(("way_out", "then"), [("proceed", "Round 2"), ("undo", "Round 1")])
async def test_a_horde_whose_turn_raises_waits_to_be_tried_again(rooms, table, way_out, then):
    async with page_at(rooms, table) as page:
        await page.wait(1)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(table.ruleset, "advance", fail)
            assert "that step was cancelled" in (await page.wait(2))[0]
        assert (page.update["busy"], page.update["awaited"]["kind"]) == (False, "horde")
        assert stored(table).revision == 2
        assert await page.send(way_out) == []
        while page.update["question"]:
            await page.send("default")
        assert (page.update["view"]["round"], page.update["awaited"]) == (then, None)


@pytest.mark.anyio
async def test_a_table_that_is_moved_on_from_outside_runs_the_horde_that_is_due(rooms, table):
    async with page_at(rooms, table) as page:
        await page.wait(1)
        stored(table).execute(Act(1, Action(2, "wait")))
        assert "has moved this game on" in (await page.wait(2))[0]
        assert (page.update["busy"], page.update["revision"]) == (False, 3)


@pytest.mark.anyio
async def test_a_deleted_game_costs_no_other_table_its_move(rooms, table):
    others = [Table.start(table.store, yard()) for _ in range(2)]
    async with (
        page_at(rooms, table) as doomed,
        page_at(rooms, others[0]) as one,
        page_at(rooms, others[1]) as two,
    ):
        await asyncio.gather(doomed.wait(1), one.wait(1), two.wait(1))
        table.store.delete(table.id)
        pages = one, doomed, two
        rename = {"figure": 1, "verb": "rename", "text": "Al"}
        fates = await asyncio.gather(*(page.send("act", action=rename) for page in pages))
    assert fates == [[], ["There is no such game. It may have been deleted."], []]
    assert [stored(each).revision for each in others] == [2, 2]


@pytest.mark.anyio
async def test_a_turn_that_takes_for_ever_holds_up_no_other_table(rooms, table, monkeypatch):
    stuck, released, advance = threading.Event(), threading.Event(), table.ruleset.advance

    def dawdle(*arguments):
        stuck.set()
        assert released.wait(30)
        return advance(*arguments)

    other = Table.start(table.store, yard())
    monkeypatch.setattr(table.ruleset, "advance", dawdle)
    async with page_at(rooms, table) as slow, page_at(rooms, other) as quick:
        await slow.wait(1)
        horde = asyncio.create_task(slow.wait(2))
        await asyncio.to_thread(stuck.wait, 30)
        assert (await quick.wait(1), horde.done()) == ([], False)
        released.set()
        assert await horde == []


def never_end(*_):
    while True:
        pass


@pytest.mark.anyio
async def test_a_turn_that_never_ends_is_cancelled_and_can_be_undone(rooms, table, monkeypatch):
    async with page_at(rooms, table) as page:
        await page.wait(1)
        with monkeypatch.context() as patch:
            patch.setattr(table.ruleset, "advance", never_end)
            patch.setattr(page.room._runner, "_seconds", 1)
            assert "took over 1 seconds, so it was cancelled" in (await page.wait(2))[0]
            assert "took over 2 seconds" in (await page.send("proceed"))[0]
        assert stored(table).revision == 2
        assert await page.send("undo") == []
        assert page.update["waiting"] == [2]


@pytest.mark.anyio
async def test_stopping_the_server_stops_a_turn_that_never_ends(rooms, table, monkeypatch):
    begun, stopped = threading.Event(), threading.Event()

    def advance(*_):
        begun.set()
        try:
            never_end()
        finally:
            stopped.set()

    async with page_at(rooms, table) as page:
        await page.wait(1)
        monkeypatch.setattr(table.ruleset, "advance", advance)
        horde = asyncio.create_task(page.wait(2))
        await asyncio.to_thread(begun.wait, 30)
        horde.cancel()
        with pytest.raises(asyncio.CancelledError):
            await horde
    assert (stopped.is_set(), stored(table).revision) == (True, 2)


@pytest.mark.anyio
async def test_a_page_that_stops_reading_is_dropped_and_the_others_play_on(
    rooms, table, monkeypatch
):
    async with page_at(rooms, table) as asleep, page_at(rooms, table) as awake:
        await awake.wait(1)
        monkeypatch.setattr("shamble.web.connections._BACKLOG_BYTES", 20_000)
        for number in range(100):
            rename = {"figure": 1, "verb": "rename", "text": f"Ann {number}"}
            assert await awake.send("act", action=rename) == []
        assert asleep.line.ended.result() == TRY_AGAIN
    monkeypatch.undo()
    async with page_at(rooms, table) as woken:
        await woken._hear()
        assert woken.update | {"log": []} == awake.update | {"log": []}


@pytest.mark.anyio
async def test_a_table_that_everyone_has_left_leaves_memory(rooms, table):
    async with page_at(rooms, table) as page:
        await page.wait(1)
        held = await page.room.read(weakref.ref)
    del page
    await asyncio.sleep(0.05)
    gc.collect()
    assert held() is None
