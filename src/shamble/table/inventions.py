"""Weapons and foes that were made up during one game, and are kept for later ones."""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from shamble.table.database import Record
from shamble.table.store import Store

R = TypeVar("R", bound=Struct)

_KIND = "invention"


class Invention(Record):
    game: str
    table: str
    """The table of the rules that it is a row of, such as "weapons"."""
    name: str
    row: dict[str, Any]


def kept(store: Store) -> list[Invention]:
    return list(store.all_kept(_KIND, Invention).values())


def keep_new(store: Store, game: str, old: Struct, new: Struct) -> list[Invention]:
    """Keep the rows that are new, and give them. Those kept before are brought up to date."""
    before, added = msgspec.to_builtins(old), []
    known = {(each.table, each.name) for each in kept(store) if each.game == game}
    for table, rows in msgspec.to_builtins(new).items():
        for name, row in rows.items() if isinstance(rows, dict) else ():
            invention = Invention(game, table, name, row)
            if name not in before[table]:
                added.append(invention)
            elif (table, name) not in known or row == before[table][name]:
                continue
            store.keep(_KIND, f"{game}/{table}/{name}", invention)
    return added


def forget(store: Store, game: str, table: str, name: str) -> None:
    store.discard(_KIND, f"{game}/{table}/{name}")


def added_to(rules: R, store: Store, game: str) -> R:
    """A scenario's own row is used before a kept one of the same name."""
    if not (inventions := [each for each in kept(store) if each.game == game]):
        return rules
    tables = msgspec.to_builtins(rules)
    for each in inventions:
        tables[each.table].setdefault(each.name, each.row)
    return msgspec.convert(tables, type(rules))
