"""What a person can ask of a table. docs/developers/protocol.md says who may ask for what."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from shamble.board.geometry import Point
from shamble.core.actions import Action
from shamble.core.limits import MOST_PLAYERS
from shamble.core.plans import MOST_AIMS
from shamble.table.people import Role
from shamble.table.records import HordeMode

SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]
Index: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]


class _Request(Struct, tag=str.lower, tag_field="kind", forbid_unknown_fields=True, kw_only=True):
    id: Annotated[str, Meta(max_length=64)] = ""
    """The sender chooses this. A request that repeats an id is not carried out again."""


class _Command(_Request):
    revision: int
    """The revision that the sender was looking at. A command for any other is refused."""


class Act(_Command):
    action: Action
    waive: bool = False


class Answer(_Command):
    value: str


class Faces(_Command):
    """How real dice fell. Given fewer than it asked for, the table rolls the rest of the step."""

    faces: list[int]


class Default(_Command):
    """Settle what someone else was asked, as the bot would."""


class Undo(_Command):
    pass


class Hand(_Command):
    """Hand a seat to the bot, or take it back."""

    seat: SeatNumber | None
    """None means every seat."""
    bot: bool
    planner: bool = False
    """The bot is to be the planner, and not the game's own."""


class Proceed(_Command):
    """Run a horde that is waiting or, with every seat handed over, let the bot take one action."""


class Start(_Command):
    """Start the countdown to a race."""


class Seat(_Command):
    """Seat a race's next die, counted from 0. The die's number is checked, not the revision."""

    die: int
    face: int


class RollMoan(_Command, tag="moan"):
    """Roll the opponent's next die in a race. It is good at any revision."""


class Tool(_Command):
    """One of the GM's tools, or a foe's move made by hand."""

    action: Action


class ChangeDie(_Command, tag="change"):
    """Turn one of a log entry's dice to another face, and run its step again."""

    entry: Index
    die: Index
    face: int


class Reveal(_Command):
    """Once the game is over, tell everyone a living figure's secret."""

    figure: int


class Horde(_Command):
    mode: HordeMode


class Amend(_Command):
    rules: dict[str, Any]


class Remap(_Command):
    """Each part is as in a scenario file. A goal or waves that are left out stay as they are."""

    map: dict[str, Any]
    goal: dict[str, Any] | None = None
    waves: list[Any] | None = None


Command: TypeAlias = (
    (Act | Answer | Faces | Default | Undo | Hand | Proceed | Reveal)
    | (Start | Seat | RollMoan)
    | (Tool | ChangeDie | Horde | Amend | Remap)
)


class PreviewRequest(_Request, tag="preview"):
    """Asks what an action would do."""

    action: Action
    tool: bool = False
    aims: Annotated[tuple[tuple[int, ...], ...], Meta(max_length=MOST_AIMS)] = ()
    """Other lists of figures for the action, each to be given a label."""


class Tools(_Request):
    figure: int


class Say(_Request):
    text: str
    to: int | None = None


class Ping(_Request):
    at: Point


class Assign(_Request):
    """Change a person's name, role, seats or dice. A field that is left out stays as it is."""

    person: int
    name: str | None = None
    role: Role | None = None
    seats: frozenset[SeatNumber] | None = None
    real_dice: bool | None = None


class Revoke(_Request):
    person: int
    keep_tvs: frozenset[int] = frozenset()
    """The invitation is renewed, and every TV but these goes with the old one."""


class Pulse(_Request):
    pass


class Heartbeat(_Request):
    """A page that has sent one of these counts as away whenever it stops sending them."""


Request: TypeAlias = (
    Command | PreviewRequest | Tools | Say | Ping | Assign | Revoke | Pulse | Heartbeat
)
