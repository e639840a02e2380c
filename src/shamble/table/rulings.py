"""Overruling the game: undoing, changing a die and using a tool."""

import msgspec
from msgspec.structs import replace

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.views import Report
from shamble.table.base import BaseTable, DraftRevision
from shamble.table.history import not_undone, read
from shamble.table.real_dice import face_of
from shamble.table.records import EntryOutline, LogEntry, RevisionCount, Snapshot, Step
from shamble.table.steps import run
from shamble.table.tape import TapeMismatchError

_TAKEN_BACK = "The step that was waiting is taken back."


def undo(table: BaseTable, count: RevisionCount, label: str, secret: bool = False) -> DraftRevision:
    draft = DraftRevision(table.snapshot_at(count), restores=count, only_undoes=True)
    if secret:
        return replace(draft, gm_reports=[Report(f"Undone: {label}", "news")])
    return draft.preface(f"Undone: {label}")


def use_tool(table: BaseTable, action: Action) -> DraftRevision:
    draft = run(table, Step(table.count, action, tool=True), unpaused(table.snapshot))
    if draft.gm_reports == []:
        draft.gm_reports = [Report(f"The GM's tool is used: {action.verb}.")]
    return _still_waiting(table, draft) or cancelling(table, draft)


def _still_waiting(table: BaseTable, ruling: DraftRevision) -> DraftRevision | None:
    """Applies a secret ruling beneath a paused step, since cancelling the step would reveal it.

    Returns None if anyone could notice the ruling.
    """
    pause = table.snapshot.pause
    if not pause or ruling.reports or ruling.snapshot.pause:
        return None
    try:
        again = run(table, pause.step, ruling.snapshot)
    except (TapeMismatchError, IllegalMoveError):
        return None
    if not (waiting := again.snapshot.pause) or waiting.step.tape != pause.step.tape:
        return None
    snapshot = replace(again.snapshot, pause=replace(waiting, running=pause.running))
    if table.open(snapshot).public_parts() != table.now.public_parts():
        return None
    return replace(ruling, snapshot=snapshot, step=None, tape=[])


def change_die(table: BaseTable, entry: int, die: int, face: int) -> DraftRevision:
    """Later dice keep their faces wherever the rules still call for them."""
    log = not_undone(table, for_gm=True)
    chosen = next(
        read(table, (each for each in log if each.count.revision == entry), LogEntry), None
    )
    if not chosen or all(each.die != die for each in chosen.tape):
        raise IllegalMoveError("There is no such die. It may have been undone.")
    step, end = _furthest_run(table, [each for each in log if each.count.revision >= entry])
    start, old = unpaused(table.snapshot_at(step.base)), step.tape[die]
    new = replace(old, value=face_of(old.sides, face))
    secret = old.purpose in table.ruleset.info.secret_dice
    # Later questions are asked again, because a new face may change their answers.
    spare = tuple(each for each in step.tape[die + 1 :] if each.sides or secret)
    try:
        draft = run(table, replace(step, tape=(*step.tape[:die], new), spare=spare), start)
        unnoticed = secret and end == log[-1].count and _alike(draft, run(table, step, start))
    except TapeMismatchError:
        raise IllegalMoveError("The rules have changed since that die was rolled.") from None
    note = f"The GM turns a die for {old.purpose} from {old.value} to {new.value}."
    if not secret:
        return replace(draft, restores=step.base).preface(note)
    draft.gm_reports = [Report(note, "news"), *(draft.gm_reports or [])]
    if not unnoticed:
        return replace(draft, restores=step.base).preface("The GM has a step run again.")
    snapshot = replace(table.snapshot, state=draft.snapshot.state, pause=draft.snapshot.pause)
    return replace(draft, snapshot=snapshot, reports=[], readers={}, replaces=step.base)


def _furthest_run(table: BaseTable, entries: list[EntryOutline]) -> tuple[Step, RevisionCount]:
    """The first log entry's step, with all the tape that it went on to have, and where it ended."""
    runs: list[tuple[Step, RevisionCount]] = []
    for entry in entries:
        if step := table.store.revision(table.id, entry.count.revision).step:
            if runs and step.base != runs[0][0].base:
                break
            runs.append((step, entry.count))
    return runs[-1]


def _alike(one: DraftRevision, other: DraftRevision) -> bool:
    return msgspec.json.encode(one.reports) == msgspec.json.encode(other.reports)


def unpaused(snapshot: Snapshot) -> Snapshot:
    pause = snapshot.pause
    return replace(snapshot, state=pause.before, pause=None) if pause else snapshot


def cancelling(table: BaseTable, draft: DraftRevision) -> DraftRevision:
    if pause := table.snapshot.pause:
        return replace(draft, restores=pause.step.base).preface(_TAKEN_BACK)
    return draft
