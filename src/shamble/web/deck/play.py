"""The deck in use: one view of it for every screen, and the commands that change it."""

from collections import Counter
from fractions import Fraction

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from shamble.core.names import plain
from shamble.core.odds import percent
from shamble.core.options import Option, options_of
from shamble.encounters.collection import Collection, Kind, starter_set
from shamble.encounters.deck import Card, Deck
from shamble.encounters.deck_session import Command, Recipe, Step, step_between
from shamble.encounters.drawing import Pile, Turned, fresh, told
from shamble.encounters.odds import by_kind, next_encounter
from shamble.encounters.rules import TIMES, Rules, modifiers_for
from shamble.encounters.shortages import shortages
from shamble.table.deck_store import DeckStore

_MOST_TAGS = 24


class EncounterChance(Struct):
    kind: Kind
    name: str
    figures: int
    fraction: str
    percent: str
    value: float


class OddsChart(Struct):
    kinds: list[EncounterChance]
    encounters: list[EncounterChance]


class GroupOnTable(Struct):
    group: str
    card: Card
    count: int
    owned: int | None


class DeckView(Struct):
    revision: int
    recipe: Recipe
    deck: Deck
    note: str
    notes: dict[str, dict[str, str]]
    """The note for each area and time."""
    starter: bool
    tags: dict[str, int]
    shortages: list[str]
    first: OddsChart
    next: OddsChart
    left: int
    shown: list[Turned] | None
    told: list[str]
    table: list[GroupOnTable]
    log: list[str]
    can_undo: bool
    last_step: Step | None
    """What an undo would take back."""


class DeckRequest(Struct, forbid_unknown_fields=True):
    revision: int
    command: Command


class DeckUndo(Struct, forbid_unknown_fields=True):
    revision: int


@get("/", sync_to_thread=True)
def read_deck(deck_store: NamedDependency[DeckStore]) -> DeckView:
    return _view(deck_store)


@get("/options")
async def options() -> list[Option]:
    return options_of(Rules())


@post("/commands", status_code=200, sync_to_thread=True)
def command(deck_store: NamedDependency[DeckStore], data: JSONBody[DeckRequest]) -> DeckView:
    deck_store.execute(data.command, data.revision)
    return _view(deck_store)


@post("/undo", status_code=200, sync_to_thread=True)
def undo(deck_store: NamedDependency[DeckStore], data: JSONBody[DeckUndo]) -> DeckView:
    deck_store.undo(data.revision)
    return _view(deck_store)


def _view(deck_store: DeckStore) -> DeckView:
    collection = deck_store.collection().entries
    play = deck_store.session(collection)
    now, deck, rules = play.now, play.now.pile.deck, play.now.recipe.rules()
    return DeckView(
        revision=play.revision,
        recipe=now.recipe,
        deck=deck,
        note=str(deck.modifiers),
        notes={
            area: {time: str(modifiers_for(area, time, rules)) for time in TIMES}
            for area in rules.areas
        },
        starter=not collection,
        tags=_tags(collection or starter_set(), deck),
        shortages=shortages(collection, deck, rules),
        first=_chart(fresh(deck)),
        next=_chart(now.pile),
        left=len(now.pile.left),
        shown=now.shown,
        told=list(map(told, now.shown or ())),
        table=_table(now.pile),
        log=now.log,
        can_undo=bool(play.past),
        last_step=step_between(play.past[-1].recipe, now.recipe) if play.past else None,
    )


def _tags(collection: Collection, deck: Deck) -> dict[str, int]:
    """How many figure cards have each of the commonest tags, and any that is tilted."""
    cards = (each for each in collection if each.kind == "figures" and each.count)
    counts = Counter(tag for each in cards for tag in set(map(plain, each.tags)))
    tags = {*dict(counts.most_common(_MOST_TAGS)), *deck.setting.tilt}
    return {tag: counts[tag] for tag in sorted(tags)}


def _chart(pile: Pile) -> OddsChart:
    def chance(kind: Kind, name: str, figures: int, exact: Fraction) -> EncounterChance:
        return EncounterChance(kind, name, figures, str(exact), percent(exact), float(exact))

    odds = next_encounter(pile)
    return OddsChart(
        [chance(kind, kind.capitalize(), 0, exact) for kind, exact in by_kind(odds).items()],
        [chance(*encounter, exact) for encounter, exact in odds.items()],
    )


def _table(pile: Pile) -> list[GroupOnTable]:
    """What stands on the table, and the zombies and civilians even if none do."""
    cards = {card.group: card for card in pile.deck.cards if card.kind != "figures"}
    cards |= {group: standing.card for group, standing in pile.table.items()}
    return [
        GroupOnTable(group, card, pile.standing(group), pile.deck.owned(card))
        for group, card in cards.items()
    ]


ROUTES = [read_deck, options, command, undo]
