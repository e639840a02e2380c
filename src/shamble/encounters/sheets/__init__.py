"""Collections as people keep them: spreadsheets, and plain lists."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from shamble.core.documents import encoding_of, read_up_to
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_SHEET, MB
from shamble.core.names import look_up, shown
from shamble.encounters.collection import Entry
from shamble.encounters.sheets import columns, kinds, lists, tables, text, workbooks
from shamble.encounters.sheets.cells import HEADER_WITHIN, entry_from, within_limit
from shamble.encounters.sheets.export import exported
from shamble.encounters.sheets.headings import is_reserved, likeness
from shamble.encounters.sheets.reading import Reading, ReadingChoices, SheetRow

__all__ = [
    "Reading",
    "ReadingChoices",
    "contents",
    "exported",
    "preview",
    "read",
    "typed",
]

_GUESSED = ReadingChoices()
_ROWS_OFFERED, _CELLS_OFFERED, _LONGEST_CELL = 5, 4, 20


class _Sheet(NamedTuple):
    """One file, seen as a table and as a list. Only the one that is wanted is gone through."""

    head: list[SheetRow]
    rows: Iterable[SheetRow]
    lines: Iterable[SheetRow]
    is_prose: bool = False


def contents(file: Path) -> bytes:
    return read_up_to(file, LARGEST_SHEET)


def read(data: bytes, name: str, choices: ReadingChoices = _GUESSED) -> Reading:
    """All of a collection, or an error that names the rows at fault. Its bytes say what it is."""
    if (reading := preview(data, name, choices)).problem:
        raise InputError(reading.problem, where=name)
    return reading


def preview(data: bytes, name: str, choices: ReadingChoices = _GUESSED) -> Reading:
    """Like `read`, but a file that other choices might put right is given with its problem."""
    reading = Reading()
    try:
        if len(data) > LARGEST_SHEET:
            raise InputError(f"is over the limit of {LARGEST_SHEET // MB} MB")
        opened = _workbook if data.startswith(workbooks.SIGNATURES) else _text
        _read_sheet(opened(data, choices, reading), choices, reading)
    except InputError as error:
        if not (reading.first_rows or reading.sheets[1:]):
            raise InputError(error.problem, where=name) from None
        return replace(reading, entries=[], doubts={}, problem=error.problem)
    return reading


def typed(cells: Mapping[str, str], stats: Mapping[str, str]) -> Entry:
    """One entry from a form, read as a row would be."""
    for heading in filter(is_reserved, stats):
        raise InputError(f"{shown(heading)} has a box of its own, so it can't be a stat.")
    return entry_from(cells, stats, kinds.guess(cells.get("name", ""), cells.get("kind", "")).kind)


def _read_sheet(sheet: _Sheet, choices: ReadingChoices, reading: Reading) -> None:
    headings = choices.headings or columns.headings_of(sheet.head, sheet.is_prose)
    if headings == "list" and choices.columns:
        if choices.headings:
            raise InputError("is read as a plain list, which has no columns")
        headings = "none"
    reading.headings = headings
    if headings != "list" or any(row.cells[1:] for row in sheet.head):
        reading.first_rows = [
            _abridged(row)
            for place, row in enumerate(sheet.head)
            if place < _ROWS_OFFERED or row.number == headings
        ]
    if headings == "list":
        lists.read(sheet.lines, reading)
    else:
        tables.read(within_limit(sheet.rows), choices, reading)
    if not reading.entries:
        raise InputError("lists no miniatures")


def _abridged(row: SheetRow) -> SheetRow:
    cells = [cell.strip()[:_LONGEST_CELL] for cell in row.cells if cell.strip()]
    return SheetRow(row.number, cells[:_CELLS_OFFERED])


def _text(data: bytes, choices: ReadingChoices, reading: Reading) -> _Sheet:
    if choices.sheet is not None:
        raise InputError("is not a workbook, so it has no sheets")
    encoding = choices.encoding or encoding_of(data)
    try:
        content = data.decode(encoding, errors="replace")
    except (LookupError, ValueError):
        raise InputError(f"there is no encoding called {shown(encoding)}") from None
    if choices.encoding or not encoding.startswith(("ascii", "utf")):
        reading.encoding = encoding
    if reading.encoding and not choices.encoding:
        reading.notes.append(text.encoding_note(content, encoding))
    content, separator = text.separated(text.tidied(content))
    lines = (SheetRow(number, [line]) for number, line in enumerate(content.split("\n"), 1) if line)
    head, rows = text.head(content, separator), text.rows(content, separator, strict=True)
    return _Sheet(head, rows, lines, text.is_prose(content, separator))


def _workbook(data: bytes, choices: ReadingChoices, reading: Reading) -> _Sheet:
    if not (sheets := workbooks.sheets(data)):
        return _Sheet([], [], [])
    if choices.sheet is not None:
        name = look_up(choices.sheet, sheets, "sheet")
    else:
        name = max(sheets, key=lambda name: min(2, likeness(sheets[name])))
        if len(sheets) > 1:
            reading.notes.append(f"Of {len(sheets)} sheets, only {name!r} was read.")
    reading.sheets, reading.sheet, rows = list(sheets), name, sheets[name]
    return _Sheet(rows[:HEADER_WITHIN], rows, rows)
