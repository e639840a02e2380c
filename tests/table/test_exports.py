"""Whatever is exported can be imported, whole or not at all, in memory that doesn't grow."""

import json
import sqlite3
import subprocess
import sys
import tracemalloc
import zlib
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from scripts.samples import SAMPLES, night_with_friends, scenario_and_picture
from shamble.cli.app import app
from shamble.core.errors import InputError
from shamble.core.zips import members
from shamble.pictures import Pictures, name_of
from shamble.table import archive, importing, jsonsplit
from shamble.table.backup import back_up
from shamble.table.records import RevisionCount
from shamble.table.store import (
    FILE_NAME,
    PARTS,
    MissingGameError,
    PendingRevisions,
    Store,
    StoreError,
)
from shamble.table.table import Table
from tests.serving import Server
from tests.table.test_stored_data import flip_a_bit
from tests.yard import yard

FIRST_VERSION = (SAMPLES / "1" / "game.shamble").read_bytes()


@pytest.fixture
def pictures(tmp_path):
    return Pictures(tmp_path)


@pytest.fixture
def export(store, pictures):
    return lambda table: b"".join(archive.export(store, table.id, pictures))


@pytest.fixture
def resume(store, pictures):
    return lambda file: Table(store, importing.resume(BytesIO(file), store, pictures))


def zipped(files):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as zip_:
        for name, content in files.items():
            zip_.writestr(name, content)
    return file.getvalue()


def stored(folder, table, part):
    query = f"SELECT {', '.join(PARTS[part])} FROM {part} WHERE game = ? ORDER BY rowid"
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        rows = db.execute(query, (table.id,)).fetchall()
    return [[json.loads(zlib.decompress(each)) for each in row] for row in rows]


def row_count(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        tables = (*PARTS, "games", "belongings")
        return sum(db.execute(f"SELECT count(*) FROM {each}").fetchone()[0] for each in tables)


def lengthened(table, revisions, padding=0):
    """The game with more revisions that change nothing, each with a line of this length."""
    last, pages = table.store.revision(table.id), PendingRevisions(table.id)
    last.entry.reports = [msgspec.structs.replace(last.entry.reports[0], text="z" * padding)]
    for number in range(table.revision + 1, table.revision + 1 + revisions):
        last.entry.count = RevisionCount(number, number)
        pages.add(last, "Round 1", table.dice, None)
    table.store.append(pages)
    return Table(table.store, table.id)


def as_first_version(folder, table):
    [[scenario_version]] = stored(folder, table, "editions")
    game = {
        "header": table.store.header(table.id),
        "company": table.participants,
        "editions": [scenario_version],
        "revisions": [
            dict(zip(PARTS["revisions"], row, strict=True))
            for row in stored(folder, table, "revisions")
        ],
    }
    return zipped({"game.json": msgspec.json.encode({"version": 1, "game": game})})


def peak_of(job):
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def next_faces(table):
    return [table.dice.roll(6, "to hit") for _ in range(40)]


def test_a_copy_has_every_record_of_its_original(store, pictures, tmp_path, export, resume):
    table = lengthened(night_with_friends(store, scenario_and_picture(pictures)[0]), 60)
    copy = resume(export(table))
    for part in PARTS:
        assert stored(tmp_path, copy, part) == stored(tmp_path, table, part) != []
    assert copy.participants == table.participants


def test_memory_is_the_same_for_a_game_four_times_as_long(store, pictures, tmp_path, resume):
    peaks = []
    for revisions in (40, 160):
        table = lengthened(Table.start(store, yard()), revisions, padding=150_000)
        old, new = as_first_version(tmp_path, table), []
        jobs = (
            lambda table=table, new=new: new.extend(archive.export(store, table.id, pictures)),
            lambda new=new: resume(b"".join(new)),
            lambda old=old: resume(old),
        )
        peaks.append(list(map(peak_of, jobs)))
    # The longer game is 18 MB more.
    assert all(long - short < 5 * 10**6 for short, long in zip(*peaks, strict=True)), peaks


def test_a_game_past_the_allowance_for_small_files_imports(store, export, resume, monkeypatch):
    monkeypatch.setattr(importing, "LARGEST_GAME", 1000)
    assert resume(export(lengthened(Table.start(store, yard()), 50))).revision == 50


def test_an_export_is_of_the_moment_that_it_was_asked_for(store, pictures, resume):
    table = lengthened(Table.start(store, yard()), 3)
    pieces = archive.export(store, table.id, pictures)
    lengthened(table, 5)
    assert resume(b"".join(pieces)).revision == 3


def test_a_game_that_is_deleted_in_mid_export_gives_no_file(store, pictures):
    table = Table.start(store, yard())
    pieces = archive.export(store, table.id, pictures)
    store.delete(table.id)
    with pytest.raises(MissingGameError):
        list(pieces)


def test_a_damaged_game_is_refused_before_any_of_it_is_sent(store, pictures, tmp_path):
    table = lengthened(Table.start(store, yard()), 3)
    flip_a_bit(tmp_path, "revisions", "snapshot", "number = 1")
    with pytest.raises(StoreError, match="damaged"):
        archive.export(store, table.id, pictures)


def test_every_copy_rolls_its_own_dice(store, export, resume):
    table = Table.start(store, yard(), seed="the original's seed")
    file = export(table)
    assert b"the original's seed" not in members(file, 10**6)["game.json"]
    tables = [table, resume(file), resume(file), resume(FIRST_VERSION), resume(FIRST_VERSION)]
    assert len({tuple(next_faces(each)) for each in tables}) == 5


def test_every_restored_backup_rolls_its_own_dice_and_keeps_them(store, tmp_path):
    table = Table.start(store, yard())
    back_up(tmp_path, tmp_path / "a.zip")
    rolls = []
    for folder in (tmp_path, tmp_path / "one", tmp_path / "two", tmp_path / "two"):
        if not folder.exists():
            ZipFile(tmp_path / "a.zip").extractall(folder)
        with closing(Store(folder)) as restored:
            rolls.append(tuple(next_faces(Table(restored, table.id))))
    assert rolls[0] == tuple(next_faces(table))
    assert (len(set(rolls)), rolls[2]) == (3, rolls[3])


def test_a_file_that_was_unpacked_tidied_and_zipped_again_imports(store, export, resume):
    for file in (FIRST_VERSION, export(resume(FIRST_VERSION))):
        files = members(file, 10**7)
        text = json.dumps(json.loads(files["game.json"]), indent=2, sort_keys=True)
        files["game.json"] = text.replace("\n", "\r\n").encode("utf-8-sig")
        copy = resume(zipped({f"Back Yard/{name}": each for name, each in files.items()}))
        assert [each.name for each in copy.participants.people] == ["Host", "Alice", "Bob", "Cy"]


@pytest.mark.parametrize(
    ("version", "name", "spoil", "complaint"),
    [
        (2, "game.json", lambda text: text.replace(b'"version":2', b'"version":3'), "newer"),
        (2, "game.json", lambda text: text.replace(b'"z3e"', b'"chess"'), "isn't installed"),
        (2, "game.json", lambda text: text[:-5], "damaged"),
        (2, "revisions.bin", lambda packed: packed[:-5], "damaged"),
        (2, "revisions.bin", lambda packed: packed * 2, "damaged"),
        (2, "revisions.bin", lambda _: b"", "damaged"),
        (2, "editions.bin", lambda _: b"", "damaged"),
        (1, "game.json", lambda text: text[:-50], "damaged"),
        (
            1,
            "game.json",
            lambda text: text.replace(b'"figures":{', b'"figures":{"9":7,'),
            "damaged",
        ),
    ],
)
def test_a_spoilt_export_is_refused_and_leaves_nothing(
    tmp_path, export, resume, version, name, spoil, complaint
):
    newest = export(lengthened(resume(FIRST_VERSION), 30))
    files, before = members(newest if version == 2 else FIRST_VERSION, 10**7), row_count(tmp_path)
    with pytest.raises(InputError, match=complaint):
        resume(zipped(files | {name: spoil(files[name])}))
    assert row_count(tmp_path) == before


def test_an_export_with_a_damaged_picture_opens_without_it(store, pictures, export, resume):
    scenario, picture = scenario_and_picture(pictures)
    files = members(export(Table.start(store, scenario)), 10**6)
    pictures.remove(name := name_of(picture))
    assert resume(zipped(files | {f"pictures/{name}": files[f"pictures/{name}"][:-1]})).waiting()
    assert not pictures.names()


KILLED_IMPORT = """
import os, sys
from pathlib import Path
from shamble.table import importing
from shamble.table.store import Store
importing._try_out = lambda *_: os._exit(9)
importing.resume(sys.stdin.buffer, Store(Path(sys.argv[1])), None)
"""


def test_an_import_that_is_killed_is_never_listed_and_is_cleared_away(store, tmp_path):
    with (SAMPLES / "1" / "game.shamble").open("rb") as file:
        killed = subprocess.run([sys.executable, "-c", KILLED_IMPORT, tmp_path], stdin=file)
    assert (killed.returncode, store.saved()) == (9, [])
    assert row_count(tmp_path) > 5
    store.tidy()
    assert row_count(tmp_path) == 0


def test_the_routes_stream_a_game_out_and_in_and_tell_the_table(store, pictures, tmp_path):
    table = lengthened(night_with_friends(store, yard()), 200)
    with Server(tmp_path) as server:
        with server.open("GET", f"/api/tables/{table.id}/export") as response:
            file = response.read()
        # An iterator is sent in chunks, with no length.
        with server.open("POST", "/api/imports", iter([file[:999], file[999:]])) as response:
            assert Table(store, json.load(response)["id"]).revision == table.revision
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            headers = {"Authorization": f"Bearer {server.key}", "Content-Length": 10**15}
            connection.request("POST", "/api/imports", headers=headers)
            assert "Make some room" in connection.getresponse().read().decode()
    assert "Host has exported the game" in store.talk(table.id, 1, 1)[0].text


def test_check_reads_a_game_past_the_limit_on_other_files(store, tmp_path, export, monkeypatch):
    (file := tmp_path / "game.shamble").write_bytes(export(Table.start(store, yard())))
    monkeypatch.setattr("shamble.core.documents.LARGEST_MAP", 100)
    assert "a z3e game of Back Yard" in CliRunner().invoke(app, ["check", str(file)]).output


VALUES = st.recursive(
    st.none() | st.integers(-999, 999) | st.text('"\\]},: é', max_size=9),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.lists(VALUES, max_size=6), st.sampled_from([None, 1]), st.integers(5, 20))
def test_json_splits_the_same_wherever_its_chunks_end(items, indent, chunk):
    text = json.dumps({"list": items, "after": 120}, indent=indent)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(jsonsplit, "_CHUNK", chunk)
        found = jsonsplit.split(StringIO(text), {"", "/list"}, lambda _: None)
        values = [(path, json.loads(value)) for path, value in found]
    assert values == [*(("/list/item", each) for each in items), ("/after", 120)]
