"""Reading Universal VTT maps, whose lengths are in squares."""

import binascii
import re
from base64 import b64decode
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from shamble.core.errors import InputError
from shamble.maps.survey import Drawing, Polyline

_Number = Annotated[float, Meta(ge=-1e6, le=1e6)]
# How PNG, JPEG, WebP and GIF begin in base64. Anything else is a file's path: never open it.
_PICTURE = re.compile(r"\s*(data:[\w/+.-]+;base64,)?(?=iVBOR|/9j/|UklGR|R0lGO)")


class _Point(Struct):
    x: _Number
    y: _Number


class _Resolution(Struct):
    map_size: _Point
    map_origin: _Point | None = None


class _Portal(Struct):
    bounds: list[_Point]
    closed: bool = True


class _File(Struct):
    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    image: str | None = None


def read(text: str) -> Drawing:
    """Raises `msgspec.ValidationError` for JSON of another shape."""
    file = msgspec.json.decode(text, type=_File, strict=False)
    size, origin = file.resolution.map_size, file.resolution.map_origin or _Point(0, 0)
    if min(size.x, size.y) <= 0:
        raise InputError(f"has a map_size of {size.x:g} by {size.y:g}")

    def moved(points: list[_Point]) -> Polyline:
        return [(point.x - origin.x, point.y - origin.y) for point in points]

    def portals(closed: bool) -> list[Polyline]:
        ends = (each.bounds for each in file.portals or () if each.closed == closed)
        return [moved(bounds[:1] + bounds[-1:]) for bounds in ends]

    lines = (*(file.line_of_sight or ()), *(file.objects_line_of_sight or ()))
    return Drawing(
        size=(size.x, size.y),
        walls=[moved(line) for line in lines],
        doors=[(line, "shut") for line in portals(closed=True)],
        windows=portals(closed=False),
        picture_area=(0, 0, size.x, size.y),
        picture=_picture(file),
    )


def _picture(file: _File) -> bytes | None:
    if not file.image or not (start := _PICTURE.match(file.image)):
        return None
    try:
        return b64decode(file.image[start.end() :] + "==")
    except (binascii.Error, ValueError):
        raise InputError("has a damaged picture") from None
