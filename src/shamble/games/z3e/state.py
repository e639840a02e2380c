"""What this game adds to the figures and the state that every game saves."""

from enum import IntEnum
from typing import Literal, TypeAlias

from msgspec import Struct, field

from shamble.engine.grid.world import GridFigure
from shamble.engine.state import GameState
from shamble.games.z3e.scenario import Stash

Asking: TypeAlias = Literal["always", "life", "never"]
Grant: TypeAlias = Literal["weapon", "trade", "unusual"]
Sense: TypeAlias = Literal["seen", "heard", "drawn"]


class Phase(IntEnum):
    PARTY = 0
    OTHERS = 1
    ZOMBIES = 2


class Carried(Struct):
    name: str
    loaded: int = 0


class Gear(Struct, omit_defaults=True):
    weapons: list[Carried] = []
    """The first is in hand."""
    spares: int = 0
    items: list[str] = []


class Figure(GridFigure, kw_only=True):
    role: int | None = None
    """Which of the scenario's `others` it is."""
    gear: Gear = field(default_factory=Gear)
    armour: int = 0

    background: str = ""
    points: int = 0
    asking: Asking = "life"
    picks: list[str] = []
    granted: list[str] = []
    """Specialisations that came with a background, and cost no point."""
    owed: list[Grant] = []
    rolled: dict[str, int] = {}
    last_picks: list[str] = []
    """The picks of this player's last character."""

    injuries: int = 0
    down: Literal["", "staggered", "injured", "shaken"] = ""
    """Why the figure will lose its next activation."""
    winded: bool = False
    """It moved at full speed, and must get ready before it attacks."""
    burning: bool = False
    chore: str = ""
    """Its last action. Some, such as reloading, take several rounds running."""
    progress: int = 0

    checks_today: int = 0
    failed_today: int = 0
    bites: list[int] = []
    """The hour of each wound that may have infected, put later by each drug taken since."""
    dies_at: int | None = None
    """Secret: the hour at which an infection kills."""
    knows_infected: list[int] = []
    """Secret: who this figure has found to be infected."""

    prey: int | None = None
    lure: int | None = None
    """Where it last saw or heard someone."""
    sense: Sense = "drawn"

    def skilled(self, skill: str) -> bool:
        return skill in self.picks or skill in self.granted


class Cache(Struct):
    """A scenario's stash, or what the fallen dropped."""

    id: int
    cell: int
    name: str
    gear: Gear
    stash: Stash | None = None
    known: bool = True


class Noise(Struct, frozen=True, gc=False):
    cell: int
    carries: int
    someone: bool = True
    """One of the living made it, and is still there."""


class State(GameState[Figure, int], kw_only=True):
    hour: int
    """Hours since midnight of the first day."""
    phase: Phase = Phase.PARTY
    caches: list[Cache] = []
    noises: list[Noise] = []
    """Those made since the zombies last listened."""
    pressed: dict[int, int] = {}
    """How many zombies have attacked each figure this round."""
    infections: int = 0
    """Secret: how many the party has caught."""
    roles_ended: list[int] = []
    """Which of the scenario's `others` the party knows to be dead or gone."""
