import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import msgspec
import pytest

from shamble.core.errors import InputError
from shamble.core.referee import SeededReferee
from shamble.encounters.collection import Entry
from shamble.encounters.deck import Card
from shamble.encounters.drawing import Pile, draw, fresh, settle, stand, told
from shamble.encounters.odds import by_kind, next_encounter
from tests.encounters.shelves import CIVILIANS, D3, D6, SWAT, Stacked, deck_for, pile_of


def verdicts(turned):
    return [(each.verdict, each.count) for each in turned]


def test_zombies_and_civilians_take_opposite_modifiers():
    pile = pile_of(D6, CIVILIANS, modifier=1)
    assert verdicts(draw(pile, Stacked(4))) == [("met", 5)]
    assert verdicts(draw(pile, Stacked(3))) == [("met", 2)]


def test_a_roll_under_one_is_discarded_and_the_next_card_drawn():
    turned = draw(pile_of(D3, D6, modifier=-2), Stacked(2, 3))
    assert verdicts(turned) == [("under one", 0), ("met", 1)]
    assert told(turned[0]) == "Zombies: 1d3 rolls 2, -2 makes 0. Discarded."


def test_a_draw_is_capped_at_the_figures_in_the_box_and_says_so():
    pile = pile_of(D6, D6, D6, SWAT, zombies=7)
    draw(pile, Stacked(5))
    [capped] = draw(pile, Stacked(6))
    assert told(capped) == "2 zombies. 1d6 rolls 6, but the box has only 2."
    assert verdicts(draw(pile, Stacked())) == [("box empty", 0), ("met", 4)]


def test_a_group_is_discarded_until_the_last_of_it_has_left_the_table():
    pile = pile_of(SWAT, SWAT, D3, SWAT)
    draw(pile, Stacked())
    stand(pile, SWAT, 1)
    assert verdicts(draw(pile, Stacked(1))) == [("on the table", 0), ("met", 1)]
    stand(pile, SWAT, 0)
    assert verdicts(draw(pile, Stacked())) == [("met", 4)]


def test_two_figures_of_one_name_can_both_be_met():
    pile = pile_of(*deck_for([Entry("Survivor"), Entry("Survivor")], size=18).cards[16:])
    assert [verdicts(draw(pile, Stacked())) for _ in range(3)] == [[("met", 1)], [("met", 1)], []]


def test_an_empty_deck_is_reshuffled():
    pile = pile_of(D3, D6)
    turned = [draw(pile, Stacked(1))[0] for _ in range(3)]
    assert [(each.card, each.reshuffled) for each in turned] == [
        (D3, False),
        (D6, False),
        (D3, True),
    ]


def test_every_card_comes_up_once_before_any_comes_again():
    pile, referee = fresh(deck_for()), SeededReferee(3)
    turned = [each.card for _ in range(24) for each in draw(pile, referee)]
    assert sorted(map(repr, turned)) == sorted(map(repr, pile.deck.cards))


def test_if_no_card_can_yield_anything_it_is_a_false_alarm():
    pile = pile_of(D3, CIVILIANS, modifier=-3, civilians=0)
    assert draw(pile, Stacked()) == []
    assert next_encounter(pile) == {}


def test_a_prerolled_card_takes_the_modifier_and_no_die():
    one, three = (Card(D3.entry, number=number) for number in (1, 3))
    turned = draw(pile_of(one, three, modifier=-1), Stacked())
    assert verdicts(turned) == [("under one", 0), ("met", 2)]


@pytest.mark.parametrize(("card", "face"), [(D6, 7), (D6, 0), (D3, 4)])
def test_a_face_that_the_die_lacks_is_refused(card, face):
    with pytest.raises(InputError, match=f"can't show {face}"):
        settle(pile_of(card), card, face)


def test_a_saved_pile_draws_on_as_it_would_have():
    pile = fresh(deck_for(area="rural"))
    draw(pile, SeededReferee(1))
    saved = msgspec.json.decode(msgspec.json.encode(pile), type=Pile)
    assert draw(saved, SeededReferee(2)) == draw(pile, SeededReferee(2))
    assert saved == pile


def test_the_odds_on_a_suburban_evening_of_day_fifteen():
    odds = by_kind(next_encounter(fresh(deck_for())))
    assert odds == {
        "zombies": Fraction(1, 2),
        "civilians": Fraction(1, 6),
        "figures": Fraction(1, 3),
    }


def counted_out(cards, zombies):
    """The first encounter of every order of the cards and every fall of their dice, at Z-2."""
    tally = Counter()
    for order in permutations(cards):
        for rolls in product(*(range(1, (card.sides or 1) + 1) for card in order)):
            brought = (
                (
                    card.kind,
                    card.name,
                    {"zombies": min(roll - 2, zombies), "civilians": roll + 2, "figures": 4}[
                        card.kind
                    ],
                )
                for card, roll in zip(order, rolls, strict=True)
            )
            tally[next((each for each in brought if each[2] > 0), None)] += 1
    return {each: Fraction(times, tally.total()) for each, times in tally.items()}


@pytest.mark.parametrize("cards", [(D3, D3, D6, CIVILIANS, SWAT), (D3, D3, D6)])
def test_the_odds_after_discards_match_a_count_of_every_shuffle(cards):
    counted = counted_out(cards, zombies=3)
    ran_out = counted.pop(None, 0)
    expected = {each: chance / (1 - ran_out) for each, chance in counted.items()}
    assert next_encounter(pile_of(*cards, modifier=-2, zombies=3)) == expected


def test_the_odds_of_a_last_card_allow_for_the_reshuffle():
    pile = pile_of(D3, SWAT, modifier=-2)
    pile.left = [0]
    # It brings a zombie one time in three. If not, it must come first and do so after all.
    assert by_kind(next_encounter(pile))["zombies"] == Fraction(1, 3) + Fraction(2, 3) / 2 / 3


def test_real_draws_agree_with_the_odds():
    deck, referee = deck_for(area="rural", time="day"), SeededReferee(5)
    kinds = Counter(draw(fresh(deck), referee)[-1].card.kind for _ in range(5000))
    for kind, chance in by_kind(next_encounter(fresh(deck))).items():
        assert kinds[kind] / 5000 == pytest.approx(chance, abs=0.02)


def test_drawing_imports_no_spreadsheet_or_picture_library():
    code = "import sys, shamble.encounters.deck_session; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"python_calamine", "chardet", "PIL", "sqlite3"} & set(loaded)
