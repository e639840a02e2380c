"""A game in progress: its state on its table, and the questions that every rule asks of them."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import dist
from operator import attrgetter

from shamble.board.geometry import Point
from shamble.board.tabletop.crowds import Crowd
from shamble.board.tabletop.measures import CONTACT, INCH
from shamble.board.tabletop.routes import prepare_ways
from shamble.board.tabletop.table import tabletop_for
from shamble.core.others import ENEMIES, OtherSide
from shamble.games.skirmish.rules import ZOMBIE, Kind, Weapon
from shamble.games.skirmish.scenario import SkirmishScenario, sites_of
from shamble.games.skirmish.state import Door, Figure, Phase, State

_ID = attrgetter("id")


class World:
    """Figures and doors come, move and go through its methods, which keep its indexes true."""

    __slots__ = (
        "_at",
        "_paces",
        "board",
        "crowd",
        "exit",
        "living",
        "others",
        "rules",
        "scenario",
        "shut",
        "sites",
        "soldiers",
        "state",
        "zombies",
    )

    def __init__(self, scenario: SkirmishScenario, state: State) -> None:
        self.scenario, self.rules, self.state = scenario, scenario.rules, state
        self.board = tabletop_for(scenario.map)
        prepare_ways(self.board)
        self.exit = self.board.zone(scenario.goal.area) if scenario.goal.area else None
        seeking = scenario.goal.kind == "bring"
        self.sites = sites_of(scenario.map, scenario.hiding_places) if seeking else ()
        self.soldiers: list[Figure] = []
        self.others: list[Figure] = []
        self.living: list[Figure] = []
        self.zombies: list[Figure] = []
        self._paces = {
            name: max(1, self.rules.zombie_move + kind.move) * INCH
            for name, kind in self.rules.kinds.items()
        }
        self.crowd = Crowd()
        self._at: dict[Point, Figure] = {}
        for figure in state.figures.values():
            self._index(figure)
        self.shut = sum(1 << n for n, door in enumerate(state.doors) if door == "shut")

    def add(
        self,
        at: Point,
        seat: int | None = None,
        name: str = "",
        weapon: str = "",
        allegiance: OtherSide | None = None,
    ) -> Figure:
        """A soldier in a seat, a person with an allegiance, or else a zombie."""
        self.state.last_id += 1
        figure = Figure(self.state.last_id, at, seat, name, weapon, allegiance)
        figure.kind = ZOMBIE if figure.side == "zombie" else ""
        self.state.figures[figure.id] = figure
        self._index(figure)
        return figure

    def move(self, figure: Figure, to: Point) -> None:
        self.lift(figure)
        self.set_down(figure, to)

    def lift(self, figure: Figure) -> None:
        """Take a figure out of the crowd, so that it isn't in its own way, until it is set down."""
        self.crowd.remove(figure.at)

    def set_down(self, figure: Figure, to: Point) -> None:
        self.crowd.add(to)
        self._at[to] = self._at.pop(figure.at)
        figure.at = to

    def remove(self, figure: Figure) -> None:
        self.crowd.remove(figure.at)
        del self._at[figure.at]
        del self.state.figures[figure.id]
        for group in self._groups(figure):
            group.remove(figure)
        self.dequeue(figure)

    def dequeue(self, figure: Figure) -> None:
        for queue in (self.state.agenda, self.state.others, self.state.horde):
            if figure.id in queue:
                queue.remove(figure.id)

    def _index(self, figure: Figure) -> None:
        self.crowd.add(figure.at)
        self._at[figure.at] = figure
        for group in self._groups(figure):
            group.append(figure)

    def _groups(self, figure: Figure) -> tuple[list[Figure], ...]:
        if figure.side == "zombie":
            return (self.zombies,)
        return self.living, self.others if figure.allegiance else self.soldiers

    def foes(self) -> list[Figure]:
        """The party's: zombies and hostiles."""
        return self.zombies + [each for each in self.others if each.allegiance == "hostile"]

    def enemies_of(self, person: Figure) -> list[Figure]:
        enemies = ENEMIES[person.side]
        return self.zombies + [each for each in self.living if each.side in enemies]

    def kind(self, zombie: Figure) -> Kind:
        return self.rules.kinds[zombie.kind]

    def pace(self, zombie: Figure) -> int:
        """A zombie's next move, in points."""
        pace = self._paces[zombie.kind]
        return pace // 2 if zombie.slowed else pace

    def set_door(self, number: int, door: Door) -> None:
        self.state.doors[number] = door
        self.shut = self.shut & ~(1 << number) | (door == "shut") << number

    def bases(self) -> list[Point]:
        return [figure.at for figure in self.state.figures.values()]

    def bases_near(self, figure: Figure, distance: int) -> list[Point]:
        """At least the others whose centres are within this distance."""
        others = self.crowd.between(figure.at[0] - distance, figure.at[0] + distance)
        others.remove(figure.at)
        return others

    def touching(self, at: Point, figures: Iterable[Figure]) -> list[Figure]:
        """Those of these figures that a base here would be in contact with."""
        return [
            other
            for other in figures
            if dist(at, other.at) <= CONTACT and not self.board.parted(at, other.at, self.shut)
        ]

    def zombies_touching(self, at: Point, shut: int | None = None) -> list[Figure]:
        """Those that a base here would be in contact with, from the first to enter play."""
        zombies, shut = [], self.shut if shut is None else shut
        for base in self.crowd.within(at, CONTACT):
            other = self._at[base]
            if other.kind and base != at and not self.board.parted(at, base, shut):
                zombies.append(other)
        zombies.sort(key=_ID)
        return zombies

    def sees(self, figure: Figure, other: Figure) -> bool:
        return self.board.sees(figure.at, other.at, self.shut)

    def in_sight(self, figure: Figure, others: Iterable[Figure]) -> Iterator[Figure]:
        """Nearest first, and of two as near, the first to enter play."""
        at = figure.at
        ranked = sorted(others, key=lambda other: dist(at, other.at))
        return (other for other in ranked if self.sees(figure, other))

    def outward_from(self, figure: Figure) -> Iterator[Figure]:
        """All the others, nearest first."""
        bases = sorted(self.bases(), key=partial(dist, figure.at))
        return map(self._at.__getitem__, bases[1:])

    def nearest_in_sight(self, figure: Figure, others: list[Figure]) -> Figure | None:
        """The first of `in_sight`, which is seldom any but the nearest of all."""
        at = figure.at
        nearest = min(others, key=lambda other: dist(at, other.at), default=None)
        if nearest is None or self.sees(figure, nearest):
            return nearest
        return next(self.in_sight(figure, others), None)

    def weapon(self, soldier: Figure) -> Weapon:
        return self.rules.weapons[soldier.weapon]

    def shots_left(self, soldier: Figure) -> int:
        if not soldier.weapon:
            return 0
        weapon = self.weapon(soldier)
        if soldier.shots and self.snapping(soldier) != soldier.snapped:
            return 0
        return (weapon.snap_shots if self.snapping(soldier) else weapon.shots) - soldier.shots

    def snapping(self, soldier: Figure) -> bool:
        """Whether a shot now would be a snap shot. Other people fire in a step of their own."""
        return soldier.moved or soldier.busy or (self.fire_is_over and not soldier.allegiance)

    @property
    def fire_is_over(self) -> bool:
        """Whether the round's first step is past, so that nobody can fire at full rate."""
        if self.rules.alternate_figures:
            return self.state.phase is not Phase.FIRE
        return self.rules.fire_first and self.state.moving

    def strides(self, person: Figure, extra: int = 0) -> tuple[int, int]:
        """A move and a sprint, in points, with so many `extra` inches."""
        move, share = max(1, self.rules.move + extra), 2 if person.slowed else 1
        return move * INCH // share, (move + self.rules.sprint) * INCH // share

    @property
    def horde_mode(self) -> bool:
        if self.state.horde_mode is not None:
            return self.state.horde_mode
        return 0 < self.rules.horde_from_turn <= self.state.round

    def note_change(self) -> None:
        """Someone was hurt or something was done, so this is no stand-off."""
        self.state.momentum.last_round = self.state.round
