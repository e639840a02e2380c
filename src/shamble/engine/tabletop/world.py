"""The space of a game on an open table, where figures are round bases."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, reduce
from itertools import chain, dropwhile, filterfalse, islice, pairwise, product
from math import dist, inf
from operator import or_
from typing import Any, TypeVar

from shamble.board.geometry import Point, near, stretch_within
from shamble.board.layout import Area, Spot
from shamble.board.tabletop import sight
from shamble.board.tabletop.crowds import Crowd
from shamble.board.tabletop.measures import BASE, RADIUS, length_of, towards
from shamble.board.tabletop.routes import Way, base_met, prepare_ways, shortest_way
from shamble.board.tabletop.sliding import ARMS_LENGTH, follow, slide
from shamble.board.tabletop.spots import free_spots
from shamble.board.tabletop.table import Tabletop
from shamble.core.referee import Referee
from shamble.engine.events import Did, Moved
from shamble.engine.game import Game
from shamble.engine.scenario import GameScenario
from shamble.engine.siting import outwards, spots_of, standing_place
from shamble.engine.state import Figure, GameState
from shamble.engine.world import World

# How far ahead of each of the party is kept clear, and by what margin.
_LANE, _ELBOW = 5 * BASE, BASE // 5
_EVERY_DOOR = -1
# How far from a hidden base a climb can come down instead.
_BESIDE = 2 * BASE
_TRIED_IN_A_BAND = 40


class TabletopFigure(Figure, kw_only=True):
    at: Point


F = TypeVar("F", bound=TabletopFigure)


class TabletopWorld(World[F, Point]):
    board: Tabletop
    reach: int
    """How far it is from the centre of a base to what it can touch."""

    def __init__(
        self,
        game: Game[Any],
        scenario: GameScenario[Any],
        state: GameState[F, Point],
        table: Tabletop,
    ) -> None:
        super().__init__(game, scenario, state)
        self.board = table
        prepare_ways(table)
        self.exit = table.zone(scenario.goal.area) if scenario.goal.area else None
        self.goal_corners = self.exit.corners if self.exit else ()

    def spots(self, area: Area) -> Sequence[Point]:
        """Places where bases could all stand at once, from its middle outwards."""
        return spots_of(self.board, area)

    @abstractmethod
    def free_followers(self) -> Iterable[F]:
        """Those who are with the party, and whom nothing holds."""

    def step_aside(self, follower: F, way: Way, referee: Referee) -> None:
        self.walk(follower, way, referee)

    def bases(self) -> list[Point]:
        return [figure.at for figure in self.figures.values()]

    def other_bases(self, figure: F) -> list[Point]:
        return [base for base in self.bases() if base != figure.at]

    def is_free(self, spot: Point) -> bool:
        return not [each for each in self.figures.values() if dist(spot, each.at) < BASE]

    def suits_a_foe(self, spot: Point) -> bool:
        """Whether one may enter play there."""
        return self.is_free(spot)

    def line_of_sight(self, a: Point, b: Point) -> bool:
        return self.board.sees(a, b, self.shut)

    def sees(self, figure: F, other: F) -> bool:
        return self.line_of_sight(figure.at, other.at)

    def in_sight(self, figure: F, others: Iterable[F]) -> Iterator[F]:
        """Nearest first, and of two as near, the first given."""
        at = figure.at
        ranked = sorted(others, key=lambda other: dist(at, other.at))
        return (other for other in ranked if self.line_of_sight(at, other.at))

    def nearest_in_sight(self, figure: F, others: Sequence[F]) -> F | None:
        """The first of `in_sight`, which is seldom any but the nearest of all."""
        at, nearest, least = figure.at, None, inf
        for other in others:
            if (gap := dist(at, other.at)) < least:
                nearest, least = other, gap
        if nearest is None or self.line_of_sight(at, nearest.at):
            return nearest
        return next(self.in_sight(figure, [each for each in others if each is not nearest]), None)

    def bases_near(self, figure: F, distance: int) -> list[Point]:
        """The others that it knows of, with at least those whose centres are this near."""
        at, others = figure.at, self.figures.values()
        bases = [each.at for each in others if dist(at, each.at) < distance and each is not figure]
        return self.known_bases(figure, bases)

    def known_bases(self, figure: F, bases: list[Point]) -> list[Point]:
        """A move is planned round these alone, or its course would tell of the others."""
        if self.has_fog and figure.side == "party":
            return list(filter(self.party_sees, bases))
        return bases

    def unobstructed(self, figure: F, way: Way, referee: Referee) -> Way:
        """A way stops short of any hidden base, and a climb comes down beside it."""
        if not self.has_fog or figure.side != "party" or len(way) < 2:
            return way
        table, end = self.board, way[-1]
        others = self.other_bases(figure)
        if len(way) == 2 and table.parted(way[0], end, 0):
            spots = free_spots(table, end, others, _EVERY_DOOR, _BESIDE)
            spots = (spot for spot in spots if not table.parted(end, spot, 0))
            return (way[0], *islice(spots, 1)) if base_met(end, end, others) else way
        hidden = list(filter(self.hides, others))
        if not any(base_met(a, b, hidden) for a, b in pairwise(way)):
            return way
        referee.tell(Did(figure, "Someone is in the way, so {who} stops short.", tone="news"))
        return follow(table, way, length_of(way), others, 0)

    def walk(self, figure: F, way: Way, referee: Referee, gait: str = "move") -> None:
        """Follow as much of a way as is `unobstructed`, opening its doors, and tell of it."""
        if len(way := self.unobstructed(figure, way, referee)) < 2:
            return
        for door in self.doors_on(way, self.shut) if self.shut and gait != "climb" else ():
            self.set_door(door, "open")
        self.move(figure, way[-1])
        if figure.side == "party" and (contacts := self.state.contacts) and contacts.unseen:
            passed = [eye for a, b in pairwise(way) for eye in sight.along(a, b, BASE)]
            contacts.glimpse(lambda at: any(self.board.sees(eye, at, self.shut) for eye in passed))
        referee.tell(Moved(figure, way, gait))
        self.note_walk(figure, way)

    def push(self, figure: F, by: F, distance: int, referee: Referee) -> bool:
        length, start = round(distance * self.board.sizes.unit), figure.at
        aim = self.board.centres.nearest(towards(by.at, start, dist(by.at, start) + length))
        end = slide(self.board, start, aim, length + 1, Crowd(self.other_bases(figure)), self.shut)
        if moved := end != start:
            self.levers.put(figure, end)
            referee.tell(Moved(figure, (start, end), "pushed"))
        return moved

    def party_sees(self, place: Point) -> bool:
        sees, shut = self.board.sees, self.shut
        return any(sees(each.at, place, shut) for each in self.party())

    def seen_part(self, way: Sequence[Point]) -> Sequence[Point]:
        return sight.seen_part(way, self.party_sees)

    def sight_shown(self, all_seeing: bool) -> int:
        """It tells whether a step showed new ground. The lowest bit says that there is fog."""
        if not self.has_fog:
            return 0
        views = (sight.view(self.board, each.at, self.shut) for each in self.party())
        return reduce(or_, views, 0) << 1 | 1

    def look_for_foes(self) -> None:
        """Once none is in sight, the party searches the table, nearest place first."""
        state, party = self.state, self.party()
        left = list(filter(self.hides, state.unsearched))
        if len(left) < len(state.unsearched):
            self.note_find()
        if not (left or self.known_foes()):
            lairs = (self.spots(band.area) for _, band in self.scenario.bands_and_waves())
            some = (spots[:: 1 + len(spots) // _TRIED_IN_A_BAND] for spots in lairs)
            left = list(filter(self.hides, chain(sight.samples(self.board), *some)))
        if party and left[:1] != state.unsearched[:1]:
            start = party[0].at
            left.sort(key=partial(dist, start))
            left = list(dropwhile(lambda to: not shortest_way(self.board, start, to, BASE), left))
        state.unsearched = left

    def place_of(self, figure: F) -> Point:
        return figure.at

    def point(self, place: Point) -> Point:
        return place

    def locate(self, spot: Spot) -> Point:
        point = self.board.point(*spot)
        return standing_place(self.board, spot) or next(self.room_round(point), point)

    def place_near(self, point: Point) -> Point | None:
        return point if point in self.board.surface else None

    def move(self, figure: F, to: Point) -> None:
        figure.at = to

    def enter_at(self, figure: F, place: Point) -> None:
        figure.at = place
        self.enter(figure)

    def has_room(self, place: Point) -> bool:
        return self.board.fits(place, self.shut)

    def room_round(self, point: Point) -> Iterator[Point]:
        def within(reach: int) -> dict[Point, Point]:
            steps = range(-reach, reach + 1, RADIUS)
            spots = ((point[0] + x, point[1] + y) for x, y in product(steps, steps))
            return {spot: spot for spot in spots if spot in self.board.centres}

        spots = outwards(point, self.board.width + self.board.height, within)
        return (spot for spot in spots if self.board.fits(spot, _EVERY_DOOR))

    def is_cut_off(self, place: Point) -> bool:
        goals = self._middle_of_goal()
        return any(shortest_way(self.board, place, goal, BASE) is None for goal in goals)

    def way_out(self, figure: F) -> Sequence[Point]:
        return self._middle_of_goal()

    def _middle_of_goal(self) -> Sequence[Point]:
        """Empty if the goal has no area."""
        area = self.scenario.goal.area
        return self.spots(area)[:1] if area else ()

    def crosses(self, area: Area, way: Sequence[Point]) -> bool:
        low, _, high, _ = self.board.zone(area).corners
        return any(stretch_within(a, b, low, high) for a, b in pairwise(way))

    def room(self, near: Point) -> Iterator[Point]:
        return filter(self.is_free, free_spots(self.board, near, self.bases(), _EVERY_DOOR))

    def room_in(self, area: Area) -> Iterator[Point]:
        spots = self.spots(area)
        return chain(filter(self.is_free, spots), self.room(spots[0]))

    def room_for_foes(self, near: Point) -> Iterator[Point]:
        return filter(self.suits_a_foe, self.room(near))

    def scatter(self, area: Area, referee: Referee) -> Iterator[Point]:
        return self._drawn(area, self.suits_a_foe, referee)

    def wave_places(self, area: Area, size: int, referee: Referee) -> Iterator[Point]:
        drawn = self._drawn(area, lambda spot: self.hides(spot) or self.suits_a_foe(spot), referee)
        return islice(drawn, size)

    def _drawn(
        self, area: Area, suits: Callable[[Point], bool], referee: Referee
    ) -> Iterator[Point]:
        if not (spots := list(self.spots(area))):
            return
        middle = spots[0]
        while spots:
            if suits(spot := spots.pop(referee.roll(len(spots), "placing", 0) - 1)):
                yield spot
        yield from self.room_for_foes(middle)

    def within(self, area: Area, figures: Sequence[F]) -> list[F]:
        zone = self.board.zone(area)
        return [figure for figure in figures if figure.at in zone]

    def arrived(self, figure: F) -> bool:
        return self.exit is not None and self.whereabouts(figure) in self.exit

    def distance(self, figure: F, other: F) -> float:
        """From the edge of one base to the edge of the other."""
        return (dist(figure.at, other.at) - BASE) / self.board.sizes.unit

    def distance_to(self, figure: F, place: Point) -> float:
        return max(0, dist(figure.at, place) - RADIUS) / self.board.sizes.unit

    def cover(self, attacker: F, target: F) -> int:
        return int(self.board.covered(attacker.at, target.at))

    def gap(self, figure: F, places: Sequence[Point]) -> int:
        return int(min(map(partial(dist, figure.at), places)) / self.board.sizes.unit)

    def touches(self, figure: F, place: Point) -> bool:
        return dist(figure.at, place) <= self.reach and self.line_of_sight(figure.at, place)

    def doors_at(self, figure: F) -> Sequence[int]:
        return self.board.doors_near(figure.at, ARMS_LENGTH)

    def in_doorway(self, door: int) -> bool:
        return any(door in self.board.doors_near(base, RADIUS) for base in self.bases())

    def doors_on(self, way: Way, among: int = _EVERY_DOOR) -> list[int]:
        """Those that a way goes through, out of a mask such as `shut`."""
        met = 0
        for a, b in pairwise(way if among else ()):
            met |= self.board.doors_met(a, b) & among
        return [door for door in range(met.bit_length()) if met >> door & 1]

    def doors_ahead(self, way: Way, length: int, among: int) -> list[int]:
        """The same for the first stretch of a way."""
        return self.doors_on(follow(self.board, way, length, (), 0), among)

    def lock_on(self, way: Way) -> str:
        """The objection to a way that goes through a locked door."""
        is_barred = self.locked and self.doors_on(way, self.locked)
        return "A locked door is in the way." if is_barred else ""

    def lock_ahead(self, figure: F, way: Way) -> int | None:
        """The locked door that a figure has come up to, if its way goes through one."""
        ahead = self.doors_ahead(way, 2 * BASE, self.locked)
        return next((door for door in ahead if door in self.doors_at(figure)), None)

    def toward(self, start: Point, goal: Point, distance: int) -> Point:
        way, length = shortest_way(self.board, start, goal), round(distance * self.board.sizes.unit)
        return follow(self.board, way, length, (), self.shut)[-1] if way else start

    def make_way(self, objectives: Sequence[Sequence[Point]], referee: Referee) -> None:
        if followers := list(self.free_followers()):
            headings = zip(self.party(), objectives, strict=True)
            lanes = [self._lane(figure.at, places) for figure, places in headings]
            for follower in followers:
                way = self._way_aside(follower.at, lanes)
                most = self.book.limited(follower, 2 * _LANE, self.board.sizes.unit)
                if way and length_of(way) <= most:
                    self.step_aside(follower, way, referee)

    def _lane(self, start: Point, places: Sequence[Point]) -> Way:
        """The first stretch of the way to the nearest of some places."""
        goal = min(places, key=lambda place: dist(start, place), default=start)
        return follow(self.board, shortest_way(self.board, start, goal) or (start,), _LANE, (), 0)

    def _way_aside(self, at: Point, lanes: Sequence[Way]) -> Way | None:
        """How a base squeezes out of some lanes. None if it is in none, or can't."""
        table, shut = self.board, self.shut

        def in_a_lane(point: Point) -> bool:
            return any(near(point, a, b, BASE + _ELBOW) for way in lanes for a, b in pairwise(way))

        spots = free_spots(table, at, self.bases(), shut, _LANE) if in_a_lane(at) else ()
        for spot in filterfalse(in_a_lane, spots):
            way = shortest_way(table, at, spot)
            if way and follow(table, way, _LANE, (), shut)[-1] == spot:
                return way
        return None
