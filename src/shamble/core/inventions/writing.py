"""Inventions as the tables of a TOML file."""

from collections.abc import Iterator, Mapping
from typing import Any

import tomlkit


def toml_tables(heading: str, entries: Mapping[str, Any], comments: Mapping[str, str]) -> list[str]:
    """The blocks for one table, such as `rules.when`. An entry that is false is a removal."""
    removals = [f"{_key(name)} = false" for name, entry in entries.items() if not entry]
    # A list has no place for a removal, so with one the entries go by name.
    is_list = not (removals or heading.endswith("statuses"))
    blocks = [[f"[{heading}]", *removals]] if removals else []
    for name, entry in entries.items():
        if entry:
            comment = [f"# {comments[name]}"] if name in comments else []
            start = f"[[{heading}]]" if is_list else f"[{heading}.{_key(name)}]"
            blocks.append([*comment, start, *_pairs(entry)])
    return list(map("\n".join, blocks))


def _key(name: str) -> str:
    return tomlkit.key(name).as_string()


def _pairs(table: Mapping[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        if not isinstance(value, dict):
            yield f"{key} = {tomlkit.item(value).as_string()}"
        elif value:
            yield f"{key} = {{ {', '.join(_pairs(value))} }}"
