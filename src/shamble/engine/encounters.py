"""Resolving a game's contacts from the encounter deck."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec.structs import replace

from shamble.board.layout import Time
from shamble.core.limits import MOST_IN_A_GROUP, MOST_ON_A_MAP
from shamble.core.names import listed, shown
from shamble.core.referee import Referee
from shamble.core.ruleset import NOBODY
from shamble.core.views import Cue, Die, Report, Tone
from shamble.core.words import Words
from shamble.encounters import drawing
from shamble.encounters.arms import kit_for
from shamble.encounters.collection import Entry
from shamble.encounters.deck import Card, Deck, moved
from shamble.encounters.deck_settings import DeckScenario, DeckSettings
from shamble.encounters.drawing import Turned
from shamble.engine.contacts import Contacts, Drawn
from shamble.engine.events import tell_all
from shamble.engine.goals import objectives
from shamble.engine.others import OtherSide, Side, Stranger
from shamble.engine.state import F, P
from shamble.engine.world import World

_BUILDING = "building the deck"

DECK_DICE = frozenset({_BUILDING, drawing.TURNING})
"""The purposes of the deck's dice, which are secret."""

_SEEDS = 2**30
# Leaves room for a number after a name.
_LONGEST_NAME = 56
_TONES: Mapping[Side, Tone] = {"zombie": "bad", "hostile": "bad", "friend": "good"}


def lay_out(world: World[Any, Any], referee: Referee) -> None:
    if world.scenario.has_deck:
        pile, spots = drawing.fresh(_new_deck(world, referee)), world.scenario.contacts
        world.state.contacts = Contacts(pile, [world.locate(spot) for spot in spots])


def open_round(world: World[Any, Any], referee: Referee) -> None:
    """Resolve the markers in sight, and clear the party's path of its followers."""
    if world.state.contacts or world.scenario.goal.kind == "rescue":
        look(world, referee)
        world.make_way(objectives(world), referee)


def look(world: World[Any, Any], referee: Referee) -> None:
    """Resolve every marker that the party can now see, or has just passed in sight of."""
    if contacts := world.state.contacts:
        passed, contacts.glimpsed = contacts.glimpsed, []
        for marker in [
            each for each in contacts.unseen if each in passed or world.party_sees(each)
        ]:
            contacts.unseen.remove(marker)
            world.note_find()
            resolve(world, contacts, marker, referee)


def drift(world: World[Any, Any], referee: Referee) -> None:
    """After a round of gunfire."""
    contacts, noise = world.state.contacts, world.state.gunfire.place
    if contacts and noise is not None and (distance := _settings(world).drift):
        before = contacts.unseen
        contacts.unseen = [world.toward(each, noise, distance) for each in before]
        if contacts.unseen != before:
            tell_all(referee, Report("The contacts drift toward the gunfire.", "news"))


def set_time(world: World[Any, Any], contacts: Contacts[Any], time: Time) -> None:
    """Night can fall in mid-game. That changes the modifiers, and not the cards."""
    pile = contacts.pile
    pile.deck = moved(
        pile.deck, replace(pile.deck.setting, time=time), _settings(world).house_rules()
    )


def resample_deck(world: World[Any, Any], referee: Referee) -> None:
    """The pile has no order to hide, but which figure cards it holds is a secret."""
    if contacts := world.state.contacts:
        real = contacts.pile.deck
        guess = replace(_new_deck(world, referee), setting=real.setting, modifiers=real.modifiers)
        drawing.exchange(contacts.pile, guess)


def _settings(world: World[Any, Any]) -> DeckSettings:
    assert isinstance(world.scenario, DeckScenario), "any other game refuses contacts"
    return world.scenario.deck


def _new_deck(world: World[Any, Any], referee: Referee) -> Deck:
    return _settings(world).deck(referee.roll(_SEEDS, _BUILDING, NOBODY))


def resolve(
    world: World[Any, P], contacts: Contacts[P], marker: P, referee: Referee
) -> list[Turned]:
    """Draw for one contact, and bring in what it turns out to be."""
    _take_back_the_fallen(world, contacts)
    tell_all(referee, Report("Contact!", "news", cue=Cue("noise", [world.point(marker)])))
    if not (cards := drawing.draw(contacts.pile, referee, words=world.game.words)):
        tell_all(referee, Report(drawing.FALSE_ALARM))
        return []
    for turned in cards:
        if turned.reshuffled:
            tell_all(referee, Report("The deck is reshuffled."))
        tell_all(referee, _report(turned, world.game.words))
    card, side = cards[-1].card, _side_of(cards[-1].card)
    most = MOST_IN_A_GROUP if card.kind == "figures" else MOST_ON_A_MAP - len(world.figures)
    for number in range(min(cards[-1].count, most)):
        if side == "zombie":
            figure = _bring_zombie(world, card, marker, referee)
        else:
            figure = bring_person(world, card.entry, number, side, marker, referee)
        if figure:
            contacts.drawn.append(Drawn(figure.id, side, marker))
    return cards


def count_everyone(world: World[Any, Any], contacts: Contacts[Any]) -> None:
    """At a real table, every zombie and civilian is out of the box, whatever brought it."""
    drawn = set(contacts.ids())
    for figure in (*world.zombies(), *world.side("bystander")):
        if figure.id not in drawn:
            contacts.drawn.append(Drawn(figure.id, figure.side, world.place_of(figure)))
    for card in (each for each in contacts.pile.deck.cards if each.kind != "figures"):
        drawing.stand(contacts.pile, card, len(world.side(_side_of(card))))


def _take_back_the_fallen(world: World[Any, Any], contacts: Contacts[Any]) -> None:
    """Zombies and civilians go back in the box. A figure card comes only once in a game."""
    for group in list(contacts.pile.table.values()):
        if group.card.kind != "figures":
            standing = sum(each in world.figures for each in contacts.ids(_side_of(group.card)))
            drawing.stand(contacts.pile, group.card, standing)


def _bring_zombie(world: World[F, P], card: Card, marker: P, referee: Referee) -> F | None:
    if (place := next(world.room_for_foes(marker), None)) is None:
        return None
    [zombie] = world.cast.add_foes("zombie", [place], referee)
    if world.game.words.undead:
        zombie.photo = card.entry.photo
    world.cast.arrive(zombie, marker, referee)
    return zombie


def name_on(entry: Entry) -> str:
    """What the name of each of a figure card's people begins with."""
    return entry.name[:_LONGEST_NAME]


def bring_person(
    world: World[F, P], entry: Entry, number: int, side: OtherSide, marker: P, referee: Referee
) -> F | None:
    """One of a card's people, by their number in its group."""
    cast = world.cast
    if side == "bystander":
        return cast.admit(Stranger(name="Civilian", side=side, photo=entry.photo), marker, referee)
    kit = kit_for(entry, world.scenario.game, cast.armoury(), cast.stats())
    if kit.unknown and number == 0:
        unknown = listed(map(shown, kit.unknown))
        tell_all(
            referee, Report(f"The card lists {unknown}, which this game doesn't have.", "news")
        )
    # A group's name is seldom one that a person could go by, as in "Looters shoots".
    name = name_on(entry) + (f" #{number + 1}" if entry.count > 1 else "")
    person = Stranger(name=name, side=side, weapons=kit.weapons, photo=entry.photo)
    if (figure := cast.admit(person, marker, referee)) and (kit.ratings or kit.extras):
        cast.train(figure, kit)
    return figure


def _side_of(card: Card) -> OtherSide | Literal["zombie"]:
    if card.kind == "figures":
        return "hostile" if card.entry.side == "hostile" else "friend"
    return "zombie" if card.kind == "zombies" else "bystander"


def _report(turned: Turned, words: Words) -> Report:
    card, met = turned.card, turned.verdict == "met"
    die = None
    if card.sides and turned.face:
        working = f"{turned.face} {turned.modifier:+} for the area and the time"
        result = drawing.headcount(card, turned.count, words) if met else "discarded"
        purpose = drawing.purpose_of(card, words)
        die = Die(card.sides, turned.face, purpose, working, result, ours=False, good=met)
    tone = _TONES.get(_side_of(card), "news") if met else "plain"
    return Report(drawing.told(turned, words), tone, die)
