"""A collection as a spreadsheet, which reads back the same."""

import csv
from io import StringIO

from shamble.encounters.collection import COLUMNS, Collection
from shamble.encounters.sheets.cells import FORMULA

_FIELDS = [field for field in COLUMNS if field != "stats"]


def exported(collection: Collection) -> bytes:
    """Returns CSV with a byte order mark, by which Excel recognises UTF-8."""
    stats = list(dict.fromkeys(heading for entry in collection for heading in entry.stats))
    written = StringIO()
    # Cells are quoted, so that a semicolon can't split one where that is the separator.
    writer = csv.writer(written, quoting=csv.QUOTE_ALL)
    writer.writerow(map(_cell, [*map(str.capitalize, _FIELDS), *stats]))
    for entry in collection:
        values = [getattr(entry, field) for field in _FIELDS]
        writer.writerow(map(_cell, [*values, *map(entry.stats.get, stats)]))
    return written.getvalue().encode("utf-8-sig")


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case float():
            # A fourth decimal place keeps 1.125 from reading as a thousand and more.
            return f"{value:.4f}" if len(f"{value:g}".partition(".")[2]) == 3 else f"{value:g}"
        case tuple():
            return _cell(", ".join(value))
    return f"'{value}" if FORMULA.match(str(value)) else str(value)
