"""A layout laid on an open table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from math import dist, sqrt

from msgspec import Struct
from msgspec.structs import replace

from shamble.board.alterations import shared
from shamble.board.geometry import Point, Segment, edges_of, inside, midpoint, near, touch
from shamble.board.impassable import Impassable
from shamble.board.layout import Area, Layout, Line
from shamble.board.props import footprint
from shamble.board.tabletop.corners import Bend, bends_round, climbs_over
from shamble.board.tabletop.measures import INCHES, RADIUS, Sizes, towards
from shamble.board.tabletop.segments import Segments, WallIndex, brushes, headroom
from shamble.board.walls import Wall, raise_walls

# To a moving base, every doorway is at least twice this wide.
_HALF_DOOR = RADIUS + 10


class Zone(Struct, frozen=True):
    """A rectangle of the table, in points."""

    left: int
    top: int
    right: int
    bottom: int

    def __contains__(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    @property
    def middle(self) -> Point:
        return midpoint((self.left, self.top), (self.right, self.bottom))

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def nearest(self, point: Point, inset: int = 0) -> Point:
        """Its nearest point that is `inset` from its sides, or as far from them as any is."""
        x, y = self.middle
        return (
            min(max(point[0], min(self.left + inset, x)), max(self.right - inset, x)),
            min(max(point[1], min(self.top + inset, y)), max(self.bottom - inset, y)),
        )


class Tabletop:
    """The fixed facts of a map with no grid, shared by every game that is played on it.

    Doors belong to a game, so callers pass `shut`, a mask with a bit for each shut door.
    """

    def __init__(self, layout: Layout, sizes: Sizes = INCHES) -> None:
        self.layout, self.sizes = layout, sizes
        self.width, self.height = self.point(*layout.size)
        self.surface = Zone(0, 0, self.width, self.height)
        self.centres = Zone(RADIUS, RADIUS, self.width - RADIUS, self.height - RADIUS)
        """Where the centre of a base can be."""
        self.walls, self.doors = raise_walls(layout, self)
        self.impassable = Impassable(layout, self)
        self.walls += self.impassable.cliffs
        self._all_passable = not self.impassable
        self.climbable = [wall for wall in self.walls if wall.climbable]
        footprints = (footprint(prop, self, sizes.prop_scale) for prop in layout.props)
        self._props = [corners for corners in footprints if corners]
        edges = [edge for corners in self._props for edge in edges_of(corners)]
        lines = [(wall.a, wall.b) for wall in self.walls]
        self._opaque = Segments([(w.a, w.b) for w in self.walls if w.blocks_sight], margin=0)
        low = [(wall.a, wall.b) for wall in self.walls if not wall.blocks_sight]
        self._cover = Segments([*low, *edges], margin=0)
        self._walls = Segments(lines, margin=0)
        solid = _with_doorways_widened(lines, self.doors)
        self.obstacles = Segments([*solid, *edges, *self.impassable.shores])
        self._climbable = WallIndex(self.climbable)
        self._doors = WallIndex(self.doors)
        self._door_bits: dict[Segment, int] = defaultdict(int)
        for number, door in enumerate(self.doors):
            self._door_bits[door.a, door.b] |= 1 << number
        self._door_lines = Segments(self._door_bits)
        self._prop_at = {edge: c for c in self._props for edge in edges_of(c)}
        self._prop_edges = Segments(edges, margin=0)
        self._widest_prop = max((max(c)[0] - min(c)[0] for c in self._props), default=0)

    def point(self, x: float, y: float) -> Point:
        """The point for a map's coordinates, which are in the unit of its sizes."""
        return round(x * self.sizes.unit), round(y * self.sizes.unit)

    def zone(self, area: Area) -> Zone:
        """The part of an area that is on the table."""
        x, y, width, height = area
        corners = self.point(x, y), self.point(x + width, y + height)
        (left, top), (right, bottom) = (self.surface.nearest(corner) for corner in corners)
        return Zone(left, top, right, bottom)

    def fits(self, point: Point, shut: int = 0) -> bool:
        """Whether a base can stand here, if no other is in the way."""
        if not self.clear(point, point, shut):
            return False
        if not self._all_passable and point in self.impassable:
            return False
        # A line from inside a prop that is as long as it is wide must cross one of its edges.
        edges = self._prop_edges.along(point, (point[0] + self._widest_prop, point[1]))
        return not (edges and any(inside(point, self._prop_at[edge]) for edge in edges))

    def clear(self, a: Point, b: Point, shut: int = 0) -> bool:
        """Whether a base can slide straight from a to b, if no other is in the way."""
        (x, y), centres = b, self.centres
        return (
            RADIUS <= x <= centres.right
            and RADIUS <= y <= centres.bottom
            and not self.obstacles.stop(a, b)
            and not (shut and self.doors_met(a, b) & shut)
        )

    def headroom(self, a: Point, b: Point, shut: int) -> float:
        """About how far a base can slide from a to b, if no other is in the way."""
        doors = (d for d in self._door_lines.along(a, b) if self._door_bits[d] & shut)
        edges = () if b in self.centres else edges_of(self.surface.corners)
        return headroom(a, b, chain(self.obstacles.along(a, b), doors, edges))

    def doors_met(self, a: Point, b: Point) -> int:
        """The doorways that a base overlaps as it slides from a to b, as a mask."""
        met = 0
        for line in self._door_lines.along(a, b):
            if brushes(a, b, *line):
                met |= self._door_bits[line]
        return met

    def doors_near(self, point: Point, distance: int) -> list[int]:
        return self._doors.near(point, distance)

    def climbable_near(self, point: Point, distance: int) -> list[Wall]:
        return [self.climbable[number] for number in self._climbable.near(point, distance)]

    def sees(self, a: Point, b: Point, shut: int) -> bool:
        return not (self._opaque.cross(a, b) or (shut and self._door_between(a, b, shut)))

    def covered(self, a: Point, b: Point) -> bool:
        """Whether low cover lies on the line."""
        return self._cover.cross(a, b)

    def parted(self, a: Point, b: Point, shut: int) -> bool:
        """Whether a wall of any height, or a shut door, lies on the line."""
        return self._walls.cross(a, b) or (shut != 0 and self._door_between(a, b, shut))

    @cached_property
    def climbs(self) -> dict[Point, Point]:
        """Points at the foot of what can be climbed, each with the point on the other side."""
        climbs = climbs_over([(wall.a, wall.b) for wall in self.climbable])
        pairs = [(a, b) for a, b in climbs if self.fits(a) and self.fits(b)]
        return dict(pairs) | {b: a for a, b in pairs}

    @cached_property
    def bends(self) -> list[Bend]:
        return [bend for bend in bends_round(self.obstacles.all) if self.fits(bend.at)]

    def _door_between(self, a: Point, b: Point, shut: int) -> bool:
        for line in self._door_lines.along(a, b):
            if self._door_bits[line] & shut and touch(a, b, *line):
                return True
        return False


@shared
def tabletop_for(layout: Layout, sizes: Sizes = INCHES) -> Tabletop:
    return Tabletop(layout, sizes)


def walled_up(table: Tabletop, doors: int) -> Tabletop:
    """The same table, with a wall in place of each door in a mask."""
    if not doors:
        return table
    layout = table.layout
    gone = [door for number, door in enumerate(layout.doors) if doors >> number & 1]
    kept = tuple(door for door in layout.doors if door not in gone)
    walls = (*layout.walls, *(Line((door.at, door.to)) for door in gone if door.to))
    return Tabletop(replace(layout, doors=kept, walls=walls), table.sizes)


def _with_doorways_widened(lines: Iterable[Segment], doors: list[Wall]) -> Iterator[Segment]:
    narrow = [door for door in doors if dist(door.a, door.b) < 2 * _HALF_DOOR]
    index = WallIndex(narrow, _HALF_DOOR)
    for line in lines:
        parts = [line]
        for number in index.along(*line):
            parts = list(_cut_back(parts, narrow[number].middle))
        yield from parts


def _cut_back(lines: Iterable[Segment], middle: Point) -> Iterator[Segment]:
    """The lines, less whatever is too near the middle of a doorway for a base to pass."""
    for a, b in lines:
        if not near(middle, a, b, _HALF_DOOR):
            yield a, b
            continue
        length = dist(a, b)
        along = ((middle[0] - a[0]) * (b[0] - a[0]) + (middle[1] - a[1]) * (b[1] - a[1])) / length
        half = sqrt(max(0, _HALF_DOOR**2 - dist(a, middle) ** 2 + along**2))
        if along - half > 1:
            yield a, towards(a, b, along - half)
        if along + half < length - 1:
            yield towards(a, b, along + half), b
