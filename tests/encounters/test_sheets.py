import csv
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from odf import opendocument, table, text
from openpyxl import Workbook

from shamble.core.errors import InputError
from shamble.encounters.collection import Entry, starter_set
from shamble.encounters.sheets import exported, read
from tests.encounters.shelves import SHEET

SAMPLES = Path(__file__).parents[3] / "shared" / "samples" / "collections"
ROWS = list(csv.reader(StringIO(SHEET)))
ENTRIES = [
    Entry("Zombies", 12, "zombies"),
    Entry("Civilians", 3, "civilians", 3),
    Entry("Café regulars", 4, rep=3, weapons=("Pistol", "bat"), tags=("survivor",)),
    Entry("Marines", 6, rep=5, weapons=("Rifle",), tags=("military",)),
]


def entries(content):
    return read(content.encode() if isinstance(content, str) else content, "shelf").entries


def counts(content):
    return [(entry.name, entry.count, entry.kind) for entry in entries(content)]


def joined(separator, rows=ROWS):
    return "".join(separator.join(row) + "\n" for row in rows)


def xlsx(*sheets):
    book, saved = Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(saved)
    return saved.getvalue()


def ods(rows, repeats=1):
    book, sheet, saved = opendocument.OpenDocumentSpreadsheet(), table.Table(name="A"), BytesIO()
    for row in rows:
        sheet.addElement(line := table.TableRow(numberrowsrepeated=repeats))
        for words in row:
            line.addElement(
                cell := table.TableCell(valuetype="string", numbercolumnsrepeated=repeats)
            )
            cell.addElement(text.P(text=words))
    book.spreadsheet.addElement(sheet)
    book.save(saved)
    return saved.getvalue()


VARIATIONS = {
    "clean": SHEET,
    **{name: SHEET.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")},
    **{name: SHEET.encode(name) for name in ("cp1252", "mac_roman", "cp850")},
    **{f"ends {end!r}": SHEET.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n\n")},
    **{f"parted by {each!r}": joined(each) for each in (";", "\t", " ; ", "|")},
    "a sep line": "sep=;\n" + joined(";"),
    "a title": "Miniatures;;\n;;\n" + joined(";"),
    "other headings": SHEET.replace("Name,Count", ' CARD NAME ,"Qty\n(painted)"'),
    "card numbers": joined(";", [[n, *row] for n, row in zip("#1234", ROWS, strict=True)]),
    "another order": joined(";", [row[::-1] for row in ROWS]),
    "no kinds": joined(";", [row[:2] + row[3:] for row in ROWS]),
    "decimals": joined(";").replace("12", "12,0").replace(";6;", ";6.00;"),
    "a Markdown table": joined("|", [["", *row, ""] for row in (ROWS[0], ["---"] * 6, *ROWS[1:])]),
    "a margin": joined(";", [["", *row] for row in ROWS]),
    "short rows": SHEET.replace(",,,\n", "\n"),
    "a total": SHEET + "Total,25,,,,\n",
    "a bare total": SHEET + ",25,,,,\n",
    "the header again": SHEET.replace("Marines", "Name,Count,Kind,REP,Weapons,Tags\nMarines"),
    "a loose accent": SHEET.replace("é", "e\N{COMBINING ACUTE ACCENT}"),
    "xlsx": xlsx([["Read me"]], [["My shelf"], [], *ROWS]),
    "ods": ods(ROWS),
}


@pytest.mark.parametrize("name", VARIATIONS)
def test_a_sheet_reads_the_same_however_it_was_saved(name):
    assert entries(VARIATIONS[name]) == ENTRIES


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample collections aren't here")
def test_the_three_sample_collections_read_the_same():
    clean, excel, pasted = (
        read((SAMPLES / name).read_bytes(), name).entries
        for name in ("clean.csv", "from-excel.csv", "pasted.txt")
    )
    assert [entry.count for entry in clean] == [14, 5, 4, 1, 3, 1, 6]
    assert excel == clean
    assert pasted == [Entry(entry.name, entry.count, entry.kind) for entry in clean]


@pytest.mark.parametrize(
    "line",
    [
        "4 SWAT team",
        "4x SWAT team",
        "4 X SWAT team",
        "SWAT team x4",
        "SWAT team \N{MULTIPLICATION SIGN} 4",
        "SWAT team (4)",
        "x4 SWAT team",
        "SWAT team: 4",
        "SWAT team - 4",
        "SWAT team,4",
        "SWAT team\t4",
        "4\tSWAT team",
        "- 4 SWAT team",
        "2. SWAT team x4",
    ],
)
def test_a_list_gives_counts_as_people_write_them(line):
    assert counts(line) == [("SWAT team", 4, "figures")]


def test_a_list_keeps_numbers_that_are_part_of_a_name():
    reading = read(b"Undead:\n1 zombie, 5 civilians\n101st Airborne\nMax 2\nGuard dog x2", "")
    assert [(each.name, each.count, each.kind) for each in reading.entries] == [
        ("Zombie", 1, "zombies"),
        ("Civilians", 5, "civilians"),
        ("101st Airborne", 1, "figures"),
        ("Max 2", 1, "figures"),
        ("Guard dog", 2, "figures"),
    ]
    assert [note[:6] for note in reading.notes] == ["Line 1", "Line 4"]


def test_one_column_of_a_sheet_is_a_list():
    assert counts(xlsx([["Miniature"], ["3 zombies"]])) == [("Zombies", 3, "zombies")]


def test_an_empty_count_is_one_and_is_noted():
    reading = read(b"Name,Qty\nZombies,\nAxeman,2", "")
    assert (reading.entries[0].count, reading.notes) == (
        1,
        ["An empty count is taken as 1, in row 2."],
    )


def test_only_a_name_is_needed_and_other_columns_are_stats():
    assert entries("Figure,Trade Quantity,Armour\nKnight,7,\n") == [
        Entry("Knight", stats={"Trade Quantity": "7"})
    ]


def test_any_other_kind_is_a_figure_card_with_that_tag():
    assert entries("name,kind,side\nCop,police,Enemy") == [
        Entry("Cop", tags=("police",), side="hostile")
    ]


def test_another_script_in_its_windows_encoding():
    name = "Выжившие на крыше старого магазина"
    assert counts(f"Name;Qty\n{name};2".encode("cp1251")) == [(name, 2, "figures")]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("Name,Qty\nA,1\nB,lots\nC,2.5", "row 3: count: .* not 'lots'\nrow 4: count: .* not '2.5'"),
        ("Name;Qty\nA;1,000", "row 2: count: '1,000' could be 1000 or 1"),
        ("Name,Qty\nA,-1", "row 2: count: must be from 0"),
        ("Name,Qty\n,3\nA,1", "row 2: has no name"),
        ("Name,Qty,Owned\nA,2,2\nB,2,3", "'Qty' and 'Owned' could each be the count.*row 3"),
        ("Name,Weapons\nA,Axe, knife", "row 2: has more cells"),
        ('Name,Qty\n"A,1\nB,2', "row 2: a cell opens with a quote"),
        ("Name,Side\nA,blue", "row 2: side: .*friendly, hostile"),
        ("Who,Qty\nA,1", "no column is headed Name"),
        ("Zombies,14,zombies\nSWAT,4,figures", "are 'Column 1', 'Column 2' and"),
        ("Axeman\nCop\nGang\nSWAT,4,figures", "line 4: has several columns"),
        ("Axeman\n3 Gang x4", "line 2: .* could be 3 or 4"),
        ("Name,Qty\n", "lists no miniatures"),
        ("", "lists no miniatures"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "isn't a list"),
        (xlsx(ROWS)[:900], "isn't a whole xlsx"),
        ("Name\n" + "A\n" * 30_000, "over 20,000 rows"),
        ("Name" + ",a" * 300, "over 256 columns"),
        (b"A" * 10_000_001, "limit of 10 MB"),
    ],
    ids=lambda each: ascii(each[:10]),
)
def test_a_doubtful_sheet_is_refused_whole_with_its_row_and_why(content, problem):
    with pytest.raises(InputError, match=f"^shelf: .*{problem}"):
        entries(content)


def test_a_cell_at_the_far_corner_of_a_workbook_is_refused_before_it_is_laid_out():
    book, saved = Workbook(), BytesIO()
    book.active["A1"] = book.active["XFD1048576"] = "Name"
    book.save(saved)
    with pytest.raises(InputError, match="row 1,048,576 and column 16,384"):
        entries(saved.getvalue())
    with pytest.raises(InputError, match="row 9,000 and column 9,000"):
        entries(ods([["Name"]], repeats=9000))


def test_an_export_reads_back_the_same_and_holds_no_formula():
    shelf = [
        *starter_set(),
        Entry("=1+1", 0, weapons=("@home", "Bow (long, yew)"), weight=1.125, stats={"-x": "+2"}),
        Entry("'=quoted;=2", notes='She said "run"', photo="a.jpg"),
        Entry("Zombies", 2),
        Entry("Total", 1),
        Entry("僵尸", 9, "zombies"),
    ]
    cells = [
        cell for row in csv.reader(StringIO(exported(shelf).decode("utf-8-sig"))) for cell in row
    ]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert entries(exported(shelf)) == shelf
