"""A game in progress: its state on its board."""

from shamble.board.grids import SquareGrid
from shamble.core.grid.world import GridWorld
from shamble.games.western.bodies import legless
from shamble.games.western.rules import ZOMBIE, Gun
from shamble.games.western.scenario import WesternScenario, board_of
from shamble.games.western.state import Carried, Figure, Loot, State


class World(GridWorld[Figure]):
    __slots__ = ("grid", "hits", "rules", "scenario", "state")

    def __init__(self, scenario: WesternScenario, state: State) -> None:
        shut = (door.state == "shut" for door in state.doors)
        super().__init__(board_of(scenario), scenario.goal, state.figures, shut)
        assert isinstance(self.board.grid, SquareGrid)
        self.grid = self.board.grid
        self.hits = scenario.rules.hits()
        self.scenario, self.rules, self.state = scenario, scenario.rules, state

    def add(self, cell: int, seat: int | None = None) -> Figure:
        """A survivor in a seat, or else a zombie."""
        self.state.last_id += 1
        if seat is None:
            return self.enter(Figure(self.state.last_id, "zombie", ZOMBIE, cell))
        return self.enter(Figure(self.state.last_id, "party", "survivor", cell, seat=seat))

    def remove(self, figure: Figure) -> None:
        super().remove(figure)
        queue = self.state.agenda if figure.living else self.state.horde
        if figure.id in queue:
            queue.remove(figure.id)

    def drop(self, weapon: Carried, cell: int) -> None:
        self.state.last_loot += 1
        self.state.loot.append(Loot(self.state.last_loot, cell, weapon))

    def stir(self) -> None:
        """Something has happened, so this is no stand-off."""
        self.state.momentum.last_round = self.state.round

    def zombies(self) -> list[Figure]:
        return [each for each in self.state.figures.values() if not each.living]

    def zombies_in_sight(self) -> list[Figure]:
        return [each for each in self.known_to("party").values() if not each.living]

    def loot_at(self, cell: int) -> list[Loot]:
        """What can be taken from a square: whatever lies on it or next to it."""
        return [
            each
            for each in self.state.loot
            if each.cell == cell or self.board.adjacent(cell, each.cell, self.shut)
        ]

    def in_range(self, cell: int, other: int, squares: int) -> bool:
        """In range, and in sight."""
        near = self.grid.distance(cell, other) <= squares
        return near and self.board.sees(cell, other, self.shut)

    def gun(self, carried: Carried) -> Gun:
        return self.rules.weapons[carried.name]

    def speeds(self, survivor: Figure) -> tuple[int, int]:
        """How far a survivor moves with an action, and without."""
        rules = self.rules
        slowed = survivor.body.legs * rules.leg_penalty
        return max(0, rules.move - slowed), max(0, rules.move - slowed, rules.run - slowed)

    def allowance(self, figure: Figure) -> int:
        if figure.prone or figure.moved:
            return 0
        move, run = self.speeds(figure)
        return move if figure.acted else run

    def pace(self, zombie: Figure) -> int:
        rules = self.rules
        if legless(rules, zombie.body):
            return 0
        return min(rules.limping_move, rules.zombie_move) if zombie.body.legs else rules.zombie_move

    def attack_dice(self, zombie: Figure, dice: int) -> int:
        return max(0, dice - self.rules.maimed_penalty) if zombie.body.arms else dice

    def shot_dice(self, survivor: Figure, bullets: int) -> int:
        return max(1, bullets - self.rules.arm_penalty) if survivor.body.arms else bullets
