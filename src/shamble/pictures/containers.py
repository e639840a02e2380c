"""Taking JPEG and PNG files apart, without decoding their pixels."""

import re
import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shamble.core.errors import InputError

_PNG = b"\x89PNG\r\n\x1a\n"
_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_RGB, _RGBA = 2, 6
_METRES_AN_INCH = 0.0254

_START, _END, _SCAN = b"\xff\xd8", b"\xff\xd9", 0xDA
# These are the baseline, extended and progressive frames, which every browser reads.
_FRAMES = (0xC0, 0xC1, 0xC2)
_PIXEL_SEGMENTS = (*_FRAMES, _SCAN, 0xC4, 0xDB, 0xDD)
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
# These two say only how colours are encoded. At these lengths they have room for nothing else.
_COLOUR_SEGMENT = re.compile(rb"\xff\xe0\x00\x10JFIF|\xff\xee\x00\x0eAdobe")
# EXIF's orientation tag with a value other than upright, in either byte order.
_TURN = re.compile(rb"\x01\x12\0\x03\0\0\0\x01\0[\x02-\x08]|\x12\x01\x03\0\x01\0\0\0[\x02-\x08]")


class Parsed(NamedTuple):
    bare: bytes
    """The file with only what its pixels need."""
    size: tuple[int, int]
    is_turned: bool
    """Its metadata said to show it turned or mirrored."""


def parsed(picture: bytes) -> Parsed | None:
    """None for any file but a whole JPEG or PNG."""
    try:
        found = _png(picture) if picture.startswith(_PNG) else _jpeg(picture)
    except (ValueError, struct.error):
        return None
    return found if all(found.size) else None


def size_of(picture: bytes) -> tuple[int, int]:
    """The width and height of a tidied picture."""
    if not (found := parsed(picture)):
        raise InputError("The picture is damaged.")
    return found.size


def opaque_png(png: bytes, per_inch: int) -> bytes:
    """An 8-bit RGBA PNG without its alpha channel, and with a stated resolution."""
    chunks = list(_chunks(png))
    width, height, *encoding = struct.unpack(">IIBBBBB", chunks[0][1])
    assert encoding == [8, _RGBA, 0, 0, 0]
    rows = zlib.decompress(b"".join(body for kind, body in chunks if kind == b"IDAT"))
    kept, stride = bytearray(), 1 + 4 * width
    for start in range(0, len(rows), stride):
        # A row starts with its filter, which treats each channel apart and so still applies.
        row = bytearray(rows[start : start + stride])
        del row[4::4]
        kept += row
    per_metre = round(per_inch / _METRES_AN_INCH)
    return _png_of(
        [
            (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, _RGB, 0, 0, 0)),
            (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
            (b"IDAT", zlib.compress(kept, 3)),
            (b"IEND", b""),
        ]
    )


def _png(picture: bytes) -> Parsed:
    chunks = list(_chunks(picture))
    kinds = [kind for kind, _ in chunks]
    if kinds[0] != b"IHDR" or b"IDAT" not in kinds:
        raise ValueError("The PNG has no pixels.")
    bare = _png_of(chunk for chunk in chunks if chunk[0] in _PIXEL_CHUNKS)
    is_turned = any(kind == b"eXIf" and _TURN.search(body) for kind, body in chunks)
    return Parsed(bare, struct.unpack_from(">II", chunks[0][1]), is_turned)


def _chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    start, kind = len(_PNG), b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", png, start)
        if (end := start + 8 + length) > len(png):
            raise ValueError("The PNG is cut off.")
        if struct.unpack_from(">I", png, end)[0] != zlib.crc32(png[start + 4 : end]):
            raise ValueError("A chunk of the PNG is damaged.")
        yield kind, png[start + 8 : end]
        start = end + 4


def _png_of(chunks: Iterable[tuple[bytes, bytes]]) -> bytes:
    return _PNG + b"".join(
        len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)
        for kind, body in chunks
    )


def _jpeg(picture: bytes) -> Parsed:
    segments = list(_segments(picture))
    frames = [each for each in segments if each[1] in _FRAMES]
    if not frames or all(each[1] != _SCAN for each in segments):
        raise ValueError("The JPEG has no pixels.")
    height, width = struct.unpack_from(">HH", frames[0], 5)
    kept = (each for each in segments if each[1] in _PIXEL_SEGMENTS or _COLOUR_SEGMENT.match(each))
    is_turned = any(each[4:8] == b"Exif" and _TURN.search(each) for each in segments)
    return Parsed(b"".join((_START, *kept, _END)), (width, height), is_turned)


def _segments(jpeg: bytes) -> Iterator[bytes]:
    """Each with its marker. Whatever follows the picture, such as a phone's video, is left."""
    if not jpeg.startswith(_START):
        raise ValueError("It isn't a JPEG.")
    start = _next_marker(jpeg, len(_START))
    while not jpeg.startswith(_END, start):
        kind, length = struct.unpack_from(">BH", jpeg, start + 1)
        following = _next_marker(jpeg, end := start + 2 + length)
        # A scan's pixels come after the length that it states.
        yield jpeg[start : following if kind == _SCAN else end]
        start = following


def _next_marker(jpeg: bytes, start: int) -> int:
    if not (marker := _MARKER.search(jpeg, start)):
        raise ValueError("The JPEG is cut off.")
    return marker.start()
