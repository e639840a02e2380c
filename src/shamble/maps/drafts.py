"""A draft is a scenario as plain data: just what its TOML file holds, with defaults left out."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import cache, lru_cache
from typing import Any, TypeAlias

import msgspec
import tomlkit
from msgspec import Struct
from msgspec.structs import fields

from shamble.core import catalogue
from shamble.core.errors import Keys
from shamble.core.inventions.amending import TABLES
from shamble.core.inventions.differences import changed_inventions
from shamble.core.inventions.writing import toml_tables
from shamble.core.options import added_rows, invention_tables, under
from shamble.core.scenario import FORMAT, IdleKey, Scenario

Draft: TypeAlias = dict[str, Any]

_LINE = 100


def draft_of(scenario: Scenario[Any]) -> Draft:
    draft: Draft = {"format": FORMAT} | plain_data(scenario)
    del draft["rules"]
    usual = catalogue.game(scenario.game).info.rules()
    changes = _rule_changes(scenario.rules, usual)
    return draft | ({"rules": plain_data(changes)} if changes else {})


def is_removable(idle: Keys) -> bool:
    """An event that can't fire is more likely to need mending than removing."""
    return idle[:-1] != ("events",)


def removable_keys(scenario: Scenario[Any]) -> Iterator[IdleKey]:
    return (each for each in scenario.idle_keys() if is_removable(each[0]))


def without_idle_keys(draft: Draft) -> Draft:
    while idle := next(removable_keys(catalogue.conformed(draft)), None):
        *path, last = idle[0]
        holder: Any = (draft := deepcopy(draft))
        for key in path:
            holder = holder[key]
        del holder[last]
    return draft


def plain_data(value: Any) -> Any:
    match value:
        case Struct():
            defaults = _defaults(type(value))
            given = ((key, getattr(value, name), default) for name, key, default in defaults)
            return {key: plain_data(each) for key, each, default in given if each != default}
        case Mapping():
            return {key: plain_data(each) for key, each in value.items() if each is not None}
        case tuple() | list():
            return [plain_data(each) for each in value]
        case float():
            return int(value) if value.is_integer() else round(value, 3)
    return value


def toml_of(draft: Draft) -> str:
    """Writes TOML as a person would: one line for each thing, and the events and map last."""
    tables = {key: draft[key] for key in ("rules", "map") if key in draft}
    parts = [_assignments({k: v for k, v in draft.items() if k not in (*tables, "events")})]
    for event in draft.get("events", ()):
        cause = _assignments({key: value for key, value in event.items() if key != "then"})
        effects = _assignments(event.get("then", {})).replace("\n\n", "\n").strip()
        parts.append(f"[[events]]\n{cause}\n[events.then]\n{effects}")
    for name, table in tables.items():
        # A kit game may have an option of its own with one of these keys.
        invented = [t for t in TABLES if name == "rules" and isinstance(table.get(t), dict)]
        if rest := {key: value for key, value in table.items() if key not in invented}:
            parts.append(f"[{name}]\n{_assignments(rest)}")
        parts += [block for t in invented for block in toml_tables(f"{name}.{t}", table[t], {})]
    return "\n\n".join(part.replace("\n\n\n", "\n\n").strip() for part in parts) + "\n"


def _assignments(table: Mapping[str, Any]) -> str:
    lines = []
    for key, value in table.items():
        line = _pair(key, value)
        if isinstance(value, list) and value and isinstance(value[0], dict) and len(line) > _LINE:
            rows = "".join(f"  {_inline(row)},\n" for row in value)
            line = f"\n{key} = [\n{rows}]\n"
        lines.append(line)
    return "\n".join(lines)


def _pair(key: str, value: object) -> str:
    return f"{_key(key)} = {_inline(value)}"


def _inline(value: object) -> str:
    # Only text needs tomlkit, whose arrays take seconds to hold a big map's numbers.
    match value:
        case dict():
            keys = sorted(value, key=lambda key: key != "name")
            return "{ " + ", ".join(_pair(key, value[key]) for key in keys) + " }"
        case list():
            return f"[{', '.join(map(_inline, value))}]"
        case str():
            return tomlkit.string(value).as_string()
    return str(value).lower()


@lru_cache(256)
def _key(key: str) -> str:
    return tomlkit.key(key).as_string()


@cache
def _defaults(kind: type[Struct]) -> list[tuple[str, str, object]]:
    return [(field.name, field.encode_name, field.default) for field in fields(kind)]


def _rule_changes(rules: Struct, usual: Struct) -> dict[str, Any]:
    changes = _changes(msgspec.to_builtins(rules), msgspec.to_builtins(usual))
    changes = {key: each for key, each in changes.items() if key not in invention_tables(rules)}
    for row, recipe in reversed(added_rows(rules, usual).items()):
        title, _, name = row.partition(".")
        others = {key: each for key, each in changes[title].items() if key != name}
        # A new row comes first, while the one that it is like is still as usual.
        changes[title] = {name: under(row, recipe)} | others
    for each in changed_inventions(rules, usual):
        changes.setdefault(each.table, {})[each.key.partition(".")[2]] = each.change
    return changes


def _changes(rules: dict[str, Any], usual: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _changes(value, usual[key]) if isinstance(usual.get(key), dict) else value
        for key, value in rules.items()
        if value != usual.get(key)
    }
