"""A game in progress: its state on its map, and the questions that every rule asks of them."""

from math import dist

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import BASE
from shamble.board.tabletop.routes import prepare_ways
from shamble.core.others import ENEMIES, Side
from shamble.games.czft.armoury import armoury_for
from shamble.games.czft.characters import body_for
from shamble.games.czft.scenario import CzftScenario
from shamble.games.czft.state import CON, Activation, Door, Figure, Profile, State
from shamble.games.czft.tables import Weapon
from shamble.games.czft.terrain import points, terrain_for

_AGAINST = {side: [each for each in ENEMIES if side in ENEMIES[each]] for side in ENEMIES}


class World:
    """Figures and doors come and go through its methods, which keep its indexes true."""

    def __init__(self, scenario: CzftScenario, state: State) -> None:
        self.scenario, self.rules, self.state = scenario, scenario.rules, state
        self.terrain = terrain_for(scenario.map)
        self.board = self.terrain.table
        prepare_ways(self.board)
        self.exit = self.board.zone(scenario.goal.area) if scenario.goal.area else None
        self.armoury = armoury_for(self.rules, state.arsenal)
        self.weapons = self.armoury.weapons
        self.reach = points(self.rules.reach) + BASE
        """From centre to centre."""
        rules = self.rules
        # A metre isn't a whole number of points, so each length has one to spare.
        self.crawl, self.walk, self.run = (
            points(metres) + 1 for metres in (rules.crawl, rules.walk, max(rules.walk, rules.run))
        )
        self.shut = sum(1 << n for n, door in enumerate(state.doors) if door == "shut")
        self.sides: dict[Side, list[Figure]] = {side: [] for side in ENEMIES}
        self.enemies: dict[Side, list[Figure]] = {side: [] for side in ENEMIES}
        self.party = self.sides["party"]
        for figure in state.figures.values():
            self._index(figure)

    def add(self, name: str, side: Side, at: Point, profile: Profile) -> Figure:
        state, rules = self.state, self.rules
        state.last_id += 1
        body = body_for(rules, state.hit_points, profile.attributes[CON], profile.armour)
        arms, undead = self.armoury.issue(profile), rules.races[profile.race].undead
        figure = Figure(
            state.last_id, name, side, at, profile, profile.attributes, body, arms, undead
        )
        state.figures[figure.id] = figure
        self._index(figure)
        return figure

    def remove(self, figure: Figure) -> None:
        state = self.state
        del state.figures[figure.id]
        self.sides[figure.side].remove(figure)
        for side in _AGAINST[figure.side]:
            self.enemies[side].remove(figure)
        if state.carrier == figure.id:
            state.carrier, state.prize = None, figure.at
        self.let_go(figure)
        self.excuse(figure)

    def excuse(self, figure: Figure) -> None:
        """It has no more to do in this round."""
        if self.is_up(figure):
            self.next_up()
        elif figure.id in self.state.order:
            self.state.order.remove(figure.id)

    def is_up(self, figure: Figure) -> bool:
        order = self.state.order
        return order[0] == figure.id if order else False

    def next_up(self) -> None:
        del self.state.order[0]
        self.begin_activation()

    def begin_activation(self) -> None:
        state = self.state
        state.now = Activation()
        if state.order:
            state.figures[state.order[0]].gait = ""

    def let_go(self, holder: Figure) -> None:
        for other in self.enemies[holder.side]:
            if other.held_by == holder.id:
                other.held_by = None

    def set_door(self, number: int, door: Door) -> None:
        self.state.doors[number] = door
        self.shut = self.shut & ~(1 << number) | (door == "shut") << number

    def stock(self, built: dict[str, Weapon]) -> None:
        """Add weapons that players have built."""
        self.state.arsenal |= built
        self.armoury = armoury_for(self.rules, self.state.arsenal)
        self.weapons = self.armoury.weapons

    def bases_near(self, figure: Figure, distance: float) -> list[Point]:
        at, others = figure.at, self.state.figures.values()
        return [each.at for each in others if dist(at, each.at) < distance and each is not figure]

    def sees(self, a: Point, b: Point) -> bool:
        if a < b:
            return self.terrain.sees(a, b, self.shut)
        return a == b or self.terrain.sees(b, a, self.shut)

    def in_sight(self, figure: Figure, most: int = 1000) -> list[Figure]:
        """Its enemies, nearest first."""
        at, seen = figure.at, []
        for other in sorted(self.enemies[figure.side], key=lambda each: dist(at, each.at)):
            if self.sees(at, other.at):
                seen.append(other)
                if len(seen) == most:
                    break
        return seen

    def nearest_in_sight(self, figure: Figure) -> Figure | None:
        """The first of `in_sight`, which is seldom any but the nearest of all."""
        at, enemies = figure.at, self.enemies[figure.side]
        nearest = min(enemies, key=lambda other: dist(at, other.at), default=None)
        if nearest is None or self.sees(at, nearest.at):
            return nearest
        return next(iter(self.in_sight(figure, 1)), None)

    def within_reach(self, figure: Figure, other: Figure) -> bool:
        a, b = figure.at, other.at
        return dist(a, b) <= self.reach and self.sees(a, b)

    def note_change(self) -> None:
        """Someone was hurt, so this is no stand-off."""
        self.state.momentum.last_round = self.state.round

    def _index(self, figure: Figure) -> None:
        self.sides[figure.side].append(figure)
        for side in _AGAINST[figure.side]:
            self.enemies[side].append(figure)
