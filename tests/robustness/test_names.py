"""A name stays text, wherever it is shown."""

import csv
import html
import io
import os
import subprocess
import sys
from urllib.parse import unquote

import pypdfium2
import pytest

from shamble import lab
from shamble.core.conform import one_line
from shamble.encounters import sheets
from shamble.encounters.collection import Entry
from shamble.lab.exports import FORMATS
from tests.cards.pages import times_printed
from tests.web.visiting import Player
from tests.yard import YARD, yard

MARKUP = "<i>\"Al\" & 'Bo'</i> {{7*7}} #x $y$ [b]"
NAMES = [MARKUP, "=1+1;a,b\\ %s ../CON", "Жанна 僵尸 שלום زومبي 🧟"]


@pytest.fixture(scope="module", params=NAMES, ids=["markup", "formula", "scripts"])
def named(request, server):
    """A table where the game, the host and a figure all have the name."""
    name = request.param
    table = server.new_table("mine/yard", name=name)
    with Player(server, table) as host:
        assert host.ask("assign", person=0, name=name) is None
        assert host.send("act", action={"figure": 1, "verb": "rename", "text": name}) is None
        assert host.ask("say", text=name) is None
    return table, name


def test_in_the_log_and_the_chat(server, named):
    table, name = named
    with Player(server, table) as host:
        assert host.welcome["name"] == host.welcome["talk"][-1]["text"] == name
        assert host.welcome["members"]["people"][0]["name"] == name
        assert name in host.update["log"][-1]["reports"][-1]["text"]


def test_in_a_battle_report(server, named):
    table, name = named
    page = server.fetch("GET", f"/api/tables/{table}/report")
    assert '<i>"' not in page
    assert html.unescape(page).count(name) >= 3


@pytest.mark.parametrize("file", ["report", "export"])
def test_in_a_header(server, named, file):
    table, name = named
    with server.open("GET", f"/api/tables/{table}/{file}") as response:
        header = response.headers["content-disposition"]
    encoded = header.removeprefix("attachment; filename*=UTF-8''")
    assert encoded.isascii()
    assert not set(encoded) & set("\"'; /\\")
    assert unquote(encoded).startswith(name)


@pytest.mark.parametrize("file", ["rules.pdf", "figures/1/sheet.pdf"])
def test_in_a_pdf(server, named, file):
    table, name = named
    with server.open("GET", f"/api/tables/{table}/{file}") as response:
        page = pypdfium2.PdfDocument(response.read())[0]
    # Cyrillic is in typst's own fonts. The other scripts depend on the machine's.
    shown = name if name.isascii() else "Жанна"
    assert times_printed(page, shown) or times_printed(page, shown.upper())


def cells(file):
    return [cell for row in csv.reader(io.StringIO(file.decode("utf-8-sig"))) for cell in row]


@pytest.mark.parametrize("name", NAMES)
def test_in_a_collections_csv(name):
    entries = (Entry(name, notes=name),)
    file = sheets.exported(entries)
    assert cells(file).count(f"'{name}" if name.startswith("=") else name) == 2
    assert tuple(sheets.read(file, "export").entries) == entries


def test_in_the_labs_csv():
    rules = {"weapons.=1+1.like": "rifle"}
    swept = lab.sweep(yard(rules=rules, foes=0), {"weapons.=1+1.damage": "1,2"}, games=1)
    written = cells(FORMATS["csv"](swept.report()))
    assert any("=1+1" in cell for cell in written)
    assert not any(cell.startswith("=") for cell in written)


def test_in_a_terminal_with_a_legacy_encoding(tmp_path):
    file = tmp_path / "двор [b].toml"
    file.write_text(YARD.replace("Back Yard", "[red]僵尸\\u001b[2J"), "utf-8")
    printed = subprocess.check_output(
        [sys.executable, "-m", "shamble", "check", file],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert b"is sound" in printed
    assert b"\x1b" not in printed


def test_a_name_cannot_turn_the_rest_of_a_sentence_round():
    assert one_line("Ann\u202e\u2067 \udcff") == "Ann"
    # Persian and joined emoji need their invisible characters.
    assert one_line("a\u200cb\u200dc") == "a\u200cb\u200dc"
