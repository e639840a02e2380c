"""Deleting deletes, and takes nothing that is still in use."""

import random
import secrets
import shutil
import sqlite3
import time
import zlib
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import msgspec
import pytest
from PIL import Image

from scripts.samples import SAMPLES, scenario_and_picture
from shamble.maps.files import bundled, opened_scenario, written
from shamble.pictures import Pictures, name_of
from shamble.table import erasing, sweeping
from shamble.table.backup import back_up
from shamble.table.records import RevisionCount
from shamble.table.store import FILE_NAME, MissingGameError, PendingRevisions, Store
from shamble.table.sweeping import GRACE_SECONDS, SweptPictures
from shamble.table.table import Table
from shamble.table.talk import ChatMessage
from shamble.web.invitations import invite_to
from tests.table.test_exports import lengthened, row_count, zipped
from tests.table.test_stored_data import flip_a_bit
from tests.yard import yard


@pytest.fixture
def pictures(store, tmp_path):
    return SweptPictures(tmp_path, store)


@pytest.fixture
def mapped(store, pictures):
    """A game on a picture, which a sweep has seen."""
    scenario, picture = scenario_and_picture(pictures)
    table = Table.start(store, scenario)
    pictures.sweep()
    return table, picture


@pytest.fixture
def next_month(monkeypatch):
    later = time.time() + GRACE_SECONDS + 3600
    return lambda: monkeypatch.setattr(time, "time", lambda: later)


def backed_up(folder):
    back_up(folder, target := folder / f"{secrets.token_hex(4)}.zip")
    with ZipFile(target) as backup:
        return {name: backup.read(name) for name in backup.namelist()}


def on_disk(folder):
    return b"".join(each.read_bytes() for each in folder.glob(f"{FILE_NAME}*"))


def scenario_file(folder, content, name="yard.toml"):
    (file := folder / "scenarios" / name).parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    return file


def in_an_old_revision(store, name, **_):
    table = Table.start(store, yard())
    old, pages = store.revision(table.id), PendingRevisions(table.id)
    for number, photos in ((1, [name]), (2, [])):
        old.entry.count, old.snapshot.photos = RevisionCount(number, number), frozenset(photos)
        pages.add(old, "", table.dice, None)
    store.append(pages)
    return lambda: store.delete(table.id)


def in_a_record(store, name, **_):
    store.keep("character", "ann", {"version": 99, "looks": {"photo": name}})
    return lambda: store.discard("character", "ann")


def in_a_draft(store, name, **_):
    sweeping.hold(store, "a browser", [name])
    return lambda: sweeping.hold(store, "a browser", [])


def in_a_file(content, name="yard.toml"):
    return lambda folder, scenario, picture, **_: (
        scenario_file(folder, content(scenario, picture), name).unlink
    )


USERS = {
    "an old revision": in_an_old_revision,
    "a newer record": in_a_record,
    "a draft": in_a_draft,
    "a scenario": in_a_file(lambda scenario, _: written(scenario)),
    "a damaged scenario": in_a_file(lambda scenario, _: b"format = 9\n[[" + written(scenario)),
    "UTF-16": in_a_file(lambda scenario, _: written(scenario).decode().encode("utf-16")),
    "a spare copy": in_a_file(lambda scenario, _: written(scenario), "old/yard.toml.bak"),
    "a bundle": in_a_file(bundled, "yard.shamble"),
    "a cut-off bundle": in_a_file(lambda *both: bundled(*both)[:-30], "yard.shamble"),
}


@pytest.mark.parametrize("user", USERS)
def test_a_picture_goes_with_its_last_user(store, pictures, tmp_path, mapped, next_month, user):
    table, picture = mapped
    name = name_of(picture)
    let_go = USERS[user](
        store=store, folder=tmp_path, scenario=table.scenario, picture=picture, name=name
    )
    store.delete(table.id)
    next_month()
    sweeping.drop_lapsed_holds(store)
    pictures.sweep(after_deletion=True)
    assert pictures.read(name) == backed_up(tmp_path)[f"pictures/{name}"] == picture
    let_go()
    assert list(backed_up(tmp_path)) == [FILE_NAME]
    pictures.sweep(after_deletion=True)
    assert not pictures.names()


def test_a_bundle_zipped_by_hand_keeps_its_picture_under_its_new_name(store, pictures, tmp_path):
    Image.new("RGB", (28, 18), "teal").save(drawn := BytesIO(), "PNG")
    scenario, picture = scenario_and_picture(Pictures(tmp_path / "elsewhere"))
    text = written(scenario).replace(name_of(picture).encode(), b"map.png")
    bundle = zipped({"yard.toml": text, "map.png": drawn.getvalue()})
    scenario_file(tmp_path, bundle, "yard.shamble")
    opened = opened_scenario(bundle, "")
    name, table = pictures.add(opened.picture), Table.start(store, opened.scenario)
    pictures.sweep()
    store.delete(table.id)
    pictures.sweep(after_deletion=True)
    assert pictures.names() == {name}


def test_a_photo_of_one_of_the_party_lasts_as_long_as_its_scenario(pictures, tmp_path, next_month):
    scenario, name = yard(), pictures.add(b"a photo")
    party = (msgspec.structs.replace(scenario.party[0], photo=name),)
    file = scenario_file(tmp_path, written(msgspec.structs.replace(scenario, party=party)))
    pictures.sweep()
    next_month()
    pictures.sweep(after_deletion=True)
    assert pictures.read(name) == backed_up(tmp_path)[f"pictures/{name}"]
    file.unlink()
    pictures.sweep(after_deletion=True)
    assert not pictures.names()


def test_an_upload_waits_a_month_to_be_used(store, pictures, tmp_path, mapped, next_month):
    table, picture = mapped
    # The same picture again, for a new map, just before its only user goes.
    names = {pictures.add(picture), pictures.add(b"a photo")}
    pictures.sweep()
    store.delete(table.id)
    pictures.sweep(after_deletion=True)
    assert pictures.names() == names
    assert len(backed_up(tmp_path)) == 3
    next_month()
    pictures.sweep()
    assert not pictures.names()


def test_a_page_that_never_said_that_it_closed_holds_for_a_month(store, pictures, next_month):
    sweeping.hold(store, "a page", [name := pictures.add(b"a map")], lasting=False)
    sweeping.drop_lapsed_holds(store)
    pictures.sweep()
    assert pictures.names() == {name}
    next_month()
    sweeping.drop_lapsed_holds(store)
    pictures.sweep()
    assert not pictures.names()


def test_a_scenario_that_is_moved_away_by_hand_can_come_back(pictures, tmp_path):
    scenario, picture = scenario_and_picture(pictures)
    file = scenario_file(tmp_path, written(scenario))
    pictures.sweep()
    file.unlink()
    pictures.sweep()
    pictures.sweep(after_deletion=True)
    assert pictures.names() == {name_of(picture)}


def test_a_picture_of_unknown_use_is_backed_up_and_outlasts_a_game_on_it(
    store, pictures, tmp_path, next_month
):
    scenario, picture = scenario_and_picture(Pictures(tmp_path))
    whole = {FILE_NAME, f"pictures/{name_of(picture)}"}
    assert set(backed_up(tmp_path)) == whole
    pictures.sweep()
    table = Table.start(store, scenario)
    pictures.sweep()
    store.delete(table.id)
    next_month()
    pictures.sweep(after_deletion=True)
    assert set(backed_up(tmp_path)) == whole


def test_a_record_that_is_damaged_and_set_aside_keeps_its_pictures(store, pictures, tmp_path):
    store.keep("deck", "collection", {"photo": (name := pictures.add(b"a photo"))})
    pictures.sweep()
    flip_a_bit(tmp_path, "belongings", "record", "kind = 'deck'")
    store.set_damage_aside()
    store.keep("deck", "collection", {})
    for _ in range(2):
        pictures.sweep(after_deletion=True)
    assert backed_up(tmp_path)[f"pictures/{name}"] == b"a photo"


def whispers(store, tables, count):
    """Has the games whisper by turns, and gives what is stored for each."""
    chance, said = random.Random(1), {table.id: [] for table in tables}
    for _ in range(count):
        table = chance.choice(tables)
        line = ChatMessage(chance.randbytes(chance.randrange(8, 200)).hex(), 1, "Alice", 0)
        store.note(table.id, line, None)
        said[table.id].append(zlib.compress(msgspec.json.encode(line), 1)[-24:])
    return said


def test_deleted_games_leave_no_trace_and_the_database_shrinks(store, tmp_path):
    kept, *doomed = [lengthened(Table.start(store, yard(), f"Game {n}"), 80) for n in range(4)]
    said = whispers(store, [kept, *doomed], 600)
    for table in doomed:
        invite_to(store, f"code-{table.id}", table.id)
        store.keep("recording", table.id, {})
    store.tidy()
    before = on_disk(tmp_path)
    for table in doomed:
        traces = [*said[table.id], table.id.encode(), store.name(table.id).encode()]
        assert all(each in before for each in traces)
        store.delete(table.id)
        left = on_disk(tmp_path)
        assert [each for each in traces if each in left] == []
    assert len(on_disk(tmp_path)) < len(before) / 2
    assert len(store.talk(kept.id, 0, 600)) == len(said[kept.id])
    assert Table(store, kept.id).revision == 80


@pytest.mark.parametrize("is_large", [False, True])
def test_a_stale_copy_of_a_row_goes_at_once_or_at_the_next_start(
    store, tmp_path, monkeypatch, is_large
):
    _, doomed = (Table.start(store, yard()) for _ in range(2))
    # SQLite leaves one only now and then, so this one is made on purpose.
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(
            "PRAGMA secure_delete = OFF;"
            "INSERT INTO belongings VALUES ('a', 'a', 'Ann is infected, and more');"
            "INSERT INTO belongings VALUES ('b', 'b', '');"
            "DELETE FROM belongings WHERE kind = 'a';"
        )
    if is_large:
        monkeypatch.setattr(erasing, "_REWRITTEN_AT_ONCE", 0)
    store.delete(doomed.id)
    if is_large:
        assert b"infected" in on_disk(tmp_path)
        store.tidy()
    assert b"infected" not in on_disk(tmp_path)


def test_what_an_older_shamble_left_of_deleted_games_is_cleared(tmp_path):
    shutil.copy(SAMPLES / "1" / FILE_NAME, tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript("PRAGMA secure_delete = OFF; PRAGMA foreign_keys = ON")
        [[table, dice]] = db.execute("SELECT id, dice FROM games WHERE name = 'czft'")
        invitation = zlib.compress(b'{"table": "%b"}' % table.encode())
        db.execute("INSERT INTO belongings VALUES ('invitation', 'a-code', ?)", (invitation,))
        db.execute("DELETE FROM games WHERE name != 'Back Yard'")
        db.commit()
    before, traces = on_disk(tmp_path), (dice, table.encode(), b"a-code")
    assert all(each in before for each in traces)
    in_backup = backed_up(tmp_path)[FILE_NAME]
    with closing(Store(tmp_path)) as store:
        store.tidy()
        assert [each.name for each in store.saved()] == ["Back Yard"]
        for after in (in_backup, on_disk(tmp_path)):
            assert not any(each in after for each in traces)
    assert len(in_backup) < len(before) > len(on_disk(tmp_path))


def test_a_deletion_that_is_cut_short_is_finished_at_the_next_start(store, tmp_path, monkeypatch):
    table = lengthened(Table.start(store, yard()), 60)
    with monkeypatch.context() as patch:
        patch.setattr(Store, "_erase", lambda *_: None)
        store.delete(table.id)
    with pytest.raises(MissingGameError):
        Table(store, table.id)
    assert table.id.encode() not in backed_up(tmp_path)[FILE_NAME]
    store.tidy()
    assert row_count(tmp_path) == 0
