"""What the party sees of comings and goings on a grid. Each game's narrator builds on it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Literal

from shamble.core.events import common_report
from shamble.core.grid.world import F, GridWorld
from shamble.core.names import capital
from shamble.core.referee import Event
from shamble.core.views import Counter, Cue, Report, Tone


class Moved(Event, Generic[F]):
    """Told once the figure has arrived."""

    figure: F
    start: int
    path: Sequence[int]
    ran: bool


class Appeared(Event, Generic[F]):
    figure: F


class WaveCame(Event):
    text: str
    cell: int


class Witness(ABC, Generic[F]):
    def __init__(self, world: GridWorld[F], all_seeing: bool = False) -> None:
        self.world = world
        self.centres = world.board.grid.centres
        self.sight = world.board_mask() if all_seeing else world.sight("party")

    @abstractmethod
    def counter(self, figure: F) -> Counter: ...

    def report(self, event: Event) -> Report | None:
        match event:
            case Moved():
                return self.moved(event)
            case Appeared(figure) if self.sees(figure):
                return Report(cue=self.cue("arrive", figure))
            case WaveCame(text, cell):
                return Report(text, "bad", cue=Cue("noise", [self.centres[cell]]))
        return common_report(event)

    def sees(self, figure: F) -> bool:
        return figure.side == "party" or bool(self.sight >> figure.cell & 1)

    def name(self, figure: F) -> str:
        return (figure.name or f"a {figure.kind}") if self.sees(figure) else "something"

    def cue(self, kind: Literal["arrive", "fall", "hurt"], figure: F) -> Cue:
        return Cue(kind, [self.centres[figure.cell]], self.counter(figure))

    @staticmethod
    def says(text: str, tone: Tone = "plain", cue: Cue | None = None) -> Report:
        """A sentence. Only our own words get a capital: a name stays as it was typed."""
        if text.startswith(("a ", "something ")):
            text = capital(text)
        return Report(text, tone, cue=cue)

    def moved(self, event: Moved[Any]) -> Report | None:
        figure, cells = event.figure, (event.start, *event.path)
        sight = -1 if figure.side == "party" else self.sight
        if not (points := [self.centres[cell] for cell in cells if sight >> cell & 1]):
            return None
        counter = self.counter(figure)
        counter.at = points[-1]
        cue = Cue("walk", points, counter)
        if figure.side == "zombie":
            return Report(cue=cue, crowd=("closes in", "close in"))
        return self.says(f"{figure.name} {'runs' if event.ran else 'moves'}.", cue=cue)
