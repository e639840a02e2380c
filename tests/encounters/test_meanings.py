"""What kind each row of a collection is, and what each of its columns means."""

import sys

import pytest

from shamble.core.errors import InputError
from shamble.encounters.collection import Entry
from shamble.encounters.sheets import ReadingChoices, exported, preview, read, typed
from tests.encounters.shelves import SHEET
from tests.encounters.test_sheets import xlsx


def reading(content, **choices):
    return read(
        content.encode() if isinstance(content, str) else content, "a", ReadingChoices(**choices)
    )


def rows(content, **choices):
    return [(each.name, each.count, each.kind) for each in reading(content, **choices).entries]


@pytest.mark.parametrize(
    ("line", "count", "kind"),
    [
        ("20 zombies (painted)", 20, "zombies"),
        ("28mm Zombies x20", 20, "zombies"),
        ("28 mm zombies x20", 20, "zombies"),
        ("14 zombies.", 14, "zombies"),
        ("8 zombie runners", 8, "zombies"),
        ("10x Male zombies", 10, "zombies"),
        ("Fast zombies 7", 7, "zombies"),
        ("3 Zombie civilians", 3, "zombies"),
        ("Zombie with a chainsaw", 1, "zombies"),
        ("Zombies x9 (unpainted)", 9, "zombies"),
        ("about 20 zombies", 20, "zombies"),
        ("20+ zombies", 20, "zombies"),
        ("20zombies", 20, "zombies"),
        ("Zombies - 20 pcs", 20, "zombies"),
        ("3xCops", 3, "figures"),
        ("6 Female civilians", 6, "civilians"),
        ("Zombie hunter", 1, "figures"),
        ("4 Anti-zombie troopers", 4, "figures"),
        ("5 Zombie apocalypse survivors", 5, "figures"),
        ("Civilian militia x3", 3, "figures"),
        ("SWAT team x4.", 4, "figures"),
        ("SWAT team x4 (painted)", 4, "figures"),
    ],
)
def test_a_name_that_says_its_kind_takes_it(line, count, kind):
    read = reading(line)
    assert ([(each.count, each.kind) for each in read.entries], read.doubts) == (
        [(count, kind)],
        {},
    )


@pytest.mark.parametrize(
    ("name", "kind", "other"),
    [
        ("Walkers", "figures", "zombies"),
        ("Undead horde", "figures", "zombies"),
        ("Sheriff (zombie)", "figures", "zombies"),
        ("Townsfolk", "figures", "civilians"),
        ("Zombie dog", "zombies", "a figure card"),
        ("Armed civilians", "civilians", "a figure card"),
    ],
)
def test_a_doubtful_name_gets_a_note(name, kind, other):
    for content in (f"Axeman\n{name} x2", f"Name,Qty\nAxeman,1\n{name},2"):
        read = reading(content)
        assert (read.entries[1].kind, list(read.doubts)) == (kind, [1])
        assert read.doubts[1].startswith(repr(name))
        assert read.doubts[1].endswith(f"may be {other}.")


@pytest.mark.parametrize("heading", ["Kind", "Type", "Category"])
@pytest.mark.parametrize(
    ("name", "type_", "kind", "is_doubtful"),
    [
        ("Walkers", "Zombie", "zombies", False),
        ("Bob", "Male zombies", "zombies", False),
        ("Zombies", "Plastic", "zombies", False),
        ("Zombies", "figures", "figures", False),
        ("Walker", "Survivor", "figures", False),
        ("Ash", "Zombie hunter", "figures", False),
        ("Bob", "Undead", "figures", True),
        ("Zombie hunter", "Zombies", "zombies", True),
    ],
)
def test_a_type_is_weighed_with_the_name(heading, name, type_, kind, is_doubtful):
    read = reading(f"Name,{heading}\n{name},{type_}")
    assert (read.entries[0].kind, bool(read.doubts)) == (kind, is_doubtful)


def test_a_heading_in_a_list_settles_the_doubtful_names_under_it():
    read = reading("Zombies:\n24 Walkers\nBig Bob\nSurvivors:\nWalker")
    assert [each.kind for each in read.entries] == ["zombies", "figures", "figures"]
    assert list(read.doubts) == [1, 2]


def test_a_sentence_lists_several_and_an_abbreviation_keeps_its_full_stop():
    assert rows("12 zombies and 4 civilians.\n2 Smith and Jones\nS.W.A.T.") == [
        ("Zombies", 12, "zombies"),
        ("Civilians", 4, "civilians"),
        ("Smith and Jones", 2, "figures"),
        ("S.W.A.T.", 1, "figures"),
    ]


@pytest.mark.parametrize("line", ["A dozen zombies", "Cops - 20 painted"])
def test_a_count_that_is_not_understood_gets_a_note(line):
    [note] = reading(line).notes
    assert note.startswith(f"Line 1: {line!r} was read as one figure's name.")


def test_numbers_are_the_names_only_beside_a_count():
    assert "no column is headed Name" in preview(b"Crew,Models\nCops,3", "a").problem
    assert rows("Miniatures,Qty\n77014,2") == [("77014", 2, "figures")]


def test_a_form_tells_the_kind_by_the_name_unless_it_is_given():
    kinds = [typed({"name": "Male zombies", "kind": each}, {}).kind for each in ("", "figures")]
    assert kinds == ["zombies", "figures"]


@pytest.mark.parametrize(
    "content",
    [
        "Unit,Models,Painted\nZombies,15,9\nCops,3,3",
        "Unit,Figures\nZombies,15\nCops,3",
        "Models,Qty\nZombies,15\nCops,3",
        "Name;Anzahl;Typ\nWankende;15;Zombies\nWache;3;Polizei\nSumme;18;",
        "Nom;Nombre\nZombies;15\nPolice;3",
        "Nombre;Cantidad\nZombis;15\nPolicía;3",
        "Название;Количество\nЗомби;15\nПолиция;3",  # noqa: RUF001
        "Название\n15 зомби\n3 Полиция",
    ],
)
def test_the_count_is_found_under_other_headings(content):
    assert [row[1:] for row in rows(content)] == [(15, "zombies"), (3, "figures")]


@pytest.mark.parametrize(
    "content",
    [
        "Crew;Cost;Boss\nCops;70;1\nMedic;25;",
        "My army\n\nCrew,Cost,Boss\nCops,70,1\nMedic,25,",
        "Crew\tCost\tBoss\nCops\thigh\tAl\nMedic\tlow\tBo",
        xlsx([["Crew", "Cost", "Boss"], ["Cops", "70", "1"], ["Medic", "25", ""]]),
    ],
    ids=range(4),
)
def test_unknown_headings_are_blamed_once_and_can_be_given_meanings(content):
    with pytest.raises(InputError) as refused:
        reading(content)
    assert str(refused.value) == (
        "a: no column is headed Name. The columns are 'Crew', 'Cost' and 'Boss'. "
        "Say which holds the names."
    )
    assert [row[0] for row in rows(content, columns=(("crew", "name"),))] == ["Cops", "Medic"]


def test_a_row_of_unknown_headings_over_two_columns_is_no_miniature():
    refused = preview("Név;Darab\nZombik;15\nRendőrök;3".encode(), "a")
    assert refused.entries == []
    assert [(each.heading, each.examples) for each in refused.columns] == [
        ("Név", ["Zombik", "Rendőrök"]),
        ("Darab", ["15", "3"]),
    ]


@pytest.mark.parametrize("content", ["Bob, a medic\nAnn, a nurse", "Zombies;14\nCops;3"])
def test_a_list_with_separators_in_it_is_still_a_list(content):
    assert len(rows(content)) == 2


def test_a_sheet_with_no_count_names_the_columns_that_could_be_it():
    [note] = reading("Name,Colour,Darab\nZombies,grey,15").notes
    assert note.endswith("each row counts as 1. There are numbers under 'Darab'.")


def test_any_column_can_be_given_any_meaning_and_nothing_is_overwritten():
    columns = (("Ready", "count"), ("Left", "weapons"), (5, "weapons"), ("Price", "skip"))
    sheet = "Name,Count,Ready,Left,Right,Price,Base,Base\nCops,9,4,Baton,Pistol,12,round,25"
    stats = {"Count 2": "9", "Base": "round", "Base 8": "25"}
    entries = reading(sheet, columns=columns).entries
    assert entries == [Entry("Cops", 4, weapons=("Baton", "Pistol"), stats=stats)]
    assert reading(exported(entries)).entries == entries


def test_the_owner_settles_two_columns_that_could_be_the_count():
    assert rows("Name,Qty,Owned\nCops,9,4", columns=(("Owned", "count"),))[0][1] == 4


def test_the_owner_says_where_the_headings_are():
    first = ((1, "name"), (3, "count"))
    assert [row[:2] for row in rows("Cops,70,3\nMedic,25,1", columns=first)] == [
        ("Cops", 3),
        ("Medic", 1),
    ]
    assert rows("Mine,2026\nCrew,Cost,Men\nCops,70,3", headings=2, columns=first) == [
        ("Cops", 3, "figures")
    ]
    assert len(rows("Bob, a medic\nCops, 3", headings="list")) == 2


def test_the_owner_picks_the_sheet():
    book = xlsx([["Name", "Qty"], ["Wanted", "1"]], [["Name", "Qty"], ["Owned", "2"]])
    assert rows(book, sheet=reading(book).sheets[1]) == [("Owned", 2, "figures")]


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_a_guessed_encoding_is_noted_and_the_owner_can_name_another(encoding):
    assert "Check any accents" in reading(SHEET.encode(encoding)).notes[0]
    assert rows(SHEET.encode(encoding), encoding=encoding) == rows(SHEET)


@pytest.mark.parametrize(
    ("choices", "problem"),
    [
        ({"columns": (("Cuont", "count"),)}, "Did you mean 'Count'"),
        ({"columns": ((7, "count"),)}, "has 6 columns, so none is number 7"),
        ({"columns": ((2, "count"), (4, "count"))}, "'Count' and 'REP' could each be the count"),
        ({"columns": ((1, "skip"),)}, "Say which holds the names"),
        ({"columns": ((1, "name"),), "headings": "list"}, "has no columns"),
        ({"headings": 40}, "row 40 is empty"),
        ({"encoding": "klingon"}, "no encoding called 'klingon'"),
        ({"encoding": "base64"}, "no encoding called 'base64'"),
        ({"sheet": "Two"}, "has no sheets"),
    ],
)
def test_a_choice_that_cannot_be_followed_says_why(choices, problem):
    with pytest.raises(InputError, match=problem):
        reading(SHEET, **choices)


def test_without_its_library_a_workbook_is_refused_with_what_to_do(monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    with pytest.raises(InputError, match="Save the sheet as CSV"):
        reading(xlsx([["Name"], ["Cop"]]))


@pytest.mark.parametrize(
    ("text", "name", "count"),
    [
        ("2 x 10 zombies", "Zombies", 20),
        ("Zombies (x10, unpainted)", "Zombies (unpainted)", 10),
        ("Name,# of minis\nZombies,12", "Zombies", 12),
        ("Name,Total\nZombies,12", "Zombies", 12),
    ],
)
def test_a_count_is_found_in_boxes_in_a_remark_and_under_a_loose_heading(text, name, count):
    [entry] = read(text.encode(), "").entries
    assert (entry.name, entry.count, entry.kind) == (name, count, "zombies")
