"""Who counts as here."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from shamble.web import connections
from shamble.web.connections import Connection
from shamble.web.keys import Keys
from shamble.web.room import Room
from tests.table.playing import ALICE, BOB, game_night
from tests.yard import yard


def test_a_page_whose_heartbeats_stop_is_away_until_the_next(store, monkeypatch):
    monkeypatch.setattr(connections, "_SILENT_SECONDS", 0)

    async def next_present(connection):
        while (message := json.loads(await connection.next()))["kind"] != "members":
            pass
        return [each["name"] for each in message["people"] if each["present"]]

    async def visit(room):
        phone, script = Connection(ALICE), Connection(BOB)
        await room.connect(phone)
        await room.connect(script)
        await room.handle('{"kind": "heartbeat"}', phone)
        assert await next_present(script) == ["Bob"]
        await room.handle('{"kind": "heartbeat"}', phone)
        assert await next_present(script) == ["Alice", "Bob"]

    visiting = asyncio.wait_for(visit(Room(game_night(store, yard()), Keys(store))), 20)
    # After a browser test, Playwright's loop is still running in this thread.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, visiting).result()
