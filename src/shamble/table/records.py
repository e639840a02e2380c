"""The records that are stored for a game. Their encoded field names are the database's format."""

from typing import Any, Literal, TypeAlias

from msgspec import Raw, Struct, field

from shamble.core.actions import Action
from shamble.core.questions import Question
from shamble.core.views import Die, Report
from shamble.table.people import Person
from shamble.table.races import RaceClock
from shamble.table.tape import GameDice, TapeEntry, WantedDice

HordeMode: TypeAlias = Literal["auto", "tap", "hand"]


class RevisionCount(Struct, frozen=True, array_like=True):
    """A point in a game's history. Each person counts only the revisions that they know of."""

    revision: int = 0
    open: int = 0
    """How many of the revisions everyone knows of."""
    asides: dict[int, int] = {}
    """How many secret revisions each person knows of, by their id."""

    def seen_by(self, person: Person) -> int:
        return self.revision if person.role == "gm" else self.open + self.asides.get(person.id, 0)

    def next(self, witnesses: frozenset[int] | None) -> "RevisionCount":
        if witnesses is None:
            return RevisionCount(self.revision + 1, self.open + 1, self.asides)
        more = {person: self.asides.get(person, 0) + 1 for person in witnesses}
        return RevisionCount(self.revision + 1, self.open, self.asides | more)


class Step(Struct, frozen=True, omit_defaults=True):
    """A figure's action, a use of the GM's tools or, with no action, a run of automatic steps."""

    base: RevisionCount
    """The point in the history at which the step began."""
    action: Action | None = None
    tool: bool = False
    waive: bool = False
    until_foes: bool = False
    """The run stops when the foes are ready to act."""
    tape: tuple[TapeEntry, ...] = ()
    spare: tuple[TapeEntry, ...] = ()
    """Faces and answers that are settled already, for when the rules come to ask for them."""
    unaided: frozenset[int] = frozenset()
    """The people who have left the rest of their real dice to the table."""


class Pause(Struct):
    """A step that is waiting for a person, and the state that it will run again from."""

    step: Step
    before: Raw
    question: Question | None = None
    wanted: WantedDice | None = None
    running: RaceClock | None = None
    """The clock, if the question is a race that has started."""


class Undoable(Struct, frozen=True):
    count: RevisionCount
    label: str
    secret: bool = False


class Retractable(Struct, frozen=True):
    """A step that rolled and revealed nothing, so that whoever took it may take it back."""

    person: int
    count: RevisionCount
    label: str
    asides: tuple[Step, ...] = ()
    """The secret steps taken since.

    An undo runs them again, because refusing it would reveal them.
    """


class Snapshot(Struct, omit_defaults=True):
    """All that is needed to show a game and go on with it. Opening one runs no rule."""

    state: Raw
    scenario_version: int = field(default=0, name="edition")
    """Which version of the scenario is in force. New house rules or a new map add a version."""
    pause: Pause | None = None
    bots: frozenset[int] = frozenset()
    """The seats that are handed to the bot."""
    planners: frozenset[int] = frozenset()
    """Those of them that the planner plays."""
    horde: HordeMode | None = None
    explored: str = "0"
    """The cells that the party has ever seen, as a mask in hexadecimal."""
    photos: frozenset[str] = frozenset()
    """The photos of every figure that the party has seen."""
    revealed: frozenset[int] = frozenset()
    """The living whose secrets have been told to everyone since the game ended."""
    undo: Undoable | None = None
    retract: Retractable | None = None


class TapedDie(Struct, frozen=True):
    die: int
    """The die's index on its step's tape."""
    purpose: str
    figure: int
    sides: int
    face: int
    roller: str = ""
    outcome: str = ""
    """What the die led to, as a sentence. This and `roller` are noted only at a table with a GM."""


class Origin(Struct, frozen=True, omit_defaults=True):
    """What a game began with that its scenario didn't give it."""

    house_rules: frozenset[str] = frozenset()
    """The keys of the house rules that the table chose."""
    calendar: dict[str, Any] = {}
    """The day and time that the last game ended at."""
    has_veterans: bool = False


class LogEntry(Struct, omit_defaults=True):
    """What one revision added to the game's log, secrets included."""

    count: RevisionCount
    round: str
    reports: list[Report]
    readers: dict[int, int] = {}
    """Who was playing each figure that learnt something in private."""
    gm_reports: list[Report] | None = None
    tape: list[TapedDie] = []
    witnesses: frozenset[int] | None = None
    """For a secret revision, who knows of it besides the GM."""
    restores: RevisionCount | None = None
    """For an undo or a changed die, the point that the game went back to."""
    only_undoes: bool = False
    replaces: RevisionCount | None = None
    """Like `restores`, but for a changed secret die that only the GM could notice."""
    origin: Origin | None = None
    """Only a game's first entry has this."""

    def known_to(self, person: Person) -> bool:
        return _is_known(self.witnesses, person)


class _ReportDie(Struct, gc=False):
    die: Die | None = None
    only_for: int | None = None


class EntryDice(Struct, gc=False):
    """A stored log entry, read for its dice alone."""

    reports: list[_ReportDie]


class EntryOutline(Struct):
    """A stored log entry, read without its reports, so that a whole log of them fits in memory."""

    count: RevisionCount
    readers: dict[int, int] = {}
    witnesses: frozenset[int] | None = None
    restores: RevisionCount | None = None
    replaces: RevisionCount | None = None
    only_undoes: bool = False

    def known_to(self, person: Person) -> bool:
        return _is_known(self.witnesses, person)


def _is_known(witnesses: frozenset[int] | None, person: Person) -> bool:
    return witnesses is None or person.role == "gm" or person.id in witnesses


class Revision(Struct):
    entry: LogEntry
    snapshot: Snapshot
    step: Step | None = None


class Header(Struct):
    """What is kept of a game apart from its history."""

    game: str
    name: str
    title: str
    save_version: int
    status: str
    dice: GameDice


class SavedGame(Struct):
    """A game as the front page lists it."""

    id: str
    name: str
    game: str
    title: str
    status: str
    updated: float
