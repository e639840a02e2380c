import statistics
import subprocess
import sys

import pypdfium2
import pytest

from shamble.cards.character import character_pdf
from shamble.cards.rules import rules_pdf
from shamble.core import catalogue
from shamble.core.options import amend, in_theme, options_of
from shamble.core.referee import SeededReferee
from shamble.core.views import Body, Gauge, Part, Sheet
from tests.cards.pages import pages, size, text

Z3E = catalogue.game("z3e").info


def letters(words):
    return "".join(filter(str.isalnum, words.lower()))


@pytest.mark.parametrize("game", catalogue.games())
def test_every_rule_of_a_game_fits_one_page_of_the_shorter_paper(game):
    info = catalogue.game(game).info
    printout = rules_pdf(info, info.rules(), paper="letter")
    [page] = pages(printout)
    words = letters(text(page))
    assert not printout.warnings
    assert "(was" not in text(page)
    for option in in_theme(options_of(info.rules())):
        if option.key.startswith(tuple(info.off_sheet)):
            continue
        assert letters(option.label) in words
        assert "." not in option.key or letters(option.key.split(".")[1]) in words


@pytest.mark.parametrize("game", catalogue.games())
def test_a_sheet_is_set_in_at_least_seven_points(game):
    info = catalogue.game(game).info
    [page] = pages(rules_pdf(info, info.rules(), paper="letter"))
    words = page.get_textpage()
    sizes = [pypdfium2.raw.FPDFText_GetFontSize(words, n) for n in range(words.count_chars())]
    assert statistics.mode(sizes) >= 7


def test_a_row_that_is_off_the_sheet_is_printed_once_it_is_changed():
    info = catalogue.game("czft").info
    [page] = pages(rules_pdf(info, amend(info.rules(), {"roles.medic.grenades": 5})))
    assert [words in text(page) for words in ("Medic ", "5 (was 2)", "Breacher")] == [1, 1, 0]


def test_the_tables_own_numbers_are_printed_and_marked():
    changes = {"injure_from": 3, "weapons.club.blast": 2, "weapons.#bow*.like": "rifle"}
    [page] = pages(rules_pdf(Z3E, amend(Z3E.rules(), changes), "<Hallowe'en> #1"))
    for words in ("Damage injures from 3 (was 4)", "Blast, in hexes: 2 (was 0)", "#bow* (new)"):
        assert words in text(page)
    assert "<Hallowe'en> #1" in text(page)


def test_a_sheet_lists_the_rows_of_the_theme_in_force_and_those_of_every_theme():
    info = catalogue.game("czft").info
    [page] = pages(rules_pdf(info, amend(info.rules(), {"theme": "science fiction"})))
    listed = [name in text(page) for name in ("Laser pistol", "Knife", "Sniper rifle", "Elf")]
    assert listed == [True, True, False, False]


def test_rules_too_many_for_a_page_run_on_with_a_warning():
    info = catalogue.game("western").info
    rules = amend(info.rules(), {f"weapons.gun {n}.like": "pistol" for n in range(190)})
    printout = rules_pdf(info, rules)
    assert printout.warnings == ["There are too many rules for one page."]
    assert "Gun 189" in " ".join(map(text, pages(printout)))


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
    [page] = pypdfium2.PdfDocument(tmp_path / "out.pdf")
    assert size(page) == pytest.approx((215.9, 279.4), abs=0.01)
    refused = run(tmp_path / "out.pdf" / "within.pdf")
    assert refused.returncode == 2
    assert b"can't be written" in refused.stderr
