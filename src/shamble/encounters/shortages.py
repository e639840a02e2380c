"""What a collection lacks for a deck, and so what to paint next."""

from collections.abc import Iterator

from shamble.core.names import counted, plain
from shamble.encounters.collection import Collection, Kind, starter_set
from shamble.encounters.deck import Deck
from shamble.encounters.drawing import faces
from shamble.encounters.rules import Rules


def shortages(collection: Collection, deck: Deck, rules: Rules) -> list[str]:
    found = [*_ordinary(deck, "zombies"), *_ordinary(deck, "civilians")]
    if collection:
        found += _figure_cards(deck, rules)
    cards = (each for each in collection or starter_set() if each.kind == "figures" and each.count)
    tags = {plain(tag) for each in cards for tag in each.tags}
    return found + [
        f"Paint something to tag as {tag}. The deck is tilted that way, and has no such card."
        for tag, factor in deck.setting.tilt.items()
        if factor > 1 and plain(tag) not in tags
    ]


def _ordinary(deck: Deck, kind: Kind) -> Iterator[str]:
    cards = [card for card in deck.cards if card.kind == kind]
    if not cards or (owned := deck.owned(cards[0])) is None:
        return
    if owned < (most := max(faces(card)[-1] for card in cards) + deck.modifiers.to(kind)):
        yield (
            f"Paint {counted(most - owned, 'more ' + kind.removesuffix('s'))}. "
            f"One card can call for {most}, and you have {owned or 'none'}."
        )


def _figure_cards(deck: Deck, rules: Rules) -> Iterator[str]:
    groups = [card.group for card in deck.cards if card.kind == "figures"]
    places = rules.size - len(deck.cards) + len(groups)
    if (owned := len(set(groups))) < places:
        lacking = places - owned
        result = (
            f"you have {owned} for them, so {counted(lacking, 'card repeats', 'cards repeat')}"
            if owned
            else f"you have none for them, so it has only {counted(len(deck.cards), 'card')}"
        )
        yield (
            f"Paint {counted(lacking, 'more character or group', 'more characters or groups')}. "
            f"The deck has {counted(places, 'place')} for figure cards and {result}."
        )
