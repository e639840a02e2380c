"""How good a square is to end a turn on. Values are in dice of harm to the party."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import TypeAlias

from shamble.encounters.grid_scene import errand_cells
from shamble.games.western.outcome import objective
from shamble.games.western.rules import DYNAMITE
from shamble.games.western.state import Figure, Loot
from shamble.games.western.tactics.menace import Menace, Sort, menace_of, menaces_under
from shamble.games.western.world import World

_DETOUR = 7
_STICKS_WANTED = 2
# What a step toward each of these is worth.
_TO_THE_EXIT, _TO_LOOT, _TO_A_TARGET, _TO_THE_POST = 0.7, 0.6, 0.2, 0.08
# A step toward the exit is worth more when there are fewer rounds to spare than the margin.
_IN_A_HURRY, _MARGIN = 2.0, 3
_POST_SIZE = 3
_ELBOW_ROOM = 2


# Its square and id, its menace, and the steps from it to the nearest friend, up to its reach.
Foe: TypeAlias = tuple[int, int, Menace, int]
# The steps from each square to where the figure is heading, how near will do, and the urge.
Course: TypeAlias = tuple[Sequence[int], int, float]


class Outlook:
    __slots__ = ("_course", "_longest", "figure", "foes", "known", "steps", "wanted", "world")

    def __init__(self, world: World, figure: Figure) -> None:
        self.world, self.figure, self.known = world, figure, world.known_to("party")
        self.steps = world.board.field(figure.cell)
        self._longest = 0
        for gun in figure.guns:
            if (squares := world.rules.weapons[gun.name].range) > self._longest:
                self._longest = squares
        self.foes = self._foes_that_matter()
        loot, steps = world.state.loot, self.steps
        self.wanted = [
            each for each in loot if steps[each.cell] <= _DETOUR and self.wants(each, figure)
        ]
        self._course: Course | None = None

    def content(self) -> bool:
        """Whether no square could be better than its own: it is safe, with nowhere to go."""
        for cell, _, menace, _ in self.foes:
            if self.steps[cell] < menace.reach:
                return False
        way, enough, _ = self.course
        return way[self.figure.cell] <= enough

    @property
    def course(self) -> Course:
        self._course = self._course or self._choose_course(self.steps, self._longest)
        return self._course

    def worths(
        self, pick: Callable[[Sequence[int]], Sequence[int]], move: int
    ) -> list[Sequence[float]]:
        """What the course and each foe add to the worth of some squares within a move."""
        field, steps = self.world.board.field, self.steps
        worths: list[Sequence[float]] = [
            itemgetter(*pick(field(cell)))(menace.worths[friend])
            for cell, _, menace, friend in self.foes
            if steps[cell] - move < menace.reach
        ]
        way, enough, urge = self.course
        if way[self.figure.cell] + move > enough:
            worths.append(
                [urge * (enough - to_go) if to_go > enough else 0.0 for to_go in pick(way)]
            )
        return worths

    def most_worth(self, move: int) -> float:
        """What the best square within a move would be worth if it were safe."""
        way, enough, urge = self.course
        return urge * min(0, enough - way[self.figure.cell] + move)

    def wants(self, loot: Loot, figure: Figure) -> bool:
        if loot.weapon.name == DYNAMITE:
            return figure.dynamite < _STICKS_WANTED
        return len(figure.guns) < self.world.rules.guns_carried

    def _foes_that_matter(self) -> list[Foe]:
        """Those that it could attack this turn, or be threatened by."""
        world, figure, rules = self.world, self.figure, self.world.rules
        horizon = 2 * rules.zombie_move + rules.lunge_range
        if self._longest > horizon:
            horizon = self._longest
        near = world.board.within(figure.cell, horizon + world.allowance(figure))
        trails = [
            way for each, way in world.trails() if each.side == "party" and each is not figure
        ]
        menaces, foes = menaces_under(rules), []
        for cell, foe in self.known.items():
            if not near >> cell & 1:
                continue
            if foe.side == "zombie":
                sort: Sort = foe.body, foe.kind
            elif foe.side == "hostile":
                sort = foe.guns[0].name if foe.guns else ""
            else:
                continue
            if (menace := menaces.get(sort)) is None:
                menace = menaces[sort] = menace_of(world, foe)
            friend = menace.reach
            for trail in trails:
                if trail[cell] < friend:
                    friend = trail[cell]
            foes.append((cell, foe.id, menace, friend))
        return foes

    def _choose_course(self, steps: Sequence[int], gun_range: int) -> Course:
        world, kind = self.world, self.world.scenario.goal.kind
        wanted = () if kind == "reach" else self.wanted
        if wanted and (mine := [each.cell for each in wanted if self._first_claim(each, steps)]):
            return world.board.field(min(mine, key=steps.__getitem__)), 1, _TO_LOOT
        errands = errand_cells(world, world.state.contacts, world.scenario.goal)
        if errands and (kind == "reach" or not self.foes):
            return world.board.field(min(errands, key=steps.__getitem__)), 0, _TO_THE_EXIT
        if kind == "reach" and (berth := self._berth()) is not None:
            return world.board.field(berth), 1, _TO_THE_EXIT
        if kind == "reach":
            way = world.board.field(*world.goal_cells)
            return way, 0, _IN_A_HURRY if self._late(way[self.figure.cell]) else _TO_THE_EXIT
        if kind == "defeat" and (cells := [foe[0] for foe in self.foes] or objective(world)):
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
        for friend in world.party():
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
        rivals = (each for each in self.world.party() if self.wants(loot, each))
        mine = steps[loot.cell]
        return all(trail[each.cell] >= mine for each in rivals)
