"""How long a player waits: for the front page, for a move, and for the turn of 100 zombies.

It plays random moves through a real server on loopback, with its database on disk.

    uv run python -m benchmarks.table
"""

import json
import tempfile
from random import Random
from time import perf_counter

import msgspec
from websockets.sync.client import connect

from benchmarks.common import fresh_server, spread, without_races
from shamble.core import catalogue
from shamble.core.actions import Offer
from shamble.core.bots import fill_at_random
from tests.serving import Server, whole

STARTS = 5
GAMES = 4
MOVES_A_GAME = 60
HORDE = 100
# Combat Zone's foes go one by one, in among the players, so it has no such turn.
HORDE_GAMES = ("z3e", "skirmish", "western")


def start_up():
    with tempfile.TemporaryDirectory() as folder:
        began = perf_counter()
        with Server(folder) as server:
            server.fetch("GET", "/")
            server.fetch("GET", "/api/scenarios")
            return perf_counter() - began


def command(socket, update, random):
    if question := update["question"]:
        return {"kind": "answer", "value": question["default"]}
    offers = msgspec.convert(update["offers"][str(update["waiting"][0])], list[Offer])
    offer = random.choice([each for each in offers if not each.objection and not each.free])
    action = msgspec.to_builtins(fill_at_random(offer, random))
    if "path" in action:
        socket.send(json.dumps({"kind": "preview", "action": action}))
        action = json.loads(socket.recv())["preview"]["instead"] or action
    return {"kind": "act", "action": action}


def play(server, scenario, random, **rules):
    """Seconds to each move's confirmation, and to the end of any horde's turn that it begins."""
    rules |= without_races(scenario)
    with connect(server.socket_url(server.new_table(scenario, rules=rules)), proxy=None) as socket:
        update = json.loads(socket.recv())["update"]
        while update["busy"]:
            update = whole(json.loads(socket.recv()), update)
        for _ in range(MOVES_A_GAME):
            if update["ending"]:
                return
            request = json.dumps(command(socket, update, random) | {"revision": update["revision"]})
            sent = perf_counter()
            socket.send(request)
            reply = socket.recv()
            confirmed, update = perf_counter(), whole(json.loads(reply), update)
            yield "move", confirmed - sent
            round_before = update["view"]["round"]
            while update["busy"]:
                update = whole(json.loads(socket.recv()), update)
            if update["view"]["round"] != round_before:
                yield "horde", perf_counter() - sent


def main():
    print(f"Command to front page: {spread([start_up() for _ in range(STARTS)])}")
    random = Random(1)
    with fresh_server() as server:
        for game in catalogue.games():
            scenarios = [key for key in catalogue.shelf() if key.startswith(f"{game}/")]
            moves = [timing for each in scenarios for timing in play(server, each, random)]
            print(f"{game}, a move: {spread([s for kind, s in moves if kind == 'move'])}")
        for game in HORDE_GAMES:
            crowded = (play(server, f"{game}/reference", random, foes=HORDE) for _ in range(GAMES))
            turns = [s for timings in crowded for kind, s in timings if kind == "horde"]
            print(f"{game}, a turn of {HORDE} zombies: {spread(turns)}")


if __name__ == "__main__":
    main()
