"""Carrying a person's comments over to a scenario's file when it is written afresh."""

import re
import tomllib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from shamble.core.documents import key_paths
from shamble.core.errors import Keys
from shamble.core.names import plain

# Strings are matched too, so that a # inside one isn't taken for a comment.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^\\]|\\.)*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:[^"\\\n]|\\.)*+"|\'[^\'\n]*\'|(#[^\n]*)',
    re.DOTALL,
)


def with_comments(new: str, old: str) -> str:
    """Puts each old comment above the value that it was by, or else above the nearest that is left.

    Both texts are valid TOML.
    """
    if not (comments := list(_comments(old))):
        return new
    old_paths, lines = list(key_paths(old)), new.split("\n")
    old_lines = [number for number, _ in old_paths]
    first_line: dict[Keys, int] = {}
    for number, path in key_paths(new):
        for end in range(len(path)):
            first_line.setdefault(path[: end + 1], number)
    moves = dict(_moves(tomllib.loads(old), tomllib.loads(new), ()))
    above: dict[int, list[str]] = defaultdict(list)
    for number, comment in comments:
        if number < min(old_lines, default=0):
            above[1].append(comment)
            continue
        index = bisect_left(old_lines, number)
        path = old_paths[index][1] if index < len(old_paths) else ()
        moved = (end for end in range(len(path), 0, -1) if path[:end] in moves)
        if depth := next(moved, 0):
            path = moves[path[:depth]] + path[depth:]
        found = (first_line.get(path[:end]) for end in range(len(path), 0, -1))
        above[next(filter(None, found), len(lines))].append(comment)
    return "\n".join(
        text
        for number, line in enumerate(lines, 1)
        for text in (*(line[: -len(line.lstrip())] + each for each in above[number]), line)
    )


def _comments(text: str) -> Iterator[tuple[int, str]]:
    number, counted_to = 1, 0
    for match in _STRING_OR_COMMENT.finditer(text):
        if match[1]:
            number += text.count("\n", counted_to, match.start())
            counted_to = match.start()
            yield number, match[1].rstrip()


def _moves(old: Any, new: Any, keys: Keys) -> Iterator[tuple[Keys, Keys]]:
    """The old and the new place of each entry of a list that is unchanged, or keeps its name."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old.keys() & new.keys():
            yield from _moves(old[key], new[key], (*keys, plain(key)))
    elif isinstance(old, list) and isinstance(new, list):
        places = {_content(entry): index for index, entry in enumerate(new)}
        named = {_name(entry): index for index, entry in enumerate(new) if _name(entry)}
        for index, entry in enumerate(old):
            if (place := places.get(_content(entry), named.get(_name(entry)))) is not None:
                yield (*keys, index), (*keys, place)


def _name(entry: Any) -> str:
    return str(entry.get("name", "")) if isinstance(entry, dict) else ""


def _content(entry: Any) -> str:
    return repr(sorted(entry.items()) if isinstance(entry, dict) else entry)
