"""Finding the one opening that several portals stand for. Lengths are in squares.

Some programs outline a door with four portals, and some lay a frame and a door in one place.
The two leaves of a double door lie end to end, and stay two doors.
"""

from collections.abc import Iterator
from math import dist
from statistics import fmean
from typing import NamedTuple

import shapely
from shapely import LineString, Point, STRtree

from shamble.board.layout import DoorState, Spot

DRIFT = 0.08
"""How far hand-drawn lines may miss each other and still be meant to meet."""

_THICKEST_DOOR = 0.6
# Lines that are further apart than this, with nothing to join them, are separate openings.
_WIDEST_FRAME_GAP = 0.35
_NARROWEST_WINDOW = 0.3
# Where a door's parts differ, it takes the first of these that any part has.
_STATES: tuple[DoorState, ...] = ("locked", "shut", "open")


class Portal(NamedTuple):
    line: LineString
    state: DoorState = "shut"


class _Axis:
    """Measures places along a straight line from its start, and sideways from it."""

    def __init__(self, line: LineString) -> None:
        (self._x, self._y), (x, y) = _ends(line)
        self.length = line.length
        self._dx, self._dy = (x - self._x) / self.length, (y - self._y) / self.length

    def along(self, spot: Spot) -> float:
        return (spot[0] - self._x) * self._dx + (spot[1] - self._y) * self._dy

    def aside(self, spot: Spot) -> float:
        return (spot[1] - self._y) * self._dx - (spot[0] - self._x) * self._dy

    def spot(self, along: float, aside: float = 0) -> Spot:
        x, y = self._x + along * self._dx, self._y + along * self._dy
        return x - aside * self._dy, y + aside * self._dx

    def covers(self, line: LineString) -> bool:
        """Whether a line is close by, and at least half of it is between this one's ends."""
        ends = _ends(line)
        is_close = all(abs(self.aside(end)) < _THICKEST_DOOR for end in ends)
        return is_close and -DRIFT <= fmean(map(self.along, ends)) <= self.length + DRIFT

    def overlap(self, line: LineString) -> tuple[float, float] | None:
        """The stretch of this line that another runs alongside, if it does."""
        a, b = _ends(line)
        low, high = sorted((self.along(a), self.along(b)))
        is_parallel = abs(self.aside(a) - self.aside(b)) < (high - low) / 2
        start, end = max(0, low), min(self.length, high)
        return (start, end) if is_parallel and end - start > 2 * DRIFT else None


def merged(
    doors: list[Portal], windows: list[LineString], walls: list[LineString]
) -> tuple[list[Portal], list[LineString], list[LineString]]:
    """The doors, the windows, and the jambs that close whatever gaps the merging would leave."""
    nearby_walls = STRtree(walls)
    doors, door_jambs = _merged(doors, nearby_walls)
    panes, window_jambs = _merged([Portal(line) for line in windows], nearby_walls)
    nearby_doors = STRtree([door.line for door in doors])
    windows, jambs = [], door_jambs + window_jambs
    for pane in panes:
        glass, frame = _without_doors(pane.line, nearby_doors)
        windows += glass
        jambs += frame
    return doors, windows, [jamb for jamb in jambs if jamb.length > 1e-3]


def _merged(portals: list[Portal], walls: STRtree) -> tuple[list[Portal], list[LineString]]:
    openings = []
    jambs: list[LineString] = []
    for group in _groups(portals):
        lines = [portal.line for portal in group]
        opening = _middle_line(lines) if len(lines) > 1 else lines[0]
        if opening.length > DRIFT:
            state = min((portal.state for portal in group), key=_STATES.index)
            openings.append(Portal(opening, state))
            jambs += _jambs(opening, lines, walls) if len(lines) > 1 else []
    return openings, jambs


def _groups(portals: list[Portal]) -> Iterator[list[Portal]]:
    """The portals of each opening, the longest first. Openings keep the file's order."""
    lines = [portal.line for portal in portals]
    tree, free, groups = STRtree(lines), set(range(len(lines))), {}
    for longest in sorted(free, key=lambda number: -lines[number].length):
        if longest not in free:
            continue
        free.remove(longest)
        line, axis = lines[longest], _Axis(lines[longest])
        extended = LineString([axis.spot(-axis.length / 2), axis.spot(1.5 * axis.length)])
        reach = extended.buffer(_THICKEST_DOOR, cap_style="square")
        close = sorted(free.intersection(tree.query(reach, "contains").tolist()))
        parts = _joined_to(line, {n: lines[n] for n in close if axis.covers(lines[n])})
        # A narrow door at right angles to another is close to it too, but is a door of its own.
        if not any(axis.overlap(lines[number]) for number in parts):
            parts = []
        free.difference_update(parts)
        groups[longest] = [portals[number] for number in (longest, *parts)]
    return (groups[number] for number in sorted(groups))


def _joined_to(line: LineString, others: dict[int, LineString]) -> list[int]:
    """Those of the others that are next to a line, or next to one that is."""
    first = [each for each in others.values() if line.dwithin(each, _WIDEST_FRAME_GAP)]
    whole = shapely.MultiLineString(first)
    shapely.prepare(whole)
    return [number for number, each in others.items() if whole.dwithin(each, 2 * DRIFT)]


def _middle_line(lines: list[LineString]) -> LineString:
    axis, spots = _Axis(lines[0]), [end for line in lines for end in _ends(line)]

    def end_at(along: float) -> Spot:
        asides = [axis.aside(spot) for spot in spots if abs(axis.along(spot) - along) <= DRIFT]
        return axis.spot(along, (min(asides) + max(asides)) / 2)

    return LineString([end_at(extreme(map(axis.along, spots))) for extreme in (min, max)])


def _jambs(opening: LineString, lines: list[LineString], walls: STRtree) -> Iterator[LineString]:
    """Walls from the ends of an opening to each corner where a wall met one of its portals."""
    for corner in dict.fromkeys(end for line in lines for end in _ends(line)):
        end = min(_ends(opening), key=lambda end: dist(end, corner))
        is_at_an_end = abs(opening.project(Point(corner)) / opening.length - 0.5) > 0.25
        if is_at_an_end and len(walls.query(Point(corner), "dwithin", 2 * DRIFT)):
            yield LineString([corner, end])


def _without_doors(window: LineString, doors: STRtree) -> tuple[list[LineString], list[LineString]]:
    """What is left of a window that has doors in it: as glass, and as the doors' frame."""
    axis = _Axis(window)
    close = doors.geometries[doors.query(window, "dwithin", _WIDEST_FRAME_GAP)]
    gaps = [(gap, door) for door in close if (gap := axis.overlap(door))]
    if not gaps:
        return [window], []
    frame = [shapely.shortest_line(Point(end), window) for _, door in gaps for end in _ends(door)]
    glass: list[LineString] = []
    reached = 0.0
    for start, end in [*sorted(gap for gap, _ in gaps), (axis.length, axis.length)]:
        if start > reached:
            rest = LineString([axis.spot(reached), axis.spot(start)])
            (glass if rest.length >= _NARROWEST_WINDOW else frame).append(rest)
        reached = max(reached, end)
    return glass, frame


def _ends(line: LineString) -> tuple[Spot, Spot]:
    (ax, ay), *_, (bx, by) = line.coords
    return (ax, ay), (bx, by)
