"""From a surveyed map's loose lines to a layout's walls, openings and rooms."""

from collections.abc import Iterator

import shapely
from shapely import LineString, Polygon, STRtree
from shapely.ops import substring

from shamble.maps.drafts import Draft
from shamble.maps.portals import DRIFT
from shamble.maps.survey import Survey

_SMALLEST_ROOM = 2
_STEP = 0.25


def traced(survey: Survey) -> Draft:
    """A layout in squares, with no picture yet."""
    openings = [door.line for door in survey.doors] + survey.windows
    walls = _cleared(survey.walls + survey.jambs, openings)
    walls += _joins(walls + openings)
    return {
        "size": list(survey.drawing.size),
        "buildings": [{"area": area, "walled": False} for area in _rooms(walls, openings)],
        "walls": [{"line": _spots(wall)} for wall in walls],
        "doors": [_opening(door.line) | {"state": door.state} for door in survey.doors],
        "windows": [_opening(window) for window in survey.windows],
    }


def _opening(line: LineString) -> Draft:
    return dict(zip(("at", "to"), _spots(line), strict=True))


def _spots(line: LineString) -> list[list[float]]:
    spots: list[list[float]] = shapely.get_coordinates(line).tolist()
    return spots


def _cleared(walls: list[LineString], openings: list[LineString]) -> list[LineString]:
    """The walls in as few lines as will do, less any that run along an opening and block it."""
    insides = [substring(each, DRIFT / 4, each.length - DRIFT / 4) for each in openings]
    gaps = shapely.union_all([each.buffer(DRIFT, cap_style="flat") for each in insides])
    whole = shapely.line_merge(shapely.MultiLineString(walls) - gaps)
    lines = shapely.get_parts(shapely.simplify(shapely.get_parts(whole), DRIFT / 4))
    return [line for line in lines if line.length]


def _joins(lines: list[LineString]) -> list[LineString]:
    """Short walls across the cracks where lines all but meet, which sight would leak through."""
    if not lines:
        return []
    ends = [shapely.get_point(line, index) for line in lines for index in (0, -1)]
    pairs = STRtree(lines).query(ends, "dwithin", 2 * DRIFT).T.tolist()
    cracks = (
        shapely.shortest_line(ends[e], lines[n])
        for e, n in pairs
        if e // 2 != n and not lines[e // 2].intersects(lines[n])
    )
    return list({crack.normalize(): crack for crack in cracks if crack.length > 1e-3}.values())


def _rooms(walls: list[LineString], openings: list[LineString]) -> Iterator[list[float]]:
    """An area in each space that the lines shut in and that has a way into it."""
    if not openings:
        return
    solid = shapely.union_all(
        shapely.buffer(walls + openings, DRIFT, cap_style="square", join_style="mitre")
    )
    spaces = shapely.get_parts(solid.envelope.buffer(1) - solid)
    outside = max(spaces, key=lambda space: space.envelope.area)
    ways_in = STRtree(openings)
    for space in spaces:
        is_room = space is not outside and space.area >= _SMALLEST_ROOM
        if is_room and len(ways_in.query(space, "dwithin", 2 * DRIFT)):
            left, top, right, bottom = _box_in(space)
            size = [right - left + 2 * DRIFT, bottom - top + 2 * DRIFT]
            yield [left - DRIFT, top - DRIFT, *size]


def _box_in(space: Polygon) -> list[float]:
    """A large upright box inside a room's outline: its left, top, right and bottom."""
    outline = Polygon(space.exterior)
    if outline.area > 0.97 * outline.envelope.area:
        return list(outline.bounds)
    shapely.prepare(outline)
    x, y = shapely.maximum_inscribed_circle(space, _STEP).coords[0]
    box, steps = [x - 0.01, y - 0.01, x + 0.01, y + 0.01], [-_STEP, -_STEP, _STEP, _STEP]
    while any(steps):
        for side, step in enumerate(steps):
            box[side] += step
            if step and not outline.contains(shapely.box(box[0], box[1], box[2], box[3])):
                box[side] -= step
                steps[side] = step / 2 if abs(step) > _STEP / 8 else 0
    return box
