"""A small game in progress: a party and zombies on a grid, with open doors and nothing hidden."""

from collections.abc import Sequence
from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Struct

from shamble.board.board import Board
from shamble.core.grid.witness import Moved
from shamble.core.grid.world import GridWorld
from shamble.core.names import capital
from shamble.core.options import option
from shamble.core.referee import Event, Referee
from shamble.core.ruleset import Over
from shamble.core.scenario import Scenario
from shamble.core.views import Counter, Cue, Die, Report, Tone


class Rules(Struct, frozen=True, kw_only=True):
    """A game's house rules extend these. Each needs an `option` and a default."""

    speed: Annotated[int, option("A player's move", "ruling", 1, 20, "Moving")] = 3
    zombie_speed: Annotated[int, option("A zombie's move", "ruling", 1, 20, "Moving")] = 2


class Row(Struct, frozen=True, kw_only=True):
    """The base for the rows of a table of house rules, such as weapons."""

    rulings: tuple[str, ...] = ()


class Figure(Struct):
    id: int
    kind: str
    cell: int
    name: str = ""
    seat: int | None = None
    wounds: int = 0
    counts: dict[str, int] = {}
    """The game's own, by label. They are saved, and shown on the figure's sheet."""

    @property
    def side(self) -> str:
        return "zombie" if self.seat is None else "party"


class State(Struct):
    figures: dict[int, Figure] = {}
    last_id: int = 0
    round: int = 0
    to_act: list[int] = []
    """Those who have yet to act in this round."""
    fallen: list[tuple[Figure, int]] = []
    """The party's dead, each with the round."""
    kills: int = 0
    over: Over | None = None


class Told(Event):
    """Already in words. That costs a simulation some speed, and saves writing a narrator."""

    report: Report


R = TypeVar("R", bound=Rules)


class World(GridWorld[Figure], Generic[R]):
    def __init__(self, scenario: Scenario[R], board: Board, state: State) -> None:
        self.scenario, self.rules, self.state = scenario, scenario.rules, state
        super().__init__(board, scenario.goal, state.figures, shut=())

    def allowance(self, figure: Figure) -> int:
        return self.rules.speed

    def sight(self, side: str) -> int:
        return self.board_mask()

    def zombies(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.side == "zombie"]

    def distance(self, figure: Figure, other: Figure) -> int:
        """In cells, as the crow flies."""
        return self.board.grid.distance(figure.cell, other.cell)

    def add(self, kind: str, cell: int, name: str = "", seat: int | None = None) -> Figure:
        self.state.last_id += 1
        return self.enter(Figure(self.state.last_id, kind, cell, name, seat))

    def remove(self, figure: Figure) -> None:
        super().remove(figure)
        if figure.id in self.state.to_act:
            self.state.to_act.remove(figure.id)

    def walk(self, figure: Figure, path: Sequence[int], referee: Referee) -> None:
        if path:
            start = figure.cell
            self.move(figure, path[-1])
            referee.tell(Moved(figure, start, path, ran=False))

    def kill(self, figure: Figure, referee: Referee) -> None:
        referee.tell(Told(Report(cue=Cue("fall", [self.counter(figure).at], self.counter(figure)))))
        self.remove(figure)
        if figure.side == "party":
            self.state.fallen.append((figure, self.state.round))
        else:
            self.state.kills += 1

    def show(
        self, kind: Literal["shot", "strike", "throw"], by: Figure, at: Figure, referee: Referee
    ) -> None:
        """Have the map act out an attack."""
        centres = self.board.grid.centres
        referee.tell(Told(Report(cue=Cue(kind, [centres[by.cell], centres[at.cell]]))))

    def counter(self, figure: Figure) -> Counter:
        return Counter(
            id=figure.id,
            name=figure.name or capital(figure.kind),
            look="survivor" if figure.side == "party" else "zombie",
            side=figure.side,
            at=self.board.grid.centres[figure.cell],
            seat=figure.seat,
            weapon="",
            marks=["injured"] * min(figure.wounds, 3),
        )


def say(referee: Referee, text: str, tone: Tone = "plain") -> None:
    """A line for the log. The dice that were rolled since the last are shown with it."""
    referee.tell(Told(Report(text, tone)))


def passes(referee: Referee, figure: Figure, purpose: str, need: int, sides: int = 6) -> bool:
    """Roll one die in the open, and say whether it shows `need` or more."""
    face = referee.roll(sides, purpose, figure.id)
    good, words = face >= need, f"{need} or more"
    result, ours = "yes" if good else "no", figure.side == "party"
    die = Die(sides, face, capital(purpose), f"Needs {words}", result, ours, good, words)
    referee.tell(Told(Report(die=die)))
    return good
