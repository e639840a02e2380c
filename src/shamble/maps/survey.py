"""A map from another program, whatever its format. Lengths are in squares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist
from typing import NamedTuple, TypeAlias

import shapely
from msgspec import Struct
from shapely import LineString

from shamble.board.layout import Area, DoorState, Spot
from shamble.core.errors import InputError
from shamble.core.limits import LONGEST_WALLS, MOST_FEATURES
from shamble.maps.portals import Portal, merged

Polyline: TypeAlias = Sequence[Spot]

# One door may be drawn as four portals.
_MOST_PORTALS = 4 * MOST_FEATURES


class Drawing(NamedTuple):
    """What a file draws, measured from the map's top left corner. Some may lie off the map."""

    size: tuple[float, float]
    walls: list[Polyline]
    doors: list[tuple[Polyline, DoorState]]
    windows: list[Polyline]
    picture_area: Area
    picture: bytes | None = None
    title: str = ""


class Summary(Struct):
    width: float
    height: float
    wall_length: float
    doors: int
    windows: int
    picture: bool


@dataclass(frozen=True)
class Survey:
    """A drawing clipped to its size, with one line for each door and window."""

    drawing: Drawing
    walls: list[LineString]
    jambs: list[LineString]
    """Short walls that join openings to the walls beside them."""
    doors: list[Portal]
    windows: list[LineString]

    def summary(self) -> Summary:
        width, height = (int(n) if n.is_integer() else round(n, 2) for n in self.drawing.size)
        length = round(sum(wall.length for wall in self.walls), 2)
        has_picture = bool(self.drawing.picture)
        return Summary(width, height, length, len(self.doors), len(self.windows), has_picture)


def surveyed(drawing: Drawing) -> Survey:
    drawn = (*drawing.walls, *drawing.windows, *(line for line, _ in drawing.doors))
    if sum(dist(a, b) for line in drawn for a, b in pairwise(line)) > LONGEST_WALLS:
        raise InputError(f"has over the limit of {LONGEST_WALLS:,} squares of wall")
    frame = shapely.box(0, 0, *drawing.size)
    shapely.prepare(frame)

    def clipped(polylines: Iterable[Polyline]) -> list[LineString]:
        lines = (LineString(each) for each in polylines if len(each) >= 2)
        parts = shapely.get_parts([line if frame.covers(line) else line & frame for line in lines])
        return [part for part in parts if isinstance(part, LineString) and part.length]

    walls, windows = clipped(drawing.walls), clipped(drawing.windows)
    doors = [Portal(part, state) for line, state in drawing.doors for part in clipped([line])]
    if len(doors) + len(windows) > _MOST_PORTALS:
        raise InputError(f"has over the limit of {MOST_FEATURES:,} doors or windows")
    doors, windows, jambs = merged(doors, windows, walls)
    return Survey(drawing, walls, jambs, doors, windows)
