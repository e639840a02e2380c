"""Changing the stored collection: undoing it, and what it does to a game in progress."""

import time
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from shamble.core.errors import InputError
from shamble.encounters import drawing
from shamble.encounters.collection import Entry, anonymous, identified
from shamble.encounters.deck_session import Arrange, Draw, Recipe, begin
from shamble.table import deck_store as deck_store_module
from shamble.table.deck_store import DeckStore, Printed
from shamble.table.sweeping import SweptPictures

BOXES = (Entry("Zombies", 500, "zombies"), Entry("Civilians", 500, "civilians"))
CREWS = tuple(Entry(f"Crew {number}", 2) for number in range(20))


@pytest.fixture
def deck_store(store):
    return DeckStore(store)


def stock(deck_store, *entries):
    return deck_store.change_collection(lambda _: entries, None)


def undo(deck_store):
    return deck_store.undo_collection_change(deck_store.collection().revision).entries


def pile(deck_store):
    return deck_store.session(deck_store.collection().entries).now.pile


def draw(deck_store, times):
    for _ in range(times):
        deck_store.execute(Draw(), deck_store.session(deck_store.collection().entries).revision)


def face_down(pile):
    return Counter((pile.deck.cards[n].name, pile.deck.cards[n].sides) for n in pile.left)


@settings(
    derandomize=True,
    max_examples=25,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.lists(st.sampled_from(CREWS[:3]), max_size=4), max_size=6))
def test_each_undo_goes_one_further_back(store, collections):
    store.discard("deck", "collection")
    deck_store, history = DeckStore(store), [()]
    for collection in collections:
        if (entries := stock(deck_store, *collection).entries) != history[-1]:
            history.append(entries)
        assert list(map(anonymous, entries)) == collection
        assert len({entry.id for entry in entries}) == len(entries)
    for earlier in reversed(history[:-1]):
        assert undo(deck_store) == earlier
    with pytest.raises(InputError, match="nothing to undo"):
        undo(deck_store)


def test_undo_goes_back_fifty_changes_and_fewer_vast_ones(deck_store, monkeypatch):
    for count in range(1, 53):
        stock(deck_store, Entry("Cop", count))
    assert len(deck_store.collection().changes) == 50
    monkeypatch.setattr(deck_store_module, "MOST_ENTRIES", 10)
    for first in range(0, 20, 5):
        stock(deck_store, *CREWS[first : first + 5])
    assert [undo(deck_store)[0].name for _ in range(2)] == ["Crew 10", "Crew 5"]
    assert not deck_store.collection().changes


def test_a_removed_figure_is_forgotten_after_a_day(deck_store, monkeypatch):
    for hour, name in ((0, "Abe"), (1, "Bea"), (10, "Cy")):
        monkeypatch.setattr(deck_store_module, "time", lambda hour=hour: 3600 * hour)
        stock(deck_store, Entry(name))
    monkeypatch.setattr(deck_store_module, "time", lambda: 3600 * 26)
    deck_store.forget_old_changes()
    assert "Abe" not in repr(deck_store.collection())
    assert undo(deck_store)[0].name == "Bea"


def test_a_removed_figures_photo_is_deleted_though_its_card_was_drawn_and_printed(
    store, deck_store, monkeypatch, tmp_path
):
    pictures = SweptPictures(tmp_path, store)
    gone, kept = (Entry(name, photo=pictures.add(name.encode())) for name in ("Abe", "Bea"))
    stock(deck_store, *BOXES, gone, kept)
    draw(deck_store, 20)
    deck_store.set_printed(Printed(cards=list(pile(deck_store).deck.cards)))
    pictures.sweep()
    stock(deck_store, *BOXES, kept)
    before = face_down(pile(deck_store))
    for days, photos in ((0, {gone.photo, kept.photo}), (2, {kept.photo})):
        monkeypatch.setattr(
            deck_store_module, "time", lambda days=days: time.time() + days * 86_400
        )
        deck_store.forget_old_changes()
        pictures.sweep()
        assert pictures.names() == photos
    assert face_down(pile(deck_store)) == before


def test_a_record_with_one_earlier_collection_and_no_ids_opens_with_its_game(store, deck_store):
    entries = (*BOXES, *CREWS[:8])
    store.keep("deck", "collection", {"revision": 4, "entries": entries, "before": BOXES})
    session = begin(entries)
    session.pile.left.remove(23)
    drawing.stand(session.pile, met := session.pile.deck.cards[23], 2)
    store.keep("deck", "play", {"now": session})

    renamed = [replace(each, name=each.name.upper()) for each in deck_store.collection().entries]
    stock(deck_store, *renamed)
    now = pile(deck_store)
    assert now.left == list(range(23))
    assert (now.deck.cards[23].name, now.spare(now.deck.cards[23])) == (met.name.upper(), 0)
    assert [tuple(map(anonymous, undo(deck_store))) for _ in range(2)] == [entries, BOXES]


def test_a_stored_collection_makes_the_deck_that_its_file_does(deck_store):
    entries = (Entry("Crew 1", kind="zombies"), *CREWS, *CREWS)
    stored, plain = (Recipe().deck(each) for each in (stock(deck_store, *entries).entries, entries))
    assert [card.group for card in stored.cards] == [card.group for card in plain.cards]


@pytest.mark.parametrize("crews", [3, 20])
@pytest.mark.parametrize(
    "edit", [{"notes": "Loud"}, {"photo": "a.jpg"}, {"count": 400}, {"rep": 5}]
)
def test_an_edit_in_mid_game_leaves_the_discards_and_the_table_alone(deck_store, crews, edit):
    entries = stock(deck_store, *BOXES, *CREWS[:crews]).entries
    draw(deck_store, 17)
    before = pile(deck_store)
    stock(deck_store, *(replace(each, **edit) for each in entries))
    after = pile(deck_store)
    assert face_down(after) == face_down(before)
    assert [each.count for each in after.table.values()] == [
        each.count for each in before.table.values()
    ]


def test_renamed_miniatures_keep_their_cards_and_do_not_come_twice(deck_store):
    entries = stock(deck_store, *BOXES, *CREWS).entries
    draw(deck_store, 20)
    before = pile(deck_store)
    stock(deck_store, *(replace(each, name=each.name.replace("Crew", "Gang")) for each in entries))
    names = [card.name.replace("Crew", "Gang") for card in before.deck.cards]
    assert [card.name for card in pile(deck_store).deck.cards] == names
    assert len(pile(deck_store).left) == 4
    draw(deck_store, 30)
    figures = [each for each in pile(deck_store).table.values() if each.card.kind == "figures"]
    assert sorted((each.card.name, each.count) for each in figures) == sorted(
        (name, 2) for name in names[16:]
    )


def test_a_sheet_imported_again_after_a_rename_is_the_same_miniatures(deck_store):
    [*_, crew] = stock(deck_store, *BOXES, CREWS[0]).entries
    stock(deck_store, *BOXES, replace(crew, name="Gang"))
    assert stock(deck_store, Entry("Gang", 3), *BOXES).entries[0].id == crew.id


def test_removing_the_first_of_two_namesakes_leaves_the_second_on_the_table(deck_store):
    *boxes, _, second = stock(deck_store, *BOXES, Entry("Cop", 1), Entry("Cop", 3)).entries
    draw(deck_store, 20)
    stock(deck_store, *boxes, second)
    now = pile(deck_store)
    assert now.standing(now.deck.cards[-1].group) == 3


def test_other_figures_in_mid_game_bring_back_no_discards(deck_store):
    stock(deck_store, *BOXES, *CREWS[:8])
    draw(deck_store, 20)
    stock(deck_store, *BOXES, *CREWS[8:])
    assert len(pile(deck_store).left) == 4


def test_two_screens_tilt_different_tags_and_both_hold(deck_store):
    for tilt in ({"police": 3}, {"gang": 2}, {"military": 5}, {"military": 1}):
        deck_store.execute(Arrange(tilt=tilt), 0)
    assert deck_store.session(()).now.recipe.setting.tilt == {"police": 3, "gang": 2}


def test_house_rules_made_from_stale_ones_are_refused(deck_store):
    deck_store.execute(Arrange(changes={"size": 30}, changes_before={}), 0)
    with pytest.raises(InputError, match="changed on another screen"):
        deck_store.execute(Arrange(changes={"prerolled": True}, changes_before={}), 0)


def test_one_undo_takes_back_a_setting_that_was_tapped_twice(deck_store):
    for _ in range(2):
        deck_store.execute(Arrange({"time": "night"}), 0)
    deck_store.undo(deck_store.session(()).revision)
    assert deck_store.session(()).now.recipe.setting.time == "evening"


def test_a_figure_that_is_renamed_in_a_spreadsheet_is_still_the_same_figure():
    axeman, nurse = identified((Entry("Axeman", weapons=("axe",)), Entry("Nurse")))
    imported = (Entry("Cop", 2), anonymous(nurse), Entry("Axe man", weapons=("axe",)))
    cop, *others = identified(imported, (axeman, nurse))
    assert [each.id for each in others] == [nurse.id, axeman.id]
    assert cop.id not in (nurse.id, axeman.id)
