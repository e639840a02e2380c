"""What is saved of a game in progress. Each game extends these with its own fields.

Changing their shape, or a game's, calls for a step in `core/migrations.py`.
"""

from typing import Annotated, Generic, Literal, TypeAlias, TypeVar

from msgspec import UNSET, Struct, UnsetType, field

from shamble.core.limits import LONGEST_STATUS
from shamble.core.migrations import FORMAT
from shamble.core.names import plain
from shamble.core.ruleset import Over
from shamble.engine.annotations import CARRIED, KEPT, Editable
from shamble.engine.companion.notes import Notes
from shamble.engine.contacts import Contacts
from shamble.engine.others import Side
from shamble.engine.set_pieces.record import EventRecord
from shamble.engine.tasks import Task
from shamble.engine.vehicles.model import Vehicle

Exit: TypeAlias = Literal["killed", "rescued", "dismissed"]
DoorPosition: TypeAlias = Literal["open", "shut", "locked", "barred", "broken"]

_OPEN_ENDED = Editable(
    "Endless replacements, and no stand-off or round limit",
    news=(
        "Replacements can run out, and a game that drags on is called off.",
        "Whoever falls is now replaced, and play is never called off.",
    ),
)


class Held(Struct, frozen=True, order=True, gc=False):
    """A status, as one figure has it."""

    until: int
    """The last round in which it holds. With 0, it lasts until it is cleared."""
    count: int = 0
    """For a status that counts."""


class Figure(Struct, kw_only=True, omit_defaults=True, eq=False, gc=False):
    """Its space adds where it stands, and its game adds its sheet."""

    id: int
    side: Side
    kind: str = ""
    name: str = ""
    seat: int | None = None
    """None for all but the party."""
    photo: Annotated[str, CARRIED] = ""
    following: Annotated[bool, CARRIED] = False
    """A friend or a bystander who has joined the party."""
    skills: Annotated[tuple[str, ...], KEPT] = ()
    """Those that a scenario or the GM has given it, in their plain spelling."""
    task: Task | None = None
    kills: int = 0
    unseen_kills: int = 0
    """Secret until the end: the foes that it killed out of the party's sight."""
    statuses: dict[str, Held] = {}
    lives_lost: int = 0
    """For a kind with several `wounds`, the results that would have killed it."""
    used: dict[str, int] = {}
    """The attacks made with each weapon that has the trait `ammunition`."""

    def hold(self, status: str, counts: bool, until: int) -> None:
        """Gain a status. A second dose lasts as long as the longer of the two."""
        before = self.statuses.get(status, Held(until))
        until = max(until, before.until) if until and before.until else 0
        self.statuses[status] = Held(until, min(before.count + 1, LONGEST_STATUS) * counts)

    def skilled(self, skill: str) -> bool:
        """For a name in its plain spelling. A game with skills of its own extends this."""
        return skill in self.skills

    def has_skill(self, name: str) -> bool:
        """For a name as a scenario spells it."""
        return self.skilled(plain(name))

    @property
    def living(self) -> bool:
        return self.side != "zombie"


F = TypeVar("F", bound=Figure)
P = TypeVar("P")
"""A place: a cell of a grid, or a point on an open table."""


class Departure(Struct, Generic[F], omit_defaults=True):
    """One of the living who has left play."""

    figure: F
    exit: Exit
    round: int
    seen: bool = True
    """Whether the party knows of it."""
    cause: str = ""
    """How it died, in words that "in round 3" can follow."""


class Door(Struct, omit_defaults=True):
    state: DoorPosition
    barred_side: int = 0
    battered: int = 0
    """How often it has been battered, as its game counts that."""
    battered_in: int = 0
    """The last of the zombies' turns in which it was."""

    @property
    def is_shut(self) -> bool:
        return self.state not in ("open", "broken")


class Gunfire(Struct, Generic[P]):
    place: P | None = None
    """Where the last of it came from."""
    last_round: int = 0
    rounds: int = 0
    """How many have had any, this one included."""


class StalemateClock(Struct):
    """Watches for a stand-off: rounds with nobody hurt, nothing found and no ground gained."""

    last_round: int = 0
    """The last in which the game moved on."""
    nearest: dict[int, int] = {}
    """How near each of the party has come to where it is heading."""


class GameState(Struct, Generic[F, P], kw_only=True):
    format: int = FORMAT
    round: int = 0
    figures: dict[int, F] = {}
    """In order of their entering play."""
    last_id: int = 0
    agenda: list[int] = []
    """Who is still to act. A game with phases lists those of the present one."""
    excused: list[int] = []
    """Those whose turn was used up before it came."""
    doors: list[Door] = []
    """In the map's order."""
    departed: list[Departure[F]] = []
    replacements: Annotated[int, Editable("Replacements left", most=1000)] = 0
    carrier: int | None = None
    """Who has the goal's prize."""
    prize: P | None = None
    """Where it lies, if it is known and nobody has it."""
    items: list[str] = []
    """The party's plot items."""
    used: dict[int, int] = {}
    """For each of the scenario's things that has been used, by its number, who used it."""
    vehicles: list[Vehicle[P]] = []
    contacts: Contacts[P] | None = None
    gunfire: Gunfire[P] = field(default_factory=Gunfire)
    ammunition: int = 0
    """How much the party has used."""
    fired: dict[str, int] = {}
    """Secret: how often each invented rule has taken effect."""
    events: EventRecord = field(default_factory=EventRecord)
    seen_to_fall: int = 0
    """In a game with fog, how many zombies the party has seen leave play."""
    ruled_kills: int = 0
    """Foes killed in the party's sight by a ruling, not an attack. They count as the party's."""
    unsearched: list[P] = []
    """Where the last foes could be hiding. The party's bots make for the first."""
    stalemate: StalemateClock = field(default_factory=StalemateClock)
    open_ended: Annotated[bool, _OPEN_ENDED] = False
    """The GM has lifted the stand-off, the round limit and the limit on replacements."""
    retreat: Literal["", "called", "made"] = ""
    companion: Notes | UnsetType = UNSET
    """Only a game at a real table has these."""
    over: Over | None = None

    def everyone(self) -> list[F]:
        """Those in play, and then those who have left it."""
        return [*self.figures.values(), *(each.figure for each in self.departed)]

    def gone(self, exit: Exit, *sides: Side) -> list[F]:
        """Those of these sides who left play in this way, from the first to go."""
        left = (each.figure for each in self.departed if each.exit == exit)
        return [figure for figure in left if figure.side in sides]
