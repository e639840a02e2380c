"""A campaign as it is saved. A change to these shapes calls for a new `FORMAT`."""

from random import Random
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from shamble.board.layout import Name, Time
from shamble.campaigns.rules import Rules
from shamble.core.limits import LONGEST_CAMPAIGN, MOST_CARDS, MOST_PLAYERS
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Character, Over
from shamble.core.scenario import Players
from shamble.core.views import Counter
from shamble.encounters.collection import Entry as Card

FORMAT = 1

Kind: TypeAlias = Literal["scavenge", "rescue", "hold", "rest", "push", "dash"]
Verdict: TypeAlias = Literal["won", "retreated", "lost"]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**6)]
Day: TypeAlias = Annotated[int, Meta(ge=1, le=LONGEST_CAMPAIGN)]


class Place(Struct, frozen=True):
    id: int
    name: Name
    x: Annotated[int, Meta(ge=0, le=1000)]
    y: Annotated[int, Meta(ge=0, le=640)]
    area: Name
    style: Name
    """That of its maps."""
    safe: bool = False


class Survivor(Struct, frozen=True):
    """Its character's record may hold secrets."""

    id: int
    seat: Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]
    character: Character
    since: Day = 1
    kills: Count = 0
    card: str = ""
    """The name of the figure card that it came from, if any."""
    card_photo: str = ""
    """It tells apart cards of one name."""

    @property
    def name(self) -> str:
        return self.character.name


class Grave(Struct, frozen=True):
    id: int
    name: str
    day: Day
    place: str
    fate: str
    counter: Counter
    kills: Count
    since: Day


class Vehicle(Struct, frozen=True):
    kind: Name
    name: Name
    fuel: Count
    """In roads."""
    dents: Count = 0


class Choice(Struct, frozen=True, kw_only=True):
    kind: Kind
    place: int
    days: Count
    day: Day
    """The last of its days, on which its game is played."""
    time: Time
    foes: Count = 0
    supplies: Count = 0
    """What winning brings, as do the next two."""
    card: str = ""
    vehicle: str = ""
    title: str = ""
    text: str = ""
    reward: str = ""
    danger: Annotated[int, Meta(ge=0, le=5)] = 0
    risk: str = ""
    """The word for its `danger`."""
    warning: str = ""

    @property
    def is_a_road(self) -> bool:
        return self.kind in ("push", "dash")


class Secret(Struct, frozen=True):
    text: str
    about: int
    """A survivor's id."""
    known_to: tuple[int, ...] = ()
    """The seats whose players know it. A GM knows every secret."""
    revealed: bool = False
    """It was told to everyone as the game ended."""


class Entry(Struct, frozen=True, kw_only=True):
    """A passage of the journal. Only its `secrets` tell any."""

    day: Day
    place: str
    kind: Kind | Literal["start", "days", "party", "end"]
    title: str
    result: Verdict | Literal[""] = ""
    lines: tuple[str, ...]
    """Paragraphs."""
    tallies: tuple[tuple[str, str], ...] = ()
    died: tuple[str, ...] = ()
    joined: tuple[str, ...] = ()
    secrets: tuple[Secret, ...] = ()


Survivors: TypeAlias = Annotated[tuple[Survivor, ...], Meta(max_length=MOST_PLAYERS)]


class Campaign(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    game: Name
    seed: int
    """Secret, since it decides every die between games."""
    rules: Rules
    house_rules: dict[str, Any] = {}
    """Changes to the game's, as `deck_rules` are to the deck's."""
    deck_rules: dict[str, Any] = {}
    collection: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=MOST_CARDS + 2)]
    """A figure card's weight is 0 once any of its people has died or joined."""
    places: Annotated[tuple[Place, ...], Meta(min_length=2, max_length=100)]
    """A place's id is its index. The start is first, and safety last."""
    roads: Annotated[tuple[tuple[int, int], ...], Meta(max_length=200)]
    """Each leads one way, from the lower id."""
    founders: Players
    """How many set out."""

    day: Day = 1
    turn: Count = 0
    """How many choices have been made."""
    route: Annotated[tuple[int, ...], Meta(min_length=1)] = (0,)
    supplies: Count = 0
    """Each feeds one survivor for a day."""
    hungry: Count = 0
    """Days running without enough."""
    party: Survivors = ()
    candidates: Survivors = ()
    """Those who would join, until the next choice is made. Their seats mean nothing yet."""
    last_id: int = 0
    vehicle: Vehicle | None = None
    scavenged: tuple[int, ...] = ()
    answered: tuple[int, ...] = ()
    """The places whose rescue or shelter has been tried."""
    turned_back: int | None = None
    """The place that the party last failed to get through to, from where it is."""
    outing: Choice | None = None
    """The game that is to be played."""
    over: Over | None = None
    dead: tuple[Grave, ...] = ()
    parted: tuple[str, ...] = ()
    """The names of those who were sent away."""
    journal: tuple[Entry, ...] = ()

    @property
    def here(self) -> Place:
        return self.places[self.route[-1]]

    @property
    def safety(self) -> Place:
        return self.places[-1]

    def random(self, purpose: str) -> Random:
        """Each purpose has its own run, so that a secret die shifts no open one."""
        return Random(f"{self.seed} {purpose}")

    def referee(self, purpose: str) -> SeededReferee:
        return SeededReferee(f"{self.seed} {self.turn} {purpose}")

    def names_used(self) -> list[str]:
        people: list[Survivor | Grave] = [*self.party, *self.candidates, *self.dead]
        return [*(each.name for each in people), *self.parted]

    def cards(self) -> list[Card]:
        """The figure cards that can still turn up."""
        figures = (each for each in self.collection if each.kind == "figures")
        return [each for each in figures if each.weight and each.count]
