"""Short ways to play at a table, and to read what it tells people."""

import msgspec

from shamble.core.actions import Action
from shamble.table import history, seating
from shamble.table.commands import Act, Assign
from shamble.table.people import HOST
from shamble.table.table import Table
from shamble.table.updates import UpdateBuilder

ALICE, BOB, CY = 1, 2, 3


def do(table, command, *arguments, by=HOST, **fields):
    """Gives the command's own log entry, once all that follows from it has run."""
    revision = table.count.seen_by(table.participants.person(by))
    entry, *_ = table.execute(command(revision, *arguments, **fields), by)
    while table.due():
        table.advance()
    return entry


def shoot(table, figure=1, by=HOST, **fields):
    target = next(each.counter.id for each in table.view.figures if each.counter.side == "zombie")
    return do(table, Act, Action(figure, "attack", figures=(target,), **fields), by=by)


def join(table, name, *seats):
    seating.reseat(table, table.participants.with_newcomer(name, frozenset(seats)))
    return table.participants.last_id


def assign(table, person, by=HOST, **fields):
    participants = table.participants
    seating.reseat(
        table, seating.assigned(participants, participants.person(by), Assign(person, **fields))
    )


def update(table, person=HOST):
    return UpdateBuilder(table).update(table.participants.person(person))


def welcome(table, person=HOST):
    return UpdateBuilder(table).welcome(table.participants.person(person))


def state(table):
    return msgspec.json.encode(table.world.state)


def texts(table, person=HOST):
    reader = table.participants.person(person)
    entries = (history.visible_entry(each, reader) for each in history.story(table, reader))
    return [report.text for entry in entries for report in entry.reports if report.text]


def game_night(store, scenario, seed="night"):
    """The host is the GM. Alice and Bob have the first two seats, and Cy watches."""
    table = Table.start(store, scenario, seed=seed)
    assign(table, HOST, role="gm")
    assert [join(table, "Alice", 0), join(table, "Bob", 1), join(table, "Cy")] == [ALICE, BOB, CY]
    return table


def edit(figure, **values):
    return Action(figure, "edit", values=values)
