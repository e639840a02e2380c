"""A game in progress: its state on its table, and the questions that every rule asks of them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import dist, tau
from operator import attrgetter
from typing import Any

from shamble.games.skirmish.rules import ZOMBIE, Kind, Rules, Weapon
from shamble.games.skirmish.scenario import Site, SkirmishScenario, sites_of
from shamble.games.skirmish.state import Figure, Phase, State
from shamble.kit import Referee
from shamble.kit.engine import Game, Moved, Side
from shamble.kit.showing import Point
from shamble.kit.tabletop import (
    BASE,
    CONTACT,
    INCH,
    RADIUS,
    Crowd,
    TabletopWorld,
    base_met,
    bearing,
    slide,
    towards,
)

HOURS = 12
_ID = attrgetter("id")


class World(TabletopWorld[Figure]):
    scenario: SkirmishScenario
    rules: Rules
    state: State
    reach = CONTACT

    def __init__(self, game: Game[Any], scenario: SkirmishScenario, state: State) -> None:
        super().__init__(game, scenario, state, scenario.board())
        seeking = scenario.goal.kind == "bring" and not scenario.prize_is_in_a_thing()
        self.sites = sites_of(scenario.map, scenario.hiding_places) if seeking else ()
        self._paces = {
            name: (kind.speed or max(1, self.rules.zombie_move + kind.move)) * INCH
            for name, kind in self.rules.kinds.items()
        }
        self.crowd = Crowd(self.bases())
        self._at = {figure.at: figure for figure in state.figures.values()}

    def add(
        self, at: Point, side: Side, name: str = "", weapon: str = "", seat: int | None = None
    ) -> Figure:
        number, kind = self.new_id(at, side), ZOMBIE if side == "zombie" else ""
        figure = Figure(id=number, side=side, kind=kind, at=at, name=name, weapon=weapon, seat=seat)
        return self.enter(figure)

    def enter(self, figure: Figure) -> Figure:
        self.crowd.add(figure.at)
        self._at[figure.at] = figure
        return super().enter(figure)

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
        super().remove(figure)
        self.crowd.remove(figure.at)
        del self._at[figure.at]

    def yet_to_act(self, figure: Figure) -> bool:
        """In this phase or, from the first step, in the moves that follow it."""
        state = self.state
        if any(figure.id in queue for queue in (state.agenda, state.others, state.horde)):
            return True
        return state.phase is Phase.FIRE and not figure.shots and figure.id not in state.excused

    def excuse(self, figure: Figure) -> None:
        state = self.state
        if state.phase is Phase.FIRE:
            state.excused.append(figure.id)
        elif state.phase is Phase.MOVE and figure.side == "zombie" and self.seen(figure):
            state.owed = max(0, state.owed - 1)
        self.dequeue(figure)

    def dequeue(self, figure: Figure) -> None:
        for queue in (self.state.agenda, self.state.others, self.state.horde):
            if figure.id in queue:
                queue.remove(figure.id)

    def give_turn(self, newcomer: Figure) -> None:
        """If its side has yet to move."""
        state = self.state
        queue = {"party": state.agenda, "zombie": state.horde}.get(newcomer.side, state.others)
        if state.phase is Phase.MOVE and (state.agenda or queue):
            queue.append(newcomer.id)

    def any_foes(self) -> bool:
        """Someone who is part-way through a firing has yet to roll for what its noise brings."""
        state = self.state
        if self.foes():
            return True
        if self.rules.noise_per_shot or state.phase is Phase.MELEE:
            return False
        return any(state.figures[number].shots for number in state.agenda)

    def is_free(self, spot: Point) -> bool:
        return not base_met(spot, spot, self.crowd.within(spot, BASE))

    def suits_a_foe(self, spot: Point) -> bool:
        return self.is_free(spot) and all(dist(spot, each.at) > CONTACT for each in self.living)

    def way_out(self, figure: Figure) -> Sequence[Point]:
        return [self.exit.nearest(figure.at, INCH // 2)] if self.exit else []

    def free_followers(self) -> list[Figure]:
        return [each for each in self.others() if each.following and not each.held]

    def kind(self, zombie: Figure) -> Kind:
        return self.rules.kinds[zombie.kind]

    def pace(self, zombie: Figure) -> int:
        """A zombie's next move, in points."""
        pace = self._paces[zombie.kind]
        return self.book.limited(zombie, pace, INCH) if zombie.statuses else pace

    def pace_of(self, kind: str) -> int:
        return self._paces[kind] // INCH

    def bases_near(self, figure: Figure, distance: int) -> list[Point]:
        others = self.crowd.between(figure.at[0] - distance, figure.at[0] + distance)
        others.remove(figure.at)
        return self.known_bases(figure, others) if self.has_fog else others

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

    def push_back(self, soldier: Figure, referee: Referee) -> None:
        """After a strike that hits, every zombie that touches the soldier."""
        length = self.rules.push_back * INCH
        for each in self.zombies_touching(soldier.at):
            start = each.at
            back = towards(soldier.at, start, dist(soldier.at, start) + length)
            self.lift(each)
            self.set_down(each, slide(self.board, start, back, length + 1, self.crowd, self.shut))
            each.pushed = True
            referee.tell(Moved(each, (start, each.at), "pushed"))

    def room_towards(self, soldier: Figure, hour: int) -> Iterator[Point]:
        """For zombies that are drawn from a direction, which is given as on a clock."""
        angle = tau * (hour - 3) / HOURS
        length = self.rules.spawn_distance * INCH + BASE
        while length > 0 and bearing(soldier.at, angle, length) not in self.board.centres:
            length -= 10
        return self.room_for_foes(bearing(soldier.at, angle, length))

    def is_inside(self, site: Site, point: Point) -> bool:
        return point in site.zone

    def outward_from(self, figure: Figure) -> Iterator[Figure]:
        """All the others, nearest first."""
        bases = sorted(self.bases(), key=partial(dist, figure.at))
        return map(self._at.__getitem__, bases[1:])

    def weapon(self, soldier: Figure) -> Weapon:
        return self.rules.weapons[soldier.weapon]

    def cover(self, attacker: Figure, target: Figure) -> int:
        others = self.bases_near(attacker, abs(attacker.at[0] - target.at[0]) + RADIUS)
        return self.obscured(attacker, target, [base for base in others if base != target.at])

    def obscured(self, attacker: Figure, target: Figure, bases: list[Point]) -> bool:
        """By low cover, or by any of these bases."""
        a, b = attacker.at, target.at
        return base_met(a, b, bases, RADIUS) is not None or self.board.covered(a, b)

    def has_moved(self, figure: Figure) -> bool:
        """One who has held fire until others moved counts as having moved too."""
        return self.snapping(figure)

    def has_attacked(self, figure: Figure) -> bool:
        return figure.shots > 0

    def weapons_of(self, figure: Figure) -> list[str]:
        return [figure.weapon]

    def shots_left(self, soldier: Figure) -> int:
        if not soldier.weapon:
            return 0
        weapon = self.weapon(soldier)
        if soldier.shots and self.snapping(soldier) != soldier.snapped:
            return 0
        return (weapon.snap_shots if self.snapping(soldier) else weapon.shots) - soldier.shots

    def snapping(self, soldier: Figure) -> bool:
        """Whether a shot now would be a snap shot. Other people fire in a step of their own."""
        return soldier.moved or soldier.busy or (self.fire_is_over and soldier.side == "party")

    @property
    def fire_is_over(self) -> bool:
        """Whether the round's first step is past, so that nobody can fire at full rate."""
        if self.rules.alternate_figures:
            return self.state.phase is not Phase.FIRE
        return self.rules.fire_first and self.state.moving

    def strides(self, person: Figure, extra: int = 0) -> tuple[int, int]:
        """A move and a sprint, in points, with so many `extra` inches."""
        move = max(1, self.rules.move + extra) * INCH
        sprint = move + self.rules.sprint * INCH
        if person.statuses:
            return self.book.limited(person, move, INCH), self.book.limited(person, sprint, INCH)
        return move, sprint

    @property
    def horde_mode(self) -> bool:
        if self.state.horde_mode is not None:
            return self.state.horde_mode
        return 0 < self.rules.horde_from_turn <= self.state.round
