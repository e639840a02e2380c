"""A game in progress: its state on its table, and the questions that every rule asks of them."""

from collections.abc import Iterable, Iterator
from math import dist

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import CONTACT, INCH
from shamble.board.tabletop.table import tabletop_for
from shamble.games.skirmish.rules import Weapon
from shamble.games.skirmish.scenario import SkirmishScenario, sites_of
from shamble.games.skirmish.state import Door, Figure, Phase, State


class World:
    """Figures and doors come and go through its methods, which keep its indexes true."""

    __slots__ = (
        "board",
        "exit",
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
        self.exit = self.board.zone(scenario.goal.area) if scenario.goal.area else None
        seeking = scenario.goal.kind == "bring"
        self.sites = sites_of(scenario.map, scenario.hiding_places) if seeking else ()
        self.soldiers = [each for each in state.figures.values() if each.seat is not None]
        self.zombies = [each for each in state.figures.values() if each.seat is None]
        self.shut = sum(1 << n for n, door in enumerate(state.doors) if door == "shut")

    def add(self, at: Point, seat: int | None = None, name: str = "", weapon: str = "") -> Figure:
        self.state.last_id += 1
        figure = self.state.figures[self.state.last_id] = Figure(
            self.state.last_id, at, seat, name, weapon
        )
        (self.zombies if seat is None else self.soldiers).append(figure)
        return figure

    def remove(self, figure: Figure) -> None:
        state = self.state
        del state.figures[figure.id]
        side, queue = (
            (self.zombies, state.horde) if figure.seat is None else (self.soldiers, state.agenda)
        )
        side.remove(figure)
        if figure.id in queue:
            queue.remove(figure.id)

    def set_door(self, number: int, door: Door) -> None:
        self.state.doors[number] = door
        self.shut = self.shut & ~(1 << number) | (door == "shut") << number

    def bases(self) -> list[Point]:
        return [figure.at for figure in self.state.figures.values()]

    def bases_near(self, figure: Figure, distance: float) -> list[Point]:
        at = figure.at
        return [
            other.at
            for other in self.state.figures.values()
            if dist(at, other.at) < distance and other is not figure
        ]

    def touching(self, at: Point, figures: Iterable[Figure]) -> list[Figure]:
        """Those of these figures that a base here would be in contact with."""
        return [
            other
            for other in figures
            if dist(at, other.at) <= CONTACT and not self.board.parted(at, other.at, self.shut)
        ]

    def sees(self, figure: Figure, other: Figure) -> bool:
        return self.board.sees(figure.at, other.at, self.shut)

    def in_sight(self, figure: Figure, others: Iterable[Figure]) -> Iterator[Figure]:
        """Nearest first, and of two as near, the first to enter play."""
        at = figure.at
        ranked = sorted(others, key=lambda other: dist(at, other.at))
        return (other for other in ranked if self.sees(figure, other))

    def weapon(self, soldier: Figure) -> Weapon:
        return self.rules.weapons[soldier.weapon]

    def shots_left(self, soldier: Figure) -> int:
        weapon = self.weapon(soldier)
        if soldier.shots and self.snapping(soldier) != soldier.snapped:
            return 0
        return (weapon.snap_shots if self.snapping(soldier) else weapon.shots) - soldier.shots

    def snapping(self, soldier: Figure) -> bool:
        """Whether a shot now would be a snap shot."""
        return soldier.moved or soldier.busy or self.fire_is_over

    @property
    def fire_is_over(self) -> bool:
        """Whether the round's first step is past, so that nobody can fire at full rate."""
        if self.rules.alternate_figures:
            return self.state.phase is not Phase.FIRE
        return self.rules.fire_first and self.state.moving

    def strides(self) -> tuple[int, int]:
        """A soldier's move and sprint, in points."""
        return self.rules.move * INCH, (self.rules.move + self.rules.sprint) * INCH

    @property
    def horde_mode(self) -> bool:
        return 0 < self.rules.horde_from_turn <= self.state.round

    def note_change(self) -> None:
        """Someone was hurt or something was done, so this is no stand-off."""
        self.state.momentum.last_round = self.state.round
