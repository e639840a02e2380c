"""Text that needs the right font, on a machine with only the few small fonts that are made here."""

import re

import pytest
import typst
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from shamble.cards import typeset
from shamble.cards.character import character_pdf
from shamble.cards.deck import PrintSettings, deck_pdf
from shamble.cards.rules import rules_pdf
from shamble.core import catalogue
from shamble.core.views import Sheet
from shamble.encounters.collection import Entry
from shamble.encounters.deck import Card
from shamble.encounters.rules import Rules
from tests.cards.pages import pages, text

JOINER, EMOJI_STYLE = "\N{ZERO WIDTH JOINER}", "\ufe0f"
WOMAN_ZOMBIE = f"\N{ZOMBIE}{JOINER}\N{FEMALE SIGN}{EMOJI_STYLE}"
PARTS = f"\N{ZOMBIE}{JOINER}\N{FEMALE SIGN}"
HINDI = "क्षमा"
# Each has its characters, and the rules by which it joins some into the glyph "joined".
FONTS = {
    "Apart Emoji": (PARTS, ""),
    "Joined Emoji": (PARTS, "feature ccmp { sub u1F9DF u200D u2640 by joined; } ccmp;"),
    "Apart Hindi": (HINDI, ""),
    "Joined Hindi": (
        HINDI,
        "languagesystem dev2 dflt; feature akhn { sub u915 u94D u937 by joined; } akhn;",
    ),
}


def font(family, characters, features):
    names = {ord(each): f"u{ord(each):X}" for each in characters}
    glyphs, pen = [".notdef", "joined", *names.values()], TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((400, 700))
    pen.lineTo((800, 0))
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(glyphs)
    builder.setupCharacterMap(names)
    builder.setupGlyf(dict.fromkeys(glyphs, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (900, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "psName": family.replace(" ", "")})
    builder.setupOS2()
    builder.setupPost()
    builder.addOpenTypeFeatures(features)
    return builder


@pytest.fixture
def install(monkeypatch, tmp_path):
    def install(*families):
        for family in families:
            font(family, *FONTS[family]).save(tmp_path / f"{family}.ttf")
        fonts = typst.Fonts(include_system_fonts=False, font_paths=[tmp_path])
        monkeypatch.setattr(typeset, "installed_fonts", lambda: fonts)

    return install


def card(words):
    cards = [Card(Entry("Plain")), Card(Entry(f"Ann {words}", notes=words))]
    return deck_pdf(cards, Rules(), PrintSettings(reference=False), None)


def character(words):
    return character_pdf(catalogue.game("western").info, [Sheet(f"Ann {words}", "", [])])


def rules(words):
    info = catalogue.game("western").info
    return rules_pdf(info, info.rules(), f"Ann {words}")


def our_fonts_in(printout):
    return set(re.findall(rb"\+(\w+(?:Emoji|Hindi))", printout.content))


@pytest.mark.parametrize("sheet", [card, character, rules])
@pytest.mark.parametrize(
    ("words", "used"), [(WOMAN_ZOMBIE, b"JoinedEmoji"), (HINDI, b"JoinedHindi")]
)
def test_text_is_set_in_the_font_that_can_join_it(install, sheet, words, used):
    install(*FONTS)
    printout = sheet(words)
    assert (our_fonts_in(printout), printout.warnings) == ({used}, [])
    assert "\N{WHITE SQUARE}" not in text(pages(printout)[0])


@pytest.mark.parametrize("sheet", [card, character, rules])
@pytest.mark.parametrize("words", [WOMAN_ZOMBIE, HINDI])
def test_with_no_such_font_it_is_boxes_and_a_warning(install, sheet, words):
    install("Apart Emoji", "Apart Hindi")
    printout = sheet(words)
    [warning] = printout.warnings
    assert warning.startswith(f"Ann {words}: no font on this computer can print {words},")
    printed = text(pages(printout)[0])
    assert "\N{WHITE SQUARE}" in printed
    assert "\N{FEMALE SIGN}" not in printed
    assert not our_fonts_in(printout)


@pytest.mark.parametrize("words", ["🇬🇧", "👍🏽", "1\ufe0f\u20e3", "葛\U000e0100", "僵", "कि"])
def test_whatever_else_is_lacking_is_named(install, words):
    install("Joined Emoji", "Joined Hindi")
    [warning] = card(words).warnings
    assert f"can print {words}," in warning


def test_the_scripts_that_come_with_typst_need_no_installed_font(install):
    install()
    assert card("Zoë Жанна Ζωή ẹ́ שָׁלוֹם مرحبا ♀").warnings == []
