"""Making a picture fit to keep: upright, small enough, and with no metadata."""

import re
import warnings
from importlib.util import find_spec
from io import BytesIO

from shamble.core.errors import InputError
from shamble.core.limits import MOST_PIXELS
from shamble.pictures.containers import parsed

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF", "TIFF", "HEIF")
_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|RIFF|GIF8|II\*\0|MM\0\*|BM.{4}\0{4}"
    rb"|.{4}ftyp(avi[fs]|he[iv][cxms]|m[is]f1)",
    re.DOTALL,
)


def is_picture(data: bytes) -> bool:
    """Whether a file begins as one of the kinds that `tidied` reads."""
    return bool(_SIGNATURE.match(data))


def can_decode() -> bool:
    """Pillow has no build for the browser. There, the page redraws a picture before sending it."""
    return find_spec("PIL") is not None


def is_tidy(picture: bytes, longest_side: int) -> bool:
    found = parsed(picture)
    return found is not None and found.bare == picture and max(found.size) <= longest_side


def tidied(picture: bytes, longest_side: int, where: str) -> bytes:
    """A picture turned upright and shrunk, with its location and all other metadata dropped."""
    return (_redrawn if can_decode() else _stripped)(picture, longest_side, where)


def _stripped(picture: bytes, longest_side: int, where: str) -> bytes:
    """Takes only a JPEG or a PNG whose pixels can stay as they are."""
    if not (found := parsed(picture)):
        raise InputError("isn't a whole JPEG or PNG picture.", where=where)
    if found.is_turned or max(found.size) > longest_side:
        change = "turned upright" if found.is_turned else f"shrunk to {longest_side:,} pixels"
        raise InputError(f"has to be {change}, which needs the installed Shamble.", where=where)
    return found.bare


def _redrawn(picture: bytes, longest_side: int, where: str) -> bytes:
    # Pillow takes 30 ms to import, which most commands needn't wait for.
    from PIL import Image, ImageOps
    from pillow_heif import register_heif_opener

    register_heif_opener()
    too_large = InputError(f"is too large: over {MOST_PIXELS // 10**6} megapixels.", where=where)
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            opened = Image.open(BytesIO(picture), formats=_FORMATS)
        if opened.width * opened.height > MOST_PIXELS:
            raise too_large
        opened.draft(None, (longest_side, longest_side))
        # In place where it can be, since each copy of a large scan takes half a gigabyte.
        image: Image.Image = opened
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):
            # Pillow would clip a scanner's 16-bit greys to white, not scale them.
            image = image.convert("I").point(lambda grey: grey / 256)
        if (mode := "RGBA" if image.has_transparency_data else "RGB") != image.mode:
            image = image.convert(mode)
        image.thumbnail((longest_side, longest_side))
    except Image.DecompressionBombError:
        raise too_large from None
    except InputError:
        raise
    except Exception as error:
        # Each of Pillow's decoders has its own ways to fail.
        raise InputError("isn't a whole JPEG, PNG, WebP or HEIC picture.", where=where) from error
    image.info.clear()
    written = BytesIO()
    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] != 255:
        image.save(written, "PNG", compress_level=3)
    else:
        image.convert("RGB").save(written, "JPEG", quality=88)
    return written.getvalue()
