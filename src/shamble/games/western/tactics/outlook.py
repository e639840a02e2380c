"""How good a square is to end a turn on. Values are in dice of harm to the party."""

from collections.abc import Sequence

from shamble.board.board import UNREACHABLE
from shamble.encounters.grid_scene import errand_cells
from shamble.games.western.bodies import legless
from shamble.games.western.outcome import objective
from shamble.games.western.rules import DYNAMITE
from shamble.games.western.state import Figure, Loot
from shamble.games.western.tactics.squares import within
from shamble.games.western.world import World

_KNOCKED_DOWN = 0.8
_LOOMING = 0.15
_GUNNED_DOWN = 2.0
# The share of a zombie's threat that counts when a friend is nearer to it.
_SECOND_CHOICE = 0.35
_DETOUR = 7
_STICKS_WANTED = 2
# What a step toward each of these is worth.
_TO_THE_EXIT, _TO_LOOT, _TO_A_TARGET, _TO_THE_POST = 0.7, 0.6, 0.2, 0.08
# A step toward the exit is worth more when there are fewer rounds to spare than the margin.
_IN_A_HURRY, _MARGIN = 2.0, 3
_POST_SIZE = 3
_ELBOW_ROOM = 2


class Outlook:
    def __init__(self, world: World, figure: Figure) -> None:
        self.world, self.figure = world, figure
        self.friends = [each for each in world.party() if each is not figure]
        rules, steps = world.rules, world.board.field(figure.cell)
        longest = max((world.gun(gun).range for gun in figure.guns), default=0)
        allowance = world.allowance(figure)
        horizon = allowance + max(longest, 2 * rules.zombie_move + rules.lunge_range)
        near = within(world.grid, figure.cell, horizon)
        self.zombies = [each for each in world.foes_in_sight() if near >> each.cell & 1]
        trails = [world.board.field(each.cell) for each in self.friends]
        self.nearest_friend = {
            each: min([trail[each.cell] for trail in trails], default=UNREACHABLE)
            for each in self.zombies
        }
        self._threats = {each: self._threats_by_steps(each) for each in self.zombies}
        self._dangers = [
            (each.cell, self._dangers_by_steps(each))
            for each, threats in self._threats.items()
            if steps[each.cell] - allowance < len(threats)
        ]
        self.wanted = [each for each in world.state.loot if self.wants(each, figure)]
        self.course, self._near_enough, self._urge = self._choose_course(steps, longest)

    def threat(self, zombie: Figure, steps: int) -> float:
        """What a zombie would do in its next turn to someone so many steps away."""
        threats = self._threats[zombie]
        return threats[steps] if steps < len(threats) else 0

    def worst_threat(self, zombie: Figure, steps: int) -> float:
        """The most that it would do to someone at least so many steps away."""
        return max(self._threats[zombie][steps:], default=0)

    def worths(self, efforts: dict[int, float]) -> dict[int, float]:
        """The worth of squares within the figure's move, less the effort of getting to each."""
        field, course, near_enough = self.world.board.field, self.course, self._near_enough
        worths = {}
        for cell, effort in efforts.items():
            steps, danger = field(cell), 0.0
            for place, dangers in self._dangers:
                if (away := steps[place]) < len(dangers):
                    danger += dangers[away]
            to_go = course[cell] - near_enough
            worths[cell] = -danger - (self._urge * to_go if to_go > 0 else 0) - effort
        return worths

    def under_way(self, cell: int) -> bool:
        """Whether it would still have somewhere to go from this square."""
        return self.course[cell] > self._near_enough

    def wants(self, loot: Loot, figure: Figure) -> bool:
        if loot.weapon.name == DYNAMITE:
            return figure.dynamite < _STICKS_WANTED
        return len(figure.guns) < self.world.rules.guns_carried

    def _threats_by_steps(self, zombie: Figure) -> list[float]:
        world, rules = self.world, self.world.rules
        if zombie.living:
            return [_GUNNED_DOWN] * (world.gun(zombie.guns[0]).range + 1) if zombie.guns else []
        pace = world.pace(zombie)
        claws = float(world.attack_dice(zombie, rules.claw_dice))
        threats = [claws] * (pace + rules.claw_range + 1)
        if not legless(rules, zombie.body):
            lunge = world.attack_dice(zombie, rules.lunge_dice) + _KNOCKED_DOWN
            threats += [lunge] * (rules.lunge_range - rules.claw_range) + [_LOOMING] * pace
        return threats

    def _dangers_by_steps(self, zombie: Figure) -> list[float]:
        """Its threats, discounted where a friend would be nearer to it."""
        threats, nearer = self._threats[zombie], self.nearest_friend[zombie] + 1
        return threats[:nearer] + [threat * _SECOND_CHOICE for threat in threats[nearer:]]

    def _choose_course(
        self, steps: Sequence[int], gun_range: int
    ) -> tuple[Sequence[int], int, float]:
        """The steps from each square to where it is heading, how near will do, and the urge."""
        world, kind = self.world, self.world.scenario.goal.kind
        mine = [each.cell for each in self.wanted if self._first_claim(each, steps)]
        nearest = min(mine, key=steps.__getitem__, default=None)
        if nearest is not None and kind != "reach" and steps[nearest] <= _DETOUR:
            return world.board.field(nearest), 1, _TO_LOOT
        errands = errand_cells(world, world.state.contacts, world.scenario.goal)
        if errands and (kind == "reach" or not self.zombies):
            return world.board.field(min(errands, key=steps.__getitem__)), 0, _TO_THE_EXIT
        if kind == "reach" and (berth := self._berth()) is not None:
            return world.board.field(berth), 1, _TO_THE_EXIT
        if kind == "reach":
            way = world.board.field(*world.goal_cells)
            return way, 0, _IN_A_HURRY if self._late(way[self.figure.cell]) else _TO_THE_EXIT
        if cells := objective(world):
            target = min(cells, key=steps.__getitem__)
            clear = world.board.sees(self.figure.cell, target, world.shut)
            return world.board.field(target), gun_range if clear else 0, _TO_A_TARGET
        post = world.board.cells_in(world.scenario.start)
        return world.board.field(*post), _POST_SIZE, _TO_THE_POST

    def _berth(self) -> int | None:
        """For one who has arrived and may be in the way of a friend, the far end of the goal."""
        world, here = self.world, self.figure.cell
        if not world.arrived(self.figure):
            return None
        for friend in self.friends:
            trail = world.board.field(friend.cell)
            if not world.arrived(friend) and trail[here] <= _ELBOW_ROOM:
                return max(world.goal_cells, key=trail.__getitem__)
        return None

    def _late(self, steps: int) -> bool:
        """Whether it would miss the deadline, or nearly, if it stopped to act on the way."""
        deadline, walk = self.world.scenario.goal.deadline, self.world.speeds(self.figure)[0]
        return deadline is not None and steps > walk * (deadline - self.world.state.round - _MARGIN)

    def _first_claim(self, loot: Loot, steps: Sequence[int]) -> bool:
        """Whether no friend who also wants a weapon is nearer to it."""
        trail = self.world.board.field(loot.cell)
        rivals = (each for each in self.friends if self.wants(loot, each))
        mine = steps[loot.cell]
        return all(trail[each.cell] >= mine for each in rivals)
