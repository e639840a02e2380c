"""A game in progress: its state on its board, and the questions that every rule asks of them."""

from shamble.core.grid.world import GridWorld
from shamble.core.roster import new_id
from shamble.games.z3e.attacks import attacks_under
from shamble.games.z3e.rules import BARE_HANDS, Kind
from shamble.games.z3e.scenario import Z3eScenario, board_of
from shamble.games.z3e.state import Carried, Door, Figure, Side, State

_PEOPLE: frozenset[Side] = frozenset({"party", "friend", "bystander"})
ALLIES: dict[Side, frozenset[Side]] = {
    **dict.fromkeys(_PEOPLE, _PEOPLE),
    "hostile": frozenset({"hostile"}),
    "zombie": frozenset({"zombie"}),
}
_SHUT = ("shut", "locked", "barred")


class World(GridWorld[Figure]):
    __slots__ = ("attacks", "rules", "scenario", "state")

    def __init__(self, scenario: Z3eScenario, state: State) -> None:
        shut = (door.state in _SHUT for door in state.doors)
        super().__init__(board_of(scenario), scenario.goal, state.figures, shut)
        self.scenario = scenario
        self.rules = scenario.rules
        self.attacks = attacks_under(scenario.rules)
        self.state = state

    def add(self, side: Side, kind: str, cell: int, seat: int | None = None) -> Figure:
        seen = side == "party" or bool(self.sight("party") >> cell & 1)
        return self.enter(Figure(new_id(self.state, cell, seen), side, kind, cell, seat=seat))

    def nearest_of_party(self, cell: int) -> int | None:
        """The cell of whoever is fewest steps away."""
        ways = [(steps[cell], each.cell) for each, steps in self.trails() if each.side == "party"]
        return min(ways)[1] if ways else None

    def remove(self, figure: Figure) -> None:
        super().remove(figure)
        if figure.id in self.state.agenda:
            self.state.agenda.remove(figure.id)

    def set_door(self, number: int, door: Door) -> None:
        self.state.doors[number] = door
        self.set_shut(number, door.state in _SHUT)

    def allowance(self, figure: Figure) -> int:
        return self.speeds(figure)[1]

    def kind(self, figure: Figure) -> Kind:
        return self.rules.kinds[figure.kind]

    def penalty(self, figure: Figure) -> int:
        return min(figure.injuries, self.rules.injury_cap)

    def speeds(self, figure: Figure) -> tuple[int, int]:
        """The figure's combat move and its full speed."""
        if figure.burning:
            return 0, 0
        kind = self.rules.kinds[figure.kind]
        move, run = kind.move, max(kind.move, kind.run)
        if figure.injuries and (kind.living or self.rules.injuries_slow_zombies):
            slowed = self.penalty(figure)
            return max(0, move - slowed), max(0, run - slowed)
        return move, run

    def helpless(self, figure: Figure) -> bool:
        return figure.injuries >= self.rules.helpless_at and figure.side == "zombie"

    def in_hand(self, figure: Figure) -> Carried:
        if figure.gear.weapons:
            return figure.gear.weapons[0]
        return self.innate(self.kind(figure).weapon if figure.side == "zombie" else BARE_HANDS)

    def innate(self, weapon: str) -> Carried:
        """Hands and teeth never run out, even if a house rule gives them rounds of fire."""
        return Carried(weapon, self.rules.weapons[weapon].rounds)
