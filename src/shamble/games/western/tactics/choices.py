"""The best use of a turn's action from a given square."""

from collections.abc import Iterator
from typing import NamedTuple

from shamble.board.board import UNREACHABLE
from shamble.board.paths import door_ahead
from shamble.core.actions import Action
from shamble.core.others import ENEMIES
from shamble.games.western.state import Carried, Figure
from shamble.games.western.tactics.gunnery import CRIPPLING, gunnery
from shamble.games.western.tactics.outlook import Outlook
from shamble.games.western.tactics.squares import doorways, in_range

# Values, in dice of harm to the party.
_WALKER, _CRAWLER, _WEAPON, _OPEN_DOOR = 2.0, 0.8, 2.5, 2.0
_STICK, _URGH = 2.5, 0.3
# Keeps a ceiling above any error in the sums below it.
_ROUNDING = 1e-9


class Idea(NamedTuple):
    value: float
    action: Action
    gun: Carried | None = None
    """What must be in hand for it."""


class _Blast(NamedTuple):
    value: float
    centre: int
    cells: int
    """As a mask."""


class Choices:
    def __init__(self, outlook: Outlook) -> None:
        world, figure = outlook.world, outlook.figure
        self.outlook, self.world, self.figure = outlook, world, figure
        guns = figure.guns[:1] if figure.free_shot else [] if figure.acted else figure.guns
        self._guns = [(gun, gunnery(world, figure, gun)) for gun in guns]
        self._may_reload = any(uses.loads for _, uses in self._guns)
        self._blasts = list(self._good_blasts()) if figure.dynamite and not figure.acted else []

    def best(self, cell: int, ending_on: int) -> Idea | None:
        """The best action from `cell`, if any does good. In a tie, the gun in hand is used."""
        ideas = list(self._gunplay(cell, ending_on))
        if not self.figure.acted:
            ideas += [*self._throws(cell), *self._chores(cell)]
        best = max(ideas, key=lambda idea: idea.value, default=None)
        return best if best and best.value > 0 else None

    def ceiling(self, walk: int) -> float:
        """More than `best` can be worth to someone who first moves no further than `walk`."""
        world, outlook = self.world, self.outlook
        values = [0, *(blast.value for blast in self._blasts)]
        if self._guns:
            prize = max((self._top_prize(each, walk) for each in outlook.zombies), default=0)
            for _, uses in self._guns:
                values.append(uses.effect * prize)
                values += [max(load.gain, load.value(prize, 0)) for load in uses.loads]
        if not self.figure.acted:
            steps = world.board.field(self.figure.cell)
            if any(steps[loot.cell] <= walk + 1 for loot in outlook.wanted):
                values.append(_WEAPON)
            if any(steps[cell] <= walk for cell in doorways(world.board, world.shut)):
                values.append(_OPEN_DOOR)
        return max(values) + _ROUNDING

    def _gunplay(self, cell: int, ending_on: int) -> Iterator[Idea]:
        me, urgh = self.figure.id, self._urgh(cell) if self._may_reload else 0
        for gun, uses in self._guns:
            covered = in_range(self.world, cell, uses.range)
            prizes = [
                (self._prize(each, ending_on), -each.id)
                for each in self.outlook.zombies
                if covered >> each.cell & 1
            ]
            prize, target = max(prizes) if prizes else (0, 0)
            if prizes and uses.bullets:
                shot = Action(me, "shoot", figures=(-target,), number=uses.bullets)
                yield Idea(uses.effect * prize, shot, gun)
            if values := [load.value(prize, urgh) for load in uses.loads]:
                value = max(values)
                bullets = uses.loads[values.index(value)].bullets
                yield Idea(value, Action(me, "reload", number=bullets), gun)

    def _throws(self, cell: int) -> Iterator[Idea]:
        if not self._blasts:
            return
        covered = in_range(self.world, cell, self.world.rules.dynamite_range)
        for value, centre, cells in self._blasts:
            if covered >> centre & 1 and not cells >> cell & 1:
                yield Idea(value, Action(self.figure.id, "throw", place=centre))

    def _chores(self, cell: int) -> Iterator[Idea]:
        world, outlook = self.world, self.outlook
        for loot in world.loot_at(cell) if outlook.wanted else ():
            if outlook.wants(loot, self.figure):
                yield Idea(_WEAPON, Action(self.figure.id, "take", str(loot.id)))
        if cell in doorways(world.board, world.shut) and outlook.under_way(cell):
            door = door_ahead(world.board, outlook.course, cell, world.shut)
            if door is not None:
                yield Idea(_OPEN_DOOR, Action(self.figure.id, "open", str(door)))

    def _urgh(self, cell: int) -> float:
        """What it would cost to lose a race to reload."""
        outlook, steps = self.outlook, self.world.board.field(cell)
        nearest = min([steps[each.cell] for each in outlook.zombies], default=UNREACHABLE)
        roused = [each for each in outlook.zombies if steps[each.cell] == nearest]
        return sum(_URGH + outlook.threat(each, nearest) for each in roused)

    def _prize(self, zombie: Figure, cell: int) -> float:
        """What it is worth to be rid of a zombie, for someone who ends the turn on `cell`."""
        world, outlook = self.world, self.outlook
        steps = min(world.board.field(cell)[zombie.cell], outlook.nearest_friend[zombie])
        return self._bounty(zombie) + outlook.threat(zombie, steps)

    def _top_prize(self, zombie: Figure, walk: int) -> float:
        """The most that `_prize` can be after a walk."""
        world, outlook = self.world, self.outlook
        closest = max(0, world.board.field(self.figure.cell)[zombie.cell] - walk)
        steps = min(closest, outlook.nearest_friend[zombie])
        return self._bounty(zombie) + outlook.worst_threat(zombie, steps)

    def _bounty(self, zombie: Figure) -> float:
        return _WALKER if zombie.living or self.world.pace(zombie) else _CRAWLER

    def _good_blasts(self) -> Iterator[_Blast]:
        """Those that are worth a stick and spare every friend."""
        world, outlook = self.world, self.outlook
        heads = world.rules.dynamite_dice * max(0, 7 - world.rules.head_from) / 6
        prize_at = {each.cell: self._prize(each, self.figure.cell) for each in outlook.zombies}
        known = world.known_to("party").values()
        friends = sum(
            1 << each.cell
            for each in known
            if each is not self.figure and each.side not in ENEMIES["party"]
        )
        places = (near for cell in prize_at for near in (cell, *world.board.links[cell]))
        for centre in dict.fromkeys(places):
            cells = in_range(world, centre, world.rules.dynamite_blast) | 1 << centre
            prizes = [prize for cell, prize in prize_at.items() if cells >> cell & 1]
            if prizes and not cells & friends:
                value = min(1, CRIPPLING * heads / len(prizes)) * sum(prizes) - _STICK
                if value > 0:
                    yield _Blast(value, centre, cells)
