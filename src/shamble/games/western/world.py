"""A game in progress: its state on its board."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from math import inf
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from shamble.games.western.rules import DYNAMITE, PISTOL, ZOMBIE, Gun, Kind, Rules
from shamble.games.western.scenario import WesternScenario
from shamble.games.western.state import Carried, Figure, Loot, State, by_points, legless, stamina
from shamble.kit.engine import ENEMIES, Game
from shamble.kit.grid import UNREACHABLE, GridWorld, SquareGrid
from shamble.kit.showing import Point


class World(GridWorld[Figure]):
    scenario: WesternScenario
    rules: Rules
    state: State

    def __init__(self, game: Game[Any], scenario: WesternScenario, state: State) -> None:
        super().__init__(game, scenario, state, scenario.board())
        assert isinstance(self.board.grid, SquareGrid)
        self.grid = self.board.grid
        self.hits, usual = self.rules.hits(), self.rules.zombie_move
        kinds = self.rules.kinds.items()
        self._paces = {name: max(0, (kind.speed or usual) + kind.move) for name, kind in kinds}

    def yet_to_act(self, figure: Figure) -> bool:
        state = self.state
        if figure.side == "party":
            return figure.id in state.agenda
        if figure.id in state.horde or figure.id in (state.others or ()):
            return True
        begun = state.horde_has_gone or (figure.living and state.others is not None)
        return not begun and figure.id not in state.excused

    def excuse(self, figure: Figure) -> None:
        figure.moved = figure.moved and figure.living
        if any(figure.id in queue for queue in self._queues()):
            self.dequeue(figure)
        else:
            self.state.excused.append(figure.id)

    def dequeue(self, figure: Figure) -> None:
        for queue in self._queues():
            if figure.id in queue:
                queue.remove(figure.id)

    def give_turn(self, newcomer: Figure) -> None:
        if newcomer.side == "party":
            super().give_turn(newcomer)

    def _queues(self) -> tuple[list[int], ...]:
        return self.state.agenda, self.state.others or [], self.state.horde

    def drop(self, weapon: Carried, cell: int) -> None:
        self.state.last_loot += 1
        self.state.loot.append(Loot(self.state.last_loot, cell, weapon))

    def move_markers(self, moved: Callable[[int], int]) -> None:
        super().move_markers(moved)
        for loot in self.state.loot:
            loot.cell = moved(loot.cell)

    def lay_down(self, weapon: str, cell: int) -> None:
        """A loaded gun, or a stick of dynamite."""
        loaded = 0 if weapon == DYNAMITE else self.rules.weapons[weapon].holds
        self.drop(Carried(weapon, loaded), cell)

    def foes_in_sight(self) -> Sequence[Figure]:
        return super().known_foes()

    def known_foes(self) -> list[Figure]:
        """Those in sight, and those that the party left legless."""
        sight = self.sight("party")
        known = [each for each in self.foes() if each.marked or sight >> each.cell & 1]
        return sorted(known, key=attrgetter("cell"))

    def can_move(self, figure: Figure) -> bool:
        """One whom only a status holds is still waited for."""
        return any(self.speeds(figure, limited=False))

    def change_ammunition(self, figure: Figure, weapon: str, change: int) -> int:
        """It is the bullets in the gun in hand, whatever the attack was made with."""
        if not figure.guns:
            return 0
        gun, before = figure.guns[0], figure.guns[0].loaded
        gun.loaded = max(0, min(before + change, self.gun(gun).holds))
        return gun.loaded - before

    def has_moved(self, figure: Figure) -> bool:
        return figure.moved

    def make_a_din(self, cell: int) -> None:
        """Gunfire and dynamite are heard all over the map."""
        self.note_gunfire(cell)
        self.wake(cell, inf)

    def wake(self, cell: int, earshot: float) -> None:
        for figure in self.figures.values():
            if figure.still and self.grid.distance(cell, figure.cell) <= earshot:
                figure.still = False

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

    def squares_in_range(self, cell: int, squares: int) -> int:
        """All of which `in_range` holds, as a mask."""
        return self.board.in_range(cell, squares, self.shut)

    def nearest_to(self, survivor: Figure, zombies: Sequence[Figure]) -> list[Figure]:
        """All that tie for the fewest steps."""
        steps = self.board.field(survivor.cell)
        least = min((steps[zombie.cell] for zombie in zombies), default=UNREACHABLE)
        return [zombie for zombie in zombies if steps[zombie.cell] == least < UNREACHABLE]

    def behind(self, shooter: Figure, victim: Figure) -> tuple[list[int], list[Figure]]:
        """The squares that a bullet crosses when it blows through, and whom it could hit there."""
        grid, carries = self.grid, self.rules.blow_through_range
        near = self.board.in_range(victim.cell, carries, self.shut)
        row, column = divmod(victim.cell, grid.columns)
        line = _line_beyond(*grid.offset(shooter.cell, victim.cell), carries)
        cells = [grid.cell(column + x, row + y) for x, y in line if 0 <= column + x < grid.columns]
        squares = [cell for cell in cells if cell >= 0 and near >> cell & 1]
        figures = [self.at[cell] for cell in squares if cell in self.at]
        if self.rules.friendly_fire or not figures:
            return squares, figures
        return squares, [each for each in figures if each.side in ENEMIES[shooter.side]]

    def gun(self, carried: Carried) -> Gun:
        return self.rules.weapons[carried.name]

    def kind(self, zombie: Figure) -> Kind:
        return self.rules.kinds[zombie.kind]

    def speeds(self, survivor: Figure, limited: bool = True) -> tuple[int, int]:
        """How far a survivor moves with an action and without, `limited` by any statuses."""
        rules = self.rules
        move, run = rules.move, rules.run if rules.run > rules.move else rules.move
        if slowed := survivor.body.legs * rules.leg_penalty:
            move, run = max(0, move - slowed), max(0, run - slowed)
        if survivor.statuses and limited:
            return self.book.limited(survivor, move), self.book.limited(survivor, run)
        return move, run

    def allowance(self, figure: Figure) -> int:
        if figure.prone or figure.moved:
            return 0
        move, run = self.speeds(figure)
        return move if figure.acted else run

    def pace(self, zombie: Figure) -> int:
        rules, move = self.rules, self._paces[zombie.kind]
        if zombie.body.legs:
            move = 0 if legless(rules, zombie.body) else min(rules.limping_move, move)
        return self.book.limited(zombie, move) if zombie.statuses else move

    def pace_of(self, kind: str) -> int:
        return self._paces[kind]

    def can_lunge(self, zombie: Figure) -> bool:
        """A lunge is a leap, so any status that slows a zombie prevents it."""
        held = zombie.statuses and (self.book.bar_to_moving(zombie) or not self.can_attack(zombie))
        return not (held or legless(self.rules, zombie.body))

    def attack_dice(self, zombie: Figure, dice: int) -> int:
        dice += self.rules.kinds[zombie.kind].dice
        return max(0, dice - self.rules.maimed_penalty if zombie.body.arms else dice)


@lru_cache(4000)
def _line_beyond(dx: int, dy: int, carries: int) -> list[Point]:
    """The offsets from a victim who is so far across and down from the shooter, nearest first.

    The line through both centres must cross the inside of a square, not just graze a corner.
    """
    found = []
    for y, x in product(range(-carries, carries + 1), repeat=2):
        along, crossed = x * dx + y * dy, 2 * abs(x * dy - y * dx) < abs(dx) + abs(dy)
        if along > 0 and crossed:
            found.append((along, y, x))
    return [(x, y) for _, y, x in sorted(found)]


def refit(world: World) -> None:
    """The house rules may have changed since the last step. No change kills anybody."""
    rules, state = world.rules, world.state
    in_points = by_points(rules, living=True)
    lying = [each.weapon for each in state.loot if each.weapon.name != DYNAMITE]
    for gun in (*lying, *(gun for figure in state.everyone() for gun in figure.guns)):
        gun.name = gun.name if gun.name in rules.weapons else PISTOL
        gun.loaded = min(gun.loaded, world.gun(gun).holds)
    for figure in world.living:
        carry_over_damage(rules, figure, state.in_points != in_points)
    for zombie in world.zombies():
        zombie.kind = zombie.kind if zombie.kind in rules.kinds else ZOMBIE
        zombie.marked = zombie.marked and legless(rules, zombie.body)
    state.in_points = in_points


def carry_over_damage(rules: Rules, figure: Figure, rescale: bool) -> None:
    """Between wounds and hit points, the share of life that is left stays about the same."""
    damage, full = figure.body.damage, stamina(rules)
    if rescale:
        before = rules.fatal_wounds if by_points(rules, living=True) else rules.hit_points
        damage = damage * full // before
    if (damage := min(damage, full - 1)) != figure.body.damage:
        figure.body = replace(figure.body, damage=damage)
