"""What this game adds to the figures and the state that every game saves."""

from typing import Annotated

from msgspec import Struct

from shamble.engine.annotations import KEPT, LIVING, Editable
from shamble.engine.grid.world import GridFigure
from shamble.engine.others import Side
from shamble.engine.state import GameState
from shamble.games.western.bodies import Body, Victim
from shamble.games.western.rules import Rules

ARMED: tuple[Side, ...] = ("party", "friend", "hostile")

_STILL = Editable("Waits until it sees or hears someone", sides=("zombie", "hostile"), secret=True)


class Carried(Struct):
    name: str
    loaded: int = 0


class Figure(GridFigure, kw_only=True):
    body: Annotated[Body, KEPT] = Body()
    background: Annotated[str, KEPT] = ""
    guns: Annotated[list[Carried], KEPT] = []
    """The first is in hand."""
    prone: Annotated[bool, Editable("Prone", sides=LIVING)] = False
    dynamite: Annotated[int, Editable("Sticks of dynamite", most=99, sides=ARMED), KEPT] = 0
    moved: bool = False
    acted: bool = False
    free_shot: bool = False
    still: Annotated[bool, _STILL] = False
    marked: bool = False
    """A zombie that the party saw lose its legs, and so can find again."""

    def as_victim(self, rules: Rules) -> Victim:
        if self.living:
            return Victim(self.body, True)
        kind = rules.kinds[self.kind]
        return Victim(self.body, False, max(0, kind.toughness - self.lives_lost), kind.headshots)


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
    in_points: Annotated[bool, KEPT] = False
    """Whether damage to the living was last counted in hit points."""
    races_won: int = 0
    races_lost: int = 0
