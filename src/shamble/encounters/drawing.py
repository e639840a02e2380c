"""Drawing from a deck, and keeping count of what stands on the table.

A pile has no order: each card is picked as it is turned, so a saved one gives nothing away.
"""

from collections import Counter
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.errors import InputError
from shamble.core.names import capital, counted
from shamble.core.referee import Referee
from shamble.core.ruleset import NOBODY
from shamble.core.words import ZOMBIES, Words
from shamble.encounters.deck import Card, Deck

TURNING = "turning a card"
FALSE_ALARM = "A false alarm: no card can bring anything."

Verdict: TypeAlias = Literal["met", "under one", "box empty", "on the table", "to roll"]


class Group(Struct):
    """Miniatures on the table, and a card that calls for them."""

    card: Card
    count: int


class Pile(Struct):
    deck: Deck
    # The places in the deck of the cards that are still face down. The rest are the discards.
    left: list[int]
    table: dict[str, Group] = {}

    def standing(self, group: str) -> int:
        return self.table[group].count if group in self.table else 0

    def spare(self, card: Card) -> int | None:
        """How many of a card's miniatures can be had, if there is a limit."""
        if card.kind == "figures":
            return 0 if self.standing(card.group) else card.entry.count
        owned = self.deck.owned(card)
        return None if owned is None else max(0, owned - self.standing(card.group))


class Turned(Struct, frozen=True):
    """A card face up. It `calls` for so many after the modifier, and brings `count`."""

    card: Card
    verdict: Verdict
    face: int = 0
    modifier: int = 0
    calls: int = 0
    count: int = 0
    reshuffled: bool = False


def fresh(deck: Deck) -> Pile:
    return Pile(deck, list(range(len(deck.cards))))


def shuffle(pile: Pile) -> None:
    pile.left = fresh(pile.deck).left


def exchange(pile: Pile, deck: Deck) -> None:
    """Play on with another deck. A card that is in both stays among the discards if it was."""
    if deck.cards == pile.deck.cards:
        pile.deck = deck
        return
    discards = Counter(card.identity for card in pile.deck.cards)
    discards.subtract(pile.deck.cards[place].identity for place in pile.left)
    pile.deck, pile.left = deck, []
    for place, card in enumerate(deck.cards):
        if discards[card.identity]:
            discards[card.identity] -= 1
        else:
            pile.left.append(place)


def revise(pile: Pile, deck: Deck) -> None:
    """Play on with the deck that an edited collection makes, and with no fewer discards.

    A card that displaces a discard is discarded too.
    """
    discarded = len(pile.deck.cards) - len(pile.left)
    had = Counter(card.identity for card in pile.deck.cards)
    exchange(pile, deck)
    gained = Counter(card.identity for card in deck.cards) - had
    for place in pile.left[::-1]:
        identity = deck.cards[place].identity
        if gained[identity] and len(deck.cards) - len(pile.left) < discarded:
            gained[identity] -= 1
            pile.left.remove(place)
    for card in deck.cards:
        if card.group in pile.table:
            pile.table[card.group].card = card


def faces(card: Card) -> range:
    """What a card's die can show. A card with no die has its one number, or 0."""
    return range(1, card.sides + 1) if card.sides else range(card.number, card.number + 1)


def read(pile: Pile, card: Card, face: int) -> Turned:
    """What a card would bring with that face. Nothing changes."""
    spare = pile.spare(card)
    if card.kind == "figures":
        return Turned(card, "met" if spare else "on the table", 0, 0, card.entry.count, spare or 0)
    if spare == 0:
        return Turned(card, "box empty")
    modifier = pile.deck.modifiers.to(card.kind)
    if (calls := face + modifier) < 1:
        return Turned(card, "under one", face, modifier, calls)
    return Turned(card, "met", face, modifier, calls, min(calls, spare or calls))


def draw(
    pile: Pile, referee: Referee, by_hand: bool = False, words: Words = ZOMBIES
) -> list[Turned]:
    """Returns the discards and then the encounter, or no cards at all for a false alarm.

    With dice rolled `by_hand`, it stops at the first card that needs one: see `settle`.
    """
    if not any(read(pile, card, faces(card)[-1]).count for card in pile.deck.cards):
        return []
    turned: list[Turned] = []
    while not turned or turned[-1].verdict not in ("met", "to roll"):
        if reshuffled := not pile.left:
            shuffle(pile)
        place = referee.roll(len(pile.left), TURNING, NOBODY) - 1
        card = pile.deck.cards[pile.left.pop(place)]
        if not card.sides or pile.spare(card) == 0:
            last = settle(pile, card, faces(card)[0])
        elif by_hand:
            last = Turned(card, "to roll", modifier=pile.deck.modifiers.to(card.kind))
        else:
            last = settle(pile, card, roll_for(card, referee, words))
        turned.append(replace(last, reshuffled=reshuffled))
    return turned


def roll_for(card: Card, referee: Referee, words: Words = ZOMBIES) -> int:
    return referee.roll(card.sides, purpose_of(card, words), NOBODY)


def purpose_of(card: Card, words: Words) -> str:
    """That of its die."""
    return words.foes if card.kind == "zombies" else card.kind


def settle(pile: Pile, card: Card, face: int) -> Turned:
    """Read a turned card with that face, and put what it brings on the table."""
    if face not in faces(card):
        raise InputError(f"A d{card.sides} can't show {face}.")
    turned = read(pile, card, face)
    stand(pile, card, pile.standing(card.group) + turned.count)
    return turned


def stand(pile: Pile, card: Card, count: int) -> None:
    """Have so many of a card's miniatures on the table, and the rest back in the box."""
    if count > 0:
        pile.table[card.group] = Group(card, count)
    else:
        pile.table.pop(card.group, None)


def headcount(card: Card, count: int, words: Words = ZOMBIES) -> str:
    if card.kind == "zombies":
        return counted(count, words.foe, words.foes)
    if card.kind == "civilians":
        return counted(count, "civilian")
    return card.name if count == 1 else f"{card.name} ({count})"


def told(turned: Turned, words: Words = ZOMBIES) -> str:
    """A turned card, in a sentence."""
    card = turned.card
    name = capital(words.foes) if card.kind == "zombies" else card.name
    roll = f"{card.dice} rolls {turned.face}" if card.dice else f"The card says {turned.face}"
    if turned.modifier:
        roll += f", {turned.modifier:+} makes {turned.calls}"
    match turned.verdict:
        case "to roll":
            return f"{name}: roll {card.dice}."
        case "on the table":
            return f"{name}: already on the table. Discarded."
        case "box empty":
            return f"{name}: none left in the box. Discarded."
        case "under one":
            return f"{name}: {roll[0].lower()}{roll[1:]}. Discarded."
    met = headcount(card, turned.count, words)
    if card.kind == "figures":
        return ", ".join(filter(None, (met, card.entry.side))) + "."
    capped = f", but the box has only {turned.count}" if turned.count < turned.calls else ""
    return f"{met}. {roll}{capped}."
