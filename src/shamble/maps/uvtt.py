"""Reading Universal VTT maps. Lengths are in squares, from the picture's top left corner."""

import binascii
import re
from base64 import b64decode
from dataclasses import dataclass
from itertools import pairwise
from math import dist
from typing import Annotated

import msgspec
import shapely
from msgspec import Meta, Struct
from shapely import LineString

from shamble.core.documents import decoded
from shamble.core.errors import InputError
from shamble.core.limits import LONGEST_WALLS, MOST_POINTS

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


class Summary(Struct):
    width: float
    height: float
    wall_length: float
    doors: int
    windows: int
    picture: bool


@dataclass(frozen=True)
class Survey:
    """A map as its file has it, clipped to its picture."""

    width: float
    height: float
    walls: list[LineString]
    doors: list[LineString]
    windows: list[LineString]
    picture: bytes | None

    def summary(self) -> Summary:
        width, height = (int(n) if n.is_integer() else n for n in (self.width, self.height))
        length = round(sum(wall.length for wall in self.walls), 2)
        return Summary(
            width, height, length, len(self.doors), len(self.windows), bool(self.picture)
        )


def surveyed(data: bytes, where: str) -> Survey:
    file = _decode(data, where)
    size, origin = file.resolution.map_size, file.resolution.map_origin or _Point(0, 0)
    if min(size.x, size.y) <= 0:
        raise InputError(f"has a map_size of {size.x:g} by {size.y:g}", where=where)
    frame = shapely.box(0, 0, size.x, size.y)
    shapely.prepare(frame)

    def clipped(points: list[_Point]) -> list[LineString]:
        if len(points) < 2:
            return []
        line = LineString([(point.x - origin.x, point.y - origin.y) for point in points])
        parts = [line] if frame.covers(line) else shapely.get_parts(line & frame)
        return [part for part in parts if isinstance(part, LineString) and part.length]

    def portals(closed: bool) -> list[LineString]:
        ends = (each.bounds for each in file.portals or () if each.closed == closed)
        return [part for bounds in ends for part in clipped(bounds[:1] + bounds[-1:])]

    lines = (*(file.line_of_sight or ()), *(file.objects_line_of_sight or ()))
    sides = (dist((a.x, a.y), (b.x, b.y)) for line in lines for a, b in pairwise(line))
    if sum(sides) > LONGEST_WALLS:
        raise InputError(f"has over the limit of {LONGEST_WALLS:,} squares of wall", where=where)
    walls = [part for line in lines for part in clipped(line)]
    return Survey(size.x, size.y, walls, portals(True), portals(False), _picture(file, where))


def _decode(data: bytes, where: str) -> _File:
    if data.count(b"{") + data.count(b"[") > MOST_POINTS:
        raise InputError(f"has over the limit of {MOST_POINTS:,} points", where=where)
    if not (text := decoded(data).strip()):
        raise InputError("is empty", where=where)
    try:
        return msgspec.json.decode(text, type=_File, strict=False)
    except msgspec.ValidationError as error:
        problem = f"isn't a Universal VTT map: {error}"
    except (msgspec.DecodeError, RecursionError) as error:
        problem = f"isn't a Universal VTT map: {error}"
        if "truncated" in str(error):
            problem = "is cut off before its end. Export or download it again."
    raise InputError(problem, where=where)


def _picture(file: _File, where: str) -> bytes | None:
    if not file.image or not (start := _PICTURE.match(file.image)):
        return None
    try:
        return b64decode(file.image[start.end() :] + "==")
    except (binascii.Error, ValueError):
        raise InputError("has a damaged picture", where=where) from None
