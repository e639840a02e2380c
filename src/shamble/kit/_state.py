"""What is saved of a kit game."""

from typing import Annotated, Generic

from msgspec import field

from shamble.board.geometry import Point
from shamble.core.names import capital
from shamble.engine.annotations import KEPT, Editable
from shamble.engine.grid.world import GridFigure
from shamble.engine.others import ENEMIES, Side
from shamble.engine.state import GameState, P


# A struct's positional fields come in the order in which a class first made each so. These two
# classes give `Figure` the order that is promised.
class _Sided(GridFigure, kw_only=True):
    side: Side = "zombie"
    at: Point = (0, 0)
    """Where it stands on an open table, as `cell` is on a grid."""
    moved: bool = False
    """In this round."""
    still: bool = False
    """A foe that has noticed nobody yet."""


class _Placed(_Sided):
    id: int
    kind: str
    cell: int = 0


class Figure(_Placed):
    """One with a seat is of the party, and any other is a foe unless it is given a `side`."""

    name: str = ""
    seat: int | None = None
    wounds: Annotated[int, Editable("Wounds", most=999), KEPT] = 0
    counts: Annotated[dict[str, int], Editable(most=999), KEPT] = field(default_factory=dict)
    """The game's own, by label. They are saved, and shown on the figure's sheet."""

    def __post_init__(self) -> None:
        if self.seat is not None:
            self.side = "party"

    @property
    def is_foe(self) -> bool:
        return self.side in ENEMIES["party"]

    @property
    def label(self) -> str:
        """Its name or, if it has none, its kind."""
        return self.name or capital(self.kind)


class State(GameState[Figure, P], Generic[P], kw_only=True):
    kills: int = 0
    """Of foes, in the party's sight. `World.kill` doesn't say who made each."""
    unseen_kills: int = 0
    replying: bool = False
    """A foe goes next, even if some of the party have yet to act."""


class GridState(State[int], kw_only=True):
    pass


class TabletopState(State[Point], kw_only=True):
    pass
