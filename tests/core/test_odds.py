from fractions import Fraction

import icepool
import pytest

from shamble.core.odds import odds_after, odds_of, percent


def as_odds(die):
    return {outcome: die.probability(outcome) for outcome in die}


def test_a_rule_whose_dice_depend_on_earlier_ones_gets_exact_odds():
    def rule(referee):
        first = referee.roll(4, "first", 0)
        return first + referee.roll(10, "second", 0) if first == 4 else first

    assert odds_of(rule) == as_odds(icepool.d4.map(lambda x: x + icepool.d10 if x == 4 else x))


def test_repeating_a_rule_merges_equal_results():
    def add_a_die(total, referee):
        return total + referee.roll(6, "die", 0)

    assert odds_after(20, add_a_die, 0) == as_odds(20 @ icepool.d6)


@pytest.mark.parametrize(
    ("chance", "shown"), [("0", "0%"), ("1/1000", "<1%"), ("1/9", "11%"), ("999/1000", ">99%")]
)
def test_a_percentage_never_rounds_to_a_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown
