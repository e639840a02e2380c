"""Which of a deck's cards to print, given what is on paper already."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from shamble.cards.deck import new_cards
from shamble.core.errors import InputError
from shamble.encounters.deck import Card
from shamble.table.deck_store import Printed

Which: TypeAlias = Literal["all", "new", "last"]


def batch(which: Which, cards: Sequence[Card], printed: Printed) -> list[Card]:
    if which == "all":
        return list(cards)
    if which == "last" and not printed.last:
        raise InputError("Nothing has been printed yet.")
    if not (chosen := printed.last if which == "last" else new_cards(cards, printed.cards)):
        raise InputError("There are no new cards: every one in this deck has been printed.")
    return chosen


def after(cards: list[Card], deck: Sequence[Card], printed: Printed) -> Printed:
    """The record once a batch has put all of a deck on paper."""
    return Printed(cards=[*printed.cards, *new_cards(deck, printed.cards)], last=cards)
