"""Reading TOML files as people save them, and pointing at the line of a mistake."""

import os
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.resources.abc import Traversable
from itertools import takewhile
from typing import Any

from shamble.core.bundles import is_bundle, unpacked
from shamble.core.errors import InputError, Keys
from shamble.core.inventions.amending import TABLES
from shamble.core.limits import DEEPEST, LARGEST_FILE, LARGEST_MAP, MB
from shamble.core.names import plain

_HEADER = re.compile(r"""\s*(\[\[?)\s*((?:"[^"]*+"|[^\[\],="])+?)\s*\]\]?\s*(#.*)?$""")
_ASSIGNMENT = re.compile(r"""\s*((?:"[^"]*+"|[\w.' -])+?)\s*=""")
_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
# tomllib's memory grows with the square of a key's parts.
_DEEP_KEY = re.compile(rf"(?m)(?:^|[\[{{,])[ \t]*+(?:{_PART}[ \t]*+\.[ \t]*+){{{DEEPEST}}}")
_LONGEST_KEY = 200
# What editors and spreadsheets write. Each further one would be mistaken for these in short files.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman", "cp850", "cp1250", "cp1251", "cp1253", "cp1255", "cp1256", "cp874"),
    *("cp932", "cp949", "gb18030", "big5hkscs"),
)


def document(file: Traversable) -> AbstractContextManager[dict[str, Any]]:
    """A file's tables. Any `InputError` raised while it is open gains the file and the line."""
    return parsed(read_text(file), str(file))


def packaged(file: Traversable) -> AbstractContextManager[dict[str, Any]]:
    """Like `document`, for a file that is installed with a game, and so is UTF-8."""
    try:
        return parsed(file.read_text("utf-8-sig"), str(file))
    except UnicodeDecodeError:
        raise InputError("comes with a game, so save it as UTF-8", where=str(file)) from None


@contextmanager
def parsed(text: str, file: str) -> Iterator[dict[str, Any]]:
    if _DEEP_KEY.search(text):
        raise InputError(f"a key has over the limit of {DEEPEST} parts", where=file)
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(_syntax_problem(error, text), where=file) from None
    except (RecursionError, ValueError):
        raise InputError("a value is too long or too deeply nested", where=file) from None
    try:
        yield tables
    except InputError as error:
        if error.where:
            raise
        line = _line_of(error.keys, text)
        where = f"{file}, line {line}" if line else file
        raise InputError(error.problem, error.keys, where) from None


def read_text(file: Traversable) -> str:
    """The text of a TOML file, or of the scenario in a bundle."""
    data = read_bytes(file)
    return text_of(unpacked(data, str(file)).scenario if is_bundle(data) else data, str(file))


def read_up_to(file: Traversable, largest: int) -> bytes:
    """Enough of a file to use it, or to tell that it is over the limit."""
    try:
        with file.open("rb") as stream:
            return stream.read(largest + 1)
    except OSError as error:
        raise InputError(f"can't be read: {error.strerror}", where=str(file)) from None


def read_bytes(file: Traversable) -> bytes:
    data = read_up_to(file, LARGEST_MAP)
    if len(data) > LARGEST_MAP:
        raise InputError(f"is over the limit of {LARGEST_MAP // MB} MB", where=str(file))
    return data


def text_of(data: bytes, file: str) -> str:
    if len(data) > LARGEST_FILE:
        raise InputError(f"is over the limit of {LARGEST_FILE // MB} MB", where=file)
    text = decoded(data)
    if "\0" in text:
        raise InputError("is not a text file", where=file)
    text = re.sub(r"\r+\n?", _line_ends, text).replace("\N{NO-BREAK SPACE}", " ")
    return without_code_fences(text)


def without_code_fences(text: str) -> str:
    """An example copied from the manual or a chat often brings them along."""
    return re.sub(r"(?m)^```\w* *$", "", text)


def _line_ends(run: re.Match[str]) -> str:
    """Returns before a line feed are all one line's end. With none, each ends a line of its own."""
    return "\n" if run[0].endswith("\n") else "\n" * len(run[0])


def legible(name: str) -> str:
    """A file's name as text, though a zip made on Windows left it in a legacy encoding."""
    return decoded(os.fsencode(name))


def decoded(data: bytes) -> str:
    """The text of a file that someone has brought, in whatever encoding it was saved."""
    return data.decode(encoding_of(data), errors="replace")


def encoding_of(data: bytes) -> str:
    # chardet takes over 0.1 s to load, which a command that reads no such file needn't wait for.
    from chardet import detect

    found = detect(data, include_encodings=_ENCODINGS, max_bytes=LARGEST_MAP, compat_names=False)
    # It names no encoding for binary data, or for ASCII with control characters in it.
    return found["encoding"] or "utf-8"


def _syntax_problem(error: tomllib.TOMLDecodeError, text: str) -> str:
    problem = f"this is not valid TOML: {error}"
    if place := re.search(r"line (\d+)", str(error)):
        line = text.split("\n")[int(place[1]) - 1]
        if re.search("[\u201c\u201d\u2018\u2019]", line):
            return f'{problem}. Use straight quotes ("), not curly ones.'
        if re.search(r"=\s*[^\W\d]", line):
            return f"{problem}. Text needs quotes, and true and false are lower case."
    return problem


def _line_of(keys: Keys, text: str) -> int | None:
    """The line that sets as much of `keys` as any does. tomllib keeps no positions."""
    wanted = tuple(key if isinstance(key, int) else plain(key) for key in keys)
    best, best_line = 0, None
    for number, path in key_paths(text):
        # A house rules file means the same with or without its [rules] heading.
        if path[:1] == ("rules",) != wanted[:1]:
            path = path[1:]
        # So do a scenario's inventions.
        elif wanted[:1] == ("rules",) and path[0] in TABLES:
            path = ("rules", *path)
        pairs = zip(path, wanted, strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        if shared > best:
            best, best_line = shared, number
    return best_line


def key_paths(text: str) -> Iterator[tuple[int, Keys]]:
    """The number of each line that sets a key or holds a list's entry, with the keys to it."""

    def parts(dotted: str) -> Keys:
        return tuple(plain(part.strip(" \"'")) for part in dotted.split("."))

    table: Keys = ()
    assigned: Keys = ()
    entries: Counter[Keys] = Counter()
    for number, whole in enumerate(text.split("\n"), 1):
        # The patterns backtrack, so they are given no runs of spaces and only a line's start.
        line = " ".join(whole.split())[:_LONGEST_KEY]
        if header := _HEADER.match(line):
            table = name = parts(header[2])
            if header[1] == "[[":
                table = (*name, entries[name])
                entries[name] += 1
            elif entries[name[:-1]]:
                # This is a table within a list's latest entry, as [when.then] is.
                table = (*name[:-1], entries[name[:-1]] - 1, name[-1])
            yield number, table
        elif assignment := _ASSIGNMENT.match(line):
            assigned = table + parts(assignment[1])
            yield number, assigned
        elif line.lstrip().startswith("{"):
            yield number, (*assigned, entries[assigned])
            entries[assigned] += 1
