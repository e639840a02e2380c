"""Excel and OpenDocument workbooks."""

import re
import zlib
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from shamble.core.errors import InputError
from shamble.encounters.sheets.cells import Row, within_limit

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_MOST_UNPACKED = 100_000_000
_MOST_CELLS = 5_000_000
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')


def sheets(data: bytes) -> dict[str, list[Row]]:
    """The rows of each sheet that is in view and has any."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if data.startswith(b"PK"):
            _check_size(data)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        grids = {
            sheet.name: book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        }
    except (CalamineError, BadZipFile, zlib.error, RuntimeError, EOFError):
        raise InputError("isn't a whole xlsx or ods workbook, or has a password") from None
    found = {}
    for name, grid in grids.items():
        rows = (Row(number, list(map(_text, cells))) for number, cells in enumerate(grid, 1))
        if filled := within_limit(row for row in rows if any(map(str.strip, row.cells))):
            found[name] = filled
    return found


def _check_size(data: bytes) -> None:
    """A small file can unpack to gigabytes, and one far-off cell makes a sheet that large."""
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
            raise InputError(f"unpacks to over {_MOST_UNPACKED // 10**6} MB")
        for name in archive.namelist():
            if "worksheets/" in name and (cells := _FILLED_CELL.findall(archive.read(name))):
                letters = max((column for column, _ in cells), key=lambda each: (len(each), each))
                columns = sum((c - 64) * 26**n for n, c in enumerate(reversed(letters)))
                rows = max(int(row) for _, row in cells)
                if columns * rows > _MOST_CELLS:
                    raise InputError(
                        f"has cells as far as {letters.decode()}{rows}. Delete the stray ones."
                    )


def _text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)
