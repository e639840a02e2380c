"""Overruling the game: undoing, changing a die and using a tool."""

import msgspec
from msgspec.structs import replace

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.views import Report
from shamble.table.history import read, standing
from shamble.table.ledger import Draft, Ledger
from shamble.table.real_dice import face_of
from shamble.table.records import Chapter, Count, Outline, Snapshot, Step
from shamble.table.steps import run
from shamble.table.tape import TapeMismatchError

_TAKEN_BACK = "The step that was waiting is taken back."


def undo(ledger: Ledger, count: Count, label: str, secret: bool = False) -> Draft:
    draft = Draft(ledger.snapshot_at(count), restores=count, only_undoes=True)
    if secret:
        return replace(draft, gm_reports=[Report(f"Undone: {label}", "news")])
    return draft.preface(f"Undone: {label}")


def use_tool(ledger: Ledger, action: Action) -> Draft:
    draft = run(ledger, Step(ledger.count, action, tool=True), unpaused(ledger.snapshot))
    if draft.gm_reports == []:
        draft.gm_reports = [Report(f"The GM's tool is used: {action.verb}.")]
    return _still_waiting(ledger, draft) or cancelling(ledger, draft)


def _still_waiting(ledger: Ledger, ruling: Draft) -> Draft | None:
    """A ruling put under a step that is waiting, if nobody could tell. Cancelling would tell."""
    pause = ledger.snapshot.pause
    if not pause or ruling.reports or ruling.snapshot.pause:
        return None
    try:
        again = run(ledger, pause.step, ruling.snapshot)
    except (TapeMismatchError, IllegalMoveError):
        return None
    if not (waiting := again.snapshot.pause) or waiting.step.tape != pause.step.tape:
        return None
    snapshot = replace(again.snapshot, pause=replace(waiting, running=pause.running))
    if ledger.open(snapshot).outward() != ledger.now.outward():
        return None
    return replace(ruling, snapshot=snapshot, step=None, tape=[])


def change_die(ledger: Ledger, chapter: int, die: int, face: int) -> Draft:
    """Later dice keep their faces wherever the rules still call for them."""
    log = standing(ledger, for_gm=True)
    chosen = next(
        read(ledger, (each for each in log if each.count.revision == chapter), Chapter), None
    )
    if not chosen or all(each.die != die for each in chosen.tape):
        raise IllegalMoveError("There is no such die. It may have been undone.")
    step, end = _furthest_run(ledger, [each for each in log if each.count.revision >= chapter])
    start, old = unpaused(ledger.snapshot_at(step.base)), step.tape[die]
    new = replace(old, value=face_of(old.sides, face))
    secret = old.purpose in ledger.ruleset.info.secret_dice
    # Someone who answered for one face may want to answer otherwise for another.
    spare = tuple(entry for entry in step.tape[die + 1 :] if entry.sides or secret)
    try:
        draft = run(ledger, replace(step, tape=(*step.tape[:die], new), spare=spare), start)
        unnoticed = secret and end == log[-1].count and _alike(draft, run(ledger, step, start))
    except TapeMismatchError:
        raise IllegalMoveError("The rules have changed since that die was rolled.") from None
    note = f"The GM turns a die for {old.purpose} from {old.value} to {new.value}."
    if not secret:
        return replace(draft, restores=step.base).preface(note)
    draft.gm_reports = [Report(note, "news"), *(draft.gm_reports or [])]
    if not unnoticed:
        return replace(draft, restores=step.base).preface("The GM has a step run again.")
    snapshot = replace(ledger.snapshot, state=draft.snapshot.state, pause=draft.snapshot.pause)
    return replace(draft, snapshot=snapshot, reports=[], readers={}, replaces=step.base)


def _furthest_run(ledger: Ledger, chapters: list[Outline]) -> tuple[Step, Count]:
    """The first chapter's step, with all the tape that it went on to have, and where it ended."""
    runs: list[tuple[Step, Count]] = []
    for chapter in chapters:
        if step := ledger.store.revision(ledger.id, chapter.count.revision).step:
            if runs and step.base != runs[0][0].base:
                break
            runs.append((step, chapter.count))
    return runs[-1]


def _alike(one: Draft, other: Draft) -> bool:
    return msgspec.json.encode(one.reports) == msgspec.json.encode(other.reports)


def unpaused(snapshot: Snapshot) -> Snapshot:
    pause = snapshot.pause
    return replace(snapshot, state=pause.before, pause=None) if pause else snapshot


def cancelling(ledger: Ledger, draft: Draft) -> Draft:
    if pause := ledger.snapshot.pause:
        return replace(draft, restores=pause.step.base).preface(_TAKEN_BACK)
    return draft
