"""Inventions as the tables of a TOML file."""

from collections.abc import Iterable, Iterator
from typing import Any

import tomlkit

from shamble.core.inventions.amending import TABLES
from shamble.core.inventions.differences import Invented


def toml_tables(inventions: Iterable[Invented], under: str = "") -> str:
    """Each has its sentence as a comment. `under` starts every heading, as `rules.` does."""
    inventions = list(inventions)
    blocks = (
        block
        for title in TABLES
        for block in _blocks(under + title, [each for each in inventions if each.table == title])
    )
    return "".join(f"\n{block}\n" for block in blocks)


def _blocks(heading: str, inventions: list[Invented]) -> Iterator[str]:
    if removed := [f"{_key(each)} = false" for each in inventions if not each.change]:
        yield "\n".join([f"[{heading}]", *removed])
    for each in inventions:
        if not isinstance(each.change, dict):
            continue
        # A list has no place for a removal, so with one the entries go by name.
        is_listed = each.table != "statuses" and not removed
        start = f"[[{heading}]]" if is_listed else f"[{heading}.{_key(each)}]"
        pairs = (f"{key} = {_value(value)}" for key, value in each.change.items() if value != {})
        comment = [] if each.table == "written" else [f"# {each.sentence}"]
        yield "\n".join([*comment, start, *pairs])


def _key(invented: Invented) -> str:
    return tomlkit.key(invented.key.partition(".")[2]).as_string()


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(each)}" for key, each in value.items()) + " }"
    text: str = tomlkit.item(value).as_string()
    return text
