"""How a game's own things look and read. `views` and `endings` put the whole together."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic

from shamble.core.names import capital, counted
from shamble.core.views import Counter, Cue, Fate, FigureView, Hint, Marker
from shamble.engine.attacks import Engagement
from shamble.engine.cast import W
from shamble.engine.state import F, Figure


class Display(ABC, Generic[W, F]):
    survived: ClassVar[str] = "Survived"
    killed: ClassVar[str] = "Killed"
    has_secrets: ClassVar[bool] = False
    """Whether a fate can have one."""
    counts_rescues: ClassVar[bool] = False
    """Whether the line under the goal does."""

    def __init__(self, world: W) -> None:
        self.world = world

    @abstractmethod
    def counter(self, figure: F) -> Counter: ...

    def counter_with(self, figure: F, look: str, weapon: str, marks: list[str]) -> Counter:
        name = figure.name or capital(figure.kind)
        at = self.world.point(self.world.place_of(figure))
        return Counter(
            figure.id, name, look, figure.side, at, figure.seat, weapon, marks, photo=figure.photo
        )

    def act_out(self, engagement: Engagement[F]) -> Cue:
        world, attacker, manner = self.world, engagement.attacker, engagement.manner
        line = [world.point(world.place_of(each)) for each in (attacker, engagement.target)]
        return Cue(manner, line, self.counter(attacker) if manner == "strike" else None)

    @abstractmethod
    def portraits(self, figures: Sequence[F], for_gm: bool) -> list[FigureView]:
        """For all the figures that one view shows."""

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

    def hint(self) -> Hint | None:
        return None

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


def intent_of(figure: Figure) -> str:
    """What a tap on one of them tells."""
    if figure.side == "friend":
        return "A friend, who fights beside the party."
    if figure.side == "hostile":
        return "Hostile, and shoots at the party and the dead alike."
    return "Following the party." if figure.following else "Go next to them, and they will follow."
