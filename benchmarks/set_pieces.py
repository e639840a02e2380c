"""The processor time of a step that sets off a large event, and of the same step with none.

The event tells a story, harms an area, turns it to snow, blocks a way, brings ten foes and changes
the goal. Each try has a map of its own, so nothing about the changed map is left from the last.

    uv run python -m benchmarks.set_pieces
"""

import gc
from statistics import median
from time import process_time

from benchmarks.common import fresh_store
from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.ruleset import Waiting
from shamble.maps.drafts import draft_of
from shamble.table.changes import Changes
from shamble.table.commands import Act
from shamble.table.people import HOST
from shamble.table.table import Table
from shamble.table.updates import UpdateBuilder

TRIES = 7


def with_event(name, number):
    draft = draft_of(catalogue.shipped(name))
    width, height = draft["map"]["size"]
    slope = [width / 2 - number / 10, 0, 6, height / 2]
    then = {"say": "The mountain lets go.", "area": slope, "harm": 1, "ground": "snow", "foes": 10}
    then |= {"block": slope, "goal": {"kind": "last", "rounds": 9, "text": "Hold on"}}
    event = {"name": "Avalanche", "on": "enter", "if": {"area": [0, 0, width, height]}}
    event["if"] |= {"from_round": 2}
    return catalogue.scenario_from(draft | {"events": [event | {"then": then}]})


def move_in_round_two(store, scenario, seed):
    """Seconds for a step that asks no question, with its storing and the host's update."""
    table = Table.start(store, scenario, seed=seed)
    host, bot = table.participants.person(HOST), table.ruleset.info.bots["careful"]
    while table.due() or table.snapshot.pause or table.world.state.round < 2:
        if table.due() or not isinstance(table.now.turn, Waiting):
            table.advance()
        else:
            table.execute(Act(table.count.seen_by(host), bot(table.world, table.waiting()[0])))
    last, before = UpdateBuilder(table).update(host), table.world.board.layout
    command = Act(last.revision, Action(table.waiting()[0], "wait"))
    gc.collect()
    began = process_time()
    entries = table.execute(command)
    Changes().between(last, UpdateBuilder(table, before).update(host, entries))
    taken = process_time() - began
    if table.snapshot.pause:
        return move_in_round_two(store, scenario, f"{seed} again")
    assert len(table.world.state.events.fired) == len(scenario.events)
    return taken


def main():
    with fresh_store() as store:
        for name in (f"{game}/reference" for game in catalogue.games()):
            plain = [
                move_in_round_two(store, catalogue.shipped(name), f"{n}") for n in range(TRIES)
            ]
            large = [move_in_round_two(store, with_event(name, n), f"{n}") for n in range(TRIES)]
            figures = (
                f"{1000 * median(each):.1f} / {1000 * max(each):.1f}" for each in (large, plain)
            )
            print("{}: {} ms with the event, {} ms without (median / worst)".format(name, *figures))


if __name__ == "__main__":
    main()
