"""The theme in force, and what it lets a character have."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from shamble.games.czft.rules import Rules
from shamble.games.czft.tables import Row
from shamble.kit.engine import Side
from shamble.kit.reading import amend, conform, take

_OTHER_THEMES = ("pulp", "western", "science-fiction", "fantasy")


@cache
def usual_rules() -> Rules:
    """The modern theme, with the others read on top of it just as a user's own would be."""
    rules: Rules = conform(_read("modern"), Rules)
    for name in _OTHER_THEMES:
        rules = amend(rules, _read(name) | {"theme": "modern"})
    return rules


def _read(name: str) -> dict[str, Any]:
    file = files("shamble.games.czft") / "themes" / f"{name}.toml"
    tables = tomllib.loads(file.read_text("utf-8"))
    take(tables, "format")
    return tables


def belongs(rules: Rules, row: Row) -> bool:
    return row.theme in ("", rules.theme) or row.theme in rules.themes[rules.theme].borrows


def on_offer(rules: Rules, table: Mapping[str, Row]) -> list[str]:
    return [name for name, row in table.items() if belongs(rules, row)]


def skills_of(rules: Rules) -> list[str]:
    theme = rules.themes[rules.theme]
    return sorted({*rules.skills, *theme.adds} - set(theme.drops))


def names_for(rules: Rules, race: str) -> tuple[str, ...]:
    """The rules in an earlier release's save have none, and so take those of the usual rules."""
    names = rules.races[race].names or rules.themes[rules.theme].names
    usual = usual_rules().themes
    return names or usual.get(rules.theme, usual["modern"]).names


def look_of(rules: Rules, role: str, race: str) -> str:
    look = rules.races[race].look or rules.roles[role].look
    return rules.themes[rules.theme].civilian if look == "bystander" else look


def roles_of(rules: Rules, side: Side) -> list[str]:
    return [name for name in on_offer(rules, rules.roles) if rules.roles[name].side == side]


def cast(rules: Rules, name: str) -> str:
    """The role or, if it is another theme's, one of this theme's on the same side."""
    role = rules.roles[name]
    if belongs(rules, role) or not (stand_ins := roles_of(rules, role.side)):
        return name
    fellows = [
        key for key, row in rules.roles.items() if (row.theme, row.side) == (role.theme, role.side)
    ]
    return stand_ins[fellows.index(name) % len(stand_ins)]
