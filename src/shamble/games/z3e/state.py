"""Everything about a game in progress that is saved."""

from enum import IntEnum
from typing import Literal, TypeAlias

from msgspec import Struct, field

from shamble.core.gm.tasks import Task
from shamble.core.goals import Momentum
from shamble.core.ruleset import Over
from shamble.encounters.contacts import Contacts
from shamble.games.z3e.scenario import Stash

SAVE_VERSION = 1

Side: TypeAlias = Literal["party", "friend", "bystander", "hostile", "zombie"]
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


class Figure(Struct, omit_defaults=True, eq=False):
    id: int
    side: Side
    kind: str
    cell: int
    name: str = ""
    seat: int | None = None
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
    kills: int = 0

    injuries: int = 0
    down: Literal["", "staggered", "injured", "shaken"] = ""
    """Why the figure will lose its next activation."""
    winded: bool = False
    """It moved at full speed, and must get ready before it attacks."""
    burning: bool = False
    task: str = ""
    progress: int = 0
    long_action: Task | None = None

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
    following: bool = False
    photo: str = ""
    unseen_kills: int = 0
    """Secret until the end: the foes that it killed out of the party's sight."""

    def skilled(self, skill: str) -> bool:
        return skill in self.picks or skill in self.granted


class Door(Struct, omit_defaults=True):
    state: Literal["open", "shut", "locked", "barred", "broken"]
    barred_side: int = 0
    battered: int = 0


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


class Departed(Struct):
    figure: Figure
    fate: str
    alive: bool = False


class State(Struct):
    hour: int
    """Hours since midnight of the first day."""
    replacements: int
    doors: list[Door]
    round: int = 0
    phase: Phase = Phase.PARTY
    agenda: list[int] = []
    """Who is still to act in this phase."""
    excused: list[int] = []
    """Who was skipped or moved by hand this round, ahead of their phase."""
    figures: dict[int, Figure] = {}
    last_id: int = 0
    caches: list[Cache] = []
    departed: list[Departed] = []
    noises: list[Noise] = []
    """Those made since the zombies last listened."""
    gunfire: bool = False
    gunfire_rounds: int = 0
    pressed: dict[int, int] = {}
    """How many zombies have attacked each figure this round."""
    momentum: Momentum = field(default_factory=Momentum)
    ammunition: int = 0
    """Rounds of fire and thrown weapons that the party has used."""
    infections: int = 0
    """Secret: how many the party has caught."""
    seen_to_fall: int = 0
    """How many of the bands and waves the party knows to be dead."""
    roles_ended: list[int] = []
    """Which of the scenario's `others` it knows to be dead or gone."""
    open_ended: bool = False
    """A GM's game: replacements never run out, and there is no stand-off or round limit."""
    over: Over | None = None
    contacts: Contacts | None = None
