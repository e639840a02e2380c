"""Going on with a step that is waiting for an answer, for real dice or for a race."""

from msgspec.structs import replace

from shamble.core.errors import IllegalMoveError
from shamble.table import races, real_dice
from shamble.table.commands import Moan, Seat, Start
from shamble.table.ledger import Draft, Ledger
from shamble.table.people import Person
from shamble.table.records import Pause, Step
from shamble.table.steps import roller, run
from shamble.table.tape import Entry, TapeMismatchError

_CANCELLED = "The rules have changed since this question was asked, so its step is taken back."


def figure_of(pause: Pause) -> int:
    need = pause.question or pause.wanted
    assert need
    return need.figure


def asked(ledger: Ledger, pause: Pause) -> Person | None:
    """Whom a step is waiting for. None if they have since left it to the table."""
    figure = figure_of(pause)
    seat = ledger.now.seats.get(figure)
    return roller(ledger, figure, seat) if pause.wanted else ledger.player(seat)


def answer(ledger: Ledger, pause: Pause, value: str) -> Draft:
    question, step = pause.question, pause.step
    if not question or not question.accepts(value):
        raise IllegalMoveError("That isn't an answer to any open question.")
    entry = Entry(question.purpose, question.figure, 0, value)
    return _resume(ledger, pause, replace(step, tape=(*step.tape, entry)))


def enter_faces(ledger: Ledger, pause: Pause, faces: list[int]) -> Draft:
    if not pause.wanted:
        raise IllegalMoveError("No dice are wanted.")
    step = replace(pause.step, spare=(*real_dice.read(pause.wanted, faces), *pause.step.spare))
    if len(faces) < len(pause.wanted.dice) and (person := asked(ledger, pause)):
        step = replace(step, unaided=step.unaided | {person.id})
    return _resume(ledger, pause, step)


def take_default(ledger: Ledger, pause: Pause) -> Draft:
    if not pause.question:
        return enter_faces(ledger, pause, [])
    value = str(pause.running.seated) if pause.running else pause.question.default
    return answer(ledger, pause, value)


def race(ledger: Ledger, pause: Pause, command: Start | Seat | Moan) -> Draft:
    if not (pause.question and (contest := pause.question.race)):
        raise IllegalMoveError("There is no race on.")
    if isinstance(command, Start) == bool(pause.running):
        raise IllegalMoveError(f"The race has {'already' if pause.running else 'not'} begun.")
    if isinstance(command, Start) or not pause.running:
        running = races.Running(races.now() + races.COUNTDOWN_MS, _moaner(ledger, pause))
    elif pause.running.decided(contest):
        return take_default(ledger, pause)
    elif isinstance(command, Moan):
        running = pause.running.after_moaning()
    else:
        running = pause.running.after_seating(contest, command.die, command.face)
    return Draft(replace(ledger.snapshot, pause=replace(pause, running=running)))


def _moaner(ledger: Ledger, pause: Pause) -> int | None:
    """Whoever runs the horde, if they are here and aren't the one who is racing."""
    company = ledger.company
    person = company.zombies or (company.gm if ledger.horde() != "auto" else None)
    if person and person.id in ledger.present and person != asked(ledger, pause):
        return person.id
    return None


def _resume(ledger: Ledger, pause: Pause, step: Step) -> Draft:
    try:
        return run(ledger, step, ledger.snapshot, told=len(pause.step.tape) + 1)
    except (TapeMismatchError, IllegalMoveError):
        return Draft(replace(ledger.snapshot, state=pause.before, pause=None)).preface(_CANCELLED)
