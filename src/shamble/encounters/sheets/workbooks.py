"""Excel and OpenDocument workbooks."""

import re
from io import BytesIO
from zipfile import BadZipFile, ZipFile, ZipInfo

from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_WORKBOOK, MOST_CELLS
from shamble.core.zips import members
from shamble.encounters.sheets.cells import within_limit
from shamble.encounters.sheets.reading import SheetRow

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_XLSX_CELL = re.compile(rb'<c [^<>]*?\br="([A-Z]{1,3})(\d{1,10})"[^<>]*(?<!/)>')
_ODS_TAG = re.compile(rb"<table:table(-row|-cell|)(?=[\s/>])([^<>]*)")
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,18})')


def sheets(data: bytes) -> dict[str, list[SheetRow]]:
    """The rows of each sheet that is in view and has any."""
    try:
        from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum
    except ImportError:
        raise InputError(
            "is a workbook, and the python-calamine library that reads those isn't installed "
            "on this computer. Save the sheet as CSV."
        ) from None
    try:
        if data.startswith(b"PK"):
            data = _checked(data)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        grids = {
            sheet.name: book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        }
    except (CalamineError, BadZipFile, RuntimeError):
        raise InputError("isn't a whole xlsx or ods workbook, or has a password") from None
    found = {}
    for name, grid in grids.items():
        rows = (SheetRow(number, list(map(_text, cells))) for number, cells in enumerate(grid, 1))
        if filled := within_limit(row for row in rows if any(map(str.strip, row.cells))):
            found[name] = filled
    return found


def _checked(data: bytes) -> bytes:
    """A small file can unpack to gigabytes, and one far-off cell makes a sheet that large.

    It is zipped afresh, so that Calamine reads no more than was measured here.
    """
    measured = BytesIO()
    with ZipFile(measured, "w") as archive:
        for name, part in members(data, LARGEST_WORKBOOK).items():
            if "worksheets/" in name or name == "content.xml":
                rows, columns = (_ods_extent if name == "content.xml" else _xlsx_extent)(part)
                if rows * columns > MOST_CELLS:
                    raise InputError(
                        f"has cells as far as row {rows:,} and column {columns:,}. "
                        "Delete the stray ones."
                    )
            archive.writestr(ZipInfo(name), part)
    return measured.getvalue()


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    cells = _XLSX_CELL.findall(xml)
    columns = (
        sum((letter - ord("@")) * 26**place for place, letter in enumerate(reversed(letters)))
        for letters in {letters for letters, _ in cells}
    )
    return max((int(row) for _, row in cells), default=0), max(columns, default=0)


def _ods_extent(xml: bytes) -> tuple[int, int]:
    """Rows and cells say how often they repeat. Only those with a value count."""
    row = column = rows = columns = 0
    for tag, attributes in _ODS_TAG.findall(xml):
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
        if tag == b"-cell":
            column += repeats
            if b"value" in attributes:
                rows, columns = max(rows, row), max(columns, column)
        else:
            row, column = row + repeats if tag else 0, 0
    return rows, columns


def _text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)
