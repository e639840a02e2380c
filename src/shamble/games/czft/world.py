"""A game in progress: its state on its map, and the questions that every rule asks of them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from math import dist
from typing import Any, NamedTuple

from shamble.games.czft.armoury import armoury_for
from shamble.games.czft.attacks import Result, band_of
from shamble.games.czft.characters import body_for
from shamble.games.czft.rules import TIME_BY_VISIBILITY, Rules
from shamble.games.czft.scenario import CzftScenario
from shamble.games.czft.state import CON, Activation, Figure, Profile, Roaming, State
from shamble.games.czft.tables import Weapon
from shamble.games.czft.terrain import CENTIMETRES, metres_to, points, terrain_for
from shamble.kit import Referee
from shamble.kit.attacks import Time
from shamble.kit.engine import Clock, DoorPosition, Game, Side
from shamble.kit.reading import Area, GameScenario
from shamble.kit.showing import Point
from shamble.kit.tabletop import BASE, RADIUS, TabletopWorld, Way, heading, towards

_BOUNCE = points(0.25)
_QUARTER_TURN = 90


class Paces(NamedTuple):
    """The longest move at each gait, in points."""

    crawl: int
    walk: int
    run: int


@lru_cache(64)
def _paces(crawl: int, walk: int, run: int, percent: int) -> Paces:
    # A metre isn't a whole number of points, so each length has one to spare.
    return Paces(*(points(metres * percent / 100) + 1 for metres in (crawl, walk, max(walk, run))))


class World(TabletopWorld[Figure]):
    scenario: CzftScenario
    rules: Rules
    state: State

    def __init__(self, game: Game[Any], scenario: CzftScenario, state: State) -> None:
        self.terrain = terrain_for(scenario.map)
        super().__init__(game, scenario, state, self.terrain.table)
        self.armoury = armoury_for(self.rules, state.arsenal)
        self.weapons = self.armoury.weapons
        self.reach = points(self.rules.reach) + BASE

    def paces(self, figure: Figure) -> Paces:
        rules = self.rules
        return _paces(rules.crawl, rules.walk, rules.run, rules.races[figure.profile.race].speed)

    def add(
        self, name: str, side: Side, at: Point, profile: Profile, seat: int | None = None
    ) -> Figure:
        rules, scores = self.rules, profile.attributes
        figure = Figure(
            id=self.new_id(at, side),
            side=side,
            kind=profile.role,
            name=name,
            seat=seat,
            at=at,
            profile=profile,
            scores=scores,
            body=body_for(rules, self.state.hit_points, scores[CON], profile.armour),
            arms=self.armoury.issue(profile),
            undead=rules.races[profile.race].undead,
        )
        return self.enter(figure)

    def remove(self, figure: Figure) -> None:
        if figure.id in self.state.sighted and self.seen(figure):
            del self.state.sighted[figure.id]
        super().remove(figure)
        self.let_go(figure)

    def set_door(self, number: int, position: DoorPosition) -> None:
        if self.state.free and self.state.doors[number].state == "locked":
            self.state.free.forfeit(self.state.round)
        super().set_door(number, position)

    def restage(self, scenario: GameScenario[Any]) -> None:
        if self.state.free and scenario.map != self.scenario.map:
            self.state.free.forfeit(self.state.round)
        super().restage(scenario)

    # Turns

    def roaming(self) -> Roaming | None:
        """Out of combat, during the party's part of the round."""
        free = self.state.free
        return None if free is None or free.closed else free

    def yet_to_act(self, figure: Figure) -> bool:
        if figure.side == "party" and (free := self.roaming()):
            return free.clock(figure, self.state.round).round <= self.state.round
        return super().yet_to_act(figure)

    def has_spent_move(self, figure: Figure) -> bool:
        """Out of combat, whether its next move would belong to a later round than its action."""
        free = self.roaming()
        return free is not None and free.clock(figure, self.state.round).moved

    def dequeue(self, figure: Figure) -> None:
        state, free = self.state, self.roaming()
        if free and figure.side == "party":
            free.clocks[figure.id] = max(free.clock(figure, state.round), Clock(state.round + 1))
        elif not free and state.agenda[:1] == [figure.id]:
            self.next_up()
        else:
            super().dequeue(figure)

    def give_turn(self, newcomer: Figure) -> None:
        if not self.roaming():
            super().give_turn(newcomer)
        elif newcomer.side != "party":
            self.state.agenda.append(newcomer.id)

    def is_up(self, figure: Figure) -> bool:
        """In fog a pause comes before each player's turn, or one would tell of a hidden figure."""
        state = self.state
        if state.free and not state.free.closed:
            return figure.side == "party" and not (figure.task or state.free.order)
        if not state.agenda or state.agenda[0] != figure.id:
            return False
        return not self.has_fog or state.now.looked or figure.side != "party"

    def next_up(self) -> None:
        del self.state.agenda[0]
        self.begin_activation()

    def may_roam(self) -> bool:
        """Whether the party moves freely out of combat."""
        return self.rules.free_movement

    def rolling_initiative(self) -> Iterable[Figure]:
        return self.figures.values()

    def begin_round(self) -> None:
        """Called once initiative has been rolled."""
        self.begin_activation()

    def begin_activation(self) -> None:
        state = self.state
        state.now = Activation()
        if state.agenda and state.agenda[0] in state.moved_early:
            state.now.moved = True
        elif state.agenda:
            state.figures[state.agenda[0]].gait = ""

    def close_free_round(self) -> None:
        """Those of the party who are busy work on, and then everyone else takes their turn."""
        state = self.state
        assert state.free
        state.agenda[:0] = [each.id for each in self.party() if each.task and self.yet_to_act(each)]
        state.free.close(self.party(), state.round)
        self.begin_activation()

    # The rest

    def let_go(self, holder: Figure) -> None:
        for other in self.enemies(holder.side):
            if other.held_by == holder.id:
                other.held_by = None

    def stock(self, built: dict[str, Weapon]) -> None:
        """Add weapons that players have built."""
        self.state.arsenal |= built
        self.armoury = armoury_for(self.rules, self.state.arsenal)
        self.weapons = self.armoury.weapons

    def pace_of(self, kind: str) -> int:
        role = self.rules.roles[kind]
        return role.speed or round(self.rules.walk * self.rules.races[role.race].speed / 100)

    def line_of_sight(self, a: Point, b: Point) -> bool:
        if a < b:
            return self.terrain.sees(a, b, self.shut)
        return a == b or self.terrain.sees(b, a, self.shut)

    def distance(self, figure: Figure, other: Figure) -> float:
        """From one base's edge to another's, to the centimetre."""
        return ((dist(figure.at, other.at) - BASE) * CENTIMETRES + 0.5) // 1 / 100

    def distance_to(self, figure: Figure, place: Point) -> float:
        return metres_to(figure.at, place)

    def cover(self, attacker: Figure, target: Figure) -> int:
        return self.terrain.cover(attacker.at, target.at)

    def is_behind(self, attacker: Figure, target: Figure) -> bool:
        off = abs((heading(target.at, attacker.at) - target.facing + 180) % 360 - 180)
        return off > _QUARTER_TURN

    def in_the_spread(self, figure: Figure, target: Figure, width: int) -> list[Figure]:
        """Those besides its target whom a shot of that width hits."""
        radius = points(width / 2) + RADIUS
        return [
            other
            for other in self.figures.values()
            if other.id not in (figure.id, target.id)
            and dist(other.at, target.at) <= radius
            and self.line_of_sight(figure.at, other.at)
        ]

    def told_hit(self) -> Result | None:
        """How well an attack hits, if players at a real table have rolled that themselves."""
        return None

    def landing(self, spot: Point, toward: Point) -> Point:
        """What scatters from a spot drops short of a wall, or of the table's edge."""
        at = self.board.surface.nearest(toward)
        while at != spot and not self.line_of_sight(spot, at):
            at = towards(spot, at, max(0, dist(spot, at) - _BOUNCE))
        return at

    def in_the_rings(self, at: Point) -> list[tuple[Figure, int]]:
        """Those whom a blast catches, each with their ring."""
        rings = self.rules.blast_rings
        reach = points(rings[2]) + BASE
        return [
            (figure, ring)
            for figure in self.figures.values()
            if dist(figure.at, at) < reach
            and (ring := band_of(rings, metres_to(figure.at, at))) is not None
            and self.line_of_sight(at, figure.at)
        ]

    def has_moved(self, figure: Figure) -> bool:
        return bool(figure.gait)

    def has_attacked(self, figure: Figure) -> bool:
        return self.state.now.shots > 0 and self.is_up(figure)

    def time_of_day(self) -> Time:
        """Without a deck, twilight is the evening and the dark is the night."""
        if self.state.contacts:
            return super().time_of_day()
        return TIME_BY_VISIBILITY.get(self.rules.visibility, "day")

    def change_ammunition(self, figure: Figure, weapon: str, change: int) -> int:
        """It is the rounds in the gun that change."""
        arm = next((arm for arm in figure.arms if weapon in ("", arm.name)), None)
        if arm is None or not arm.calibre:
            return 0
        row = self.weapons[arm.name]
        change = max(-arm.loaded, min(change, max(0, row.magazine - arm.loaded)))
        arm.take(-change, row)
        return change

    def only_head_kills(self, figure: Figure) -> bool:
        return figure.undead and self.rules.roles[figure.kind].headshots

    def can_strike(self, figure: Figure, other: Figure) -> bool:
        """The blows of a kind that has a `range` carry that far."""
        if self.touches(figure, other.at):
            return True
        if not (afar := self.rules.roles[figure.kind].range):
            return False
        return self.distance(figure, other) <= afar and self.sees(figure, other)

    def enemies_in_sight(self, figure: Figure, most: int | None = None) -> list[Figure]:
        """Nearest first."""
        return list(islice(self.in_sight(figure, self.enemies(figure.side)), most))

    def nearest_enemy(self, figure: Figure) -> Figure | None:
        """Of those in sight."""
        return self.nearest_in_sight(figure, self.enemies(figure.side))

    def within_reach(self, figure: Figure, other: Figure) -> bool:
        return self.touches(figure, other.at)

    def can_move(self, figure: Figure) -> bool:
        return figure.held_by is None

    def can_overrun(self, foe: Figure) -> bool:
        return True

    def spots(self, area: Area) -> Sequence[Point]:
        return self.terrain.spots(area)

    def free_followers(self) -> list[Figure]:
        followers = [each for each in self.side("bystander") if each.following]
        free = (each for each in (*followers, *self.side("friend")) if each.held_by is None)
        return [each for each in free if not self.book.bar_to_moving(each)]

    def step_aside(self, follower: Figure, way: Way, referee: Referee) -> None:
        follower.gait = "crawled" if follower.stance == "prone" else "walked"
        self.walk(follower, way, referee, follower.gait)
