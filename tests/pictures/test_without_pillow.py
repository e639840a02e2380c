"""The browser has no Pillow or Shapely. Pictures there are checked and stripped, not decoded."""

import re
from importlib.resources import files
from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from shamble.cards.deck import PrintSettings, deck_pdf, shop_zip, tabletop_zip
from shamble.core import limits
from shamble.core.errors import InputError
from shamble.encounters.collection import Entry
from shamble.encounters.deck import Card
from shamble.encounters.rules import Rules
from shamble.maps.files import bundled, on_picture, opened
from shamble.maps.scenario_profile import profile_of
from shamble.pictures import name_of, opaque_png, size_of, tidied
from tests.cards.pages import pages
from tests.maps.samples import uvtt
from tests.pictures.test_tidying import saved

HOME = b"my house"
NOISE = Image.frombytes("RGBA", (40, 30), Random(1).randbytes(4 * 40 * 30))
STORED = tidied(saved(Image.new("RGB", (450, 900), "red")), 900, "")
STORED_PNG = tidied(saved(NOISE, "PNG"), 900, "")


@pytest.fixture(autouse=True)
def uninstalled(monkeypatch):
    for module in ("pictures.tidying", "maps.files"):
        monkeypatch.setattr(f"shamble.{module}.find_spec", lambda _: None)


def pixels(picture):
    return Image.open(BytesIO(picture)).convert("RGBA").tobytes()


def exif(orientation=1, endian=">"):
    made = Image.Exif()
    made.endian, made[ExifTags.Base.Orientation] = endian, orientation
    made.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = HOME.decode()
    return made


def located(form, **options):
    words = PngImagePlugin.PngInfo()
    words.add_text("Place", HOME)
    image = NOISE.convert(options.pop("mode", "RGB"))
    marks = {"exif": exif(), "xmp": HOME, "comment": HOME, "icc_profile": HOME, "pnginfo": words}
    return saved(image, form, **marks, **options) + HOME


@pytest.mark.parametrize(
    "photo",
    [
        located("JPEG"),
        located("JPEG", progressive=True),
        located("JPEG", restart_marker_blocks=1),
        located("JPEG", keep_rgb=True),
        located("PNG", mode="RGBA"),
        located("PNG", mode="P"),
    ],
    ids=["baseline", "progressive", "restarts", "rgb", "png", "palette"],
)
def test_metadata_is_dropped_and_every_pixel_is_kept(photo):
    kept = tidied(photo, 40, "swat.jpg")
    assert HOME not in kept
    assert (pixels(kept), size_of(kept)) == (pixels(photo), (40, 30))


@pytest.mark.parametrize("stored", [STORED, STORED_PNG], ids=["jpeg", "png"])
def test_a_stored_picture_stays_as_it_is_and_any_part_of_it_is_refused(stored):
    assert tidied(stored, 900, "") == stored
    for length in (*range(0, len(stored), 97), len(stored) - 1):
        with pytest.raises(InputError, match=r"swat\.jpg: isn't a whole JPEG or PNG"):
            tidied(stored[:length], 900, "swat.jpg")


@pytest.mark.parametrize(
    ("photo", "reason"),
    [
        (STORED, "has to be shrunk to 40 pixels"),
        (saved(NOISE.convert("RGB"), exif=exif(6, "<")), "has to be turned upright"),
        (saved(NOISE, "PNG", exif=exif(3)), "has to be turned upright"),
        (saved(NOISE, "WEBP"), "isn't a whole JPEG or PNG"),
        (STORED_PNG[:100] + b"\0\0" + STORED_PNG[102:], "isn't a whole JPEG or PNG"),
    ],
    ids=["large", "sideways", "upside down", "webp", "damaged"],
)
def test_one_that_would_have_to_be_redrawn_is_refused(photo, reason):
    with pytest.raises(InputError, match=reason):
        tidied(photo, 40, "swat.jpg")


def test_the_page_shrinks_pictures_to_the_sizes_that_are_kept():
    script = (files("shamble.web") / "static/common/pictures.js").read_text("utf-8")
    sides = re.findall(r"(\w+): (\d+)", re.search("LONGEST_SIDES = .*", script)[0])
    assert len(sides) == 3
    assert all(getattr(limits, f"{use.upper()}_PIXELS") == int(side) for use, side in sides)


def test_a_shared_scenario_opens_with_its_picture_and_a_vtt_map_is_refused():
    shared = bundled(on_picture(STORED, profile_of("z3e"), 0.05, "Hut").scenario, STORED)
    hut = opened(shared, "hut.shamble", "z3e")
    assert (hut.picture, hut.scenario.map.picture.name) == (STORED, name_of(STORED))
    with pytest.raises(InputError, match="needs the installed Shamble"):
        opened(uvtt([], []), "hut.dd2vtt", "z3e")


def test_a_tall_photo_is_printed_over_a_blur_of_itself():
    cards = [Card(Entry("Ann", photo="ann"))]
    job = cards, Rules(), PrintSettings(reference=False), lambda _: STORED
    printout = deck_pdf(*job)
    assert printout.warnings == shop_zip(*job).warnings == []
    pictures = pages(printout)[0].get_objects(filter=[3])
    assert sorted(each.get_px_size() for each in pictures) == [(48, 48), (450, 900)]
    with pytest.raises(InputError, match="need the installed Shamble"):
        tabletop_zip(*job)


def test_a_png_loses_its_alpha_channel_and_no_colour():
    opaque = Image.open(BytesIO(opaque_png(saved(NOISE, "PNG", optimize=True), 600)))
    assert (opaque.mode, opaque.tobytes()) == ("RGB", NOISE.convert("RGB").tobytes())
    assert opaque.info["dpi"] == pytest.approx((600, 600), abs=0.01)
