"""The menu that this game's offers are made from."""

from shamble.engine import menu
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import ALLIES, World


class Menu(menu.Menu[World, Figure], frozen=True):
    def is_foe(self, other: Figure) -> bool:
        return other.side not in ALLIES[self.figure.side]
