"""Seconds to import a collection of 5,000 rows, and then to draw from its deck.

uv run python -m benchmarks.deck
"""

from contextlib import contextmanager
from io import BytesIO
from time import perf_counter, process_time

from odf import opendocument, table, text
from openpyxl import Workbook

from benchmarks.common import fresh_store
from shamble.encounters import sheets
from shamble.encounters.deck_session import Draw
from shamble.encounters.odds import next_encounter
from shamble.table.deck_store import DeckStore

ROWS = [
    ["Name", "Qty", "REP", "Weapons", "Skills", "Tags", "Maker"],
    *(
        [f"Figure {n}", n % 6 + 1, n % 4 + 2, "Pistol, knife", "Steady", f"box {n % 20}", "Café"]
        for n in range(5000)
    ),
]


def files():
    lines = "".join(";".join(map(str, row)) + "\r\n" for row in ROWS)
    yield "csv", lines.encode("cp1252")
    yield "list", "".join(f"{name} x{count}\n" for name, count, *_ in ROWS[1:]).encode()

    book = Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save(saved := BytesIO())
    yield "xlsx", saved.getvalue()

    book = opendocument.OpenDocumentSpreadsheet()
    book.spreadsheet.addElement(sheet := table.Table(name="Shelf"))
    for row in ROWS:
        sheet.addElement(line := table.TableRow())
        for value in row:
            line.addElement(cell := table.TableCell(valuetype="string"))
            cell.addElement(text.P(text=str(value)))
    book.save(saved := BytesIO())
    yield "ods", saved.getvalue()


@contextmanager
def timed(label):
    wall, processor = perf_counter(), process_time()
    yield
    print(f"{label}: {perf_counter() - wall:.2f} s ({process_time() - processor:.2f} s of CPU)")


def main():
    with fresh_store() as store:
        deck_store = DeckStore(store)
        for kind, data in list(files()):
            with timed(f"Read and store 5,000 rows of {kind}"):
                entries = tuple(sheets.read(data, kind).entries)
                deck_store.change_collection(lambda _, entries=entries: entries, None)
            assert len(entries) == 5000
        with timed("Draw from them, store the draw, and give the next odds"):
            deck_store.execute(Draw(), 0)
            next_encounter(deck_store.session(deck_store.collection().entries).now.pile)


if __name__ == "__main__":
    main()
