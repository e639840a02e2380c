from importlib.resources import files
from io import BytesIO
from itertools import pairwise
from zipfile import ZipFile

import pytest
from PIL import Image, ImageStat

from shamble.cards import scenes
from shamble.cards.deck import PrintSettings, deck_pdf, new_cards, tabletop_zip
from shamble.core.errors import InputError
from shamble.core.options import amend
from shamble.encounters.collection import Entry
from shamble.encounters.deck import Card
from shamble.encounters.rules import Rules
from tests.cards.pages import (
    PIXELS_A_MILLIMETRE,
    centres,
    inked,
    pages,
    photo,
    picture,
    size,
    text,
    times_printed,
)

ZOMBIES = Card(Entry("Zombies", kind="zombies"), sides=6)
PHOTOS = {"red.jpg": photo("red"), "blue.jpg": photo("blue"), "broken.jpg": photo("red")[:200]}


def read_photo(name):
    if name not in PHOTOS:
        raise InputError(f"There is no picture called {name}.")
    return PHOTOS[name]


def printed(cards, reference=False, **settings):
    return deck_pdf(cards, Rules(), PrintSettings(reference=reference, **settings), read_photo)


def numbered(count):
    return [Card(Entry(f"Card{number}")) for number in range(1, count + 1)]


def gaps(strip):
    """The distances between the marks along a strip one pixel thick."""
    dark = [shade < 200 for shade in strip.convert("L").tobytes()]
    marks = [n / PIXELS_A_MILLIMETRE for n in range(1, len(dark)) if dark[n] and not dark[n - 1]]
    return [after - before for before, after in pairwise(marks)]


@pytest.mark.parametrize(("paper", "sides"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
@pytest.mark.parametrize(("kind", "card"), [("magic", (63, 88)), ("poker", (63.5, 88.9))])
def test_cards_measure_their_size_between_the_cut_marks(paper, sides, kind, card):
    [page] = pages(printed([ZOMBIES] * 9, paper=paper, size=kind))
    assert size(page) == pytest.approx(sides, abs=0.01)
    image = picture(page)
    left, top, right, bottom = inked(image, (0, 0, sides[0] - 0.5, sides[1] - 0.5))
    assert min(left, top, sides[0] - right, sides[1] - bottom) > 3.8
    x, y = (round(each * PIXELS_A_MILLIMETRE) for each in (right - 0.5, top + 0.5))
    assert gaps(image.crop((0, y, image.width, y + 1))) == pytest.approx([card[0]] * 3, abs=0.15)
    assert gaps(image.crop((x, 0, x + 1, image.height))) == pytest.approx([card[1]] * 3, abs=0.15)
    titles = centres(page, "Zombies")
    assert (titles[4][0] - titles[0][0], titles[4][1] - titles[0][1]) == pytest.approx(
        card, abs=0.01
    )


def test_the_scale_bar_is_50_mm_long():
    _, top, _, bottom = inked(picture(pages(printed([ZOMBIES]))[0]), (0, 20, 9, 100))
    assert bottom - top == pytest.approx(50, abs=0.25)


@pytest.mark.parametrize("edge", ["long", "short"])
def test_each_of_seven_cards_has_a_back_behind_it_the_same_way_up(edge):
    front, back = pages(printed(numbered(7), backs=edge))

    def through_the_paper(word):
        spots = centres(back, word)
        return [(210 - x, y) if edge == "long" else (x, 297 - y) for x, y in spots]

    def slot(spot):
        return (spot[0] - 10.5) // 63, (spot[1] - 16.5) // 88

    fronts = sorted(slot(centres(front, f"Card{number}")[0]) for number in range(1, 8))
    upper, lower = (sorted(through_the_paper(word), key=slot) for word in ("ENCOUNTER", "S H A"))
    assert list(map(slot, upper)) == fronts
    assert [(x - 10.5) % 63 for x, _ in upper] == pytest.approx([31.5] * 7, abs=0.3)
    assert all(above[1] < below[1] for above, below in zip(upper, lower, strict=True))


def test_the_offset_moves_the_backs_alone():
    true, moved = (
        pages(printed(numbered(1), backs="long", **offset))
        for offset in ({}, {"offset_x": 2.5, "offset_y": -4})
    )
    [(x, y)] = centres(true[1], "ENCOUNTER")
    assert centres(moved[1], "ENCOUNTER")[0] == pytest.approx((x + 2.5, y - 4), abs=0.01)
    assert centres(moved[0], "Card1") == centres(true[0], "Card1")


def test_a_long_name_and_eight_skills_fit_and_the_missing_photo_is_named():
    name = "Équipe d'intervention & sauvetage <Saint-Étienne> numéro dix"
    skills = ("Leader", "Marksman", "Nerves of steel", "Brawler", "Medic", "Fast", "Calm", "Sly")
    assert len(name) == 60
    printout = printed([Card(Entry(name, weapons=("Pistol",), skills=skills, photo="gone.jpg"))])
    [page] = pages(printout)
    assert times_printed(page, name) == 1
    assert ", ".join(skills) in text(page)
    for word in ("dix", "Sly"):
        [(x, y)] = centres(page, word)
        assert 13 < x < 71
        assert 17 < y < 101
    [warning] = printout.warnings
    assert warning.startswith(name)
    assert "gone.jpg" in warning


def test_what_cannot_print_is_named():
    cards = [
        Entry("Talker", notes="and so on " * 200),
        Entry("Smudge", photo="broken.jpg"),
        Entry("Sound é"),
        Entry("Glyph", skills=("\U000dfffd",)),
    ]
    warnings = printed([Card(each) for each in cards]).warnings
    assert [each.partition(":")[0] for each in warnings] == ["Smudge", "Talker", "Glyph"]


def test_a_name_is_never_markup():
    names = ['#panic("no")', "*b* _i_ $x$ @ref <l>", '#import "@preview/a:1.0.0"', "\\ // ] `"]
    printout = printed([Card(Entry(name, notes=name)) for name in names])
    assert [times_printed(pages(printout)[0], name) for name in names] == [2] * 4
    assert not printout.warnings


def test_no_template_imports_a_package():
    for template in (files("shamble.cards") / "templates").iterdir():
        assert '"@' not in template.read_text("utf-8")


def test_a_right_to_left_name_starts_at_the_right():
    image = picture(pages(printed([Card(Entry("שלום"))], low_ink=True))[0])
    left, _, right, _ = inked(image, (13, 19, 72, 28))
    assert left > 45
    assert right > 68


def test_a_photo_is_printed_and_low_ink_uses_far_less():
    card = Card(Entry("Red", photo="red.jpg"))
    middle = (42 * PIXELS_A_MILLIMETRE, 50 * PIXELS_A_MILLIMETRE)
    assert picture(pages(printed([card]))[0]).getpixel(middle) == pytest.approx((255, 0, 0), abs=5)
    full, low = (
        255 - ImageStat.Stat(picture(pages(printed([ZOMBIES], low_ink=each))[0])).mean[0]
        for each in (False, True)
    )
    assert low < full / 4


def test_the_reference_card_has_the_tables_own_modifiers():
    rules = amend(Rules(), {"areas.urban.night": 5})
    [page] = pages(deck_pdf([], rules, PrintSettings(), read_photo))
    words = text(page).replace("\N{MINUS SIGN}", "-")
    assert "Urban Z+0 C+0 Z+1 C-1 Z+5 C-5" in words


def test_only_cards_beyond_those_printed_are_new():
    one, two, three = numbered(3)
    assert new_cards([ZOMBIES, one, ZOMBIES, ZOMBIES, three], [ZOMBIES] * 2 + [one, two]) == [
        ZOMBIES,
        three,
    ]


def test_a_tabletop_sheet_is_cut_evenly_and_ends_with_the_hidden_face():
    cards = [Card(Entry("Card", photo=name)) for name in ["red.jpg"] * 3 + ["blue.jpg"]]
    archive = ZipFile(BytesIO(tabletop_zip(cards, Rules(), PrintSettings(), read_photo).content))
    name = "faces-1-width-3-height-2-number-4.jpg"
    assert set(archive.namelist()) == {name, "back.png", "reference.png"}
    sheet, back = (Image.open(archive.open(each)) for each in (name, "back.png"))
    assert (sheet.mode, sheet.size) == ("RGB", (3 * 630, 2 * 880))
    assert sheet.getpixel((2 * 630 + 315, 300)) == pytest.approx((255, 0, 0), abs=8)
    assert sheet.getpixel((315, 880 + 300)) == pytest.approx((0, 0, 255), abs=8)
    hidden = sheet.getpixel((2 * 630 + 315, 880 + 200))
    assert hidden == pytest.approx(back.convert("RGB").getpixel((315, 200)), abs=8)


@pytest.mark.parametrize(
    ("name", "weapons", "pose"),
    [
        ("Axeman", [], "swinging axe"),
        ("Rifle section", [], "aiming shotgun"),
        ("Axeman", ["pistol"], "pointing pistol"),
        ("Akira", [], "idle"),
    ],
)
def test_a_silhouette_with_no_weapons_listed_holds_any_that_its_name_says(name, weapons, pose):
    [figure] = scenes.cast("figures", 1, weapons, name)
    assert pose in figure
