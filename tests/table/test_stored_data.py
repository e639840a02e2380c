"""What any version has stored opens whole, and what a newer one has stored is left alone."""

import errno
import json
import os
import shutil
import sqlite3
import threading
from contextlib import closing
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from scripts.samples import HOUSE_RULES, MOVES, SAMPLES, newest_version, scenario_and_picture
from shamble.cli.app import app
from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.migrations import up_to_date
from shamble.encounters import sheets
from shamble.maps.files import opened_scenario
from shamble.pictures import Pictures, name_of
from shamble.table import custom_rows, history, importing, roster, schema
from shamble.table.backup import back_up
from shamble.table.commands import Act, Undo
from shamble.table.deck_store import DeckStore
from shamble.table.store import FILE_NAME, Store, StoreError
from shamble.table.table import Table
from shamble.web.house.files import read_rules
from shamble.web.house.store import HouseRuleStore
from shamble.web.keys import Keys
from tests.serving import Server
from tests.table.playing import do, state, texts, welcome
from tests.yard import YARD, yard

MINIATURES = [("Zombies", 14), ("Sheriff Zoë", 1)]


@pytest.fixture(params=sorted(SAMPLES.iterdir()), ids=lambda folder: folder.name)
def samples(request):
    return request.param


def holds(read, written):
    """Whether all that was written has been read. A field that was dropped would be missing."""
    if isinstance(written, dict):
        return all(key in read and holds(read[key], value) for key, value in written.items())
    if isinstance(written, list):
        return len(read) == len(written) and all(map(holds, read, written))
    return read == written


def assert_opens_whole(table):
    chair = table.participants.chair
    stored = up_to_date(table.snapshot.state, table.scenario)
    assert holds(json.loads(state(table)), json.loads(bytes(stored)))
    assert welcome(table).update.view.figures
    for moment in history.timeline(table, chair):
        assert history.frame(table, chair, moment.revision).view.figures
    revision = table.revision
    do(table, Undo)
    assert table.revision > revision


def assert_is_the_evening(table):
    assert [each.name for each in table.participants.people] == ["Host", "Alice", "Bob", "Cy"]
    assert "Mind the shed." in [said.text for said in welcome(table).talk]
    assert "House rule: weapons now include flare gun." in texts(table)
    assert table.scenario.rules.weapons["flare gun"].damage == 2
    assert_opens_whole(table)


def test_there_are_samples_of_this_version():
    assert (SAMPLES / str(newest_version())).is_dir(), "run scripts.samples"


def test_a_kept_database_opens_whole(samples, tmp_path):
    shutil.copy(samples / FILE_NAME, tmp_path)
    with closing(Store(tmp_path)) as store:
        tables = {each.name: Table(store, each.id) for each in store.saved()}
        assert_is_the_evening(tables.pop("Back Yard"))
        assert set(tables) == {"z3e", "western", "skirmish", "czft"}
        for table in tables.values():
            assert table.revision >= MOVES
            assert_opens_whole(table)
        assert [each.name for each in roster.veterans(store)] == ["Ann"]
        assert [each.name for each in custom_rows.kept(store)] == ["flare gun"]
        [kept] = HouseRuleStore(store, catalogue.game("z3e").info).contents().sets
        assert (kept.name, kept.changes) == ("Halloween", HOUSE_RULES)
        assert [
            (each.name, each.count) for each in DeckStore(store).collection().entries
        ] == MINIATURES
        assert Keys(store).devices() == []


def test_a_kept_export_opens_whole(samples, store, tmp_path):
    pictures = Pictures(tmp_path)
    with (samples / "game.shamble").open("rb") as file:
        table = Table(store, importing.resume(file, store, pictures))
    assert pictures.read(table.scenario.map.picture.name)
    assert_is_the_evening(table)


def test_kept_scenarios_rules_and_collections_open_whole(samples):
    assert catalogue.read_scenario(samples / "scenario.toml") == yard()
    shared = opened_scenario((samples / "scenario.shamble").read_bytes(), "")
    assert shared.scenario.party == yard().party
    assert shared.scenario.map.picture.name == name_of(shared.picture)
    z3e = catalogue.game("z3e").info
    assert read_rules(z3e, (samples / "rules.toml").read_bytes(), "") == HOUSE_RULES
    entries = sheets.read((samples / "collection.csv").read_bytes(), "collection.csv").entries
    assert [(each.name, each.count) for each in entries] == MINIATURES


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return schema.version_of(db), list(db.iterdump())


def shout(db):
    db.execute("CREATE TABLE shouted AS SELECT id FROM games")
    db.execute("UPDATE games SET name = upper(name)")


@pytest.fixture
def older(tmp_path):
    with closing(Store(tmp_path)) as store:
        Table.start(store, yard())
    return dump(tmp_path / FILE_NAME)


def test_a_migration_copies_the_database_first_and_runs_once(tmp_path, older, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, shout])
    for _ in range(2):
        with closing(Store(tmp_path)) as store:
            assert [each.name for each in store.saved()] == ["BACK YARD"]
    assert dump(tmp_path / FILE_NAME)[0] == older[0] + 1
    assert dump(tmp_path / f"shamble.v{older[0]}.sqlite3") == older


def test_a_migration_that_fails_part_way_changes_nothing(tmp_path, older, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, shout, shout])
    with pytest.raises(StoreError, match="Nothing was changed"):
        Store(tmp_path)
    assert dump(tmp_path / FILE_NAME) == older


def test_a_migration_that_cant_make_its_copy_is_not_begun(tmp_path, older, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, shout])
    (tmp_path / f"shamble.v{older[0]}.sqlite3").mkdir()
    with pytest.raises(StoreError, match="nothing was changed"):
        Store(tmp_path)
    assert dump(tmp_path / FILE_NAME) == older


def test_a_game_a_key_and_an_invention_from_a_newer_version_are_refused_untouched(store, tmp_path):
    table = Table.start(store, yard())
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute("UPDATE games SET save_version = 99")
    store.keep("key", "host", {"key": "theirs", "version": 99})
    row = {"game": "z3e", "table": "weapons", "name": "ray", "row": {}, "version": 99}
    store.keep(custom_rows._KIND, "z3e/weapons/ray", row)
    before = dump(tmp_path / FILE_NAME)
    for read in (lambda store: Table(store, table.id), Keys):
        with pytest.raises(StoreError, match="newer Shamble"):
            read(store)
    assert custom_rows.kept(store) == []
    assert dump(tmp_path / FILE_NAME) == before


def test_a_backup_made_during_play_is_a_whole_data_folder(store, tmp_path, tmp_path_factory):
    scenario, picture = scenario_and_picture(Pictures(tmp_path))
    table = Table.start(store, scenario)
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "Zoë's.toml").write_text(YARD, "utf-8")
    elsewhere, over = tmp_path_factory.mktemp("elsewhere"), threading.Event()

    def rename():
        do(table, Act, Action(1, "rename", text=f"Ann {table.revision + 1}"))

    def play():
        while not over.is_set():
            rename()

    rename()
    (player := threading.Thread(target=play)).start()
    try:
        result = CliRunner().invoke(app, ["backup", str(elsewhere), "--data", str(tmp_path)])
    finally:
        over.set()
        player.join()
    [file] = elsewhere.iterdir()
    assert f"Backed up 3 files to {file}" in result.output
    with ZipFile(file) as backup:
        backup.extractall(elsewhere)
    with closing(Store(elsewhere)) as restored:
        copy = Table(restored, table.id)
        assert copy.view.figures[0].counter.name == f"Ann {copy.revision}"
    assert Pictures(elsewhere).read(name_of(picture)) == picture
    assert (elsewhere / "scenarios" / "Zoë's.toml").read_text("utf-8") == YARD


def test_a_backup_that_cant_be_made_says_why_and_leaves_nothing(tmp_path, older):
    (shelf := tmp_path / "shelf").mkdir()
    (shelf / "old.zip").write_text("an older one")
    for folder, target, why in [
        (tmp_path / "typo", "new.zip", "nothing of Shamble's"),
        (tmp_path, "old.zip", "there already"),
        (tmp_path, "typo/new.zip", "Can't write"),
    ]:
        with pytest.raises(StoreError, match=why):
            back_up(folder, shelf / target)
    content = (tmp_path / FILE_NAME).read_bytes()
    (tmp_path / FILE_NAME).write_bytes(content[:4096] + bytes(len(content) - 4096))
    with pytest.raises(StoreError, match="is damaged"):
        back_up(tmp_path, shelf / "new.zip")
    assert [(each.name, each.read_text()) for each in shelf.iterdir()] == [
        ("old.zip", "an older one")
    ]


def flip_a_bit(folder, table, column, where="1"):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        row, packed = db.execute(f"SELECT rowid, {column} FROM {table} WHERE {where}").fetchone()
        spoilt = packed[:-8] + bytes([packed[-8] ^ 1]) + packed[-7:]
        db.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (spoilt, row))
    return spoilt


def test_a_backup_names_a_damaged_game_and_copies_the_others(store, tmp_path, tmp_path_factory):
    Table.start(store, yard(), "Spoilt")
    flip_a_bit(tmp_path, "revisions", "snapshot")
    Table.start(store, yard(), "Sound")
    shelf = tmp_path_factory.mktemp("elsewhere") / "new"
    result = CliRunner().invoke(app, ["backup", f"{shelf}/", "--data", str(tmp_path)])
    assert (result.exit_code, len(list(shelf.iterdir()))) == (1, 1)
    assert "It holds damage: the game 'Spoilt'." in result.stderr


def test_a_backup_is_refused_if_it_would_be_hollow(tmp_path, monkeypatch):
    (tmp_path / "pictures").mkdir()
    (tmp_path / FILE_NAME).touch()
    with pytest.raises(StoreError, match="is empty"):
        back_up(tmp_path, tmp_path / "a.zip")
    (tmp_path / FILE_NAME).unlink()

    def scandir(path, usual=os.scandir):
        # Permissions don't bind root.
        if str(path).endswith("pictures"):
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return usual(path)

    monkeypatch.setattr(os, "scandir", scandir)
    with pytest.raises(StoreError, match=r"Can't read .*pictures: Permission denied"):
        back_up(tmp_path, tmp_path / "a.zip")


def test_a_read_only_folder_is_backed_up_with_its_newest_moves(store, tmp_path, monkeypatch):
    Table.start(store, yard(), "Newest")
    (frozen := tmp_path / "frozen").mkdir()
    for name in (FILE_NAME, f"{FILE_NAME}-wal"):
        shutil.copy(tmp_path / name, frozen)
    monkeypatch.setattr(os, "access", lambda *_: False)
    back_up(frozen, tmp_path / "a.zip")
    assert len(list(frozen.iterdir())) == 2
    shutil.unpack_archive(tmp_path / "a.zip", tmp_path / "restored")
    with closing(Store(tmp_path / "restored")) as restored:
        assert [each.name for each in restored.saved()] == ["Newest"]


def test_a_damaged_record_is_named_and_set_aside_so_that_the_rest_can_be_used(store, tmp_path):
    Keys(store)
    for name in ("ray", "zap"):
        custom_row = custom_rows.CustomRow("western", "weapons", name, {})
        store.keep(custom_rows._KIND, f"western/weapons/{name}", custom_row)
    spoilt = flip_a_bit(tmp_path, "belongings", "record", "name = 'western/weapons/ray'")
    flip_a_bit(tmp_path, "belongings", "record", "kind = 'key'")
    with Server(tmp_path) as server:
        assert [each["name"] for each in server.fetch("GET", "/api/custom-rows")] == ["zap"]
        problems = " ".join(server.fetch("GET", "/api/scenarios")["problems"])
    assert "invention 'western/weapons/ray' is damaged" in problems
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        assert (spoilt,) in db.execute("SELECT record FROM belongings").fetchall()


def test_side_files_are_unlocked_along_with_their_database(store, tmp_path):
    (side_file := tmp_path / f"{FILE_NAME}-shm").chmod(0o444)
    Store(tmp_path).close()
    assert side_file.stat().st_mode & 0o200
