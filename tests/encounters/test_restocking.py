"""Changing the stored collection: undoing it, and what it does to a game in progress."""

import time
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from shamble.core.errors import InputError
from shamble.encounters import drawing
from shamble.encounters.collection import Entry, anonymous
from shamble.encounters.sitting import Arrange, Draw, Recipe, begin
from shamble.table import cabinet as cabinets
from shamble.table.cabinet import Cabinet, Printed
from shamble.table.sweeping import SweptPictures

BOXES = (Entry("Zombies", 500, "zombies"), Entry("Civilians", 500, "civilians"))
CREWS = tuple(Entry(f"Crew {number}", 2) for number in range(20))


@pytest.fixture
def cabinet(store):
    return Cabinet(store)


def stock(cabinet, *entries):
    return cabinet.restock(lambda _: entries, None)


def undo(cabinet):
    return cabinet.undo_restock(cabinet.shelf().revision).entries


def pile(cabinet):
    return cabinet.play(cabinet.shelf().entries).now.pile


def draw(cabinet, times):
    for _ in range(times):
        cabinet.obey(Draw(), cabinet.play(cabinet.shelf().entries).revision)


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
    cabinet, history = Cabinet(store), [()]
    for collection in collections:
        if (entries := stock(cabinet, *collection).entries) != history[-1]:
            history.append(entries)
        assert list(map(anonymous, entries)) == collection
        assert len({entry.id for entry in entries}) == len(entries)
    for earlier in reversed(history[:-1]):
        assert undo(cabinet) == earlier
    with pytest.raises(InputError, match="nothing to undo"):
        undo(cabinet)


def test_undo_goes_back_fifty_changes_and_fewer_vast_ones(cabinet, monkeypatch):
    for count in range(1, 53):
        stock(cabinet, Entry("Cop", count))
    assert len(cabinet.shelf().changes) == 50
    monkeypatch.setattr(cabinets, "MOST_ENTRIES", 10)
    for first in range(0, 20, 5):
        stock(cabinet, *CREWS[first : first + 5])
    assert [undo(cabinet)[0].name for _ in range(2)] == ["Crew 10", "Crew 5"]
    assert not cabinet.shelf().changes


def test_a_removed_figure_is_forgotten_after_a_day(cabinet, monkeypatch):
    for hour, name in ((0, "Abe"), (1, "Bea"), (10, "Cy")):
        monkeypatch.setattr(cabinets, "time", lambda hour=hour: 3600 * hour)
        stock(cabinet, Entry(name))
    monkeypatch.setattr(cabinets, "time", lambda: 3600 * 26)
    cabinet.forget_old_changes()
    assert "Abe" not in repr(cabinet.shelf())
    assert undo(cabinet)[0].name == "Bea"


def test_a_removed_figures_photo_is_deleted_though_its_card_was_drawn_and_printed(
    store, cabinet, monkeypatch, tmp_path
):
    pictures = SweptPictures(tmp_path, store)
    gone, kept = (Entry(name, photo=pictures.add(name.encode())) for name in ("Abe", "Bea"))
    stock(cabinet, *BOXES, gone, kept)
    draw(cabinet, 20)
    cabinet.set_printed(Printed(cards=list(pile(cabinet).deck.cards)))
    pictures.sweep()
    stock(cabinet, *BOXES, kept)
    before = face_down(pile(cabinet))
    for days, photos in ((0, {gone.photo, kept.photo}), (2, {kept.photo})):
        monkeypatch.setattr(cabinets, "time", lambda days=days: time.time() + days * 86_400)
        cabinet.forget_old_changes()
        pictures.sweep()
        assert pictures.names() == photos
    assert face_down(pile(cabinet)) == before


def test_a_record_with_one_earlier_collection_and_no_ids_opens_with_its_game(store, cabinet):
    entries = (*BOXES, *CREWS[:8])
    store.keep("deck", "collection", {"revision": 4, "entries": entries, "before": BOXES})
    sitting = begin(entries)
    sitting.pile.left.remove(23)
    drawing.stand(sitting.pile, met := sitting.pile.deck.cards[23], 2)
    store.keep("deck", "play", {"now": sitting})

    renamed = [replace(each, name=each.name.upper()) for each in cabinet.shelf().entries]
    stock(cabinet, *renamed)
    now = pile(cabinet)
    assert now.left == list(range(23))
    assert (now.deck.cards[23].name, now.spare(now.deck.cards[23])) == (met.name.upper(), 0)
    assert [tuple(map(anonymous, undo(cabinet))) for _ in range(2)] == [entries, BOXES]


def test_a_stored_collection_makes_the_deck_that_its_file_does(cabinet):
    entries = (Entry("Crew 1", kind="zombies"), *CREWS, *CREWS)
    stored, plain = (Recipe().deck(each) for each in (stock(cabinet, *entries).entries, entries))
    assert [card.group for card in stored.cards] == [card.group for card in plain.cards]


@pytest.mark.parametrize("crews", [3, 20])
@pytest.mark.parametrize(
    "edit", [{"notes": "Loud"}, {"photo": "a.jpg"}, {"count": 400}, {"rep": 5}]
)
def test_an_edit_in_mid_game_leaves_the_discards_and_the_table_alone(cabinet, crews, edit):
    entries = stock(cabinet, *BOXES, *CREWS[:crews]).entries
    draw(cabinet, 17)
    before = pile(cabinet)
    stock(cabinet, *(replace(each, **edit) for each in entries))
    after = pile(cabinet)
    assert face_down(after) == face_down(before)
    assert [each.count for each in after.table.values()] == [
        each.count for each in before.table.values()
    ]


def test_renamed_miniatures_keep_their_cards_and_do_not_come_twice(cabinet):
    entries = stock(cabinet, *BOXES, *CREWS).entries
    draw(cabinet, 20)
    before = pile(cabinet)
    stock(cabinet, *(replace(each, name=each.name.replace("Crew", "Gang")) for each in entries))
    names = [card.name.replace("Crew", "Gang") for card in before.deck.cards]
    assert [card.name for card in pile(cabinet).deck.cards] == names
    assert len(pile(cabinet).left) == 4
    draw(cabinet, 30)
    figures = [each for each in pile(cabinet).table.values() if each.card.kind == "figures"]
    assert sorted((each.card.name, each.count) for each in figures) == sorted(
        (name, 2) for name in names[16:]
    )


def test_a_sheet_imported_again_after_a_rename_is_the_same_miniatures(cabinet):
    [*_, crew] = stock(cabinet, *BOXES, CREWS[0]).entries
    stock(cabinet, *BOXES, replace(crew, name="Gang"))
    assert stock(cabinet, Entry("Gang", 3), *BOXES).entries[0].id == crew.id


def test_removing_the_first_of_two_namesakes_leaves_the_second_on_the_table(cabinet):
    *boxes, _, second = stock(cabinet, *BOXES, Entry("Cop", 1), Entry("Cop", 3)).entries
    draw(cabinet, 20)
    stock(cabinet, *boxes, second)
    now = pile(cabinet)
    assert now.standing(now.deck.cards[-1].group) == 3


def test_other_figures_in_mid_game_bring_back_no_discards(cabinet):
    stock(cabinet, *BOXES, *CREWS[:8])
    draw(cabinet, 20)
    stock(cabinet, *BOXES, *CREWS[8:])
    assert len(pile(cabinet).left) == 4


def test_two_screens_tilt_different_tags_and_both_hold(cabinet):
    for tilt in ({"police": 3}, {"gang": 2}, {"military": 5}, {"military": 1}):
        cabinet.obey(Arrange(tilt=tilt), 0)
    assert cabinet.play(()).now.recipe.setting.tilt == {"police": 3, "gang": 2}


def test_house_rules_made_from_stale_ones_are_refused(cabinet):
    cabinet.obey(Arrange(changes={"size": 30}, changes_before={}), 0)
    with pytest.raises(InputError, match="changed on another screen"):
        cabinet.obey(Arrange(changes={"prerolled": True}, changes_before={}), 0)


def test_one_undo_takes_back_a_setting_that_was_tapped_twice(cabinet):
    for _ in range(2):
        cabinet.obey(Arrange({"time": "night"}), 0)
    cabinet.undo(cabinet.play(()).revision)
    assert cabinet.play(()).now.recipe.setting.time == "evening"
