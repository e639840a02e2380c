"""The exact odds of the next encounter, after any discards."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import prod
from typing import NamedTuple, get_args

from shamble.core.odds import Odds
from shamble.encounters.collection import Kind
from shamble.encounters.deck import Card
from shamble.encounters.drawing import Pile, faces, read


class Encounter(NamedTuple):
    kind: Kind
    name: str
    figures: int


def next_encounter(pile: Pile) -> Odds[Encounter]:
    """The chances sum to 1, unless there are none: then the draw is a false alarm."""
    odds, missed = _one_pass(pile, [pile.deck.cards[place] for place in pile.left])
    if missed:
        # The whole deck is then reshuffled as often as it takes.
        again, missed_again = _one_pass(pile, pile.deck.cards)
        for encounter, chance in again.items():
            odds[encounter] += missed * chance / (1 - missed_again)
    order = get_args(Kind)
    return dict(sorted(odds.items(), key=lambda each: (order.index(each[0].kind), each[0])))


def by_kind(odds: Odds[Encounter]) -> Odds[Kind]:
    totals = dict.fromkeys(get_args(Kind), Fraction())
    for encounter, chance in odds.items():
        totals[encounter.kind] += chance
    return totals


def _one_pass(pile: Pile, cards: Sequence[Card]) -> tuple[Odds[Encounter], Fraction]:
    """The odds of each encounter before these cards run out, and the chance that they do."""
    counts = [[read(pile, card, face).count for face in faces(card)] for card in cards]
    yields = [Fraction(sum(map(bool, each)), len(each)) for each in counts]
    reached = {chance: _reached(yields, chance) for chance in set(yields)}
    odds: Odds[Encounter] = defaultdict(Fraction)
    for card, each, chance in zip(cards, counts, yields, strict=True):
        for count in filter(None, each):
            odds[Encounter(card.kind, card.name, count)] += reached[chance] / len(each)
    return odds, prod((1 - chance for chance in yields), start=Fraction(1))


def _reached(yields: list[Fraction], own: Fraction) -> Fraction:
    """The chance that a card is turned at all: every card above it must be discarded.

    Let it lie at a uniform depth t. Another card stops the draw short with chance t times its
    own chance to yield, so the answer is the integral of a product of such terms from 0 to 1.
    """
    others = list(yields)
    others.remove(own)
    terms = [Fraction(1)]
    for chance in others:
        terms = [a - chance * b for b, a in pairwise([Fraction(), *terms, Fraction()])]
    return sum((term / power for power, term in enumerate(terms, 1)), Fraction())
