"""A game in progress: its state on its board."""

from math import dist

from shamble.board.geometry import CELL, Point
from shamble.board.grids import SquareGrid
from shamble.core.grid.world import GridWorld
from shamble.core.others import ENEMIES, Side
from shamble.core.roster import new_id
from shamble.games.western.bodies import Body, legless
from shamble.games.western.rules import DYNAMITE, ZOMBIE, Gun, Kind
from shamble.games.western.scenario import WesternScenario, board_of
from shamble.games.western.state import Carried, Figure, Loot, State

_FOES = ENEMIES["party"]


class World(GridWorld[Figure]):
    __slots__ = ("grid", "hits", "rules", "scenario", "state")

    def __init__(self, scenario: WesternScenario, state: State) -> None:
        shut = (door.state == "shut" for door in state.doors)
        super().__init__(board_of(scenario), scenario.goal, state.figures, shut)
        assert isinstance(self.board.grid, SquareGrid)
        self.grid = self.board.grid
        self.hits = scenario.rules.hits()
        self.scenario, self.rules, self.state = scenario, scenario.rules, state

    def add(self, cell: int, side: Side, seat: int | None = None) -> Figure:
        seen = side == "party" or bool(self.sight("party") >> cell & 1)
        kind = ZOMBIE if side == "zombie" else "survivor"
        return self.enter(Figure(new_id(self.state, cell, seen), side, kind, cell, seat=seat))

    def raise_zombie(self, cell: int, kind: str = ZOMBIE, still: bool = False) -> Figure:
        zombie = self.add(cell, "zombie")
        zombie.kind, zombie.still = kind, still
        zombie.body = Body(toughness=self.kind(zombie).toughness)
        return zombie

    def remove(self, figure: Figure) -> None:
        super().remove(figure)
        self._dequeue(figure)

    def cell_near(self, point: Point) -> int:
        """The square with room to stand that is nearest to a point."""
        room, centres = self.board.room, self.grid.centres
        around = self.grid.around(point, point, CELL)
        close = [cell for cell in around if room[cell] and dist(point, centres[cell]) <= CELL]
        cells = close or [cell for cell in range(len(room)) if room[cell]]
        return min(cells, key=lambda cell: dist(point, centres[cell]))

    def yet_to_act(self, figure: Figure) -> bool:
        state = self.state
        if figure.side == "party":
            return figure.id in state.agenda
        if figure.id in state.horde or figure.id in (state.others or ()):
            return True
        begun = state.horde_has_gone or (figure.living and state.others is not None)
        return not begun and figure.id not in state.excused

    def excuse(self, figure: Figure) -> None:
        """Use up a turn, whether or not its time has come."""
        figure.moved = figure.moved and figure.living
        if not self._dequeue(figure):
            self.state.excused.append(figure.id)

    def _dequeue(self, figure: Figure) -> bool:
        for queue in (self.state.agenda, self.state.others, self.state.horde):
            if queue and figure.id in queue:
                queue.remove(figure.id)
                return True
        return False

    def drop(self, weapon: Carried, cell: int) -> None:
        self.state.last_loot += 1
        self.state.loot.append(Loot(self.state.last_loot, cell, weapon))

    def lay_down(self, weapon: str, cell: int) -> None:
        """A loaded gun, or a stick of dynamite."""
        loaded = 0 if weapon == DYNAMITE else self.rules.weapons[weapon].holds
        self.drop(Carried(weapon, loaded), cell)

    def stir(self) -> None:
        """Something has happened, so this is no stand-off."""
        self.state.momentum.last_round = self.state.round

    def zombies(self) -> list[Figure]:
        return [each for each in self.state.figures.values() if each.side == "zombie"]

    def others(self) -> list[Figure]:
        return [each for each in self.living if each.side != "party"]

    def foes(self) -> list[Figure]:
        """The party's: zombies and hostiles."""
        return [each for each in self.state.figures.values() if each.side in _FOES]

    def foes_in_sight(self) -> list[Figure]:
        return [each for each in self.known_to("party").values() if each.side in _FOES]

    def loot_at(self, cell: int) -> list[Loot]:
        """What can be taken from a square: whatever lies on it or next to it."""
        beside = self.board.links[cell]
        return [
            each
            for each in self.state.loot
            if each.cell == cell
            or (each.cell in beside and self.board.adjacent(cell, each.cell, self.shut))
        ]

    def in_range(self, cell: int, other: int, squares: int) -> bool:
        """In range, and in sight."""
        return self.board.in_range(cell, squares, self.shut) >> other & 1 == 1

    def gun(self, carried: Carried) -> Gun:
        return self.rules.weapons[carried.name]

    def kind(self, zombie: Figure) -> Kind:
        return self.rules.kinds[zombie.kind]

    def speeds(self, survivor: Figure) -> tuple[int, int]:
        """How far a survivor moves with an action, and without."""
        rules = self.rules
        move, run = rules.move, max(rules.move, rules.run)
        if slowed := survivor.body.legs * rules.leg_penalty:
            return max(0, move - slowed), max(0, run - slowed)
        return move, run

    def allowance(self, figure: Figure) -> int:
        if figure.prone or figure.moved:
            return 0
        move, run = self.speeds(figure)
        return move if figure.acted else run

    def pace(self, zombie: Figure) -> int:
        rules = self.rules
        move = rules.zombie_move + rules.kinds[zombie.kind].move
        if zombie.body.legs:
            move = 0 if legless(rules, zombie.body) else min(rules.limping_move, move)
        return max(0, move)

    def attack_dice(self, zombie: Figure, dice: int) -> int:
        dice += self.rules.kinds[zombie.kind].dice
        return max(0, dice - self.rules.maimed_penalty if zombie.body.arms else dice)

    def shot_dice(self, survivor: Figure, bullets: int, modifier: int = 0) -> int:
        dice = bullets - self.rules.arm_penalty if survivor.body.arms else bullets
        return max(1, dice + modifier)
