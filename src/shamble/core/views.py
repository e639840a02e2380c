"""What a viewer is shown. Each is built up from what that viewer may know, never filtered down."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from shamble.board.geometry import Point
from shamble.core.actions import Offer

Tone: TypeAlias = Literal["plain", "good", "bad", "news", "heading", "story"]


class Counter(Struct, omit_defaults=True, gc=False):
    """A figure as it is drawn."""

    id: int
    name: str
    look: str
    side: str
    at: Point
    seat: int | None
    weapon: str
    marks: list[str]
    facing: int | None = None
    """Degrees clockwise from east, in a game where it matters."""
    photo: str = ""
    """The name of a kept picture of the miniature."""
    statuses: tuple[str, ...] = ()
    """The badge of each invented status that it has."""
    size: str = "normal"
    vehicle: int | None = None
    """The id of the one that it rides in."""


class Gauge(Struct, gc=False):
    label: str
    value: int
    full: int
    sides: int = 0
    """If it counts dice in a gun's cylinder, their sides."""


class Part(Struct):
    """A hit location, such as "chest" or "left arm", and what is left of it."""

    location: str
    left: int
    full: int
    armour: int = 0
    disabled: bool = False


class Hit(Struct):
    location: str
    damage: int
    """What got through."""
    stopped: int = 0
    critical: bool = False


class Body(Struct):
    """An outline to draw, with where each round of one attack landed."""

    name: str
    parts: Sequence[Part]
    hits: Sequence[Hit] = ()


class Sheet(Struct, gc=False):
    """A character, or what can be told of a stranger."""

    name: str
    summary: str
    facts: list[tuple[str, str]]
    note: str = ""
    gauges: Sequence[Gauge] = ()
    body: Body | None = None


class FigureView(Struct, gc=False):
    counter: Counter
    sheet: Sheet
    heading_for: Point | None = None


class VehicleView(FigureView, kw_only=True):
    """Its counter has the side "vehicle", and may be marked "damaged" or "wrecked"."""

    length: int
    width: int


class Marker(Struct, gc=False):
    kind: str
    at: Point
    label: str
    icon: str = ""
    """For the kind "loot", the weapon that lies there."""
    sought: bool = False
    """For a contact or a call for help, whether the goal needs the party to go to it."""


class Hint(Struct):
    """One piece of teaching, which may point at a place."""

    text: str
    at: Point | None
    figure: int
    """It is shown while this figure is chosen."""


class ScriptedEvent(Struct):
    name: str
    sentence: str
    story: str
    """If it is too long for the sentence."""
    notes: str
    state: Literal["waiting", "held", "fired"]
    status: str
    """Its state in a few words."""
    offers: list[Offer]


class Script(Struct):
    """What only the GM knows of the scenario."""

    notes: str
    events: list[ScriptedEvent]


class FoeGroup(Struct):
    """Foes at a real table that needn't be told apart, or one that has a number."""

    figure: int
    """The one that stands for them all, in a view and in an action."""
    count: int
    label: str
    marker: str = ""
    """What to put beside a numbered one's miniature."""
    wounds: str = ""
    """What that marker stands for."""


class CompanionView(Struct):
    """What players at a real table are to do next, and what should be standing on it."""

    title: str
    text: str
    groups: list[FoeGroup]
    box: list[str]
    """What is left of the miniatures that the deck can call for."""
    order: Sequence[int] = ()
    """Those who have yet to act, if their order is fixed. A group is named by its `figure`."""
    figure: int | None = None
    """The one of the party whom the step is about. Others may be free to act too."""


class View(Struct):
    round: str
    clock: str
    goal: str
    progress: str
    figures: list[FigureView]
    markers: list[Marker]
    doors: list[str]
    goal_cells: Sequence[int]
    sight: str
    """The cells in sight, as a mask in hexadecimal.

    On an open table it samples the ground, and is "0" only if there is no fog.
    """
    goal_area: Sequence[Point] = ()
    """On an open table, the corners of the ground that `goal_cells` would be."""
    hints: Sequence[Hint] = ()
    """One for each figure at most. The first one's figure is chosen for the player."""
    vehicles: Sequence[VehicleView] = ()
    script: Script | UnsetType = UNSET
    """For the GM, if the scenario has notes or events."""
    companion: CompanionView | UnsetType = UNSET


class Landing(Struct, frozen=True):
    """Where on a body a die hit."""

    figure: int
    body: Literal["zombie", "person"]
    location: Literal["legs", "arms", "torso", "head"]


class Die(Struct, frozen=True, omit_defaults=True, gc=False):
    """An open die, and how it read."""

    sides: int
    face: int
    purpose: str
    working: str
    result: str
    ours: bool
    """The party rolled it."""
    good: bool
    """It went well for whoever rolled it."""
    need: str = ""
    """What it had to show, in a few words, such as "6 or less"."""
    landing: Landing | None = None


class Cue(Struct, omit_defaults=True, gc=False):
    """Something for the map to act out. A figure that arrives walks in along its points."""

    kind: Literal[
        "walk",
        "arrive",
        "fall",
        "hurt",
        "shot",
        "strike",
        "throw",
        "blast",
        "noise",
        "hop",
        "drive",
        "wreck",
    ]
    points: list[Point]
    counter: Counter | None = None


class Arrival(Struct, frozen=True):
    """Miniatures to put on a real table."""

    count: int
    name: str
    """What so many are called, as in "zombies"."""
    distance: str = ""
    degrees: int | None = None
    """Clockwise from the table's far edge, if the rules give a direction."""


class Report(Struct, omit_defaults=True, gc=False):
    """An event as it is told. A die with no text belongs to the next report that has some."""

    text: str = ""
    tone: Tone = "plain"
    die: Die | None = None
    cue: Cue | None = None
    body: Body | None = None
    dice: Sequence[Die] = ()
    """The dice behind its text, where they are too many to be rolled one by one on the screen."""
    crowd: tuple[str, str] | None = None
    """What it adds to a horde's one-line summary, said of one and of many. Not shown alone."""
    only_for: int | None = None
    """The one figure whose player may read it."""
    cover: str = ""
    """What others see of a private report."""
    title: str = ""
    """For a story, which the page holds up until it has been read."""
    arrival: Arrival | None = None
    turned: Sequence[dict[str, Any]] = ()
    """The cards drawn at a real table. Each is a `drawing.Turned`, as JSON."""


class Fate(Struct):
    """One line of the roll that is called when the game ends."""

    counter: Counter
    fate: str
    alive: bool
    secret: str = ""
    """A living figure's is shown to the GM alone, until it is revealed."""
    learnt_by: dict[int, str] = {}
    """What each figure has found out about the secret in private."""


class Epilogue(Struct):
    heading: str
    """The result in a few words, such as "The dead win"."""
    roll: list[Fate]
    tallies: list[tuple[str, str]]
    has_secrets: bool = False
    """Whether the living can have secrets in this game, and never whether any does."""
