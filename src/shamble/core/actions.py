"""What a figure may do (an offer), and what its player chose (an action).

An offer is a verb with slots to fill. The browser has a widget for each kind of slot, and so
needs no game's rules.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from shamble.board.geometry import Point
from shamble.core.options import Option

FOE = "foe "
"""It comes before the verb of a foe that is moved by hand, to tell it from a tool's."""
STUNT = "try stunt"
"""The verb of a stunt, which no bot tries."""


class Action(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    figure: int
    verb: str
    choice: str = ""
    figures: tuple[int, ...] = ()
    place: int | None = None
    path: tuple[Point, ...] = ()
    number: int = 0
    text: str = ""
    spot: Point | None = None
    values: dict[str, Any] = {}
    modifier: int = 0
    """The GM's, in the game's own steps. More is better for the figure that acts."""


class Choice(Struct, frozen=True, gc=False):
    value: str
    label: str
    hint: str = ""


class ChoiceSlot(Struct, tag="choice", tag_field="kind"):
    """Fills `Action.choice`."""

    choices: list[Choice]


class PickSlot(Struct, tag="pick", tag_field="kind"):
    """Fills one key of `Action.values` with one of a few choices, which are shown side by side."""

    key: str
    label: str
    choices: list[Choice]
    default: str


class Candidate(Struct, gc=False):
    figure: int
    label: str = ""
    """What to show beside it on the map, such as the odds."""
    likely: bool = True
    """False for one that is allowed but seldom meant, such as a friend in the gun's sights."""


class FiguresSlot(Struct, tag="figures", tag_field="kind"):
    """Fills `Action.figures` with one to `most` candidates, which may repeat."""

    candidates: list[Candidate]
    most: int = 1
    is_list: bool = False
    """Each is named once at most, and none need be. The likely ones are chosen to begin with."""


class PlaceSlot(Struct, tag="place", tag_field="kind"):
    """Fills `Action.place` with a cell. The `far` ones come at a price, such as running."""

    near: list[int]
    far: list[int]


class PathSlot(Struct, tag="path", tag_field="kind"):
    """Fills `Action.path` with points to go through, on an open table.

    The rules find the shortest way between them, and measure it. `near` and `far` are polygons,
    all wound the same way, that together cover the ground in reach. They are only a guide.
    """

    near: list[list[Point]]
    far: list[list[Point]]


class NumberSlot(Struct, tag="number", tag_field="kind"):
    """Fills `Action.number` with how many dice to use, from 1 to `most`."""

    label: str
    most: int
    default: int
    sides: int


class TextSlot(Struct, tag="text", tag_field="kind"):
    """Fills `Action.text`."""

    label: str
    longest: int
    value: str = ""
    example: str = ""
    """It is shown until something is typed, and is sent if nothing is."""


class SpotSlot(Struct, tag="spot", tag_field="kind"):
    """Fills `Action.spot` with any point on the map, such as where a grenade should land."""

    label: str
    default: Point


class FormSlot(Struct, tag="form", tag_field="kind"):
    """Fills `Action.values`, by key. A field that is left out is as `Plan.form` has it."""

    fields: list[Option]
    resets: Mapping[str, Sequence[str]] = {}
    """For a field such as a role, the groups of fields that a new choice of it starts afresh."""
    submit: str = "Apply"


Slot: TypeAlias = (
    ChoiceSlot
    | PickSlot
    | FiguresSlot
    | PlaceSlot
    | PathSlot
    | NumberSlot
    | TextSlot
    | SpotSlot
    | FormSlot
)


class Offer(Struct, gc=False):
    action: Action
    """The action, with its slots still empty."""
    label: str
    icon: str
    hint: str = ""
    slots: tuple[Slot, ...] = ()
    objection: str = ""
    """Why it can't be done now."""
    free: bool = False
    """It takes no turn, and can be done in anyone's."""
    minor: bool = False
    """Seldom wanted, so not given one of the few big buttons."""
    at: Point | None = None
    """Where the thing that it is done to lies. A tap there brings the offer up."""
    previewed: bool = False
    """Its preview is shown before it is sent, even though it has no slot to fill on the map."""
