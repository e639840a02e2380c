"""A map in metres: what can be seen across it, and what gives cover."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist, floor, radians

from msgspec import Struct

from shamble.kit.reading import Area, Layout
from shamble.kit.showing import Point
from shamble.kit.tabletop import (
    RADIUS,
    Crowd,
    Segment,
    Segments,
    Sizes,
    Way,
    bearing,
    either_side,
    footprint,
    near,
    shared,
    shortest_way,
    tabletop_for,
    towards,
)

METRES = Sizes(base=0.6, cell=1.5)
METRE = METRES.unit
HEAVY = 3

CENTIMETRES = 100 / METRE
# Points by which a whole number of metres may measure long.
_ROUNDING = 1.5

# Whatever is in neither list is light cover.
_MEDIUM = {"hedge", "window", "barrel", "car", "counter", "crate", "dumpster", "hay", "jeep"}
_MEDIUM |= {"piano", "trough", "wagon", "well", "wreck", "chest", "console", "crystal", "engine"}
_MEDIUM |= {"log", "pod", "roadster", "snowdrift", "wing"}
_HEAVY = {"bus", "carriage", "locomotive", "rock", "sandbags", "van"}
_HEAVY |= {"aircraft", "altar", "cockpit", "pillar", "reactor", "rockfall", "shuttle", "statue"}
_HEAVY |= {"tail", "tank", "truck"}

# Someone this close behind cover fires over it.
_LEANING = round(1.5 * METRE)
_POST_SPACING = 2 * METRE
_POSTS_TRIED = 8
# What a climb is worth to someone who chooses a way.
_CLIMB = round(6 * METRE)
# The planner asks about new lines all the time, so a larger cache only takes more memory.
_LINES_CACHED = 10_000


def points(metres: float) -> int:
    return round(metres * METRE)


def metres_to(base: Point, spot: Point) -> float:
    """From a base's edge to a spot."""
    gap = dist(base, spot) - RADIUS
    return (gap * CENTIMETRES + 0.5) // 1 / 100 if gap > 0 else 0


def taped(length: float) -> str:
    """Points as metres, rounded up so that what is too long never reads as legal."""
    return f"{ceil(max(0, length - _ROUNDING) / METRE * 10) / 10:g} m"


def ahead(at: Point, facing: int, metres: float) -> Point:
    return bearing(at, radians(facing), points(metres))


class _Piece(Struct, frozen=True, eq=False):
    grade: int
    edges: tuple[Segment, ...]


class Terrain:
    """Shared by every game on a map, so that each line is worked out once."""

    def __init__(self, layout: Layout) -> None:
        self.table = table = tabletop_for(layout, METRES)
        self._pieces = {edge: piece for piece in self._cover_pieces() for edge in piece.edges}
        self._edges = Segments(self._pieces, margin=0)
        self._ranks = {post: n for n, post in enumerate(dict.fromkeys(self._find_posts()))}
        self._posts = Crowd(self._ranks)
        self.sees = lru_cache(_LINES_CACHED)(table.sees)
        self.clear = lru_cache(_LINES_CACHED)(table.clear)
        self.cover = lru_cache(_LINES_CACHED)(self._cover)
        self.way = lru_cache(_LINES_CACHED)(self._way)
        self.shelters = lru_cache(_LINES_CACHED)(self._shelters)
        self._near = lru_cache(_LINES_CACHED)(self._posts_near)
        self.spots = lru_cache(1024)(self._spots)

    def _cover(self, shooter: Point, target: Point) -> int:
        """From 0 for none to `HEAVY`. What lies on the line adds up, as trees make a wood."""
        grade = 0
        for piece in {self._pieces[edge] for edge in self._edges.crossed(shooter, target)}:
            if not _leans_on(shooter, piece) or _leans_on(target, piece):
                grade += piece.grade
        return min(HEAVY, grade)

    def _way(self, start: Point, goal: Point) -> Way | None:
        return shortest_way(self.table, start, goal, _CLIMB)

    def _shelters(self, at: Point, threat: Point, length: int) -> tuple[Point, ...]:
        """For one in the open, the nearest places with more than light cover from a threat."""
        if self.cover(threat, at):
            return ()
        posts = self._near(at, length)[:_POSTS_TRIED]
        return tuple(post for post in posts if self.cover(threat, post) > 1)

    def _posts_near(self, at: Point, length: int) -> list[Point]:
        """Places beside cover that are one straight move away, nearest first."""
        close = (post for post in self._posts.within(at, length) if 0 < dist(at, post) < length)
        free = (post for post in close if self.clear(at, post) and self.table.fits(post))
        return sorted(free, key=lambda post: (dist(at, post), self._ranks[post]))

    def _spots(self, area: Area) -> list[Point]:
        """Places to stand in an area, a metre apart, from its middle outwards."""
        table, (x, y, width, height) = self.table, area
        zone = table.zone(area)
        spots = [
            table.point(column + 0.5, row + 0.5)
            for row in range(floor(y), ceil(y + height))
            for column in range(floor(x), ceil(x + width))
        ]
        spots = [spot for spot in spots if spot in zone] or [zone.middle]
        free = (spot for spot in spots if table.fits(spot, shut=-1))
        return sorted(free, key=lambda spot: dist(spot, zone.middle))

    def _cover_pieces(self) -> Iterator[_Piece]:
        for wall in self.table.walls:
            if not wall.blocks_sight:
                yield _Piece(_grade(wall.kind), ((wall.a, wall.b),))
        for prop in self.table.layout.props:
            if corners := footprint(prop, self.table, METRES.prop_scale):
                yield _Piece(_grade(prop.kind), tuple(pairwise([*corners, corners[0]])))

    def _find_posts(self) -> Iterator[Point]:
        for a, b in self._pieces:
            count = max(1, round(dist(a, b) / _POST_SPACING))
            for number in range(count):
                at = towards(a, b, dist(a, b) * (number + 0.5) / count)
                yield from either_side((a, b), at)


@shared
def terrain_for(layout: Layout) -> Terrain:
    return Terrain(layout)


def _grade(kind: str) -> int:
    return HEAVY if kind in _HEAVY else 2 if kind in _MEDIUM else 1


def _leans_on(at: Point, piece: _Piece) -> bool:
    return any(near(at, a, b, _LEANING) for a, b in piece.edges)
