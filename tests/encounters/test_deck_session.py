from contextlib import closing

import pytest

from shamble.core.errors import InputError
from shamble.encounters.collection import Entry
from shamble.encounters.deck_session import (
    Arrange,
    ChangeCount,
    Draw,
    RollDie,
    Shuffle,
    begin,
    execute,
)
from shamble.table.deck_store import DeckStore
from shamble.table.store import Store, StoreError
from tests.encounters.shelves import Stacked

SHELF = (Entry("Zombies", 3, "zombies"), Entry("SWAT", 4))


def after(*commands, dice=()):
    session, referee = begin(SHELF), Stacked(*dice)
    for command in commands:
        execute(session, command, SHELF, referee)
    return session


def test_night_changes_the_note_and_not_the_deck():
    drawn, night = after(Draw(), dice=[2]), after(Draw(), Arrange({"time": "night"}), dice=[2])
    assert (str(drawn.pile.deck.modifiers), str(night.pile.deck.modifiers)) == (
        "Z+0, C+0",
        "Z+1, C-1",
    )
    assert (night.pile.deck.cards, night.pile.left) == (drawn.pile.deck.cards, drawn.pile.left)


def test_days_pass_and_a_new_stage_brings_a_new_deck():
    assert len(after(Draw(), Arrange({"day": 20}), dice=[2]).pile.left) == 23
    pile = after(Draw(), Arrange({"day": 21}), dice=[2]).pile
    assert (len(pile.left), pile.standing("zombies")) == (24, 2)
    assert sum(card.dice == "1d6" for card in pile.deck.cards) == 8


def test_a_real_die_is_asked_for_again_after_a_discard():
    commands = (Arrange({"area": "rural"}), Draw(by_hand=True), RollDie(1))
    assert [each.verdict for each in after(*commands).shown] == ["under one", "to roll"]
    assert after(*commands, RollDie(3)).pile.standing("zombies") == 2
    assert after(*commands, RollDie(), dice=[2]).pile.standing("zombies") == 1


def test_the_fallen_can_be_drawn_again():
    session = after(Draw(), ChangeCount("zombies", -2), Draw(), dice=[3, 3])
    assert (session.shown[-1].count, session.pile.standing("zombies")) == (2, 3)


def test_a_new_game_clears_the_table_and_a_shuffle_does_not():
    assert after(Draw(), Shuffle(), dice=[2]).pile.standing("zombies") == 2
    assert after(Draw(), Shuffle(clear_table=True), dice=[2]) == begin(SHELF)


def test_dropping_the_house_rule_that_made_an_area_leaves_that_area():
    mall = Arrange({"area": "mall"}, changes={"areas.mall.like": "urban"})
    assert after(mall, Arrange(changes={})).recipe.setting.area == "suburban"


@pytest.mark.parametrize(
    ("commands", "problem"),
    [
        ([RollDie(2)], "No card is waiting"),
        ([Draw(by_hand=True), Draw()], "still waiting"),
        ([ChangeCount("zombies", 4)], "no more in the box"),
        ([ChangeCount("nobody", -1)], "neither on the table"),
        ([Arrange({"day": 0})], "day: must be from 1"),
    ],
)
def test_what_cannot_be_done_says_why(commands, problem):
    with pytest.raises(InputError, match=problem):
        after(*commands)


def test_the_deck_is_there_tomorrow_and_can_still_be_undone(store, tmp_path):
    deck_store = DeckStore(store)
    deck_store.execute(Draw(), 0)
    with closing(Store(tmp_path)) as reopened:
        tomorrow = DeckStore(reopened)
        assert tomorrow.session(()) == deck_store.session(())
        assert len(tomorrow.session(()).now.pile.left) == 23
        tomorrow.undo(1)
        assert tomorrow.session(()).now == begin(())


def test_a_double_tap_draws_once(store):
    deck_store = DeckStore(store)
    deck_store.execute(Draw(), 0)
    with pytest.raises(InputError, match="moved on"):
        deck_store.execute(Draw(), 0)
    assert len(deck_store.session(()).now.pile.left) == 23


def test_a_change_to_the_collection_reaches_a_game_in_progress():
    session = after(Draw(), dice=[3])
    execute(session, Arrange(), (Entry("Zombies", 9, "zombies"), Entry("Gang")), Stacked())
    assert (session.pile.spare(session.pile.deck.cards[0]), len(session.pile.left)) == (6, 23)


def test_a_newer_collection_is_refused_untouched(store):
    store.keep("deck", "collection", newer := {"version": 2, "entries": "anything"})
    with pytest.raises(StoreError, match="newer Shamble"):
        DeckStore(store).change_collection(lambda _: SHELF, None)
    assert store.kept("deck", "collection", dict) == newer
