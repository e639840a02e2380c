"""Stored campaigns: every version's samples open, and a fault stores all of a change or none."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from scripts import samples
from scripts.sample_campaigns import NOTE, SAMPLES, file_for
from shamble import campaigns
from shamble.pictures import Pictures
from shamble.table import campaign_archive, campaign_play, campaign_store, outings, roster
from shamble.table.deck_store import DeckStore
from shamble.table.store import FILE_NAME, Store, StoreError
from shamble.table.table import Table
from tests.table.test_stored_data import flip_a_bit


def imported(file, store, folder):
    with file.open("rb") as stream:
        campaign_id = campaign_archive.resume(stream, store, Pictures(folder), folder)
    return campaign_store.load(store, campaign_id)


def count(store, saved):
    table = Table(store, saved.table)
    after = campaigns.conclude(saved.campaign, campaign_play.world_at(table))
    campaign_play.count_result(store, saved, after, table)


def refuse_to_store(folder, kind):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.execute(
            f"CREATE TRIGGER fault BEFORE INSERT ON belongings WHEN NEW.kind = '{kind}'"
            " BEGIN SELECT RAISE(ABORT, 'the disk has failed'); END"
        )


@pytest.mark.parametrize("file", sorted(SAMPLES.iterdir()), ids=lambda file: file.stem)
def test_a_kept_campaign_opens_whole_and_goes_on(file, store, tmp_path):
    saved = imported(file, store, tmp_path)
    view, [photo] = campaigns.view(saved.campaign), saved.notes[0].photos
    assert (view.party[0].counter.name, view.dead[0].name) == ("Zoë", "Ann")
    assert (saved.notes[0].text, Pictures(tmp_path).names()) == (NOTE, {photo.name})
    count(store, saved)
    assert campaign_store.load(store, saved.id).campaign.outing is None


def test_a_database_from_before_campaigns_starts_one_with_its_roster_and_collection(tmp_path):
    shutil.copy(samples.SAMPLES / "2" / FILE_NAME, tmp_path)
    with closing(Store(tmp_path)) as store:
        games, [ann] = store.saved(), roster.veterans(store)
        party, owned = roster.characters_for(store, "z3e", [ann.id]), DeckStore(store).collection()
        begun = campaigns.start("z3e", 1, party, collection=owned.entries)
        campaign_store.create(store, "First", begun)
    with closing(Store(tmp_path)) as store:
        [saved] = campaign_store.readable(store)
        assert [each.name for each in saved.campaign.party] == ["Ann"]
        assert [each.name for each in saved.campaign.cards()] == ["Sheriff Zoë"]
        assert store.saved() == games


@pytest.mark.parametrize("kind", ["campaign", "outing"])
def test_a_fault_in_either_record_stores_neither_a_result_nor_an_import(kind, store, tmp_path):
    saved = imported(file_for("skirmish"), store, tmp_path)
    refuse_to_store(tmp_path, kind)
    with pytest.raises(StoreError, match="Nothing was changed"):
        count(store, saved)
    with pytest.raises(StoreError, match="Nothing was changed"):
        imported(file_for("skirmish"), store, tmp_path)
    assert campaign_store.readable(store) == [saved]
    assert [each.id for each in store.saved()] == [saved.table]
    assert not outings.outing_at(store, saved.table).counted


def test_a_damaged_campaign_is_set_aside_and_its_games_are_let_go(store, tmp_path):
    saved = imported(file_for("skirmish"), store, tmp_path)
    assert campaign_store.games_of_all(store) == {saved.table}
    flip_a_bit(tmp_path, "belongings", "record", "kind = 'campaign'")
    assert campaign_store.games_of_all(store) == set()
    assert [each.status for each in campaign_store.listed(store)] == ["Damaged"]
    assert [("campaign" in each) for each in store.set_damage_aside()] == [True]
    assert campaign_store.listed(store) == []
