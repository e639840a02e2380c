"""A game in progress: its state on its map, and the questions that every rule asks of them."""

from collections.abc import Sequence
from itertools import islice
from math import dist
from typing import Any

from shamble.games.czft.armoury import armoury_for
from shamble.games.czft.characters import body_for
from shamble.games.czft.rules import Rules
from shamble.games.czft.scenario import CzftScenario
from shamble.games.czft.state import CON, Activation, Figure, Profile, State
from shamble.games.czft.tables import Weapon
from shamble.games.czft.terrain import CENTIMETRES, metres_to, points, terrain_for
from shamble.kit import Referee
from shamble.kit.attacks import Time
from shamble.kit.engine import Game, Side
from shamble.kit.reading import Area
from shamble.kit.showing import Point
from shamble.kit.tabletop import BASE, TabletopWorld, Way

_TIMES: dict[str, Time] = {"medium": "evening", "heavy": "night"}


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
        rules = self.rules
        # A metre isn't a whole number of points, so each length has one to spare.
        self.crawl_length, self.walk_length, self.run_length = (
            points(metres) + 1 for metres in (rules.crawl, rules.walk, max(rules.walk, rules.run))
        )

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
        super().remove(figure)
        self.let_go(figure)

    def dequeue(self, figure: Figure) -> None:
        if self.state.agenda[:1] == [figure.id]:
            self.next_up()
        else:
            super().dequeue(figure)

    def is_up(self, figure: Figure) -> bool:
        """In fog a pause comes before each player's turn, or one would tell of a hidden figure."""
        state = self.state
        if not state.agenda or state.agenda[0] != figure.id:
            return False
        return not self.has_fog or state.now.looked or figure.side != "party"

    def next_up(self) -> None:
        del self.state.agenda[0]
        self.begin_activation()

    def begin_activation(self) -> None:
        state = self.state
        state.now = Activation()
        if state.agenda:
            state.figures[state.agenda[0]].gait = ""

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
        return self.rules.roles[kind].speed or self.rules.walk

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

    def has_moved(self, figure: Figure) -> bool:
        return bool(figure.gait)

    def has_attacked(self, figure: Figure) -> bool:
        return self.state.now.shots > 0 and self.is_up(figure)

    def time_of_day(self) -> Time:
        """Without a deck, twilight is the evening and the dark is the night."""
        if self.state.contacts:
            return super().time_of_day()
        return _TIMES.get(self.rules.visibility, "day")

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

    def way_out(self, figure: Figure) -> Sequence[Point]:
        area = self.scenario.goal.area
        return self.spots(area)[:1] if area else ()

    def free_followers(self) -> list[Figure]:
        followers = [each for each in self.side("bystander") if each.following]
        free = (each for each in (*followers, *self.side("friend")) if each.held_by is None)
        return [each for each in free if not self.book.bar_to_moving(each)]

    def step_aside(self, follower: Figure, way: Way, referee: Referee) -> None:
        follower.gait = "crawled" if follower.stance == "prone" else "walked"
        self.walk(follower, way, referee, follower.gait)
