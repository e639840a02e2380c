"""Overruling the game: undoing, changing a die, using a tool, and changing the rules or the map."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from shamble.board.board import Board
from shamble.board.geometry import Point
from shamble.board.layout import Layout
from shamble.board.tabletop.table import Tabletop
from shamble.board.walls import LayoutError
from shamble.core.actions import Action
from shamble.core.conform import conform
from shamble.core.errors import IllegalMoveError
from shamble.core.options import amend, changed_options, written
from shamble.core.referee import SeededReferee
from shamble.core.scenario import Scenario
from shamble.core.views import Report
from shamble.table import inventions
from shamble.table.history import standing
from shamble.table.ledger import Draft, Ledger
from shamble.table.real_dice import face_of
from shamble.table.records import Chapter, Count, Snapshot, Step
from shamble.table.situation import Situation, saved
from shamble.table.steps import run
from shamble.table.tape import TapeMismatchError

_TAKEN_BACK = "The step that was waiting is taken back."


def undo(ledger: Ledger, count: Count, label: str, secret: bool = False) -> Draft:
    draft = Draft(ledger.snapshot_at(count), restores=count, only_undoes=True)
    if secret:
        return replace(draft, gm_reports=[Report(f"Undone: {label}", "news")])
    return draft.preface(f"Undone: {label}")


def use_tool(ledger: Ledger, action: Action) -> Draft:
    draft = run(ledger, Step(ledger.count, action, tool=True), _unpaused(ledger.snapshot))
    if draft.gm_reports == []:
        draft.gm_reports = [Report(f"The GM's tool is used: {action.verb}.")]
    return _cancelling(ledger, draft)


def change_die(ledger: Ledger, chapter: int, die: int, face: int) -> Draft:
    """Later dice keep their faces wherever the rules still call for them."""
    log = standing(ledger.store.log(ledger.id))
    chosen = next((each for each in log if each.count.revision == chapter), None)
    if not chosen or all(each.die != die for each in chosen.tape):
        raise IllegalMoveError("There is no such die. It may have been undone.")
    step, end = _furthest_run(ledger, [each for each in log if each.count.revision >= chapter])
    start, old = _unpaused(ledger.snapshot_at(step.base)), step.tape[die]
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
    return replace(draft, snapshot=snapshot, reports=[], readers={})


def amend_rules(ledger: Ledger, changes: Mapping[str, Any]) -> Draft:
    old = ledger.scenario.rules
    new = amend(old, changes)
    if new == old:
        raise IllegalMoveError("The rules are like that already.")
    draft = _new_edition(ledger, replace(ledger.scenario, rules=new), _unpaused(ledger.snapshot))
    added = inventions.keep_new(ledger.store, ledger.ruleset.info.id, old, new)
    rows = tuple(f"{each.table}.{each.name}." for each in added)
    lines = [f"House rule: {each.table} now include {each.name}." for each in added]
    for option in changed_options(new, old):
        if not option.key.startswith(rows):
            what = f"{option.key.split('.')[1]}, {option.label}" if "." in option.key else ""
            lines.append(f"House rule: {what or option.label}: {written(option.default)}.")
    return draft.preface(*lines or ["The house rules are changed."])


def remap(ledger: Ledger, tables: Mapping[str, Any]) -> Draft:
    old, new = ledger.scenario.map, conform(tables, Layout, ("map",))
    if new.size != old.size:
        size = " by ".join(f"{side:g}" for side in old.size)
        raise IllegalMoveError(f"A map can't change size under its figures. This one is {size}.")
    scenario, start = replace(ledger.scenario, map=new), _unpaused(ledger.snapshot)
    state = msgspec.json.decode(start.state)
    try:
        fresh = saved(ledger.ruleset.setup(ledger.ruleset.check(scenario), SeededReferee(0)))
    except LayoutError as error:
        raise IllegalMoveError(str(error)) from None
    if "doors" in state:
        # A state lists its doors in the map's order. One that hasn't moved stays as it is.
        kept = dict(zip(old.doors, state["doors"], strict=True))
        doors = zip(new.doors, msgspec.json.decode(fresh)["doors"], strict=True)
        state["doors"] = [kept.get(doorway, door) for doorway, door in doors]
    start = replace(start, state=msgspec.Raw(msgspec.json.encode(state)))
    draft = _new_edition(ledger, scenario, start)
    _clear_obstacles(ledger, draft)
    return draft.preface("The map is changed.")


def _clear_obstacles(ledger: Ledger, draft: Draft) -> None:
    """Move each figure that has lost its standing room to the nearest free place, as a GM would."""
    drawn = ledger.open(draft.snapshot)
    for counter in (each.counter for each in drawn.view_for("gm").figures):
        if ledger.ruleset.info.master and not _has_room(drawn.world.board, counter.at):
            # Told to move a figure to the very spot where it is, the tool would leave it there.
            move = Action(counter.id, "move", spot=(counter.at[0] + 1, counter.at[1]))
            moved = run(ledger, Step(ledger.count, move, tool=True), draft.snapshot)
            draft.snapshot = moved.snapshot


def _has_room(board: Board | Tabletop, at: Point) -> bool:
    if isinstance(board, Tabletop):
        return board.fits(at)
    return any(board.room[c] for c in board.grid.around(at, at, 1) if board.grid.centres[c] == at)


def _new_edition(ledger: Ledger, scenario: Scenario[Any], start: Snapshot) -> Draft:
    scenario = ledger.ruleset.check(scenario)
    # Whatever the game can't go on with must fail here, before anything is stored.
    trial = Situation(ledger.ruleset, scenario, start)
    for figure in trial.seats:
        trial.offers(figure)
    edition = ledger.store.add_edition(ledger.id, scenario)
    return _cancelling(ledger, Draft(replace(start, edition=edition)))


def _furthest_run(ledger: Ledger, chapters: list[Chapter]) -> tuple[Step, Count]:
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


def _unpaused(snapshot: Snapshot) -> Snapshot:
    pause = snapshot.pause
    return replace(snapshot, state=pause.before, pause=None) if pause else snapshot


def _cancelling(ledger: Ledger, draft: Draft) -> Draft:
    if pause := ledger.snapshot.pause:
        return replace(draft, restores=pause.step.base).preface(_TAKEN_BACK)
    return draft
