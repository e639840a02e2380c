from collections import Counter

import pytest

from shamble.core.errors import InputError
from shamble.core.referee import SeededReferee
from shamble.encounters.collection import Entry, starter_set
from shamble.encounters.deck import build
from shamble.encounters.rules import Rules, Setting
from shamble.encounters.shortages import shortages
from tests.encounters.shelves import deck_for, figures_in

THIRTY = [Entry(f"Figure {n}", tags=("military",) if n < 10 else ()) for n in range(30)]


@pytest.mark.parametrize(
    ("days", "few", "many", "civilians", "figures"),
    [
        ((1, 10), 8, 4, 6, 6),
        ((11, 15, 20), 6, 6, 4, 8),
        ((21, 30), 4, 8, 2, 10),
        ((31, 9999), 2, 10, 0, 12),
    ],
)
def test_the_cards_follow_the_days_since_the_outbreak(days, few, many, civilians, figures):
    for day in days:
        cards = Counter((card.kind, card.dice) for card in deck_for(day=day).cards)
        assert cards == Counter(
            {
                ("zombies", "1d3"): few,
                ("zombies", "1d6"): many,
                ("civilians", "1d3"): civilians,
                ("figures", None): figures,
            }
        )


def test_on_any_day_half_the_cards_are_zombies():
    for day in range(1, 41):
        kinds = [card.kind for card in deck_for(day=day).cards]
        assert (len(kinds), kinds.count("zombies")) == (24, 12)


@pytest.mark.parametrize(
    ("area", "zombies", "civilians"),
    [
        ("rural", (-2, -1, 0), (2, 1, 0)),
        ("suburban", (-1, 0, 1), (1, 0, -1)),
        ("urban", (0, 1, 2), (0, -1, -2)),
    ],
)
def test_place_and_time_modify_the_rolls(area, zombies, civilians):
    found = [deck_for(area=area, time=time).modifiers for time in ("day", "evening", "night")]
    assert [(each.zombies, each.civilians) for each in found] == [
        *zip(zombies, civilians, strict=True)
    ]


def test_an_urban_evening_is_noted_as_the_author_notes_it():
    assert str(deck_for(area="Urban").modifiers) == "Z+1, C-1"


def test_civilians_are_unarmed_and_rep_three():
    deck = deck_for([Entry("Shoppers", 5, "civilians", rep=5, weapons=("Bag",), photo="a.jpg")])
    civilians = {(c.entry.rep, c.entry.weapons, c.entry.photo) for c in deck.cards[12:16]}
    assert civilians == {(3, (), "a.jpg")}


def test_figure_cards_are_picked_at_random_from_the_collection():
    picks = [figures_in(deck_for(THIRTY, seed=seed)) for seed in range(40)]
    assert {len(set(names)) for names in picks} == {8}
    assert {name for names in picks for name in names} == {entry.name for entry in THIRTY}


def test_a_card_carries_all_that_is_said_of_its_figures():
    swat = Entry("SWAT", 4, rep=5, weapons=("SMG",), photo="swat.jpg", stats={"z3e.to_hit": "4"})
    assert deck_for([swat]).cards[-1].entry == swat


def test_the_first_pick_goes_by_weight_times_tilt():
    shelf = (Entry("Soldiers", tags=("Military",), weight=1.5), Entry("Gang"))
    rules, setting = Rules(size=17), Setting(tilt={"military": 2})
    decks = (build(shelf, setting, rules, SeededReferee(seed)) for seed in range(1000))
    soldiers = sum(figures_in(deck) == ["Soldiers"] for deck in decks)
    assert soldiers / 1000 == pytest.approx(3 / 4, abs=0.04)


def test_a_tilt_of_nothing_leaves_a_tag_out():
    names = figures_in(deck_for(THIRTY, day=40, tilt={"military": 0}))
    assert min(int(name.split()[1]) for name in names) >= 10


def test_buying_or_selling_a_figure_changes_one_card_at_most():
    for seed in range(10):
        before = set(figures_in(deck_for(THIRTY, seed=seed)))
        for shelf in ([Entry("New"), *THIRTY], THIRTY[:0:-1]):
            assert len(set(figures_in(deck_for(shelf, seed=seed))) - before) <= 1


def test_later_days_add_to_the_same_figure_cards():
    assert set(figures_in(deck_for(THIRTY, day=15))) < set(figures_in(deck_for(THIRTY, day=25)))


def test_too_few_figure_cards_are_repeated_and_the_owner_is_told():
    shelf = (Entry("Soldiers", tags=("military",)), Entry("Gang"), Entry("Unbought", 0))
    assert Counter(figures_in(deck_for(shelf))) == {"Soldiers": 4, "Gang": 4}
    assert Counter(figures_in(deck_for(shelf, tilt={"military": 3}))) == {"Soldiers": 6, "Gang": 2}
    [advice] = shortages(shelf, deck_for(shelf), Rules())
    assert "Paint 6 more" in advice
    assert "6 cards repeat" in advice


def test_a_collection_with_no_figure_cards_is_lent_none():
    shelf = (Entry("Zombies", 20, "zombies"),)
    assert len(deck_for(shelf).cards) == 16
    assert "only 16 cards" in shortages(shelf, deck_for(shelf), Rules())[0]


def test_with_no_collection_the_starter_set_fills_the_latest_deck():
    names = set(figures_in(deck_for(day=31)))
    assert len(names) == 12
    assert names <= {entry.name for entry in starter_set()}
    assert shortages((), deck_for(day=31), Rules()) == []


def test_it_says_what_to_paint_next():
    shelf = (Entry("Walkers", 2, "zombies"), Entry("Runners", 3, "zombies"), *THIRTY)
    deck = deck_for(shelf, area="urban", time="night", tilt={"police": 2})
    zombies, police = shortages(shelf, deck, Rules())
    assert zombies == "Paint 3 more zombies. One card can call for 8, and you have 5."
    assert "police" in police


def test_prerolled_numbers_are_spread_over_the_faces():
    cards = deck_for(prerolled=True).cards
    assert [card.number for card in cards[:12]] == [1, 1, 2, 2, 3, 3, 1, 2, 3, 4, 5, 6]
    assert not any(card.dice for card in cards)
    early = [card.number for card in deck_for(day=1, prerolled=True).cards[:12]]
    assert early == [1, 1, 1, 2, 2, 3, 3, 3, 1, 3, 4, 6]


def test_the_tables_are_house_rules():
    changes = {"stages.second.civilians": 1, "areas.mall.like": "urban", "areas.mall.evening": 4}
    deck = deck_for(area="mall", size=30, many_die=8, **changes)
    assert str(deck.modifiers) == "Z+4, C-4"
    assert Counter(card.dice for card in deck.cards) == {"1d3": 7, "1d8": 6, None: 17}


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"size": 10}, "can't hold the 16"),
        ({"day": 1, "stages.first.first_day": 5}, "none has begun by day 1"),
        ({"area": "urbn"}, "Did you mean 'urban'"),
    ],
)
def test_a_deck_that_cannot_be_built_says_why(changes, problem):
    with pytest.raises(InputError, match=problem):
        deck_for(**changes)
