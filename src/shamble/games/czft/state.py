"""What this game adds to the figures and the state that every game saves."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Struct, field

from shamble.games.czft.rules import HitPoints
from shamble.games.czft.tables import Location, Weapon
from shamble.kit.engine import KEPT, Editable, FreeMovement, GameState
from shamble.kit.showing import Point
from shamble.kit.tabletop import TabletopFigure

ATTRIBUTES = ("STR", "CON", "DEX", "INT")
STR, CON, DEX, INT = range(4)
HIGHEST_SCORE = 40
LOCATIONS: tuple[Location, ...] = get_args(Location)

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

    def take(self, rounds: int, weapon: Weapon) -> None:
        """A weapon that takes no time to load is loaded again at once."""
        self.loaded = self.loaded - rounds if rounds < self.loaded else 0
        if not (self.loaded or weapon.reload):
            self.top_up(weapon)

    def top_up(self, weapon: Weapon) -> None:
        taken = max(0, min(self.spare, weapon.magazine - self.loaded))
        self.loaded, self.spare = self.loaded + taken, self.spare - taken


class Condition(Struct, frozen=True, gc=False):
    name: str
    attributes: tuple[int, ...]
    amount: int
    until: int
    """The last round in which it holds."""


class Figure(TabletopFigure, kw_only=True):
    profile: Annotated[Profile, KEPT]
    scores: tuple[int, ...]
    """Its attributes, less any conditions."""
    body: Annotated[dict[Location, Part], KEPT]
    arms: Annotated[list[Arm], KEPT]
    """The first is the one in hand."""
    undead: bool = False
    facing: Annotated[int, Editable("Facing, in degrees clockwise from east", most=359)] = 0
    stance: Stance = "standing"
    gait: Gait = ""
    """How it moved in its last activation."""
    alert: Annotated[bool, Editable("Has noticed the enemy")] = True
    sneaking: bool = False
    lure: Point | None = None
    """Where it last saw or heard an enemy."""
    leader: int | None = None
    """Whom a bystander follows, or one of the party does out of combat."""
    aim_at: int | None = None
    aimed: int = 0
    reloading: tuple[str, int] | None = None
    """A weapon, and the rounds spent on it so far."""
    held_by: int | None = None
    conditions: tuple[Condition, ...] = ()
    initiative: int = 0
    fresh: bool = True
    """It has yet to act, so it can still be edited."""

    def skilled(self, skill: str) -> bool:
        return bool(self.profile.skills.get(skill)) or skill in self.skills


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


class Roaming(FreeMovement):
    looks: dict[int, dict[int, int]] = {}
    """Secret: each watcher's Observation die, by round. It holds for whoever catches up too."""

    def forget_looks(self, before: int) -> None:
        self.looks = {round: dice for round, dice in self.looks.items() if round >= before}


class State(GameState[Figure, Point], kw_only=True):
    """The agenda has those yet to finish their activation, by initiative."""

    hit_points: HitPoints
    ruled_hit_points: HitPoints
    """The house rule when it was last applied. The editor can set `hit_points` against it."""
    now: Activation = field(default_factory=Activation)
    free: Roaming | None = None
    """Out of combat. The agenda then leaves out the party, who act first."""
    moved_early: list[int] = []
    """Those who had made this round's move when the fight began."""
    sighted: dict[int, int] = {}
    """In fog, the last round in which the party saw each alert foe."""
    arsenal: Annotated[dict[str, Weapon], KEPT] = {}
    """The weapons that players have built."""
    attacks: int = 0
    """This and the next two count the party's doings."""
    hits: int = 0
    criticals: int = 0
