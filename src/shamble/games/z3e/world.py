"""A game in progress: its state on its board, and the questions that every rule asks of them."""

from shamble.board.paths import reach
from shamble.core.errors import IllegalMoveError
from shamble.games.z3e.rules import BARE_HANDS, Kind
from shamble.games.z3e.scenario import Z3eScenario, board_of
from shamble.games.z3e.state import Carried, Door, Figure, Side, State

ALLIES: dict[Side, tuple[Side, ...]] = {
    "party": ("party", "friend", "bystander"),
    "friend": ("party", "friend", "bystander"),
    "bystander": ("party", "friend", "bystander"),
    "hostile": ("hostile",),
    "zombie": ("zombie",),
}
_SHUT = ("shut", "locked", "barred")


class World:
    """Figures and doors change through its methods, which keep its indexes true."""

    __slots__ = ("at", "board", "goal_cells", "living", "rules", "scenario", "shut", "state")

    def __init__(self, scenario: Z3eScenario, state: State) -> None:
        self.scenario = scenario
        self.rules = scenario.rules
        self.board = board_of(scenario)
        self.goal_cells = self.board.cells_in(scenario.goal.area) if scenario.goal.area else ()
        self.state = state
        self.at = {figure.cell: figure for figure in state.figures.values()}
        self.living = [figure for figure in state.figures.values() if figure.side != "zombie"]
        self.shut = sum(1 << n for n, door in enumerate(state.doors) if door.state in _SHUT)

    def add(self, side: Side, kind: str, cell: int) -> Figure:
        self.state.last_id += 1
        figure = Figure(self.state.last_id, side, kind, cell)
        self.state.figures[figure.id] = self.at[cell] = figure
        if side != "zombie":
            self.living.append(figure)
        return figure

    def move(self, figure: Figure, cell: int) -> None:
        del self.at[figure.cell]
        figure.cell = cell
        self.at[cell] = figure

    def remove(self, figure: Figure) -> None:
        del self.state.figures[figure.id], self.at[figure.cell]
        if figure.side != "zombie":
            self.living.remove(figure)
        if figure.id in self.state.agenda:
            self.state.agenda.remove(figure.id)

    def set_door(self, number: int, door: Door) -> None:
        self.state.doors[number] = door
        self.shut = self.shut & ~(1 << number) | (door.state in _SHUT) << number

    def party(self) -> list[Figure]:
        """In seat order."""
        party = [figure for figure in self.living if figure.side == "party"]
        party.sort(key=lambda figure: figure.seat or 0)
        return party

    def sight(self, side: Side) -> int:
        """The cells that any of a living side can see, as a mask."""
        mask = 0
        for figure in self.living:
            if figure.side == side:
                mask |= self.board.view(figure.cell, self.shut)
        return mask

    def known_to(self, side: Side) -> dict[int, Figure]:
        """The figures that a living side can see, by cell, in order of their entering play."""
        sight = self.sight(side)
        return {each.cell: each for each in self.state.figures.values() if sight >> each.cell & 1}

    def target(self, figure: Figure, target_id: int) -> Figure:
        """The figure that an action names. A hidden one is refused just as a missing one is."""
        target = self.state.figures.get(target_id)
        if target is None or not (
            self.sees(figure, target) or self.sight(figure.side) >> target.cell & 1
        ):
            raise IllegalMoveError("There is no such figure in sight.")
        return target

    def sees(self, figure: Figure, other: Figure) -> bool:
        return self.board.sees(figure.cell, other.cell, self.shut)

    def adjacent(self, figure: Figure, other: Figure) -> bool:
        return self.board.adjacent(figure.cell, other.cell, self.shut)

    def neighbours(self, figure: Figure) -> list[Figure]:
        beside = (self.at[cell] for cell in self.board.links[figure.cell] if cell in self.at)
        return [other for other in beside if self.adjacent(figure, other)]

    def paths(self, figure: Figure, goal: int | None = None) -> dict[int, tuple[int, ...]]:
        """Where a living figure can move, as far as its side knows."""
        _, run = self.speeds(figure)
        return reach(self.board, figure.cell, run, self.known_to(figure.side), self.shut, goal)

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
        return Carried(self.kind(figure).weapon if figure.side == "zombie" else BARE_HANDS)
