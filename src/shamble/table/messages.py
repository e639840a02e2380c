"""What a table tells people. Each is built for one person, from what that person may know."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from shamble.board.geometry import Point
from shamble.board.scenery import Scenery
from shamble.core.actions import Action, Offer
from shamble.core.goals import Result
from shamble.core.options import Option
from shamble.core.plans import Label, Preview
from shamble.core.questions import Question
from shamble.core.views import Epilogue, Report, View
from shamble.core.words import Words
from shamble.table.people import Role
from shamble.table.races import RaceStatus
from shamble.table.records import HordeMode, TapedDie
from shamble.table.talk import ChatMessage
from shamble.table.tape import WantedDice


class _Message(Struct, tag=str.lower, tag_field="kind"):
    pass


class VisibleEntry(Struct, omit_defaults=True):
    """What one person may see of a log entry, under the revision number that they know it by."""

    revision: int
    reports: list[Report]
    restores: int | None = None
    """What came after this revision is undone."""
    tape: list[TapedDie] = []
    only_undoes: bool = False


class Luck(Struct):
    """How often each face of one kind of open die came up."""

    label: str
    sides: int
    faces: list[int]
    good: int


class Secret(Struct):
    """A survivor whose secret hasn't been revealed. They may turn out to have none."""

    figure: int
    known: str
    """What this person knows of it."""
    may_reveal: bool


class Ending(Struct):
    result: Result
    reason: str
    epilogue: Epilogue
    luck: list[Luck]
    secrets: list[Secret]


class Awaited(Struct):
    """What holds the game up, when it isn't simply someone's turn."""

    kind: Literal["question", "ruling", "dice", "race", "horde"]
    person: int | None
    figure: int | None


class Update(_Message):
    revision: int
    log: list[VisibleEntry]
    view: View
    explored: str
    waiting: tuple[int, ...]
    freely: bool
    """Those who are waited for take no turns, and may each act at any time."""
    offers: dict[int, list[Offer]]
    foe_offers: dict[int, list[Offer]]
    awaited: Awaited | None
    question: Question | None
    roll: WantedDice | None
    roll_needs: dict[str, str]
    """By purpose, what its dice must show, as in "to hit: 4 or less", where that is known."""
    race: RaceStatus | None
    bots: list[int]
    planners: list[int]
    horde: HordeMode
    busy: bool
    """Another update follows at once."""
    undo: str | None
    ending: Ending | None
    scenery: Scenery | UnsetType = UNSET
    """Only if an event has just changed the map, or an undo has changed it back."""


class Member(Struct):
    id: int
    name: str
    role: Role
    seats: list[int]
    claimed: list[int]
    real_dice: bool
    present: bool
    is_tv: bool


class Members(_Message):
    people: list[Member]
    chair: int


class TableMoved(_Message, tag="moved"):
    """The game that the table's people are at."""

    table: str
    name: str


class Outing(Struct):
    """The campaign that a game is part of."""

    campaign: str
    counted: bool
    """Whether the campaign has taken its result."""


class Welcome(_Message):
    name: str
    game: str
    game_id: str
    words: Words
    scenery: Scenery
    house_rules: list[Option]
    """The house rules that differ from the game's defaults."""
    usual_rules: dict[str, Any]
    """The game's defaults for those, by key."""
    scenario_rules: list[str]
    """The keys of those that came with the scenario, and that the table didn't choose."""
    models: dict[str, str]
    """What each added row is like, by keys such as `weapons.crossbow.like`."""
    you: int | None
    members: Members
    talk: list[ChatMessage]
    update: Update
    moved: TableMoved | None
    """None unless the people have left this game."""
    outing: Outing | None
    companion: bool
    """It is played at a real table, with no map on the screen."""


class PreviewReply(_Message, tag="preview"):
    action: Action
    preview: Preview | None = None
    objection: str = ""
    waivable: bool = False
    labels: Sequence[Label] = ()
    form: Sequence[Option] = ()


class Toolbox(_Message, tag="tools"):
    figure: int
    offers: Sequence[Offer]


class Pinged(_Message, tag="ping"):
    at: Point
    person: int


class PlaceWanted(_Message, tag="wanted"):
    """Tells the host that a device with no key is asking for a person's place."""

    person: int
    number: str
    """The device shows this too, so that the host can tell which one is asking."""
    device: str
    """What the host sends back to let it in."""


class Done(_Message):
    id: str


class Refused(_Message):
    reason: str
    id: str = ""


class PulseReply(_Message, tag="pulse"):
    pass


class Moment(Struct):
    revision: int
    round: str
    text: str


class Frame(Struct):
    entry: VisibleEntry
    view: View
    explored: str
    scenery: Scenery | None
    """The map at that moment. It is None unless the map has since been replaced."""
