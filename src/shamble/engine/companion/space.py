"""The space of a real table. It knows only what players have said, and asks for the rest."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import UNSET, Struct

from shamble.board.layout import Area
from shamble.core.referee import Referee
from shamble.core.views import Report
from shamble.engine.attacks import Engagement, Outcome
from shamble.engine.companion import groups
from shamble.engine.companion.notes import Notes
from shamble.engine.companion.scenarios import ASIDE, SHELF
from shamble.engine.events import tell_all
from shamble.engine.state import F, P
from shamble.engine.world import World

if TYPE_CHECKING:
    from shamble.engine.companion.guide import Guide

FAR = 999
"""The distance between two figures of which nothing has been said."""


class Stated(Struct, frozen=True):
    """What a player says of one action. It holds between the actor and whomever it is done to."""

    actor: int
    range: float
    cover: int = 0
    behind: bool = False
    result: str = ""
    """One of the guide's `results`, if the attack has been rolled without the phone."""
    is_offer: bool = False
    """No target has been chosen yet, so one of each group can stand for the rest."""


class Whence(Struct, frozen=True):
    """Where a rule puts newcomers."""

    of: str
    distance: str = ""
    """With none, they are next to that figure."""
    hour: int = 0
    """As on a clock, with 12 toward the table's far edge."""


class RealTable(World[F, P]):
    """It goes before a game's world among the bases of that game's world for a real table.

    Each figure still has a place on a blank map, but only so that rules can name it by that.
    """

    guide_type: ClassVar["type[Guide[Any, Any]]"]
    beside: ClassVar[int] = 1
    """The distance between two figures that are next to each other."""
    has_map = False
    stated: Stated | None = None
    _asking: tuple[Referee, int] | None = None

    def __init__(self, game: Any, scenario: Any, state: Any) -> None:
        if state.companion is UNSET:
            state.companion = Notes()
        self.notes: Notes = state.companion
        super().__init__(game, scenario, state)

    @property
    def guide(self) -> "Guide[Any, F]":
        return self.guide_type(self)

    @contextmanager
    def stating(self, stated: Stated | None) -> Iterator[None]:
        before, self.stated = self.stated, stated
        try:
            yield
        finally:
            self.stated = before

    @contextmanager
    def asking(self, referee: Referee, figure: int) -> Iterator[None]:
        """For one step, in which questions go to that figure's player."""
        self._asking = referee, figure
        try:
            yield
        finally:
            self._asking = None
            self._named.clear()
            self._settled.clear()

    @cached_property
    def newcomers(self) -> list[F]:
        """Those whom the players have yet to be told to put on the table."""
        return []

    @cached_property
    def whence(self) -> dict[P, Whence]:
        return {}

    @cached_property
    def _named(self) -> set[int]:
        return set()

    @cached_property
    def _settled(self) -> set[int]:
        return set()

    # What players are asked, or have told

    def ask_who(self, text: str, among: Iterable[F], most: int = FAR) -> list[F]:
        """Outside a step, as in a preview, the answer is nobody."""
        party = [each.id for each in self.party()]
        if not (self._asking and party):
            return []
        referee, figure = self._asking
        # Of those that look alike, one that hasn't been named in this step is the likeliest meant.
        among = sorted(among, key=lambda each: each.id in self._named)
        asked = figure if figure in party else party[0]
        chosen = groups.ask_who(self, referee, asked, text, among, most)
        self._named.update(each.id for each in chosen)
        return chosen

    def told(self, attack: Engagement[F], referee: Referee) -> Outcome | None:
        """A result is that of the whole action, so it is applied once to each target."""
        if not (self.stated and self.stated.result):
            return None
        if attack.target.id in self._settled:
            return Outcome.HIT
        self._settled.add(attack.target.id)
        return self.guide.land(attack, self.stated.result, referee)

    def all_but(self, *figures: F | None) -> list[F]:
        return [each for each in self.figures.values() if each not in figures]

    def standing_at(self, place: P) -> F | None:
        return next((f for f in self.figures.values() if self.place_of(f) == place), None)

    def near(self, centre: F, distance: int, spared: Sequence[F | None]) -> list[F]:
        text = f"Who is within {self.guide.span(distance)} of {groups.definite_name(centre)}?"
        itself = [centre] if centre.id in self.figures and centre not in spared else []
        return [*itself, *self.ask_who(text, self.all_but(centre, *spared))]

    def blast_cells(self, centre: P, radius: int) -> list[P]:
        if not radius:
            return [centre]
        text = f"Who else is within {self.guide.span(radius)} of the blast?"
        caught = self.ask_who(text, self.all_but(self.standing_at(centre)))
        return [centre, *map(self.place_of, caught)]

    def neighbours(self, figure: F) -> list[F]:
        if self._is_acting(figure):
            return [each for each in self.all_but(figure) if self.adjacent(figure, each)]
        return self.ask_who(f"Who is next to {groups.definite_name(figure)}?", self.all_but(figure))

    # Contact

    def on(self, person: F) -> list[F]:
        """The zombies that are next to one of the living."""
        on = self.notes.on
        return [each for each in self.zombies() if person.id in on.get(each.id, ())]

    def close_on(self, zombie: F, person: F) -> None:
        if person.id not in (before := self.notes.on.get(zombie.id, ())):
            self.notes.on[zombie.id] = (*before, person.id)

    def part(self, figure: F) -> None:
        """It is no longer next to anyone."""
        left = ((n, tuple(p for p in on if p != figure.id)) for n, on in self.notes.on.items())
        self.notes.on = {zombie: on for zombie, on in left if on and zombie != figure.id}

    def in_contact(self, figure: F, other: F) -> bool:
        on = self.notes.on
        return other.id in on.get(figure.id, ()) or figure.id in on.get(other.id, ())

    # Measuring

    def _is_acting(self, figure: F) -> bool:
        return self.stated is not None and self.stated.actor == figure.id

    def distance(self, figure: F, other: F) -> Any:
        """It is whole in a game whose distances are."""
        if figure is other:
            return 0
        if self.stated and self.stated.actor in (figure.id, other.id):
            return self.stated.range
        return self.beside if self.in_contact(figure, other) else FAR

    def distance_to(self, figure: F, place: P) -> Any:
        if self.stated and self._is_acting(figure):
            return self.stated.range
        return self.distance(figure, other) if (other := self.standing_at(place)) else FAR

    def cover(self, attacker: F, target: F) -> int:
        return self.stated.cover if self.stated else 0

    def adjacent(self, figure: F, other: F) -> bool:
        return figure is not other and self.distance(figure, other) <= self.beside

    def touches(self, figure: F, place: P) -> bool:
        return bool(self.distance_to(figure, place) <= self.beside)

    def sees(self, figure: F, other: F) -> bool:
        """Players choose only targets that can be seen."""
        return True

    def line_of_sight(self, a: P, b: P) -> bool:
        return True

    def party_sees(self, place: P) -> bool:
        """Players say when a contact comes into sight, by drawing its card."""
        return False

    def arrived(self, figure: F) -> bool:
        return figure.id in self.notes.arrived

    def standoff_rounds(self) -> None:
        return None

    # Moving, which players do themselves

    def walk(self, figure: F, way: Sequence[P], referee: Referee, *_: Any, **__: Any) -> None:
        if way:
            self.part(figure)
            self.notes.arrived = [each for each in self.notes.arrived if each != figure.id]
            self.note("move", figure)

    def push(self, figure: F, by: F, distance: int, referee: Referee) -> bool:
        self.part(figure)
        way = f"{self.guide.span(distance)} away from {groups.definite_name(by)}"
        tell_all(referee, Report(f"Move {groups.definite_name(figure)} {way}.", "news"))
        return True

    def toward(self, start: P, goal: P, distance: int) -> P:
        return start

    def make_way(self, objectives: Sequence[Sequence[P]], referee: Referee) -> None:
        return

    # Coming and going

    def enter(self, figure: F) -> F:
        if figure.side != "party":
            self.newcomers.append(figure)
        return super().enter(figure)

    def remove(self, figure: F) -> None:
        super().remove(figure)
        self.part(figure)
        if self.state.prize == self.place_of(figure):
            self.state.prize = self.locate(ASIDE)

    def vacancies(self) -> Iterator[P]:
        taken = set(map(self.place_of, self.figures.values()))
        return (place for place in self.spots(SHELF) if place not in taken)

    def room(self, near: P) -> Iterator[P]:
        return self.vacancies()

    def room_for_foes(self, near: P) -> Iterator[P]:
        figure = self.standing_at(near)
        for place in self.vacancies():
            if figure:
                self.whence[place] = Whence(groups.definite_name(figure))
            yield place

    def room_in(self, area: Area) -> Iterator[P]:
        return self.vacancies()

    def scatter(self, area: Area, referee: Referee) -> Iterator[P]:
        return self.vacancies()

    def wave_places(self, area: Area, size: int, referee: Referee) -> Iterator[P]:
        return islice(self.vacancies(), size)
