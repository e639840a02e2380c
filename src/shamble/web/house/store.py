"""What a household keeps for one game: named sets of house rules, and its own weapons and foes."""

from collections.abc import Mapping
from itertools import count
from threading import Lock
from typing import Any

import msgspec
from msgspec import Raw, Struct

from shamble.core.conform import one_line
from shamble.core.errors import ConflictError, InputError
from shamble.core.limits import LONGEST_TITLE
from shamble.core.names import plain
from shamble.core.options import added_rows
from shamble.core.ruleset import GameInfo
from shamble.table import custom_rows
from shamble.table.store import Store
from shamble.web.house.files import checked

_VERSION = 1
_WRITING = Lock()


class NamedChanges(Struct):
    """A set by the name that it was given, or a row by its key, such as `weapons.crossbow`."""

    name: str
    changes: dict[str, Any]


class HouseRuleList(Struct):
    sets: list[NamedChanges]
    rows: list[NamedChanges]
    problems: list[str]


class _Record(Struct):
    version: int
    kept: Raw = Raw()


class HouseRuleStore:
    def __init__(self, store: Store, info: GameInfo) -> None:
        self._store = store
        self._kind = f"house rules/{info.id}"
        self.info = info

    def contents(self) -> HouseRuleList:
        usual = self.info.rules()
        rows = added_rows(custom_rows.added_to(usual, self._store, self.info.id), usual)
        contents = HouseRuleList([], [NamedChanges(*row) for row in rows.items()], [])
        for name, record in self._store.all_kept(self._kind, _Record).items():
            try:
                contents.sets.append(_opened(name, record))
            except InputError as error:
                contents.problems.append(str(error))
        return contents

    def save(
        self, name: str, changes: Mapping[str, Any], replacing: Mapping[str, Any] | None = None
    ) -> NamedChanges:
        """Replaces a set of the same name only if `replacing` is what that set holds."""
        name = one_line(name)
        if not plain(name) or len(name) > LONGEST_TITLE:
            raise InputError(f"House rules need a name of 1 to {LONGEST_TITLE} characters.")
        kept = NamedChanges(name, checked(self.info, changes))
        encoded = msgspec.json.encode(kept)
        with _WRITING:
            same = msgspec.json.decode(encoded, type=NamedChanges).changes
            if (present := self._find(name)) and present.changes not in (replacing, same):
                raise ConflictError(f"Other rules have been saved as '{present.name}'.")
            self._store.keep(self._kind, plain(name), _Record(_VERSION, Raw(encoded)))
        return kept

    def add(self, name: str, changes: dict[str, Any]) -> NamedChanges:
        """Like `save`, but a different set that has the name keeps it, and this one is numbered."""
        stem = one_line(name)[:LONGEST_TITLE] if plain(one_line(name)) else "Imported"
        numbered = (f"{stem[: LONGEST_TITLE - 6]} {n}" if n > 1 else stem for n in count(1))
        same = msgspec.json.decode(msgspec.json.encode(changes))
        free = (each for each in numbered if not (kept := self._find(each)) or kept.changes == same)
        return self.save(next(free), changes)

    def discard(self, name: str) -> None:
        if self._find(name):
            self._store.discard(self._kind, plain(name))

    def _find(self, name: str) -> NamedChanges | None:
        record = self._store.kept(self._kind, plain(name), _Record)
        return _opened(name, record) if record else None


def _opened(name: str, record: _Record) -> NamedChanges:
    if record.version > _VERSION:
        raise InputError(f"'{name}' was saved by a newer Shamble, and is left as it is.")
    return msgspec.json.decode(record.kept, type=NamedChanges)
