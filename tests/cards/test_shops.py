"""Cards for a print shop: one to a page or a picture, with bleed."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from shamble.cards.deck import PrintSettings, shop_pdf, shop_zip
from shamble.encounters.collection import Entry
from shamble.encounters.deck import Card
from shamble.encounters.rules import Rules
from tests.cards.pages import centres, pages, photo, picture, size, text

RED = Card(Entry("../Zoë: *red*", photo="red.jpg"))
INK = (0x14, 0x12, 0x1A)
POINTS = 72 / 25.4


def printed(make, cards, **settings):
    settings = PrintSettings(reference=False, **settings)
    return make(cards, Rules(), settings, lambda _: photo("red"))


def test_a_page_is_the_card_and_its_bleed_and_says_where_to_trim():
    front, back = pages(printed(shop_pdf, [RED], size="poker", bleed=3.175))
    for page in (front, back):
        assert size(page) == pytest.approx((2.75 * 25.4, 3.75 * 25.4), abs=0.01)
        assert page.get_trimbox() == pytest.approx((9, 9, 189, 261), abs=0.01)
        image = picture(page)
        assert {image.getpixel((1, 1)), image.getpixel((image.width - 2, image.height - 2))} == {
            INK
        }


def test_bleed_adds_border_and_leaves_the_card_as_it_is():
    [(x, y)], bled = (centres(pages(printed(shop_pdf, [RED], bleed=n))[0], "red") for n in (0, 4))
    assert bled == [pytest.approx((x + 4, y + 4), abs=0.01)]


@pytest.mark.parametrize(("backs", "order"), [("none", "FFB"), ("short", "FBFB")])
def test_the_back_comes_last_or_after_each_card(backs, order):
    sides = map(text, pages(printed(shop_pdf, [RED, RED], backs=backs)))
    assert "".join("B" if "ENCOUNTER" in side else "F" for side in sides) == order


def test_each_card_is_a_picture_of_the_size_that_it_states():
    archive = ZipFile(BytesIO(printed(shop_zip, [RED, Card(Entry("Жук")), RED]).content))
    names = ["back.png", "fronts/001-zoe-red.png", "fronts/002.png", "fronts/003-zoe-red.png"]
    assert archive.namelist() == names
    images = [Image.open(archive.open(name)) for name in names]
    for image in images:
        millimetres = [25.4 * side / image.info["dpi"][0] for side in image.size]
        assert (image.mode, millimetres) == ("RGB", pytest.approx([69, 94], abs=0.05))
        assert image.getpixel((0, 0)) == image.getpixel((image.width - 1, image.height - 1)) == INK

    def is_red(image, x):
        pixel = image.getpixel((round(x * 600 / 25.4), 1000))
        return pixel == pytest.approx((255, 0, 0), abs=5)

    assert [is_red(image, 34) for image in images] == [False, True, False, True]
    # The photo begins inside 3 mm of bleed and 2.8 mm of border.
    assert [is_red(images[1], x) for x in (5.6, 6, 63, 63.4)] == [False, True, True, False]
