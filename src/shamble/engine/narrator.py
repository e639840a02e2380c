"""Events in words. What the party can neither see nor hear gets no report."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Generic, Literal

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import heading, inches, length_of
from shamble.core.events import Renamed, RoundBegan, Ruled
from shamble.core.names import capital
from shamble.core.referee import Event
from shamble.core.views import Cue, Report, Tone
from shamble.engine.attacks import Attacked, Engagement
from shamble.engine.cast import W
from shamble.engine.events import Appeared, Did, Moved, WaveCame
from shamble.engine.naming import name_of
from shamble.engine.state import F
from shamble.engine.unseen import OutOfSight


class Narrator(Generic[W, F]):
    """It tells the events that all games share. A game adds its own to `tell`."""

    gaits: Mapping[str, str] = MappingProxyType({"move": "{who} moves.", "run": "{who} runs."})
    """The words for one of the living who has moved, which may give the `length`."""
    crowds: Mapping[str, tuple[str, str]] = MappingProxyType({"move": ("closes in", "close in")})
    """What a zombie's move adds to the horde's summary. A gait that isn't here counts as "move"."""

    def __init__(self, world: W, for_gm: bool) -> None:
        self.world, self.for_gm = world, for_gm

    def report(self, event: Event) -> Report | None:
        match event:
            case Moved():
                return self._moved(event)
            case Attacked(engagement) if self.sees(engagement.attacker, engagement.target):
                return Report(cue=self.world.display.act_out(engagement))
            case Attacked(engagement):
                return self.heard(engagement)
            case Did():
                return self._did(event) if event.loud or self.sees(event.figure) else None
            case Appeared(figure, origin):
                cue = self.cue("arrive", figure)
                cue.points[:0] = [origin] if origin else []
                return Report(cue=cue) if self.sees(figure) else None
            case OutOfSight(unseen):
                return self.report(unseen) if self.for_gm else None
            case Ruled():
                return event.gm if self.for_gm else event.party
            case RoundBegan(number):
                return Report(f"Round {number}", "heading")
            case Renamed(old, new):
                return Report(f"{old} now goes by {new}.")
            case WaveCame(text, at):
                return Report(text, "bad", cue=Cue("noise", [at]))
        return self.tell(event)

    # What a game may change

    def tell(self, event: Event) -> Report | None:
        """One of the game's own events, as far as its listener `sees` it."""
        return None

    def heard(self, unseen: Engagement[F]) -> Report | None:
        """An attack that is made out of sight, or on someone who is."""
        is_gunfire = unseen.manner == "shot" and unseen.attacker.living and not unseen.house.silent
        if not is_gunfire or self.sees(unseen.attacker):
            return None
        return Report("A gun goes off, out of sight.", "news", cue=self.noise(unseen.attacker))

    def length(self, points: int) -> str:
        return inches(points)

    # What a game's own reports are made of

    def sees(self, *figures: F) -> bool:
        """Whether the listener is shown them all."""
        return self.for_gm or all(map(self.world.seen, figures))

    def name(self, figure: F) -> str:
        return name_of(figure) if self.sees(figure) else "something"

    def at(self, figure: F) -> Point:
        at: Point = self.world.display.at(figure)
        return at

    def cue(self, kind: Literal["arrive", "fall", "hurt"], figure: F) -> Cue:
        cue: Cue = self.world.display.cue(kind, figure)
        return cue

    def noise(self, figure: F) -> Cue:
        return Cue("noise", [self.at(figure)])

    @staticmethod
    def says(text: str, tone: Tone = "plain", cue: Cue | None = None) -> Report:
        """A sentence. Only our own words get a capital: a name stays as it was typed."""
        if text.startswith(("a ", "an ", "something ")):
            text = capital(text)
        return Report(text, tone, cue=cue)

    def _did(self, event: Did[F]) -> Report:
        figure, other = event.figure, self.name(event.other) if event.other else ""
        if event.crowd and not figure.living:
            return Report(crowd=event.crowd)
        text = event.words.format(who=self.name(figure), other=other, thing=event.thing)
        return self.says(text, event.tone, self.cue(event.cue, figure) if event.cue else None)

    def _moved(self, event: Moved[F, Any]) -> Report | None:
        """Only the part of the way that is in sight is shown and measured."""
        world, figure, gait = self.world, event.figure, event.gait
        whole = self.for_gm or not world.has_fog or figure.side == "party"
        if not (way := event.way if whole else world.seen_part(event.way)):
            return None
        points = list(map(world.point, way))
        counter = world.display.counter(figure)
        if counter.facing is not None and counter.at != points[-1]:
            counter.facing = heading(points[-2], points[-1])
        counter.at = points[-1]
        cue = Cue("walk", points, counter)
        if gait == "pushed" and (figure.living or gait not in self.crowds):
            return Report(cue=cue)
        if not figure.living:
            return Report(cue=cue, crowd=self.crowds.get(gait, self.crowds["move"]))
        text = self.gaits[gait].format(who=figure.name, length=self.length(length_of(points)))
        return self.says(text, cue=cue)
