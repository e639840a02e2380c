"""House rules with a form's changes on top, which needn't be sound yet."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeAlias, cast

import msgspec

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.inventions.amending import TABLES, amend_table
from shamble.core.inventions.house import HouseRules
from shamble.core.inventions.model import Rule
from shamble.core.options import Option, options_of
from shamble.core.ruleset import Ruleset

Edits: TypeAlias = dict[str, Any]
"""To a form's changes, by dotted key. None takes a change out of the form."""

STATUS_BLANKS = ("by_status", "target_status", "status", "clear")


class Pending:
    def __init__(self, ruleset: Ruleset[Any], base: HouseRules, changes: Mapping[str, Any]) -> None:
        self.ruleset, self.base, self.changes = ruleset, base, changes
        self.problem: InputError | None = None
        try:
            self.rules = cast(HouseRules, catalogue.amend_rules(base, changes))
        except InputError as error:
            self.rules, self.problem = _with_inventions(base, changes), error

    @cached_property
    def usual(self) -> HouseRules:
        return cast(HouseRules, self.ruleset.info.rules())

    @cached_property
    def options(self) -> list[Option]:
        return options_of(self.rules)

    @property
    def weapon_table(self) -> str:
        return self.base.aliases.get("weapons", "weapons")

    @property
    def foe_table(self) -> str:
        return self.base.aliases.get("kinds", "kinds")

    def title_of(self, table: str, row: str) -> str:
        return self.rules.weapon_titles().get(row, row) if table == self.weapon_table else row

    def edited(self, edits: Edits) -> "Pending":
        changes = {key: each for key, each in {**self.changes, **edits}.items() if each is not None}
        return Pending(self.ruleset, self.base, changes)

    def has(self, key: str) -> bool:
        """Whether there is such an invention, as `when.jams`, or row, as `weapons.crossbow`."""
        return _holds(self.rules, key)

    def inherits(self, key: str) -> bool:
        """Whether it was there before the form's changes."""
        return _holds(self.base, key)

    def is_fixed(self, key: str) -> bool:
        """A row can't be taken out of a game, whose figures may depend on it."""
        return self.inherits(key) and key.partition(".")[0] not in TABLES

    def removal(self, keys: Iterable[str]) -> Edits:
        edits: Edits = {}
        for key in keys:
            edits |= dict.fromkeys(each for each in self.changes if each.startswith(f"{key}."))
            edits[key] = False if self.inherits(key) else None
        return edits

    def rules_naming(self, key: str) -> dict[str, Rule]:
        table, _, name = key.partition(".")
        blanks = {
            "statuses": STATUS_BLANKS,
            self.weapon_table: ("weapon",),
            self.foe_table: ("by", "target", "kind"),
        }.get(table, ())
        return {
            f"when.{own}": rule
            for own, rule in self.rules.when.items()
            if name in map((rule.conditions.given() | rule.then.given()).get, blanks)
        }

    def weapons_giving(self, key: str) -> list[str]:
        rows = self.rules.weapon_rows().items()
        names = (name for name, row in rows if f"statuses.{row.status}" == key)
        return [f"{self.weapon_table}.{name}" for name in names]


def _holds(rules: HouseRules, key: str) -> bool:
    table, _, name = key.partition(".")
    rows = getattr(rules, table, None)
    return isinstance(rows, dict) and name in rows


def _with_inventions(base: HouseRules, changes: Mapping[str, Any]) -> HouseRules:
    """Unchecked, so that the form can still list them, and have the faulty one mended."""
    data = msgspec.to_builtins(base)
    for key, change in changes.items():
        table, _, name = key.partition(".")
        with suppress(InputError, KeyError):
            if table in TABLES:
                amend_table(data[table], {name: change}, (table,))
            elif name.endswith(".like"):
                row = name.removesuffix(".like")
                amended = catalogue.amend_rules(base, {key: change})
                data[table] = data[table] | {row: msgspec.to_builtins(amended)[table][row]}
    return msgspec.convert(data, type(base))
