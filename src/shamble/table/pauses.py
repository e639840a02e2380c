"""Going on with a step that is waiting for an answer, for real dice or for a race."""

from msgspec.structs import replace

from shamble.core.errors import IllegalMoveError
from shamble.table import races, real_dice
from shamble.table.base import BaseTable, DraftRevision
from shamble.table.commands import RollMoan, Seat, Start
from shamble.table.people import Person
from shamble.table.records import Pause, Step
from shamble.table.steps import roller, run
from shamble.table.tape import TapeEntry, TapeMismatchError

_CANCELLED = "The rules have changed since this question was asked, so its step is taken back."


def figure_of(pause: Pause) -> int:
    need = pause.question or pause.wanted
    assert need
    return need.figure


def asked(table: BaseTable, pause: Pause) -> Person | None:
    """Whom a step is waiting for. None if they have since left it to the table."""
    if pause.question and pause.question.for_gm:
        return table.participants.gm
    figure = figure_of(pause)
    seat = table.now.seats.get(figure)
    return roller(table, figure, seat) if pause.wanted else table.player(seat)


def answer(table: BaseTable, pause: Pause, value: str) -> DraftRevision:
    question, step = pause.question, pause.step
    if not question or not question.accepts(value):
        raise IllegalMoveError("That isn't an answer to any open question.")
    entry = TapeEntry(question.purpose, question.figure, 0, value)
    return _resume(table, pause, replace(step, tape=(*step.tape, entry)))


def enter_faces(table: BaseTable, pause: Pause, faces: list[int]) -> DraftRevision:
    if not pause.wanted:
        raise IllegalMoveError("No dice are wanted.")
    step = replace(pause.step, spare=(*real_dice.read(pause.wanted, faces), *pause.step.spare))
    if len(faces) < len(pause.wanted.dice) and (person := asked(table, pause)):
        step = replace(step, unaided=step.unaided | {person.id})
    return _resume(table, pause, step)


def take_default(table: BaseTable, pause: Pause) -> DraftRevision:
    if not pause.question:
        return enter_faces(table, pause, [])
    value = str(pause.running.seated) if pause.running else pause.question.default
    return answer(table, pause, value)


def race(table: BaseTable, pause: Pause, command: Start | Seat | RollMoan) -> DraftRevision:
    if not (pause.question and (contest := pause.question.race)):
        raise IllegalMoveError("There is no race on.")
    if isinstance(command, Start) == bool(pause.running):
        raise IllegalMoveError(f"The race has {'already' if pause.running else 'not'} begun.")
    if isinstance(command, Start) or not pause.running:
        running = races.RaceClock(races.now() + races.COUNTDOWN_MS, _moaner(table, pause))
    elif pause.running.decided(contest):
        return take_default(table, pause)
    elif isinstance(command, RollMoan):
        running = pause.running.after_moaning()
    else:
        running = pause.running.after_seating(contest, command.die, command.face)
    return DraftRevision(replace(table.snapshot, pause=replace(pause, running=running)))


def _moaner(table: BaseTable, pause: Pause) -> int | None:
    """Whoever runs the horde, if they are here and aren't the one who is racing."""
    participants = table.participants
    person = participants.zombies or (participants.gm if table.horde() != "auto" else None)
    if person and person.id in table.present and person != asked(table, pause):
        return person.id
    return None


def _resume(table: BaseTable, pause: Pause, step: Step) -> DraftRevision:
    try:
        return run(table, step, table.snapshot, told=len(pause.step.tape) + 1)
    except (TapeMismatchError, IllegalMoveError):
        return DraftRevision(replace(table.snapshot, state=pause.before, pause=None)).preface(
            _CANCELLED
        )
