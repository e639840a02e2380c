"""Nothing that a player of Tanks reads speaks of zombies. tests/browser covers the pages."""

import re

import msgspec
import pytest
from msgspec.structs import replace
from pypdfium2 import PdfDocument
from typer.testing import CliRunner

from scripts.playthroughs import STYLES, playthrough
from shamble import lab
from shamble.cli.app import app
from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.inventions.shelf import shelf_for
from shamble.core.ruleset import NOBODY
from shamble.lab.explorer import explore, questions
from shamble.table.commands import Act, Horde, Tool
from shamble.table.people import HOST
from shamble.table.report import battle_report
from tests.kit.registering import example_registered, example_scenarios
from tests.table.playing import CY, assign, do, game_night, update

UNDEAD = re.compile(r".{0,40}\b(zombie|horde|undead|the dead|outbreak).{0,40}", re.IGNORECASE)
SCENARIOS = list(example_scenarios("tanks"))


@pytest.fixture(autouse=True)
def tanks():
    with example_registered("tanks") as game:
        yield game


def slips(text):
    return [found.group() for found in UNDEAD.finditer(text)]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", SCENARIOS)
def test_no_view_offer_tool_preview_report_or_ending_does(name, style):
    assert slips(playthrough(name, style, in_full=True)) == []


def test_nor_does_the_table_or_its_report(store):
    table = game_night(store, catalogue.shipped("tanks/crossroads"))
    assign(table, CY, role="zombies")
    do(table, Horde, "auto")
    do(table, Act, Action(table.waiting()[0], "wait"))
    do(table, Tool, Action(NOBODY, "end", "lost"))
    report = battle_report(table, table.participants.person(HOST))
    words = re.sub(r"<style>.*</style>|<[^>]*>", " ", report, flags=re.DOTALL)
    talk = " ".join(each.text for each in store.talk(table.id, HOST, 50))
    assert slips(words + talk) == []
    assert "The enemy: 1 closes in." in words
    assert "Cy plays the enemy tanks." in talk
    assert update(table).ending.epilogue.heading == "The enemy wins"


def test_whoever_plays_the_enemy_sees_its_hidden_tanks(store):
    table = game_night(store, catalogue.shipped("tanks/depot"))
    assign(table, CY, role="zombies")
    assert len(update(table, CY).view.figures) == len(table.view.figures) + 2


@pytest.mark.parametrize("command", ["rules", "character"])
def test_nor_does_a_printed_sheet(command, tmp_path):
    file = tmp_path / "sheet.pdf"
    printed = CliRunner().invoke(app, [command, "tanks", "--pdf", str(file)])
    listed = CliRunner().invoke(app, [command, "tanks"])
    assert (printed.exit_code, listed.exit_code) == (0, 0)
    text = "".join(page.get_textpage().get_text_range() for page in PdfDocument(file))
    assert "tanks" in text.lower()
    assert slips(text + listed.stdout) == []


def test_nor_does_the_shelf_or_a_rulebook_that_has_all_of_it(tanks, tmp_path):
    shelf, file = shelf_for(tanks.info.rules()), tmp_path / "rules.pdf"
    flags = ["--rule", f"shelf={','.join(each.name for each in shelf)}", "--pdf", str(file)]
    assert CliRunner().invoke(app, ["rules", "tanks", *flags]).exit_code == 0
    text = "".join(page.get_textpage().get_text_range() for page in PdfDocument(file))
    assert "Juggernaut" in text
    assert slips(text + " ".join(each.blurb for each in shelf)) == []


def test_nor_does_the_lab():
    scenario = lab.scenario("tanks/depot")
    with lab.Bench(workers=1) as bench:
        found = lab.balance(scenario, "foes", 0.5, [3], games=4, seed=1, bench=bench)
    odds = explore("tanks", {}, {"weapon": "solid shot"})
    # A report carries its scenario for replays, and that isn't shown.
    reports = [replace(each.report(), scenario=None) for each in (found, found.check)]
    answers = reports, scenario.settings(), questions("tanks"), odds
    assert slips(msgspec.json.encode(answers).decode()) == []
