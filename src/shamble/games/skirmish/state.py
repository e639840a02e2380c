"""All that changes in a game, and so all that is saved."""

from enum import StrEnum
from typing import Literal, TypeAlias

from msgspec import Struct, field

from shamble.board.geometry import Point
from shamble.board.tabletop.table import Zone
from shamble.core.gm.tasks import Task
from shamble.core.goals import Momentum
from shamble.core.others import OtherSide, Side
from shamble.core.ruleset import Over
from shamble.encounters.contacts import Contacts

SAVE_VERSION = 1

Door: TypeAlias = Literal["open", "shut", "broken"]


class Phase(StrEnum):
    FIRE = "fire"
    """The first step. It is folded into the next, unless the sides alternate figures."""
    MOVE = "move"
    MELEE = "melee"
    GRAB = "grab"


class Figure(Struct, omit_defaults=True, eq=False, gc=False):
    id: int
    at: Point
    seat: int | None = None
    """None for all but the party."""
    name: str = ""
    weapon: str = ""
    allegiance: OtherSide | None = None
    kind: str = ""
    """A zombie's."""
    task: Task | None = None
    photo: str = ""
    following: bool = False
    """A friend or a bystander who has joined the party."""
    kills: int = 0
    slowed: bool = False
    """Suppressed, so that its next move is halved."""
    climbed: bool = False
    # The rest last for one round.
    held: bool = False
    """It began the round in contact."""
    moved: bool = False
    busy: bool = False
    """It has worked a door, which is part of a move."""
    shots: int = 0
    snapped: bool = False
    """Its shots were snap shots."""
    spent: bool = False
    """It has sprinted or made a tall climb, which leaves no shot."""
    pushed: bool = False

    @property
    def side(self) -> Side:
        return self.allegiance or ("zombie" if self.seat is None else "party")


class Fallen(Struct):
    figure: Figure
    round: int


class State(Struct):
    doors: list[Door]
    replacements: int
    round: int = 0
    phase: Phase = Phase.MOVE
    figures: dict[int, Figure] = {}
    last_id: int = 0
    moving: bool = False
    """Whether any soldier has moved, worked a door or searched in this round."""
    agenda: list[int] = []
    """The soldiers who still have something to decide in this phase."""
    others: list[int] = []
    """The other people who have yet to act in this phase."""
    horde: list[int] = []
    """The zombies that have yet to act in this phase."""
    excused: list[int] = []
    """Those whose move was used up during the first step."""
    ranked: bool = False
    """Whether `horde` is in order, with the nearest last."""
    owed: int = 0
    """When the sides alternate, how many zombies move before the next soldier."""
    gunfire: Point | None = None
    """Where the last shot was fired from."""
    fired_in: int = 0
    """The last round with gunfire."""
    gunfire_rounds: int = 0
    drawn: Point | None = None
    """Where gunfire last brought a zombie, and in which round."""
    drawn_in: int = 0
    drawn_count: int = 0
    shots_fired: int = 0
    shot_down: int = 0
    headshots: int = 0
    searched: list[Zone] = []
    """By place, as editing the map in play may number the sites anew."""
    carrier: int | None = None
    dropped: Point | None = None
    fallen: list[Fallen] = []
    rescued: list[Figure] = []
    lost: list[Fallen] = []
    """Friends and bystanders."""
    horde_mode: bool | None = None
    """As the GM has set it, whatever the round."""
    momentum: Momentum = field(default_factory=Momentum)
    open_ended: bool = False
    """The GM has lifted the stand-off, the round limit and the limit on replacements."""
    over: Over | None = None
    contacts: Contacts | None = None
    dismissed: list[tuple[Figure, int]] = []
    """The soldiers, friends and bystanders whom the GM took off, each with the round."""

    @property
    def found(self) -> bool:
        return self.carrier is not None or self.dropped is not None
