"""How records and revisions reach the database."""

import json
import zlib

import pytest
from msgspec.structs import replace

from shamble.table.database import pack
from shamble.table.records import Count
from shamble.table.store import MissingGameError, OvertakenError, Pages
from shamble.table.table import Table
from shamble.table.tape import Dice
from tests.yard import yard


@pytest.mark.parametrize("length", [0, 1, 254, 997, 998, 70_000])
def test_zlib_reads_a_packed_record_of_any_size(length):
    assert json.loads(zlib.decompress(pack("z" * length))) == "z" * length


def pages_of(store, table, numbers):
    first, pages = store.revision(table, 0), Pages(table)
    for number in numbers:
        chapter = replace(first.chapter, count=Count(number, number))
        pages.add(replace(first, chapter=chapter), f"{table} at {number}", Dice(table), None)
    return pages


def test_one_commit_takes_hundreds_of_revisions_and_gives_each_game_its_own(store):
    lengths = {Table.start(store, yard()).id: length for length in (1, 250, 3)}
    idle = Table.start(store, yard(), seed="idle").id
    store.append(*(pages_of(store, table, range(1, last + 1)) for table, last in lengths.items()))
    for table, last in lengths.items():
        assert [each.count.revision for each in store.log(table)] == list(range(last + 1))
        header = store.header(table)
        assert (header.status, header.dice.seed) == (f"{table} at {last}", table)
    assert (store.header(idle).status, store.header(idle).dice.seed) == ("Round 1", "idle")


def test_a_commit_that_one_game_spoils_stores_nothing_and_says_why(store):
    sound, spoilt = (Table.start(store, yard()).id for _ in range(2))
    many, stale = pages_of(store, sound, range(1, 151)), pages_of(store, spoilt, [0])
    with pytest.raises(OvertakenError):
        store.append(many, stale)
    store.delete(spoilt)
    with pytest.raises(MissingGameError):
        store.append(many, stale)
    assert (len(store.log(sound)), store.header(sound).status) == (1, "Round 1")
