"""What is stored for a game. Changing these changes the database's format."""

from msgspec import Raw, Struct

from shamble.core.actions import Action
from shamble.core.questions import Question
from shamble.core.views import Report
from shamble.table.races import Running
from shamble.table.tape import Entry


class Step(Struct):
    """A figure's action or, with none, a run of automatic steps."""

    action: Action | None
    tape: list[Entry] = []


class Pause(Struct):
    """A step that is waiting for an answer, and the state that it will run again from."""

    step: Step
    before: Raw
    question: Question
    running: Running | None = None
    """For a race that has been started."""


class Undoable(Struct):
    revision: int
    label: str


class Snapshot(Struct):
    """All that is needed to show a game and go on with it. Opening one runs no rule."""

    state: Raw
    pause: Pause | None = None
    bots: frozenset[int] = frozenset()
    """The seats that are handed to the bot."""
    explored: str = "0"
    """The cells that the party has ever seen, as a mask in hexadecimal."""
    undo: Undoable | None = None


class Chapter(Struct, omit_defaults=True):
    """One revision's part of the log."""

    revision: int
    reports: list[Report]
    restores: int | None = None
    """For an undo, the revision that it went back to."""


class Saved(Struct):
    """A game as the front page lists it."""

    id: str
    name: str
    game: str
    title: str
    status: str
    updated: float
