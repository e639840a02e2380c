"""Collections as people keep them: spreadsheets, and plain lists."""

from collections.abc import Mapping
from pathlib import Path

from shamble.core.documents import encoding_of
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_SHEET
from shamble.core.names import shown
from shamble.encounters.collection import Entry
from shamble.encounters.sheets import lists, tables, workbooks
from shamble.encounters.sheets.cells import Reading, Row, entry_from
from shamble.encounters.sheets.export import exported
from shamble.encounters.sheets.text import delimited, tidied

__all__ = ["Reading", "exported", "read", "read_file", "typed"]


def read_file(file: Path) -> Reading:
    try:
        with file.open("rb") as stream:
            return read(stream.read(LARGEST_SHEET + 1), str(file))
    except OSError as error:
        raise InputError(f"can't be read: {error.strerror}", where=str(file)) from None


def read(data: bytes, name: str) -> Reading:
    """All of a collection, or an error that names the rows at fault. Its bytes say what it is."""
    try:
        if len(data) > LARGEST_SHEET:
            raise InputError(f"is over the limit of {LARGEST_SHEET // 10**6} MB")
        reading = _workbook(data) if data.startswith(workbooks.SIGNATURES) else _text(data)
        if not reading.entries:
            raise InputError("lists no miniatures")
    except InputError as error:
        raise InputError(error.problem, where=name) from None
    return reading


def typed(cells: Mapping[str, str], stats: Mapping[str, str]) -> Entry:
    """One entry from a form, read as a row would be."""
    for heading in stats:
        if (found := tables.field_of(heading)) and not found[1]:
            raise InputError(f"{shown(heading)} has a box of its own, so it can't be a stat.")
    return entry_from(cells, stats)


def _text(data: bytes) -> Reading:
    encoding = encoding_of(data)
    text = tidied(data.decode(encoding, errors="replace"))
    if rows := delimited(text, tables.likeness):
        reading = tables.read(rows)
    else:
        reading = lists.read(Row(n, [line]) for n, line in enumerate(text.split("\n"), 1) if line)
    if not encoding.startswith(("ascii", "utf")):
        reading.notes.append(
            f"The file isn't UTF-8, and was read as {encoding}. Check any accents."
        )
    return reading


def _workbook(data: bytes) -> Reading:
    sheets = workbooks.sheets(data)
    if not sheets:
        return Reading([], [])
    name = max(sheets, key=lambda name: min(2, tables.likeness(sheets[name])))
    reading = (tables.read if tables.likeness(sheets[name]) else lists.read)(sheets[name])
    if len(sheets) > 1:
        reading.notes.append(f"Of {len(sheets)} sheets, only {name!r} was read.")
    return reading
