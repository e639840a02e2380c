"""What the party sees of comings and goings on a grid. Each game's narrator builds on it."""

from typing import Any, Generic, Literal

from shamble.core.names import capital
from shamble.core.views import Counter, Cue, Report, Tone
from shamble.engine.grid.world import F, GridWorld, Moved


class GridNarrator(Generic[F]):
    def __init__(self, world: GridWorld[F], for_gm: bool) -> None:
        self.world = world
        self.centres = world.board.grid.centres
        self.sight = world.sight_shown(for_gm)

    def counter(self, figure: F) -> Counter:
        return self.world.display.counter(figure)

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
