"""Users' photos and map pictures, each named by its contents so that nothing is overwritten."""

import re
import warnings
from hashlib import blake2b
from io import BytesIO
from pathlib import Path

from shamble.core import disk
from shamble.core.errors import InputError
from shamble.core.limits import MOST_PIXELS

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF", "TIFF", "HEIF")
_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|RIFF|GIF8|II\*\0|MM\0\*|BM.{4}\0{4}"
    rb"|.{4}ftyp(avi[fs]|he[iv][cxms]|m[is]f1)",
    re.DOTALL,
)
_NAME = re.compile(r"[0-9a-f]{24}\.(jpg|png)")
# Searching for the dot and looking back is many times faster than searching for the digits.
_MENTION = re.compile(rb"\.(?<=([0-9a-f]{24})\.)(jpg|png)")


class Pictures:
    def __init__(self, data: Path) -> None:
        self._folder = data / "pictures"

    def add(self, picture: bytes) -> str:
        """Keep a picture that `tidied` made, and give its name."""
        name = name_of(picture)
        if (self._folder / name).is_file() and self.read(name) == picture:
            # Windows refuses to replace a file while it is being served.
            return name
        disk.make_folder(self._folder)
        with disk.replacing(self._folder / name) as file:
            file.write(picture)
        return name

    def has(self, name: str) -> bool:
        return bool(_NAME.fullmatch(name)) and (self._folder / name).is_file()

    def read(self, name: str) -> bytes:
        if not self.has(name):
            raise InputError(f"There is no picture called {name}.")
        return (self._folder / name).read_bytes()

    def names(self) -> set[str]:
        return {file.name for file in self._folder.glob("*") if _NAME.fullmatch(file.name)}

    def remove(self, name: str) -> None:
        (self._folder / name).unlink(missing_ok=True)


def names_in(text: bytes) -> list[str]:
    """Each mention of a picture in a record or a file, whatever its format."""
    return [b".".join(parts).decode() for parts in _MENTION.findall(text)]


def is_picture(data: bytes) -> bool:
    """Whether a file begins as one of the kinds that `tidied` reads."""
    return bool(_SIGNATURE.match(data))


def name_of(picture: bytes) -> str:
    suffix = "png" if picture.startswith(b"\x89PNG") else "jpg"
    return f"{blake2b(picture, digest_size=12).hexdigest()}.{suffix}"


def tidied(picture: bytes, longest_side: int, where: str) -> bytes:
    """A picture turned upright and shrunk, with its location and all other metadata dropped."""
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
