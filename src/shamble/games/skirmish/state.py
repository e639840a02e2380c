"""What this game adds to the figures and the state that every game saves."""

from enum import StrEnum
from typing import Annotated

from shamble.kit.engine import KEPT, Editable, GameState
from shamble.kit.showing import Point
from shamble.kit.tabletop import TabletopFigure, Zone


class Phase(StrEnum):
    FIRE = "fire"
    """The first step. It is folded into the next, unless the sides alternate figures."""
    MOVE = "move"
    MELEE = "melee"
    GRAB = "grab"


class Figure(TabletopFigure, kw_only=True):
    weapon: Annotated[str, Editable("Weapon", choices="weapons"), KEPT] = ""
    climbed: bool = False
    # The rest last for one round.
    held: bool = False
    """It began the round in contact."""
    moved: bool = False
    busy: bool = False
    """It has worked a door, which is part of a move."""
    shots: int = 0
    hushed: int = 0
    """How many of its shots were silent."""
    snapped: bool = False
    """Its shots were snap shots."""
    spent: bool = False
    """It has sprinted or made a tall climb, which leaves no shot."""
    pushed: bool = False


class State(GameState[Figure, Point], kw_only=True):
    """The agenda has the soldiers who still have something to decide in this phase."""

    phase: Phase = Phase.MOVE
    moving: bool = False
    """Whether any soldier has moved, worked a door or searched in this round."""
    others: list[int] = []
    """The other people who have yet to act in this phase."""
    horde: list[int] = []
    """The zombies that have yet to act in this phase."""
    ranked: bool = False
    """Whether `horde` is in order, with the nearest last."""
    owed: int = 0
    """When the sides alternate, how many zombies move before the next soldier."""
    drawn: Point | None = None
    """Where gunfire last brought a zombie, and in which round."""
    drawn_in: int = 0
    drawn_count: int = 0
    shot_down: int = 0
    headshots: int = 0
    searched: list[Zone] = []
    """By place, as editing the map in play may number the sites anew."""
    horde_mode: bool | None = None
    """As the GM has set it, whatever the round."""

    @property
    def found(self) -> bool:
        return self.carrier is not None or self.prize is not None
