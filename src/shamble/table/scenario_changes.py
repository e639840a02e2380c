"""Changing the scenario under a game: its house rules, its map, its goal and its waves."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Any, cast

import msgspec
from msgspec.structs import replace

from shamble.board.layout import Layout
from shamble.board.walls import LayoutError
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.discretion import discreetly
from shamble.core.errors import ConflictError, IllegalMoveError, InputError
from shamble.core.goals import Goal
from shamble.core.inventions.differences import changed_inventions
from shamble.core.migrations import up_to_date
from shamble.core.options import amend, changed_options, written
from shamble.core.referee import SeededReferee
from shamble.core.saves import saved
from shamble.core.scenario import Scenario, Waves, idle_key_errors
from shamble.engine.set_pieces.ground import clear_obstacles
from shamble.engine.world import World
from shamble.table import custom_rows
from shamble.table.base import BaseTable, DraftRevision
from shamble.table.commands import Remap
from shamble.table.records import Snapshot
from shamble.table.rulings import cancelling, unpaused
from shamble.table.snapshots import OpenSnapshot


class Redraw(Remap, kw_only=True):
    """A remap from the editor, which is good at any step of the game until the map changes."""

    begun_from: str
    """The `map_revision` of the scenario that was edited."""


def map_revision(scenario: Scenario[Any], with_waves: bool) -> str:
    """A digest of the parts that can be edited.

    It covers the waves only for a GM, who may see them.
    """
    parts = scenario.map, scenario.goal, scenario.waves_as_they_come() if with_waves else ()
    return blake2b(msgspec.json.encode(parts), digest_size=12).hexdigest()


def amend_rules(table: BaseTable, changes: Mapping[str, Any]) -> DraftRevision:
    old = table.scenario.rules
    new = amend(old, changes)
    if new == old:
        raise IllegalMoveError("The rules are like that already.")
    draft = _new_scenario_version(
        table, replace(table.scenario, rules=new), unpaused(table.snapshot)
    )
    added = custom_rows.keep_new(table.store, table.ruleset.info.id, old, new)
    rows = tuple(f"{each.table}.{each.name}." for each in added)
    lines = [f"House rule: the game now includes the {each.name}." for each in added]
    for option in changed_options(new, old):
        if not option.key.startswith(rows):
            what = f"{option.key.split('.')[1]}, {option.label}" if "." in option.key else ""
            lines.append(f"House rule: {what or option.label}: {written(option.default)}.")
    lines += [f"House rule: {each}" for each in changed_inventions(new, old)]
    return draft.preface(*lines or ["The house rules are changed."])


def remap(table: BaseTable, command: Remap) -> DraftRevision:
    if isinstance(command, Redraw):
        present = map_revision(table.scenario, with_waves=command.waves is not None)
        if command.begun_from != present:
            raise ConflictError("The map has been changed elsewhere since you began.")
    scenario, start = _redrawn(table.scenario, command), unpaused(table.snapshot)
    old, new = table.scenario.map, scenario.map
    state = msgspec.json.decode(up_to_date(start.state, table.scenario))
    try:
        with discreetly():
            fresh = saved(table.ruleset.setup(table.ruleset.check(scenario), SeededReferee(0)))
    except LayoutError as error:
        raise IllegalMoveError(str(error)) from None
    # A state lists its doors in the map's order. One that hasn't moved stays as it is.
    kept = dict(zip(old.doors, state["doors"], strict=True))
    doors = zip(new.doors, msgspec.json.decode(fresh)["doors"], strict=True)
    state["doors"] = [kept.get(doorway, door) for doorway, door in doors]
    start = replace(start, state=msgspec.Raw(msgspec.json.encode(state)))
    draft = _new_scenario_version(table, scenario, start)
    _clear_obstacles(table, draft)
    return draft.preface(*_news(table.scenario, scenario))


def could_move_to(scenario: Scenario[Any], layout: Layout) -> bool:
    """Whether this is another map of the same size, on which the scenario can be played."""
    if layout.size != scenario.map.size or layout == scenario.map:
        return False
    try:
        catalogue.game(scenario.game).check(replace(scenario, map=layout))
    except (InputError, LayoutError):
        return False
    return True


def _redrawn(old: Scenario[Any], command: Remap) -> Scenario[Any]:
    new = replace(old, map=conform(command.map, Layout, ("map",)))
    if new.map.size != old.map.size:
        size = " by ".join(f"{side:g}" for side in old.map.size)
        raise IllegalMoveError(f"A map can't change size under its figures. This one is {size}.")
    if command.goal is not None:
        new = replace(new, goal=conform(command.goal, Goal, ("goal",)))
    if new.goal.prize != old.goal.prize:
        raise IllegalMoveError("A prize can't be added, dropped or swapped once a game has begun.")
    if command.waves is not None:
        waves = tuple(replace(w, fixed=True) for w in conform(command.waves, Waves, ("waves",)))
        new = new if waves == old.waves_as_they_come() else replace(new, waves=waves)
    for error in idle_key_errors(new, before=old):
        # The map may be a stored scenario's, and the events are. Neither can be mended from here.
        if error.keys[0] not in ("map", "events"):
            raise error
    return catalogue.reworded(new)


def _news(old: Scenario[Any], new: Scenario[Any]) -> list[str]:
    """Waves are the GM's secret, so the party hears only that there is a change."""
    lines = ["The map is changed."] if new.map != old.map else []
    if new.goal != old.goal:
        lines.append(f"The goal is changed: {new.goal.text.rstrip('.')}.")
    return lines or ["The scenario is changed."]


def _clear_obstacles(table: BaseTable, draft: DraftRevision) -> None:
    """As after an event, whatever has lost its standing room goes to the nearest that has some."""
    world = cast(World[Any, Any], table.open(draft.snapshot).world)
    clear_obstacles(world)
    draft.snapshot = replace(draft.snapshot, state=saved(world))


def _new_scenario_version(
    table: BaseTable, scenario: Scenario[Any], start: Snapshot
) -> DraftRevision:
    with discreetly():
        scenario = table.ruleset.check(scenario)
    # Making the offers here rejects an unplayable scenario before anything is stored.
    trial = OpenSnapshot(table.ruleset, scenario, start)
    for figure in trial.seats:
        trial.offers(figure)
    scenario_version = table.store.add_scenario_version(table.id, scenario)
    return cancelling(table, DraftRevision(replace(start, scenario_version=scenario_version)))
