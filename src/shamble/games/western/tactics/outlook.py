"""What lies near enough to a survivor to matter this turn."""

from typing import TypeAlias

from shamble.games.western.rules import DYNAMITE
from shamble.games.western.state import Figure, Loot
from shamble.games.western.tactics.menace import Menace, Sort, menace_of, menaces_under
from shamble.games.western.world import World

_DETOUR = 7
_STICKS_WANTED = 2

# What it is worth to be rid of a foe, its nearness (to break ties), its square and its menace.
Foe: TypeAlias = tuple[float, int, int, Menace]


class Outlook:
    __slots__ = ("figure", "foes", "range", "steps", "wanted", "world")

    def __init__(self, world: World, figure: Figure, allowance: int) -> None:
        rules, board = world.rules, world.board
        self.world, self.figure, self.steps = world, figure, board.field(figure.cell)
        self.range = max([world.gun(gun).range for gun in figure.guns], default=0)
        """Of its longest gun."""
        alarm = 2 * rules.zombie_move + rules.lunge_range
        horizon = min(allowance, rules.move) + max(alarm, self.range)
        self.foes = foes_on(world, figure, board.within(figure.cell, horizon))
        """Those that it could attack this turn, or be threatened by."""
        self.wanted = [
            loot
            for loot in world.state.loot
            if self.steps[loot.cell] <= _DETOUR and wants(world, figure, loot)
        ]

    def safe(self) -> bool:
        """Whether no foe could attack it where it stands."""
        return all(self.steps[cell] >= menace.strikes for _, _, cell, menace in self.foes)


def foes_on(world: World, figure: Figure, squares: int) -> list[Foe]:
    """Those in sight on a mask of squares, with the greatest prize first."""
    steps, menaces, foes = world.board.field(figure.cell), menaces_under(world.rules), []
    for cell, foe in world.known_to("party").items():
        if not squares >> cell & 1:
            continue
        if foe.side == "zombie":
            sort: Sort = foe.kind, foe.body.legs, foe.body.arms
        elif foe.side == "hostile":
            sort = foe.guns[0].name if foe.guns else ""
        else:
            continue
        if foe.statuses:
            sort = sort, *foe.statuses
        if (menace := menaces.get(sort)) is None:
            menace = menaces[sort] = menace_of(world, foe)
        away = steps[cell]
        prize = menace.prizes[away if away < menace.reach else -1]
        foes.append((prize, -away, cell, menace))
    foes.sort(reverse=True)
    return foes


def wants(world: World, figure: Figure, loot: Loot) -> bool:
    if loot.weapon.name == DYNAMITE:
        return figure.dynamite < _STICKS_WANTED
    return len(figure.guns) < world.rules.guns_carried
