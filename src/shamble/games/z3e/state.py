"""What this game adds to the figures and the state that every game saves."""

from enum import IntEnum
from typing import Annotated, Literal, Self, TypeAlias

from msgspec import Struct, field

from shamble.games.z3e.rules import Rules
from shamble.games.z3e.scenario import Stash
from shamble.kit.engine import CARRIED, KEPT, LIVING, Editable, GameState
from shamble.kit.grid import GridFigure

Asking: TypeAlias = Literal["always", "life", "never"]
Grant: TypeAlias = Literal["weapon", "trade", "unusual"]
Sense: TypeAlias = Literal["seen", "heard", "drawn"]


class Phase(IntEnum):
    PARTY = 0
    OTHERS = 1
    ZOMBIES = 2


# Every step reads these, and looking one up on its class is slow.
PARTY, OTHERS, ZOMBIES = Phase


class Carried(Struct):
    name: str
    loaded: int = 0
    limitless: bool = False
    """It has needed no ammunition so far. If a house rule changes that, it starts full."""

    @classmethod
    def issued(cls, name: str, rules: Rules) -> Self:
        rounds = rules.weapons[name].rounds
        return cls(name, rounds, not rounds)


class Gear(Struct, omit_defaults=True):
    weapons: list[Carried] = []
    """The first is in hand."""
    spares: Annotated[int, Editable("Spare reloads", most=99, sides=LIVING, private=True)] = 0
    items: list[str] = []


class Figure(GridFigure, kw_only=True):
    role: int | None = None
    """Which of the scenario's `others` it is."""

    injuries: Annotated[int, Editable("Injuries", most=99), KEPT] = 0
    down: Literal["", "staggered", "injured", "shaken"] = ""
    """Why the figure will lose its next activation."""
    winded: Annotated[bool, Editable("Must get ready")] = False
    """It moved at full speed, and must get ready before it attacks."""
    burning: Annotated[bool, Editable("Burning")] = False
    chore: str = ""
    """Its last action. Some, such as reloading, take several rounds running."""
    progress: int = 0

    background: Annotated[str, KEPT] = ""
    points: Annotated[int, Editable("Skill points", most=20, sides=LIVING, private=True), KEPT] = 0
    asking: Annotated[Asking, KEPT] = "life"
    picks: Annotated[list[str], KEPT] = []
    granted: Annotated[list[str], KEPT] = []
    """Specialisations that came with a background, and cost no point."""
    owed: Annotated[list[Grant], KEPT] = []
    rolled: Annotated[dict[str, int], KEPT] = {}
    last_picks: list[str] = []
    """The picks of this player's last character."""
    armour: Annotated[int, Editable("Armour", most=6, only_with="armour", private=True), KEPT] = 0
    gear: Annotated[Gear, KEPT] = field(default_factory=Gear)

    checks_today: Annotated[int, CARRIED] = 0
    failed_today: Annotated[int, CARRIED] = 0
    bites: Annotated[list[int], CARRIED] = []
    """The hour of each wound that may have infected, put later by each drug taken since."""
    dies_at: Annotated[int | None, KEPT] = None
    """Secret: the hour at which an infection kills."""
    knows_infected: list[int] = []
    """Secret: who this figure has found to be infected."""

    prey: int | None = None
    lure: int | None = None
    """Where it last saw or heard someone."""
    sense: Sense = "drawn"

    @property
    def able(self) -> bool:
        """Whether its next activation is its own to use."""
        return not (self.down or self.task)

    @property
    def specialisations(self) -> tuple[str, ...]:
        return *self.picks, *self.granted, *self.skills

    def skilled(self, skill: str) -> bool:
        return skill in self.picks or skill in self.granted or skill in self.skills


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
    hour: Annotated[int, KEPT]
    """Hours since midnight of the first day."""
    phase: Phase = PARTY
    caches: list[Cache] = []
    noises: list[Noise] = []
    """Those made since the zombies last listened."""
    pressed: dict[int, int] = {}
    """How many zombies have attacked each figure this round."""
    infections: int = 0
    """Secret: how many the party has caught."""
    roles_ended: list[int] = []
    """Which of the scenario's `others` the party knows to be dead or gone."""
