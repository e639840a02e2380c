"""Building a deck: the zombie and civilian cards of the day, and figure cards for the rest."""

from collections import Counter
from collections.abc import Iterator, Mapping
from hashlib import blake2b
from math import log, prod

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.errors import InputError
from shamble.core.limits import MOST_FIGURES
from shamble.core.names import look_up, plain
from shamble.core.referee import Referee, SeededReferee
from shamble.core.ruleset import NOBODY
from shamble.encounters.collection import Collection, Entry, Kind, anonymous, owned, starter_set
from shamble.encounters.rules import Modifiers, Rules, Setting, modifiers_for, stage_on

_LOTS = 2**30


class Card(Struct, frozen=True, omit_defaults=True):
    """A zombie or civilian card has a die or a prerolled `number`, and its entry has no count."""

    entry: Entry
    sides: int = 0
    number: int = 0
    # Tells apart figure cards of one name, which are different miniatures.
    namesake: int = 0

    @property
    def kind(self) -> Kind:
        return self.entry.kind

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def dice(self) -> str | None:
        return f"1d{self.sides}" if self.sides else None

    @property
    def group(self) -> str:
        """Cards of one group call for the same miniatures."""
        if self.kind != "figures":
            return self.kind
        return self.entry.id or f"{self.name}/{self.namesake}"

    @property
    def identity(self) -> tuple[str, int, int]:
        """The same for copies of a card, and for a card whose entry has since been edited."""
        return self.group, self.sides, self.number


class Deck(Struct, frozen=True):
    cards: tuple[Card, ...]
    setting: Setting
    modifiers: Modifiers
    # How many are in the box, where the collection says.
    zombies: int | None = None
    civilians: int | None = None

    def owned(self, card: Card) -> int | None:
        """How many of a card's miniatures there are, if there is a limit."""
        return {"zombies": self.zombies, "civilians": self.civilians}.get(
            card.kind, card.entry.count
        )


def build(collection: Collection, setting: Setting, rules: Rules, referee: Referee) -> Deck:
    """The same dice pick the same figure cards on a later day, and add to them."""
    collection = collection or starter_set()
    stage = stage_on(setting.day, rules)
    zombies = _ordinary(collection, Entry("Zombies", kind="zombies"))
    civilians = _ordinary(collection, Entry("Civilians", kind="civilians", rep=rules.civilian_rep))
    core = [
        *_numbered(zombies, stage.few_zombies, rules.few_die, rules),
        *_numbered(zombies, stage.many_zombies, rules.many_die, rules),
        *_numbered(civilians, stage.civilians, rules.civilian_die, rules),
    ]
    if len(core) > rules.size:
        raise InputError(
            f"a deck of {rules.size} can't hold the {len(core)} zombie and civilian cards "
            f"of day {setting.day}",
            ("size",),
        )
    figures = _figure_cards(collection, setting.tilt, rules.size - len(core), referee)
    return Deck(
        cards=(*core, *figures),
        setting=replace(setting, area=look_up(setting.area, rules.areas, "area")),
        modifiers=modifiers_for(setting.area, setting.time, rules),
        zombies=owned(collection, "zombies"),
        civilians=owned(collection, "civilians"),
    )


def seeded(collection: Collection, setting: Setting, rules: Rules, seed: int) -> Deck:
    """A deck that stays much the same as the collection is sorted, added to and weeded."""
    return build(collection, setting, rules, _Lots(seed))


class _Lots(SeededReferee):
    """Each roll depends on the seed and on what it is for, and not on the rolls before it."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        digest = blake2b(f"{self._seed} {purpose}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1


def shortlist(
    collection: Collection, tilt: Mapping[str, float], most: int, seed: int
) -> Collection:
    """Enough to build decks from: so many figure cards, and an entry for each other kind."""
    figures = [entry for entry in collection if entry.kind == "figures"]
    if len(figures) > most:
        lucky = _figure_cards(collection, tilt, most, _Lots(seed))
        figures = list({card.group: card.entry for card in lucky}.values())
    kinds: tuple[Kind, ...] = ("zombies", "civilians")
    boxes = (
        _ordinary(collection, Entry(kind.capitalize(), min(count, MOST_FIGURES), kind))
        for kind in kinds
        if (count := owned(collection, kind)) is not None
    )
    return (*boxes, *map(anonymous, figures))


def moved(deck: Deck, setting: Setting, rules: Rules) -> Deck:
    """The same cards in another area, or at another time of day."""
    modifiers = modifiers_for(setting.area, setting.time, rules)
    return replace(deck, setting=setting, modifiers=modifiers)


def _ordinary(collection: Collection, entry: Entry) -> Entry:
    photos = (each.photo for each in collection if each.kind == entry.kind and each.photo)
    return replace(entry, photo=next(photos, ""))


def _numbered(entry: Entry, cards: int, sides: int, rules: Rules) -> list[Card]:
    if not rules.prerolled:
        return [Card(entry, sides)] * cards
    # Each card takes the face at the middle of its share of the die.
    return [Card(entry, number=(2 * n + 1) * sides // (2 * cards) + 1) for n in range(cards)]


def _figure_cards(
    collection: Collection, tilt: Mapping[str, float], wanted: int, referee: Referee
) -> list[Card]:
    # A weighted draw without replacement, after Efraimidis and Spirakis. Each entry has a lot of
    # its own, so that a newly bought figure displaces one card at most.
    lots = []
    for card, weight in _weighed(collection, tilt):
        luck = referee.roll(_LOTS, f"the lot of {card.group}", NOBODY) / _LOTS
        if weight and card.entry.count:
            lots.append((-log(luck) / weight, weight, card))
    picked = sorted(lots, key=lambda lot: lot[0])[:wanted]
    # Too few are repeated in proportion to their weights, so that a tilt still tells.
    copies = [1] * len(picked)
    while 0 < sum(copies) < wanted:
        copies[max(range(len(picked)), key=lambda n: picked[n][1] / copies[n])] += 1
    return [card for (*_, card), times in zip(picked, copies, strict=True) for _ in range(times)]


def _weighed(collection: Collection, tilt: Mapping[str, float]) -> Iterator[tuple[Card, float]]:
    factors = {plain(tag): factor for tag, factor in tilt.items()}
    names: Counter[str] = Counter()
    for entry in collection:
        if entry.kind == "figures":
            tags = set(map(plain, entry.tags))
            weight = entry.weight * prod(by for tag, by in factors.items() if tag in tags)
            yield Card(entry, namesake=names[entry.name]), weight
            names[entry.name] += 1
