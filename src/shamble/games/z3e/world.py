"""A game in progress: its state on its board, and the questions that every rule asks of them."""

from collections.abc import Callable, Sequence
from typing import Any

from shamble.games.z3e.attacks import attacks_under
from shamble.games.z3e.rules import BARE_HANDS, Kind, Rules
from shamble.games.z3e.scenario import Z3eScenario
from shamble.games.z3e.state import OTHERS, PARTY, ZOMBIES, Carried, Figure, State
from shamble.kit import Referee
from shamble.kit.attacks import Time
from shamble.kit.engine import Exit, Game, Side
from shamble.kit.grid import GridWorld

_PEOPLE: frozenset[Side] = frozenset({"party", "friend", "bystander"})
ALLIES: dict[Side, frozenset[Side]] = {
    **dict.fromkeys(_PEOPLE, _PEOPLE),
    "hostile": frozenset({"hostile"}),
    "zombie": frozenset({"zombie"}),
}
DAY = 24
_DAYTIME, _EVENING = range(6, 17), range(17, 21)
_NOON, _LATE = 12, 22
_PHASES = {"party": PARTY, "zombie": ZOMBIES}


def _time_at(hour: int) -> Time:
    return "day" if hour in _DAYTIME else "evening" if hour in _EVENING else "night"


def first_hour(scenario: Z3eScenario) -> int:
    """The clock gives way to a map that is painted as its opposite."""
    if {scenario.map.time, _time_at(scenario.hour)} == {"day", "night"}:
        return _NOON if scenario.map.time == "day" else _LATE
    return scenario.hour


class World(GridWorld[Figure]):
    scenario: Z3eScenario
    rules: Rules
    state: State

    def __init__(self, game: Game[Any], scenario: Z3eScenario, state: State) -> None:
        super().__init__(game, scenario, state, scenario.board())
        self.attacks = attacks_under(scenario.rules)

    def add(self, side: Side, kind: str, cell: int, seat: int | None = None) -> Figure:
        number = self.new_id(cell, side)
        return self.enter(Figure(id=number, side=side, kind=kind, cell=cell, seat=seat))

    def nearest_of_party(self, cell: int) -> int | None:
        """The cell of whoever is fewest steps away."""
        ways = [(steps[cell], each.cell) for each, steps in self.trails() if each.side == "party"]
        return min(ways)[1] if ways else None

    def depart(self, figure: Figure, exit: Exit, cause: str = "") -> None:
        """It also notes whether the party can account for the figure."""
        if figure.role is not None and (figure.following or self.seen(figure)):
            self.state.roles_ended.append(figure.role)
        super().depart(figure, exit, cause)

    def move_markers(self, moved: Callable[[int], int]) -> None:
        super().move_markers(moved)
        for cache in self.state.caches:
            cache.cell = moved(cache.cell)

    def yet_to_act(self, figure: Figure) -> bool:
        if _PHASES.get(figure.side, OTHERS) > self.state.phase:
            return figure.id not in self.state.excused
        return figure.id in self.state.agenda

    def excuse(self, figure: Figure) -> None:
        figure.down = ""
        if figure.id in self.state.agenda:
            self.state.agenda.remove(figure.id)
        else:
            self.state.excused.append(figure.id)

    def give_turn(self, newcomer: Figure) -> None:
        if newcomer.side == "party" and self.state.phase is PARTY:
            self.state.agenda.append(newcomer.id)

    def can_move(self, figure: Figure) -> bool:
        """One whom only a status holds is waited for."""
        return self.speeds(figure, limited=False)[1] > 0

    def can_overrun(self, foe: Figure) -> bool:
        return foe.side == "zombie" and not self.helpless(foe)

    def allowance(self, figure: Figure) -> int:
        return self.speeds(figure)[1]

    def kind(self, figure: Figure) -> Kind:
        return self.rules.kinds[figure.kind]

    def pace_of(self, kind: str) -> int:
        return self.rules.kinds[kind].run

    def speeds(self, figure: Figure, limited: bool = True) -> tuple[int, int]:
        """The figure's combat move and its full speed, `limited` by its statuses."""
        if figure.burning:
            return 0, 0
        kind = self.rules.kinds[figure.kind]
        move, run = kind.move, kind.run if kind.run > kind.move else kind.move
        if figure.injuries and (kind.living or self.rules.injuries_slow_zombies):
            slowed = self.rules.penalty(figure.injuries)
            move, run = max(0, move - slowed), max(0, run - slowed)
        if figure.statuses and limited:
            return self.book.limited(figure, move), self.book.limited(figure, run)
        return move, run

    def go(self, figure: Figure, path: Sequence[int], move: int, referee: Referee) -> None:
        """Follow a free path. Anything longer than `move`, the combat move, is full speed."""
        ran = len(path) > move
        figure.winded |= ran
        self.walk(figure, path, referee, ran)

    def helpless(self, figure: Figure) -> bool:
        return figure.injuries >= self.rules.helpless_at and figure.side == "zombie"

    def in_hand(self, figure: Figure) -> Carried:
        if figure.gear.weapons:
            return figure.gear.weapons[0]
        return self.innate(self.kind(figure).weapon if figure.side == "zombie" else BARE_HANDS)

    def change_ammunition(self, figure: Figure, weapon: str, change: int) -> int:
        """Only what is loaded changes, and never the spares."""
        gun = next((each for each in figure.gear.weapons if weapon in ("", each.name)), None)
        if gun is None:
            return 0
        before, full = gun.loaded, self.rules.weapons[gun.name].rounds
        gun.loaded = max(0, min(full, before + change))
        return gun.loaded - before

    def time_of_day(self) -> Time:
        """A game with contacts shows its deck's time in place of the clock."""
        if self.state.contacts:
            return super().time_of_day()
        return _time_at(self.state.hour % DAY)

    def innate(self, weapon: str) -> Carried:
        """Hands and teeth never run out, even if a house rule gives them rounds of fire."""
        return Carried(weapon, self.rules.weapons[weapon].rounds)
