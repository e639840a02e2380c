import json
import shlex
from collections import Counter
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pypdfium2
import pytest
from PIL import Image
from typer.testing import CliRunner

from shamble.cli.app import app
from shamble.core.errors import InputError
from shamble.encounters.collection import Entry
from shamble.table.deck_store import DeckStore
from shamble.table.store import Store
from tests.cards.pages import size
from tests.encounters.shelves import SHEET


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SHAMBLE_DATA", "data")
    Path("shelf.csv").write_text(SHEET, "utf-8")


def run(line):
    result = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout) if "--json" in line else result.stdout


def test_collection_gives_names_counts_and_kinds():
    assert run("deck collection shelf.csv --json")[1:3] == [
        {"name": "Civilians", "count": 3, "kind": "civilians"},
        {"name": "Café regulars", "count": 4, "kind": "figures"},
    ]
    assert "REP 5; Rifle" in run("deck collection shelf.csv")
    assert "a collection of 25 miniatures" in run("check shelf.csv")


def test_flags_say_what_a_column_and_a_row_are():
    Path("odd.csv").write_text("Crew;Cost;Men\nWalkers;2;15\nCops;70;3", "utf-8")
    with pytest.raises(InputError, match=r"(?s)'Crew', 'Cost' and 'Men'.*--column HEADING=name"):
        run("deck collection odd.csv")
    flags = "--column crew=name --column 3=Count"
    noted = CliRunner().invoke(app, shlex.split(f"deck collection odd.csv {flags}")).stderr
    assert "'Walkers' is read as a figure card, but may be zombies" in noted
    flags += " --kind walkers=zombies --json"
    assert run(f"deck collection odd.csv {flags}") == [
        {"name": "Walkers", "count": 15, "kind": "zombies"},
        {"name": "Cops", "count": 3, "kind": "figures"},
    ]
    cards = run(f"deck list --collection odd.csv {flags}")["cards"]
    assert {card["name"] for card in cards if card["kind"] == "figures"} == {"Cops"}


def test_list_builds_the_authors_example():
    listed = run("deck list --day 15 --area Urban --time EVENING --collection shelf.csv --json")
    assert listed["modifiers"] == {"zombies": 1, "civilians": -1}
    assert Counter((card["name"], card["dice"]) for card in listed["cards"]) == {
        ("Zombies", "1d3"): 6,
        ("Zombies", "1d6"): 6,
        ("Civilians", "1d3"): 4,
        ("Café regulars", None): 4,
        ("Marines", None): 4,
    }
    assert not Path("data").exists()


def test_a_seed_repeats_a_deck_and_its_draws():
    first = run("deck draw --draws 9 --area rural --json")
    assert run(f"deck draw --draws 9 --area rural --seed {first['seed']} --json") == first
    assert run("deck list --seed 1 --json")["cards"] != run("deck list --seed 2 --json")["cards"]


def test_the_stored_collection_is_used_if_no_file_is_named():
    with closing(Store(Path("data"))) as store:
        DeckStore(store).change_collection(lambda _: (Entry("[bold]Axeman"),), None)
    listed = run("deck list")
    assert "[bold]Axeman" in listed
    assert "Paint 7 more" in listed


def test_odds_are_exact_and_follow_house_rules():
    odds = run("deck odds --day 15 --area suburban --time evening --json")
    assert odds == {"zombies": "1/2", "civilians": "1/6", "figures": "1/3"}
    Path("ours.toml").write_text('game = "deck"\n[stages.second]\ncivilians = 0', "utf-8")
    assert run("deck odds --rules ours.toml --rule size=36 --json")["figures"] == "2/3"
    listed = {each["key"]: each["default"] for each in run("rules deck --json")}
    assert (listed["prerolled"], listed["areas.urban.night"]) == (False, 2)


def test_print_remembers_what_is_on_paper():
    assert (
        run("deck print --out all.pdf --paper letter --backs long --seed 1 --json")["cards"] == 24
    )
    pdf = pypdfium2.PdfDocument("all.pdf")
    assert (len(pdf), pdf[0].get_size()) == (6, pytest.approx((612, 792), abs=0.1))
    # Day 25 has two more cards of 1d6 zombies, and two more figure cards.
    assert run("deck print --out new.pdf --cards new --day 25 --seed 1 --json")["cards"] == 4
    with pytest.raises(InputError, match="no new cards"):
        run("deck print --out new.pdf --cards new --seed 1")
    run("deck print --out last.zip --cards last")
    assert any(name.endswith("number-4.jpg") for name in ZipFile("last.zip").namelist())


def test_a_shop_gets_a_page_or_a_picture_for_each_card():
    run("deck print --shop --bleed 2 --out shop.pdf --seed 1")
    pdf = pypdfium2.PdfDocument("shop.pdf")
    assert (len(pdf), size(pdf[0])) == (26, pytest.approx((67, 92), abs=0.01))
    run("deck print --shop --out new.zip --cards new --rule size=25 --no-reference --seed 1")
    assert [name[:10] for name in ZipFile("new.zip").namelist()] == ["back.png", "fronts/001"]


def test_photos_are_found_beside_the_sheet_and_a_missing_one_is_named():
    Path("minis/photos").mkdir(parents=True)
    Image.new("RGB", (40, 30)).save("minis/photos/cop.jpg")
    Path("minis/a.csv").write_text("Name,Photo\nCop,photos\\cop.jpg\nThug,gone.jpg", "utf-8")
    [warning] = run("deck print --out a.pdf --collection minis/a.csv --json")["warnings"]
    assert warning.startswith("Thug")


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("list --day 0", "day: must be from 1"),
        ("list --time nite", "'night'|Choose from"),
        ("list --tilt militray=3", "Did you mean 'military'"),
        ("list --tilt military", "write it as military=3"),
        ("odds --rule prerold=true", "Did you mean 'prerolled'"),
        ("draw --collection gone.csv", "gone.csv: can't be read"),
        ("collection shelf.csv --kind Marins=zombies", "Did you mean 'Marines'"),
        ("collection shelf.csv --kind Marines=robots", "choose zombies, civilians or figures"),
        ("collection shelf.csv --column REP=cuont", "Did you mean 'count'"),
        ("collection shelf.csv --headings top", "a row's number, none or list"),
        ("list --column REP=count", "name one with --collection"),
        ("print --out a.pdf --bleed 3", "--bleed goes with --shop"),
        ("print --out a.pdf --shop --bleed 11", "bleed: must be from 0 to 10"),
        ("print --out a.pdf --paper a5", "paper"),
        ("print --out shelf.csv --collection shelf.csv", "is the collection itself"),
    ],
)
def test_a_mistake_is_named(line, problem):
    with pytest.raises(InputError, match=problem):
        run(f"deck {line}")
