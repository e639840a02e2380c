"""A kit game in progress: a party and zombies on a grid, with open doors and nothing hidden."""

from typing import TYPE_CHECKING, Annotated, Generic, Literal, TypeVar

from msgspec import Struct, field

from shamble.core.names import capital
from shamble.core.options import option
from shamble.core.referee import Referee
from shamble.core.views import Cue, Die, Report, Tone
from shamble.engine.annotations import KEPT, Editable
from shamble.engine.events import tell_all
from shamble.engine.grid.world import GridFigure, GridWorld
from shamble.engine.others import Side
from shamble.engine.scenario import GameScenario
from shamble.engine.state import GameState
from shamble.kit.scenario import board_of

if TYPE_CHECKING:
    from shamble.kit.game import Game as KitGame


class Rules(Struct, frozen=True, kw_only=True):
    """A game's house rules extend these. Each needs an `option` and a default."""

    speed: Annotated[int, option("A player's move", "ruling", 1, 20, "Moving")] = 3
    zombie_speed: Annotated[int, option("A zombie's move", "ruling", 1, 20, "Moving")] = 2


class Row(Struct, frozen=True, kw_only=True):
    """The base for the rows of a table of house rules, such as weapons."""

    rulings: tuple[str, ...] = ()


# A struct's positional fields come in the order in which a class first made each so. These two
# classes give `Figure` the order that is promised, though mypy works out another.
class _Sided(GridFigure, kw_only=True):
    side: Side = "zombie"


class _Placed(_Sided):
    id: int
    kind: str
    cell: int


class Figure(_Placed):  # type: ignore[misc]
    """Its side follows from its seat."""

    name: str = ""
    seat: int | None = None
    wounds: Annotated[int, Editable("Wounds", most=999), KEPT] = 0
    counts: Annotated[dict[str, int], Editable(most=999), KEPT] = field(default_factory=dict)
    """The game's own, by label. They are saved, and shown on the figure's sheet."""

    def __post_init__(self) -> None:
        self.side = "zombie" if self.seat is None else "party"


class State(GameState[Figure, int], kw_only=True):
    kills: int = 0
    """A kit game doesn't say who made each."""


R = TypeVar("R", bound=Rules)


class World(GridWorld[Figure], Generic[R]):
    game: "KitGame[R]"
    figures: dict[int, Figure]
    rules: R
    state: State

    def __init__(self, game: "KitGame[R]", scenario: GameScenario[R], state: State) -> None:
        super().__init__(game, scenario, state, board_of(scenario))

    def standoff_rounds(self) -> None:
        return None

    def party_kills(self) -> int:
        return self.state.kills

    def allowance(self, figure: Figure) -> int:
        return self.rules.speed

    def zombies(self) -> list[Figure]:
        """A list of the caller's own."""
        return list(super().zombies())

    def add(self, kind: str, cell: int, name: str = "", seat: int | None = None) -> Figure:
        number = self.new_id(cell, "zombie" if seat is None else "party")
        return self.enter(Figure(number, kind, cell=cell, name=name, seat=seat))

    def kill(self, figure: Figure, referee: Referee) -> None:
        counter = self.display.counter(figure)
        tell_all(referee, Report(cue=Cue("fall", [counter.at], counter)))
        self.depart(figure, "killed")
        self.state.kills += not figure.living

    def show(
        self, kind: Literal["shot", "strike", "throw"], by: Figure, at: Figure, referee: Referee
    ) -> None:
        """Have the map act out an attack."""
        centres = self.board.grid.centres
        tell_all(referee, Report(cue=Cue(kind, [centres[by.cell], centres[at.cell]])))


def say(referee: Referee, text: str, tone: Tone = "plain") -> None:
    """A line for the log. The dice that were rolled since the last are shown with it."""
    tell_all(referee, Report(text, tone))


def passes(referee: Referee, figure: Figure, purpose: str, need: int, sides: int = 6) -> bool:
    """Roll one die in the open, and say whether it shows `need` or more."""
    face = referee.roll(sides, purpose, figure.id)
    good, words = face >= need, f"{need} or more"
    result, ours = "yes" if good else "no", figure.side == "party"
    die = Die(sides, face, capital(purpose), f"Needs {words}", result, ours, good, words)
    tell_all(referee, Report(die=die))
    return good
