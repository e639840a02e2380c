"""Collections, decks and loaded dice for the deck's tests."""

from shamble.core.options import amend
from shamble.core.referee import SeededReferee
from shamble.encounters.collection import Entry
from shamble.encounters.deck import Card, Deck, seeded
from shamble.encounters.drawing import fresh
from shamble.encounters.rules import Modifiers, Rules, Setting

D3 = Card(Entry("Zombies", kind="zombies"), sides=3)
D6 = Card(Entry("Zombies", kind="zombies"), sides=6)
CIVILIANS = Card(Entry("Civilians", kind="civilians"), sides=3)
SWAT = Card(Entry("SWAT", 4))

SHEET = """\
Name,Count,Kind,REP,Weapons,Tags
Zombies,12,zombies,,,
Civilians,3,civilians,3,,
Café regulars,4,figures,3,"Pistol, bat",survivor
Marines,6,figures,5,Rifle,military
"""


def deck_for(collection=(), day=15, area="suburban", time="evening", tilt=None, seed=1, **rules):
    setting = Setting(day, area, time, tilt or {})
    return seeded(tuple(collection), setting, amend(Rules(), rules), seed)


def pile_of(*cards, modifier=0, **owned):
    return fresh(Deck(cards, Setting(), Modifiers(modifier, -modifier), **owned))


def figures_in(deck):
    return [card.name for card in deck.cards if card.kind == "figures"]


class Stacked(SeededReferee):
    """Turns the cards in their order, and rolls these faces."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides, purpose, figure):
        return 1 if purpose == "turning a card" else self.faces.pop(0)
