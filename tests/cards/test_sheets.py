import subprocess
import sys

import pypdfium2
import pytest

from shamble.cards.character import character_pdf
from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.core.views import Body, Gauge, Part, Sheet
from tests.cards.pages import pages, size, text

Z3E = catalogue.game("z3e").info


def letters(words):
    return "".join(filter(str.isalnum, words.lower()))


@pytest.mark.parametrize("game", catalogue.games())
def test_a_character_of_any_game_is_a_page_with_all_its_facts(game):
    ruleset = catalogue.game(game)
    sheet = ruleset.character(ruleset.info.rules(), SeededReferee(1))
    [page] = pages(character_pdf(ruleset.info, [sheet], "letter"))
    for label, fact in sheet.facts:
        assert letters(label + fact) in letters(text(page))


def test_a_party_prints_a_page_each_with_gauges_and_wounds():
    body = Body("Ada", [Part("left arm", 2, 5, armour=3)])
    ada = Sheet("#Ada *", "", [], gauges=[Gauge("Ammo", 4, 600)], body=body)
    first, second = map(text, pages(character_pdf(Z3E, [ada, Sheet("Bo", "", [])])))
    for words in ("#Ada *", "4 of 600", "2 of 5", "armour 3"):
        assert words in first
    assert "Bo" in second


@pytest.mark.parametrize("command", ["rules", "character"])
def test_the_commands_write_a_pdf_or_say_why_not(command, tmp_path):
    def run(file):
        flags = [command, "western", "--pdf", file, "--paper", "Letter"]
        return subprocess.run([sys.executable, "-m", "shamble", *flags], capture_output=True)

    assert run(tmp_path / "out.pdf").returncode == 0
    page = pypdfium2.PdfDocument(tmp_path / "out.pdf")[0]
    assert size(page) == pytest.approx((215.9, 279.4), abs=0.01)
    refused = run(tmp_path / "out.pdf" / "within.pdf")
    assert refused.returncode == 2
    assert b"can't be written" in refused.stderr
