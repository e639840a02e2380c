"""Weapons and foes that were made up during one game, and are kept for later ones.

Invented rules are not kept this way, since they would change every later game unasked.
"""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from shamble.core.options import invention_tables, statuses_for, value_at
from shamble.table.database import RECORD_VERSION, VersionedRecord, VersionOnly
from shamble.table.store import Store

R = TypeVar("R", bound=Struct)

_KIND = "invention"


class CustomRow(VersionedRecord):
    game: str
    table: str
    """The table of the rules that it is a row of, such as "weapons"."""
    name: str
    row: dict[str, Any]
    statuses: dict[str, Any] = msgspec.field(default_factory=dict)
    """The status that it names, if any."""


def _newer(store: Store) -> set[str]:
    """The names of the rows that a newer Shamble saved. They are neither used nor overwritten."""
    stamps = store.all_kept(_KIND, VersionOnly).items()
    return {name for name, stamp in stamps if stamp.version > RECORD_VERSION}


def kept(store: Store) -> list[CustomRow]:
    newer = _newer(store)
    names = (name for name in store.all_kept(_KIND, VersionOnly) if name not in newer)
    return [each for name in names if (each := store.kept(_KIND, name, CustomRow))]


def keep_new(store: Store, game: str, old: Struct, new: Struct) -> list[CustomRow]:
    """Stores the rows that `new` adds, and returns them. Rows stored earlier are updated."""
    before, added = msgspec.to_builtins(old), []
    known = {(each.table, each.name) for each in kept(store) if each.game == game}
    invented = invention_tables(new)
    for table, rows in msgspec.to_builtins(new).items():
        for name, row in rows.items() if isinstance(rows, dict) and table not in invented else ():
            statuses = statuses_for(new, value_at(new, table)[name])
            custom_row = CustomRow(game, table, name, row, statuses)
            if name not in before[table]:
                added.append(custom_row)
            elif (table, name) not in known or (
                row == before[table][name]
                and statuses == statuses_for(old, value_at(old, table)[name])
            ):
                continue
            if (key := f"{game}/{table}/{name}") not in _newer(store):
                store.keep(_KIND, key, custom_row)
    return added


def forget(store: Store, game: str, table: str, name: str) -> None:
    store.discard(_KIND, f"{game}/{table}/{name}")


def added_to(rules: R, store: Store, game: str) -> R:
    """Adds the stored rows to the rules. A scenario's own row wins over one of the same name."""
    if not (custom_rows := [each for each in kept(store) if each.game == game]):
        return rules
    tables = msgspec.to_builtins(rules)
    for each in custom_rows:
        if each.name not in tables[each.table]:
            tables[each.table][each.name] = each.row
            for name, status in each.statuses.items():
                tables["statuses"].setdefault(name, status)
    return msgspec.convert(tables, type(rules))
