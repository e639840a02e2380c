"""From a surveyed map's loose lines to a layout's walls, openings and rooms."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

import shapely
from shapely import LineString, Polygon, STRtree
from shapely.ops import substring

from shamble.maps.drafts import Draft
from shamble.maps.uvtt import Survey

# In squares: how far hand-drawn lines may miss each other and still be meant to meet.
_DRIFT = 0.08
_THICKEST_DOOR = 0.6
_SMALLEST_ROOM = 2
_STEP = 0.25


def traced(survey: Survey) -> Draft:
    """A layout in squares, with no picture yet."""
    doors, door_frames = _merged(survey.doors)
    windows, window_frames = _merged(survey.windows)
    walls = _cleared(survey.walls + door_frames + window_frames, doors + windows)
    walls += _joins(walls + doors + windows)
    return {
        "size": [survey.width, survey.height],
        "buildings": [{"area": area, "walled": False} for area in _rooms(walls, doors + windows)],
        "walls": [{"line": _spots(wall)} for wall in walls],
        "doors": [dict(zip(("at", "to"), _spots(door), strict=True)) for door in doors],
        "windows": [dict(zip(("at", "to"), _spots(each), strict=True)) for each in windows],
    }


def _spots(line: LineString) -> list[list[float]]:
    spots: list[list[float]] = shapely.get_coordinates(line).tolist()
    return spots


def _merged(portals: list[LineString]) -> tuple[list[LineString], list[LineString]]:
    """One opening where four portals outline it, as Arkenforge's do, and the walls at its ends."""
    portals = list({portal.normalize(): portal for portal in portals}.values())
    boxes = [box for box in shapely.get_parts(shapely.polygonize(portals)) if _is_thin(box)]
    outlines = shapely.union_all([box.exterior for box in boxes])
    openings = [each for each in portals if each.length > _DRIFT and not outlines.covers(each)]
    ends = []
    for box in boxes:
        sides = sorted(map(LineString, pairwise(box.exterior.coords)), key=lambda side: side.length)
        openings.append(LineString([side.centroid for side in sides[:2]]))
        ends += sides[:2]
    return openings, ends


def _is_thin(box: Polygon) -> bool:
    corners = list(box.exterior.coords)
    return len(corners) == 5 and min(dist(*side) for side in pairwise(corners)) < _THICKEST_DOOR


def _cleared(walls: list[LineString], openings: list[LineString]) -> list[LineString]:
    """The walls in as few lines as will do, less any that run along an opening and block it."""
    insides = [substring(each, _DRIFT / 4, each.length - _DRIFT / 4) for each in openings]
    gaps = shapely.union_all([each.buffer(_DRIFT, cap_style="flat") for each in insides])
    whole = shapely.line_merge(shapely.MultiLineString(walls) - gaps)
    lines = shapely.get_parts(shapely.simplify(shapely.get_parts(whole), _DRIFT / 4))
    return [line for line in lines if line.length]


def _joins(lines: list[LineString]) -> list[LineString]:
    """Short walls across the cracks where lines all but meet, which sight would leak through."""
    if not lines:
        return []
    ends = [shapely.get_point(line, index) for line in lines for index in (0, -1)]
    pairs = STRtree(lines).query(ends, "dwithin", 2 * _DRIFT).T.tolist()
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
        shapely.buffer(walls + openings, _DRIFT, cap_style="square", join_style="mitre")
    )
    spaces = shapely.get_parts(solid.envelope.buffer(1) - solid)
    outside = max(spaces, key=lambda space: space.envelope.area)
    ways_in = STRtree(openings)
    for space in spaces:
        is_room = space is not outside and space.area >= _SMALLEST_ROOM
        if is_room and len(ways_in.query(space, "dwithin", 2 * _DRIFT)):
            left, top, right, bottom = _box_in(space)
            size = [right - left + 2 * _DRIFT, bottom - top + 2 * _DRIFT]
            yield [left - _DRIFT, top - _DRIFT, *size]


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
