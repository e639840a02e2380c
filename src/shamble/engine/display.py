"""How a game's own things look and read. `views` and `endings` put the whole together."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic, Literal

from shamble.board.geometry import Point
from shamble.core.names import capital, counted
from shamble.core.views import Counter, Cue, Fate, FigureView, Hint, Marker, Sheet
from shamble.engine.attacks import Engagement
from shamble.engine.cast import W
from shamble.engine.inventions import statuses
from shamble.engine.others import LOOKS
from shamble.engine.state import F

_INTENTS = {
    "friend": "A friend, who fights beside the party.",
    "hostile": "Hostile, and shoots at the party and the dead alike.",
    "bystander": "Go next to them, and they will follow.",
}
_MOST_INJURIES = 3


class Display(ABC, Generic[W, F]):
    party_look: ClassVar[str] = "survivor"
    """That of the party and its friends."""
    survived: ClassVar[str] = "Survived"
    killed = "Killed"
    has_secrets: ClassVar[bool] = False
    """Whether a fate can have one."""
    counts_rescues: ClassVar[bool] = False
    """Whether the line under the goal does."""

    def __init__(self, world: W) -> None:
        self.world = world

    def counter(self, figure: F) -> Counter:
        world, name = self.world, figure.name or capital(figure.kind)
        look, icon, marks = self.look(figure), self.weapon_icon(figure), self.marks(figure)
        if figure.id == world.state.carrier:
            marks.append("carrying")
        at = self.at(figure)
        counter = Counter(
            figure.id, name, look, figure.side, at, figure.seat, icon, marks, photo=figure.photo
        )
        if figure.statuses:
            held = filter(None, map(world.book.house_statuses.get, figure.statuses))
            counter.statuses = tuple(status.badge for status in held)
            if vehicle := world.garage.carrying(figure):
                counter.vehicle = vehicle.id
        if kind := world.book.kinds.get(figure.kind):
            counter.size = kind.size
            marks += ["injured"] * min(figure.lives_lost, _MOST_INJURIES)
            if world.book.spare_lives(figure):
                counter.statuses = ("shield", *counter.statuses)
        return counter

    def at(self, figure: F) -> Point:
        """Where it is drawn: where it stands or, in a vehicle, on its seat."""
        world = self.world
        if figure.statuses and (vehicle := world.garage.carrying(figure)):
            return world.garage.seat_of(vehicle, figure)
        point: Point = world.point_of(figure)
        return point

    def look(self, figure: F) -> str:
        if figure.living:
            return LOOKS.get(figure.side, self.party_look)
        look: str = self.world.rules.kinds[figure.kind].look
        return look

    def weapon_icon(self, figure: F) -> str:
        return ""

    def marks(self, figure: F) -> list[str]:
        """The badges on its counter, besides the prize's."""
        return []

    def cue(self, kind: Literal["arrive", "fall", "hurt"], figure: F) -> Cue:
        counter = self.counter(figure)
        return Cue(kind, [counter.at], counter)

    def act_out(self, engagement: Engagement[F]) -> Cue:
        attacker, manner = engagement.attacker, engagement.manner
        line = [self.at(attacker), self.at(engagement.target)]
        return Cue(manner, line, self.counter(attacker) if manner == "strike" else None)

    def portrait(self, figure: F, for_gm: bool) -> FigureView:
        sheet, (intent, heading_for) = self.sheet(figure, for_gm), self.intent(figure, for_gm)
        sheet.note = sheet.note or intent
        if figure.statuses and (vehicle := self.world.garage.carrying(figure)):
            sheet.facts = [("Riding in", vehicle.subject), *sheet.facts]
        if figure.statuses or not self.world.book.plain:
            sheet.facts = [*statuses.facts(self.world, figure), *sheet.facts]
        if figure.skills and not self.world.checks.has_own_skills:
            sheet.facts = [*sheet.facts, ("Skilled in", ", ".join(figure.skills))]
        return FigureView(self.counter(figure), sheet, heading_for)

    @abstractmethod
    def sheet(self, figure: F, for_gm: bool) -> Sheet:
        """What a tap on it tells. With no note of its own, it is given the figure's `intent`."""

    def intent(self, figure: F, for_gm: bool) -> tuple[str, Point | None]:
        """What it is up to, and where it is heading. Neither may give away a hidden figure."""
        if figure.side == "bystander" and figure.following:
            return "Following the party.", None
        return _INTENTS.get(figure.side, ""), None

    def markers(self, for_gm: bool) -> Iterable[Marker]:
        """Those besides the prize's and the contacts'."""
        return ()

    def clock(self) -> str:
        contacts = self.world.state.contacts
        return contacts.clock() if contacts else ""

    def fight_so_far(self) -> str:
        """The headway made with a goal of the kind "defeat"."""
        return f"{self.world.party_kills()} put down"

    def notes(self) -> Iterable[str]:
        """For the line under the goal."""
        return ()

    def hints(self) -> list[Hint]:
        return []

    def fate(self, figure: F, words: str, alive: bool) -> Fate:
        """One line of the epilogue, from words such as "Killed in round 3"."""
        return Fate(self.counter(figure), words + self.score(figure), alive)

    def score(self, figure: F) -> str:
        """What is added to those words."""
        return f". {counted(self.world.kills_by(figure), 'kill')}" if figure.side == "party" else ""

    @abstractmethod
    def tallies(self) -> Mapping[str, object]:
        """For the epilogue, by label, after the number of rounds."""

    @abstractmethod
    def measures(self) -> Mapping[str, tuple[int, int]]:
        """For the lab, by label, each as a count and what it is out of (1 for "a game")."""
