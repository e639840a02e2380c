import struct
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image
from pillow_heif import encode

from shamble.core.errors import InputError
from shamble.pictures import Pictures, is_picture, tidied


def saved(image, form="JPEG", **options):
    if form == "HEIF":
        # Not through Pillow, which would then read HEIC whether Shamble asked for that or not.
        encode(image.mode, image.size, image.tobytes(), file := BytesIO(), **options)
    else:
        image.save(file := BytesIO(), form, **options)
    return file.getvalue()


def shown(picture):
    return Image.open(BytesIO(tidied(picture, 100, "swat.jpg")))


def claiming(width, height):
    """A tiny PNG whose header claims this size."""
    png = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize("form", ["JPEG", "HEIF"])
def test_a_sideways_photo_is_turned_upright(form):
    """An iPhone notes the turn in both the EXIF and the HEIF container. It must be made once."""
    lying, exif = Image.new("RGB", (400, 200), "blue"), Image.Exif()
    lying.paste("red", (0, 0, 200, 200))
    exif[ExifTags.Base.Orientation] = 6
    upright = shown(saved(lying, form, exif=exif.tobytes()))
    assert upright.size == (50, 100)
    assert upright.getpixel((25, 10)) == pytest.approx((255, 0, 0), abs=8)


@pytest.mark.parametrize(
    ("form", "mode"), [("JPEG", "RGB"), ("PNG", "RGBA"), ("WEBP", "RGB"), ("HEIF", "RGB")]
)
def test_location_and_all_other_metadata_are_dropped(form, mode):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "my house"
    photo = saved(
        Image.new(mode, (40, 40)), form, exif=exif.tobytes(), xmp=b"my house", comment="my house"
    )
    assert b"my house" in photo
    assert b"my house" not in tidied(photo, 100, "swat.jpg")
    assert not shown(photo).getexif()


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF", "TIFF", "HEIF"])
def test_every_kind_that_is_read_is_known_by_its_first_bytes(form):
    picture = saved(Image.new("RGB", (64, 32), "blue"), form)
    assert is_picture(picture)
    assert shown(picture).getpixel((9, 9)) == pytest.approx((0, 0, 255), abs=8)


@pytest.mark.parametrize("other", [b"", b"BMX = 'a bike'", b"\0\0\0\x18ftypmp42", b"PK\3\4"])
def test_other_files_are_not_taken_for_pictures(other):
    assert not is_picture(other)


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
