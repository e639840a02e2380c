"""How long a move takes to reach the last of a full table: a GM, four players and a TV.

It plays random moves through a real server on loopback, with its database on disk.

    uv run python -m benchmarks.fanout
"""

import json
from contextlib import ExitStack
from itertools import islice
from random import Random
from time import perf_counter

from benchmarks.common import fresh_server, spread, without_races
from benchmarks.table import command
from shamble.core import catalogue
from tests.serving import whole
from tests.web.visiting import Player, join

PLAYERS = 4
MOVES = 150


def timed_moves(server, scenario, random):
    """For each move, the seconds until all six have it, and the bytes that they are sent."""
    table = server.new_table(scenario, players=PLAYERS, rules=without_races(scenario))
    keys = [join(server, table, f"Player {seat}", seat) for seat in range(PLAYERS)]
    with ExitStack() as stack:
        gm = stack.enter_context(Player(server, table))
        gm.ask("assign", person=0, role="gm")
        phones = [stack.enter_context(Player(server, table, key)) for key in keys]
        everyone = [gm, *phones, stack.enter_context(Player(server, table, query="&tv=1"))]
        while True:
            for each in everyone:
                each.catch_up()
            if gm.update["ending"] or not (mover := next(filter(is_awaited, phones), None)):
                return
            move = command(mover.socket, mover.update, random)
            request = json.dumps(move | {"revision": mover.update["revision"]})
            sent = perf_counter()
            mover.socket.send(request)
            replies = [mover.socket.recv()]
            if replies[0].startswith('{"kind":"refused"'):
                continue
            others = [each for each in everyone if each is not mover]
            replies += [each.socket.recv() for each in others]
            yield perf_counter() - sent, sum(map(len, replies))
            for each, reply in zip([mover, *others], replies, strict=True):
                each.update = whole(json.loads(reply), each.update)


def is_awaited(phone):
    next_up = phone.update["waiting"][:1]
    return phone.update["question"] or any(str(each) in phone.update["offers"] for each in next_up)


def main():
    random = Random(1)
    with fresh_server() as server:
        for game in catalogue.games():
            moves = []
            while len(moves) < MOVES:
                moves += islice(
                    timed_moves(server, f"{game}/reference", random), MOVES - len(moves)
                )
            seconds, sizes = zip(*moves, strict=True)
            print(f"{game}: {spread(seconds)}; {sum(sizes) / len(sizes) / 1000:.0f} kB a move")


if __name__ == "__main__":
    main()
