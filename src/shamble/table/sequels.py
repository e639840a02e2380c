"""Starting a game from another: the next scenario, or the same one again."""

from collections.abc import Collection, Iterable
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.inventions.differences import changed_inventions
from shamble.core.inventions.house import HouseRules
from shamble.core.limits import MOST_FOES
from shamble.core.options import changed_options, invention_tables
from shamble.core.ruleset import World
from shamble.core.saves import loaded
from shamble.core.scenario import Scenario
from shamble.table.base import BaseTable
from shamble.table.records import HordeMode, Origin, Snapshot
from shamble.table.rulings import unpaused
from shamble.table.seating import is_open_ended

R = TypeVar("R", bound=Struct)


class CarryOver(Struct, frozen=True):
    """What a game passes to the next. It is a copy, so the earlier game may change meanwhile."""

    scenario: Scenario[Any]
    world: World | None
    """Where the survivors and their friends come from, if any do."""
    origin: Origin
    bots: frozenset[int]
    planners: frozenset[int]
    horde: HordeMode | None
    open_ended: bool


def for_next_scenario(table: BaseTable) -> CarryOver:
    world, master = _world_of(table, unpaused(table.snapshot)), table.ruleset.info.master
    origin = origin_of(table)
    calendar = master.calendar(world) or origin.calendar
    origin = replace(origin, calendar=calendar, has_veterans=True)
    return _earlier(table, world, origin)


def for_playing_again(table: BaseTable) -> CarryOver:
    """Characters who came from another game start again as they arrived."""
    origin, first = origin_of(table), table.store.revision(table.id, 0).snapshot
    return _earlier(table, _world_of(table, first) if origin.has_veterans else None, origin)


def continuing(scenario: Scenario[Any], earlier: CarryOver) -> Scenario[Any]:
    """A scenario with an earlier game's house rules, calendar and size of party."""
    ruleset, players = catalogue.game(scenario.game), earlier.scenario.players
    rules = _with_rules_of(earlier.scenario.rules, earlier.origin.house_rules, scenario.rules)
    scenario = replace(scenario, rules=rules, players=players)
    if scenario.contacts:
        scenario = scenario.with_settings(earlier.origin.calendar)
    if not earlier.world:
        return scenario
    seats = ruleset.seats(earlier.world).values()
    roll = (each.counter for each in ruleset.epilogue(earlier.world).roll)
    names = [each.name for each in roll if each.side in ("party", "friend")]
    scenario = replace(scenario, players=max(players, max(seats, default=0) + 1))
    return without_names(scenario, [*earlier.scenario.taken_names, *names])


def without_names(scenario: Scenario[Any], names: Iterable[str]) -> Scenario[Any]:
    """A scenario in which nobody new has one of these names, so that the dead stay dead."""
    taken = tuple(dict.fromkeys([*scenario.taken_names, *names]))[-MOST_FOES:]
    party = getattr(scenario, "party", ())
    renamed = tuple(
        replace(each, name="", photo="") if each.name in taken else each for each in party
    )
    return replace(scenario, taken_names=taken, **({"party": renamed} if party else {}))


def rules_changed(rules: Struct, before: Struct) -> frozenset[str]:
    options = (each.key for each in changed_options(rules, before))
    return frozenset([*options, *(each.key for each in changed_inventions(rules, before))])


def _earlier(table: BaseTable, world: World | None, origin: Origin) -> CarryOver:
    snapshot = table.snapshot
    # If the bot was playing the whole party, the new game hands it back to its people.
    bots = frozenset() if snapshot.bots >= set(table.now.seats.values()) else snapshot.bots
    planners = bots & snapshot.planners
    return CarryOver(
        table.scenario,
        world,
        origin,
        bots,
        planners,
        snapshot.horde,
        is_open_ended(table.world),
    )


def _world_of(table: BaseTable, snapshot: Snapshot) -> World:
    world: World = loaded(
        table.ruleset, table.scenario_version(snapshot.scenario_version), snapshot.state
    )
    return world


def origin_of(table: BaseTable) -> Origin:
    """The game's origin, plus the house rules that were changed during play."""
    first, usual = table.scenario_version(0), table.ruleset.info.rules()
    if not (origin := table.store.revision(table.id, 0).entry.origin):
        # Without that record, the scenario's own rules are known only if it ships with Shamble.
        shipped = {(each.game, each.title): each.rules for each in catalogue.shelf().values()}
        origin = Origin(rules_changed(first.rules, shipped.get((first.game, first.title), usual)))
    keys = origin.house_rules | rules_changed(table.scenario.rules, first.rules)
    # The characters belong to their theme, even if a scenario chose it.
    theme = rules_changed(table.scenario.rules, usual) & {"theme"}
    return replace(origin, house_rules=keys | theme)


def _with_rules_of(old: R, keys: Collection[str], new: R) -> R:
    """`new` with these options and inventions as `old` has them, and with any row that it lacks.

    A scenario's own inventions stay behind, but for a status that something else names.
    """
    source, rules = msgspec.to_builtins(old), msgspec.to_builtins(new)
    for name, value in source.items():
        if name in invention_tables(new):
            own = {row: each for row, each in rules[name].items() if f"{name}.{row}" not in keys}
            rules[name] = own | {row: value[row] for row in value if f"{name}.{row}" in keys}
        elif isinstance(value, dict):
            for row, fields in value.items():
                chosen = {key: fields[key] for key in fields if f"{name}.{row}.{key}" in keys}
                rules[name][row] = rules[name].get(row, fields) | chosen
        elif name in keys:
            rules[name] = value
    joined = msgspec.convert(rules, type(new))
    if (
        isinstance(joined, HouseRules)
        and isinstance(old, HouseRules)
        and isinstance(new, HouseRules)
    ):
        known = new.all_statuses() | old.all_statuses()
        lacking = sorted(_statuses_named(joined) - joined.all_statuses().keys())
        return replace(joined, statuses=joined.statuses | {name: known[name] for name in lacking})
    return joined


def _statuses_named(rules: HouseRules) -> set[str]:
    names = {weapon.status for weapon in rules.weapon_rows().values()}
    for rule in rules.when.values():
        asked, then = rule.conditions, rule.then
        names |= {asked.by_status, asked.target_status, then.status, then.clear}
    return names - {""}
