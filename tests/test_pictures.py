import struct
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from shamble.core.errors import InputError
from shamble.pictures import Pictures, tidied


def saved(image, form="JPEG", **options):
    image.save(file := BytesIO(), form, **options)
    return file.getvalue()


def shown(picture):
    return Image.open(BytesIO(tidied(picture, 100, "swat.jpg")))


def claiming(width, height):
    """A tiny PNG whose header claims this size."""
    png = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_a_sideways_photo_is_turned_upright():
    lying, exif = Image.new("RGB", (400, 200), "blue"), Image.Exif()
    lying.paste("red", (0, 0, 200, 200))
    exif[ExifTags.Base.Orientation] = 6
    upright = shown(saved(lying, exif=exif))
    assert upright.size == (50, 100)
    assert upright.getpixel((25, 10)) == pytest.approx((255, 0, 0), abs=8)


@pytest.mark.parametrize(("form", "mode"), [("JPEG", "RGB"), ("PNG", "RGBA"), ("WEBP", "RGB")])
def test_location_and_all_other_metadata_are_dropped(form, mode):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "my house"
    photo = saved(
        Image.new(mode, (40, 40)), form, exif=exif.tobytes(), xmp=b"my house", comment="my house"
    )
    assert b"my house" in photo
    assert b"my house" not in tidied(photo, 100, "swat.jpg")
    assert not shown(photo).getexif()


def test_a_huge_photo_is_shrunk():
    assert shown(saved(Image.new("L", (9000, 12000)))).size == (75, 100)


@pytest.mark.parametrize("size", [(13_000, 13_000), (60_000, 60_000)])
def test_one_past_the_limit_is_refused_by_name(size):
    with pytest.raises(InputError, match=r"swat\.jpg: is too large"):
        shown(claiming(*size))


@pytest.mark.parametrize(
    "broken",
    [b"", b"<svg/>", saved(Image.effect_noise((200, 200), 50))[:2000], claiming(50, 50)[:45]],
    ids=["empty", "svg", "half a jpeg", "half a png"],
)
def test_a_broken_photo_is_refused_by_name(broken):
    with pytest.raises(InputError, match=r"swat\.jpg: isn't a whole"):
        shown(broken)


def test_transparency_is_kept_and_print_colours_become_screen_ones():
    assert shown(saved(Image.new("RGBA", (9, 9)), "PNG")).getpixel((4, 4))[3] == 0
    assert shown(saved(Image.new("CMYK", (9, 9)))).mode == "RGB"


def test_a_kept_picture_is_found_by_its_name_alone(tmp_path):
    pictures, photo = Pictures(tmp_path), saved(Image.new("RGB", (9, 9)))
    name = pictures.add(photo)
    assert (pictures.add(photo), pictures.read(name)) == (name, photo)
    with pytest.raises(InputError, match="no picture"):
        pictures.read(f"../pictures/{name}")
