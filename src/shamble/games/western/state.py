"""What this game adds to the figures and the state that every game saves."""

from msgspec import Struct

from shamble.engine.grid.world import GridFigure
from shamble.engine.state import GameState
from shamble.games.western.bodies import Body


class Carried(Struct):
    name: str
    loaded: int = 0


class Figure(GridFigure, kw_only=True):
    body: Body = Body()
    background: str = ""
    guns: list[Carried] = []
    """The first is in hand."""
    dynamite: int = 0
    prone: bool = False
    moved: bool = False
    acted: bool = False
    free_shot: bool = False
    still: bool = False
    """A zombie or a hostile that has seen and heard nobody yet."""
    marked: bool = False
    """A zombie that the party saw lose its legs, and so can find again."""


class Loot(Struct):
    id: int
    cell: int
    weapon: Carried


class State(GameState[Figure, int], kw_only=True):
    """The agenda has the survivors whose turn this round isn't over."""

    others: list[int] | None = None
    """The other people still to act this round, once their turn has begun."""
    horde: list[int] = []
    """The zombies still to act, in their own turn or in the extra one after URGH."""
    horde_turns: int = 0
    horde_has_gone: bool = False
    """The zombies' own turn has begun this round."""
    loot: list[Loot] = []
    last_loot: int = 0
    in_points: bool = False
    """Whether damage to the living was last counted in hit points."""
    races_won: int = 0
    races_lost: int = 0
