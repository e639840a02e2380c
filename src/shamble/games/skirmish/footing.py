"""Where a soldier can get to from where it stands, and why not elsewhere."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from math import dist

from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World
from shamble.kit.showing import Point
from shamble.kit.tabletop import (
    ARMS_LENGTH,
    BASE,
    CONTACT,
    INCH,
    RADIUS,
    Wall,
    Way,
    base_met,
    follow,
    free_spots,
    inches,
    landings,
    length_of,
    shortest_way,
    spots_touching,
    touch,
    towards,
    way_among,
)

# How much longer than it would otherwise be a way may get by going round other bases.
_DETOUR = 4 * INCH
_CHARGE_SPOTS = 2
_CHARGE_LEGS = 60
_CHARGES_SOUGHT = 2


class Footing:
    def __init__(self, world: World, soldier: Figure, extra: int = 0) -> None:
        self.world, self.table, self.soldier, self.start = world, world.board, soldier, soldier.at
        self.move, self.sprint = world.strides(soldier, extra)

    @cached_property
    def bases(self) -> list[Point]:
        return self.world.bases_near(self.soldier, self.sprint + 3 * BASE)

    def through(self, points: Sequence[Point]) -> tuple[Way, str]:
        """The shortest way through these points, and the reason if it isn't allowed."""
        way: Way = (self.start,)
        for point in points:
            if point not in self.table.centres:
                return way, "That is off the edge of the table."
            if not self.table.fits(point):
                return way, "There is no room to stand there."
            if base_met(point, point, self.bases):
                return way, "Someone is standing there."
            leg = shortest_way(self.table, way[-1], point)
            if leg and length_of(way + leg[1:]) <= self.sprint:
                left = self.sprint - length_of(way) + 1
                leg = way_among(self.table, way[-1], point, self.bases, left)
            if leg is None:
                return way, "The way is blocked."
            if (length := length_of(way := way + leg[1:])) > self.sprint:
                most = f"{self.soldier.name} can sprint {inches(self.sprint)}"
                return way, f"Too far: that is {inches(length)}, and {most}."
        if lock := self.world.lock_on(way):
            return way, lock
        if self._sprints_into_contact(way):
            return way, f"A sprint can't end in contact. A charge is {inches(self.move)} at most."
        return way, ""

    def nearest_to(self, point: Point) -> tuple[Way, Way]:
        """The allowed move that best makes for a point, and the rest of the way there."""
        point = self.table.centres.nearest(point)
        under = [zombie for zombie in self._zombies() if dist(zombie.at, point) < BASE]
        if under and (charge := self.charge(under[0])):
            return charge, ()
        goal = self._room_near(point)
        way = self.round_bases(shortest_way(self.table, self.start, goal) or (self.start, goal))
        walked = self.along(way, self.sprint)
        if walked[-1] == goal:
            return walked, ()
        return walked, (walked[-1], *(point for point in way[1:] if point not in walked))

    def round_bases(self, way: Way) -> Way:
        """A way to the same place that goes round other bases, if there is a reasonable one."""
        longest = max(self.sprint, length_of(way) + _DETOUR)
        return way_among(self.table, self.start, way[-1], self.bases, longest) or way

    def along(self, way: Way, length: int) -> Way:
        """As much of a way as is allowed, up to this length. It may be none of it."""
        walked = follow(self.table, way, length, self.bases, self.world.locked)
        while self._sprints_into_contact(walked):
            length = max(self.move, length_of(walked) - RADIUS // 2)
            walked = follow(self.table, way, length, self.bases, self.world.locked)
        return walked

    def chargeable(self) -> list[Figure]:
        """The zombies that can be charged. Only for the nearest is a way round bases sought."""
        zombies = sorted(self._zombies(), key=lambda zombie: dist(self.start, zombie.at))
        nearest, rest = zombies[:_CHARGES_SOUGHT], zombies[_CHARGES_SOUGHT:]
        in_line = (each for each in rest if self._straight_at(each) and self.charge(each, 0))
        return [*filter(self.charge, nearest), *in_line]

    def charge(self, zombie: Figure, patience: int = _CHARGE_LEGS) -> Way | None:
        if dist(self.start, zombie.at) > self.move + BASE + 3:
            return None
        spots = spots_touching(self.table, zombie.at, self.start, self.bases, self.world.shut)
        for spot in islice(spots, _CHARGE_SPOTS):
            way = way_among(self.table, self.start, spot, self.bases, self.move, patience)
            if way and length_of(way) <= self.move and not self.world.lock_on(way):
                return way
        return None

    def climbs(self) -> list[tuple[Wall, Point]]:
        """A tall climb takes a whole turn, which one who has worked a door no longer has."""
        climbs = landings(self.table, self.start, self.bases)
        return [climb for climb in climbs if not (self.soldier.busy and climb[0].blocks_sight)]

    def climb_to(self, point: Point) -> tuple[Wall, Point] | None:
        """The climb that a point just over a wall asks for."""
        if point not in self.table.surface:
            return None
        for wall, landing in self.climbs():
            if dist(landing, point) <= ARMS_LENGTH and touch(self.start, point, wall.a, wall.b):
                return wall, landing
        return None

    def _straight_at(self, zombie: Figure) -> bool:
        short = dist(self.start, zombie.at) - CONTACT
        end = towards(self.start, zombie.at, short)
        return short <= self.move and not base_met(self.start, end, self.bases)

    def _sprints_into_contact(self, way: Way) -> bool:
        if length_of(way) <= self.move:
            return False
        # Doors that the sprint opens count as open.
        met = self.world.zombies_touching(way[-1], shut=0)
        return any(self.world.knows(self.soldier, each) for each in met) if met else False

    def _zombies(self) -> list[Figure]:
        return [each for each in self.world.zombies() if self.world.knows(self.soldier, each)]

    def _room_near(self, point: Point) -> Point:
        """The nearest place to stand, for choice on the same side of any wall."""
        spots = list(islice(free_spots(self.table, point, self.bases, 0, 3 * INCH), 6))
        if spots[:1] == [point]:
            return point
        same_side = [spot for spot in spots if not self.table.parted(point, spot, 0)] or spots
        return min(same_side, key=lambda s: 2 * dist(point, s) + dist(self.start, s), default=point)
