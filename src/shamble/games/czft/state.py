"""All that changes in a game, and so all that is saved."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct, field

from shamble.board.geometry import Point
from shamble.core.gm.tasks import Task
from shamble.core.goals import Momentum
from shamble.core.others import Side
from shamble.core.ruleset import Over
from shamble.encounters.contacts import Contacts
from shamble.games.czft.rules import HitPoints
from shamble.games.czft.tables import Location, Weapon

SAVE_VERSION = 1

ATTRIBUTES = ("STR", "CON", "DEX", "INT")
STR, CON, DEX, INT = range(4)
HIGHEST_SCORE = 40
LOCATIONS: tuple[Location, ...] = get_args(Location)

Door: TypeAlias = Literal["open", "shut", "broken"]
Stance: TypeAlias = Literal["standing", "crouched", "prone"]
Gait: TypeAlias = Literal["", "crawled", "walked", "ran"]


class Profile(Struct, frozen=True, gc=False):
    """A character as it was made."""

    role: str
    race: str
    attributes: tuple[int, ...]
    skills: dict[str, int]
    weapons: tuple[str, ...]
    armour: tuple[str, ...]
    gear: tuple[str, ...]
    magazines: int
    grenades: int
    other_load: bool = False
    """Its shotguns start loaded with solid shot."""


class Part(Struct, array_like=True, gc=False):
    """One location of a body."""

    left: int
    """Damage stops at 0, so that any healing shows."""
    full: int
    armour: int = 0
    wounds: int = 0
    """Those that nobody has treated."""


class Arm(Struct, array_like=True, gc=False):
    """A weapon as it is carried."""

    name: str
    calibre: str
    loaded: int
    spare: int
    """In rounds, so that changing a magazine early wastes none."""


class Condition(Struct, frozen=True, gc=False):
    name: str
    attributes: tuple[int, ...]
    amount: int
    until: int
    """The last round in which it holds."""


class Figure(Struct, omit_defaults=True, gc=False):
    id: int
    name: str
    side: Side
    at: Point
    profile: Profile
    scores: tuple[int, ...]
    """Its attributes, less any conditions."""
    body: dict[Location, Part]
    arms: list[Arm]
    """The first is the one in hand."""
    undead: bool = False
    seat: int | None = None
    facing: int = 0
    """Degrees clockwise from east."""
    stance: Stance = "standing"
    gait: Gait = ""
    """How it moved in its last activation."""
    alert: bool = True
    sneaking: bool = False
    lure: Point | None = None
    """Where it last saw or heard an enemy."""
    leader: int | None = None
    """Whom a bystander follows."""
    aim_at: int | None = None
    aimed: int = 0
    reloading: tuple[str, int] | None = None
    """A weapon, and the rounds spent on it so far."""
    held_by: int | None = None
    conditions: tuple[Condition, ...] = ()
    task: Task | None = None
    photo: str = ""
    initiative: int = 0
    fresh: bool = True
    """It has yet to act, so it can still be edited."""
    kills: int = 0

    @property
    def following(self) -> bool:
        return self.leader is not None


class Activation(Struct, omit_defaults=True, gc=False):
    """What the figure whose turn it is has done so far."""

    looked: bool = False
    moved: bool = False
    shifted: bool = False
    """It has changed its stance."""
    turned: bool = False
    worked_door: bool = False
    shots: int = 0
    arm: str = ""
    mode: str = ""


class Fallen(Struct):
    figure: Figure
    round: int


class State(Struct):
    doors: list[Door]
    replacements: int
    hit_points: HitPoints
    open_ended: bool = False
    """A GM has lifted the limits on rounds and replacements."""
    round: int = 0
    figures: dict[int, Figure] = {}
    last_id: int = 0
    order: list[int] = []
    """Those yet to finish their activation, by initiative."""
    now: Activation = field(default_factory=Activation)
    arsenal: dict[str, Weapon] = {}
    """The weapons that players have built."""
    gunfire: Point | None = None
    fired_in: int = 0
    """The last round with gunfire."""
    gunfire_rounds: int = 0
    prize: Point | None = None
    """Where it lies, if nobody carries it."""
    carrier: int | None = None
    rescued: int = 0
    rounds_fired: int = 0
    """This and the next three count the party's doings."""
    attacks: int = 0
    hits: int = 0
    criticals: int = 0
    fallen: list[Fallen] = []
    momentum: Momentum = field(default_factory=Momentum)
    over: Over | None = None
    contacts: Contacts | None = None
    ruled_hit_points: HitPoints | None = None
    """The house rule when it was last applied. The editor can set `hit_points` against it."""
    lost: list[Fallen] = []
    """The friends and bystanders who were killed."""
    brought_out: list[Figure] = []
    """The bystanders who were rescued. A saved game may have counted more in `rescued`."""
    dismissed: list[tuple[Figure, int]] = []
    """The party, friends and bystanders whom the GM took off, each with the round."""
