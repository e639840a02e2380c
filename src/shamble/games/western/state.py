"""Everything about a game in progress that is saved."""

from typing import Literal

from msgspec import Struct, field

from shamble.core.gm.tasks import Task
from shamble.core.goals import Momentum
from shamble.core.others import Side
from shamble.core.ruleset import Over
from shamble.encounters.contacts import Contacts
from shamble.games.western.bodies import Body

SAVE_VERSION = 1


class Carried(Struct):
    name: str
    loaded: int = 0


class Figure(Struct, omit_defaults=True, eq=False):
    id: int
    side: Side
    kind: str
    cell: int
    body: Body = Body()

    name: str = ""
    seat: int | None = None
    background: str = ""
    guns: list[Carried] = []
    """The first is in hand."""
    dynamite: int = 0
    kills: int = 0
    prone: bool = False
    moved: bool = False
    acted: bool = False
    free_shot: bool = False

    task: Task | None = None
    photo: str = ""
    following: bool = False
    """A friend or a bystander who has joined the party."""

    still: bool = False
    """A zombie or a hostile that has seen and heard nobody yet."""
    marked: bool = False
    """A zombie that the party saw lose its legs, and so can find again."""
    unseen_kills: int = 0
    """Secret until the end: the foes that it killed out of the party's sight."""

    @property
    def living(self) -> bool:
        return self.side != "zombie"


class Door(Struct, omit_defaults=True):
    state: Literal["open", "shut", "broken"]
    battered: int = 0
    """In how many of the zombies' turns."""
    last_turn: int = 0
    """The latest of those turns."""


class Loot(Struct):
    id: int
    cell: int
    weapon: Carried


class State(Struct):
    replacements: int
    doors: list[Door]
    round: int = 0
    agenda: list[int] = []
    """The survivors whose turn this round isn't over."""
    others: list[int] | None = None
    """The other people still to act this round, once their turn has begun."""
    horde: list[int] = []
    """The zombies still to act, in their own turn or in the extra one after URGH."""
    excused: list[int] = []
    """Those whose turn this round was used up before it came."""
    horde_turns: int = 0
    horde_has_gone: bool = False
    """The zombies' own turn has begun this round."""
    figures: dict[int, Figure] = {}
    last_id: int = 0
    loot: list[Loot] = []
    last_loot: int = 0
    fallen: list[tuple[Figure, int]] = []
    """Each with the round of their death."""
    rescued: list[Figure] = []
    lost: list[tuple[Figure, int]] = []
    """The other people whom the party saw die, each with the round."""
    in_points: bool | None = None
    """Whether damage to the living was last counted in hit points."""
    gunfire: bool = False
    gunfire_rounds: int = 0
    bullets_fired: int = 0
    seen_to_fall: int = 0
    """How many zombies the party knows to be destroyed."""
    races_won: int = 0
    races_lost: int = 0
    momentum: Momentum = field(default_factory=Momentum)
    open_ended: bool = False
    """The GM has lifted the stand-off, the round limit and the limit on replacements."""
    over: Over | None = None
    contacts: Contacts | None = None
    lost_unseen: list[tuple[Figure, int]] = []
    """Secret until the end: the other people who died out of sight, each with the round."""
    dismissed: list[tuple[Figure, int]] = []
    """The people whom the GM took off the map, each with the round."""
