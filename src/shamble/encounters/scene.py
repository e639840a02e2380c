"""Resolving contacts from the deck. Each game says how its figures are put on its map."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Literal, Protocol

from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.board.layout import Spot
from shamble.core.events import Ruled
from shamble.core.gm.forms import Field, field
from shamble.core.goals import Momentum
from shamble.core.limits import MOST_FOES, MOST_IN_A_GROUP
from shamble.core.others import OtherSide, Person, Side
from shamble.core.referee import Referee
from shamble.core.ruleset import NOBODY
from shamble.core.scenario import Time
from shamble.core.views import Cue, Die, Report, Tone
from shamble.encounters import drawing
from shamble.encounters.arms import Armoury, Kit, Stats, kit_for
from shamble.encounters.contacts import Contact, Contacts, Drawn, Met
from shamble.encounters.deck import Card, Deck, moved
from shamble.encounters.drawing import Turned
from shamble.encounters.rules import TIMES
from shamble.encounters.terms import DeckScenario

_BUILDING = "building the deck"

DECK_DICE = frozenset({_BUILDING, drawing.TURNING})
"""For a game's `secret_dice`."""

_SEEDS = 2**30
# Leaves room for a number after a name.
_LONGEST_NAME = 56
_TONES: Mapping[Side, Tone] = {"zombie": "bad", "hostile": "bad", "friend": "good"}


class _State(Protocol):
    round: int
    momentum: Momentum
    contacts: Contacts | None

    @property
    def figures(self) -> Mapping[int, Any]: ...


class Scene(ABC):
    """A game in progress, as the deck sees it. It is made for one call, and keeps nothing."""

    def __init__(self, scenario: DeckScenario[Any], state: _State) -> None:
        self._scenario, self._state = scenario, state

    @abstractmethod
    def place(self, spot: Spot) -> Contact: ...

    @abstractmethod
    def in_sight(self, contact: Contact) -> bool: ...

    @abstractmethod
    def drifted(self, contact: Contact, distance: int) -> Contact:
        """Where it is after coming so far toward the gunfire."""

    @abstractmethod
    def armoury(self) -> Armoury: ...

    @abstractmethod
    def raise_zombie(self, contact: Contact, photo: str, referee: Referee) -> Met | None:
        """On the nearest free place, if there is one."""

    @abstractmethod
    def admit(self, person: Person, contact: Contact, referee: Referee) -> Met | None: ...

    def stats(self) -> Stats:
        return Stats()

    def train(self, number: int, kit: Kit) -> None:
        """Give a figure that has just been admitted its card's `stats`."""
        raise NotImplementedError

    def marker_at(self, at: Point) -> Contact:
        """`at` is somewhere that a figure could stand."""
        return Contact(at)

    def lay_out(self, referee: Referee) -> None:
        if spots := self._scenario.contacts:
            pile = drawing.fresh(self._deck(referee))
            self._state.contacts = Contacts(pile, [self.place(spot) for spot in spots])

    def look(self, referee: Referee) -> None:
        """Resolve every marker that the party can now see, or has just passed in sight of."""
        if contacts := self._state.contacts:
            passed, contacts.glimpsed = contacts.glimpsed, []
            for contact in [c for c in contacts.unseen if c in passed or self.in_sight(c)]:
                contacts.unseen.remove(contact)
                self._state.momentum.note_find(self._state.round)
                self._resolve(contacts, contact, referee)

    def drift(self, referee: Referee) -> None:
        """After a round of gunfire."""
        if (contacts := self._state.contacts) and (distance := self._scenario.deck.drift):
            before = contacts.unseen
            contacts.unseen = [self.drifted(each, distance) for each in before]
            if contacts.unseen != before:
                _tell(referee, Report("The contacts drift toward the gunfire.", "news"))

    def reimagine(self, referee: Referee) -> None:
        """The pile has no order to hide, but which figure cards it holds is a secret."""
        if contacts := self._state.contacts:
            real = contacts.pile.deck
            guess = replace(self._deck(referee), setting=real.setting, modifiers=real.modifiers)
            drawing.exchange(contacts.pile, guess)

    def places(self) -> list[Point]:
        return [each.at for each in self._contacts.unseen]

    def mark(self, at: Point) -> None:
        self._contacts.unseen.append(self.marker_at(at))

    def unmark(self, at: Point) -> None:
        del self._contacts.unseen[self.places().index(at)]

    def fields(self) -> list[Field]:
        """Night can fall in mid-game. That changes the modifiers, and not the cards."""
        pile = self._contacts.pile

        def set_time(time: Time) -> None:
            setting = replace(pile.deck.setting, time=time)
            pile.deck = moved(pile.deck, setting, self._scenario.deck.house_rules())

        return [field("time", "Time of day", pile.deck.setting.time, set_time, choices=TIMES)]

    @property
    def _contacts(self) -> Contacts:
        assert self._state.contacts, "only a game with contacts offers a GM its markers"
        return self._state.contacts

    def _deck(self, referee: Referee) -> Deck:
        return self._scenario.deck.deck(referee.roll(_SEEDS, _BUILDING, NOBODY))

    def _resolve(self, contacts: Contacts, contact: Contact, referee: Referee) -> None:
        self._take_back_the_fallen(contacts)
        _tell(referee, Report("Contact!", "news", cue=Cue("noise", [contact.at])))
        if not (cards := drawing.draw(contacts.pile, referee)):
            _tell(referee, Report(drawing.FALSE_ALARM))
            return
        for turned in cards:
            if turned.reshuffled:
                _tell(referee, Report("The deck is reshuffled."))
            _tell(referee, _report(turned))
        card, side = cards[-1].card, _side_of(cards[-1].card)
        room = 2 * MOST_FOES - len(self._state.figures)
        for number in range(
            min(cards[-1].count, room if card.kind != "figures" else MOST_IN_A_GROUP)
        ):
            if side == "zombie":
                figure = self.raise_zombie(contact, card.entry.photo, referee)
            else:
                figure = self._bring(card, number, side, contact, referee)
            if figure:
                contacts.drawn.append(Drawn(figure.id, side, contact))

    def _take_back_the_fallen(self, contacts: Contacts) -> None:
        """Zombies and civilians go back in the box. A figure card comes only once in a game."""
        for group in list(contacts.pile.table.values()):
            if group.card.kind != "figures":
                ids = contacts.ids(_side_of(group.card))
                standing = sum(each in self._state.figures for each in ids)
                drawing.stand(contacts.pile, group.card, standing)

    def _bring(
        self, card: Card, number: int, side: OtherSide, contact: Contact, referee: Referee
    ) -> Met | None:
        entry = card.entry
        if side == "bystander":
            civilian = Person(name="Civilian", side=side, photo=entry.photo)
            return self.admit(civilian, contact, referee)
        kit = kit_for(entry, self._scenario.game, self.armoury(), self.stats())
        # A group's name is seldom one that a person could go by, as in "Looters shoots".
        name = entry.name[:_LONGEST_NAME] + (f" #{number + 1}" if entry.count > 1 else "")
        person = Person(name=name, side=side, weapons=kit.weapons, photo=entry.photo)
        if (figure := self.admit(person, contact, referee)) and (kit.ratings or kit.extras):
            self.train(figure.id, kit)
        return figure


def _side_of(card: Card) -> OtherSide | Literal["zombie"]:
    if card.kind == "figures":
        return "hostile" if card.entry.side == "hostile" else "friend"
    return "zombie" if card.kind == "zombies" else "bystander"


def _report(turned: Turned) -> Report:
    card, met = turned.card, turned.verdict == "met"
    die = None
    if card.sides and turned.face:
        working = f"{turned.face} {turned.modifier:+} for the area and the time"
        result = drawing.headcount(card, turned.count) if met else "discarded"
        die = Die(card.sides, turned.face, card.kind, working, result, ours=False, good=met)
    tone = _TONES.get(_side_of(card), "news") if met else "plain"
    return Report(drawing.told(turned), tone, die)


def _tell(referee: Referee, report: Report) -> None:
    referee.tell(Ruled(report, report))
