"""How records and revisions reach the database."""

import pytest
from msgspec.structs import replace

from shamble.table.records import RevisionCount
from shamble.table.store import MissingGameError, OvertakenError, PendingRevisions
from shamble.table.table import Table
from shamble.table.tape import GameDice
from tests.yard import yard


def pages_of(store, table, numbers):
    first, pending = store.revision(table, 0), PendingRevisions(table)
    for number in numbers:
        entry = replace(first.entry, count=RevisionCount(number, number))
        pending.add(replace(first, entry=entry), f"{table} at {number}", GameDice(table), None)
    return pending


def test_one_commit_takes_hundreds_of_revisions_and_changes_no_other_game(store):
    table, idle = Table.start(store, yard()).id, Table.start(store, yard(), seed="idle").id
    store.append(pages_of(store, table, range(1, 251)))
    assert [each.count.revision for each in store.log(table)] == list(range(251))
    assert (store.header(table).status, store.header(table).dice.seed) == (f"{table} at 250", table)
    assert (store.header(idle).status, store.header(idle).dice.seed) == ("Round 1", "idle")


def test_a_commit_that_one_revision_spoils_stores_nothing_and_says_why(store):
    table = Table.start(store, yard()).id
    stale = pages_of(store, table, [1, 2, 0])
    with pytest.raises(OvertakenError):
        store.append(stale)
    assert (len(store.log(table)), store.header(table).status) == (1, "Round 1")
    store.delete(table)
    with pytest.raises(MissingGameError):
        store.append(stale)
