"""A scenario's deck: when and where it is played, its house rules, and whose figures it has."""

from collections.abc import Iterator
from typing import Annotated, Any, Generic, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.board.layout import Ambience, Time
from shamble.core.errors import InputError
from shamble.core.limits import LAST_DAY, MOST_CARDS
from shamble.core.names import look_up, plain
from shamble.core.options import Option, Word, amend
from shamble.core.scenario import Day, IdleKey, R, Scenario
from shamble.encounters.collection import Collection, Entry, Weight
from shamble.encounters.deck import Deck, seeded, shortlist
from shamble.encounters.rules import TIMES, Rules, Setting

_GROUP = "Scenario"


class DeckSettings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    day: Day = 15
    area: Word = "suburban"
    time: Time = "evening"
    drift: Annotated[int, Meta(ge=0, le=50)] = 3
    """How far a contact comes after a round of gunfire, in the map's units."""
    tilt: dict[Word, Weight] | None = None
    rules: dict[str, Any] | None = None
    """Changes to the deck's house rules."""
    collection: Annotated[tuple[Entry, ...], Meta(max_length=MOST_CARDS + 2)] = ()

    def house_rules(self) -> Rules:
        return amend(Rules(), self.rules or {})

    def deck(self, seed: int) -> Deck:
        setting = Setting(self.day, self.area, self.time, self.tilt or {})
        return seeded(self.collection, setting, self.house_rules(), seed)


class DeckScenario(Scenario[R], Generic[R], frozen=True, kw_only=True):
    deck: DeckSettings = DeckSettings()

    def settings(self) -> list[Option]:
        if not self.has_deck:
            return []
        deck, areas = self.deck, tuple(self.deck.house_rules().areas)
        return [
            Option("day", deck.day, "author", "Days since the outbreak", _GROUP, 1, LAST_DAY),
            Option("area", deck.area, "author", "Area", _GROUP, choices=areas),
            Option("time", deck.time, "author", "Time of day", _GROUP, choices=TIMES),
        ]

    def ambience(self) -> Ambience:
        return Ambience(self.deck.time if self.contacts else None)

    def with_settings(self, changes: dict[str, Any]) -> Self:
        if not (changes and self.has_deck):
            return super().with_settings(changes)
        deck = replace(self.deck, **changes)
        area = look_up(deck.area, deck.house_rules().areas, "area", ("area",))
        return replace(self, deck=replace(deck, area=area))

    def idle_keys(self) -> Iterator[IdleKey]:
        yield from super().idle_keys()
        if not self.has_deck and self.deck != DeckSettings():
            yield ("deck",), "without contacts"
        tags = {plain(tag) for entry in self.deck.collection for tag in entry.tags}
        for tag in self.deck.tilt or ():
            if self.deck.collection and plain(tag) not in tags:
                yield ("deck", "tilt", tag), "when nothing in deck.collection has that tag"

    def settled(self) -> Self:
        if not self.contacts and self.deck == DeckSettings():
            return self
        try:
            rules = amend(Rules(), self.deck.rules or {}, ("rules",))
            area = look_up(self.deck.area, rules.areas, "area", ("area",))
            self.deck.deck(seed=0)
        except InputError as error:
            raise InputError(error.problem, ("deck", *error.keys)) from None
        return replace(self, deck=replace(self.deck, area=area))


def with_collection(scenario: Scenario[R], collection: Collection, seed: int) -> Scenario[R]:
    """The scenario with a copy of someone's miniatures, unless it lists its own."""
    if not (isinstance(scenario, DeckScenario) and scenario.has_deck) or scenario.deck.collection:
        return scenario
    kept = shortlist(collection, scenario.deck.tilt or {}, MOST_CARDS, seed)
    return replace(scenario, deck=replace(scenario.deck, collection=kept))
