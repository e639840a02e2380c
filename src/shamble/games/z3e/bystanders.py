"""How bystanders move. The bot plays friends and hostiles."""

from shamble.engine.events import Did
from shamble.engine.grid.npcs import GridNpc
from shamble.games.z3e.prize import bearer
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World


class Bystander(GridNpc[World, Figure]):
    opens_doors = False

    def take_turn(self) -> bool:
        if not self.figure.burning:
            return super().take_turn()
        self.figure.burning = False
        self.referee.tell(Did(self.figure, "{who} beats out the flames."))
        return True

    def is_safe(self) -> bool:
        """One who is the prize stays on the map, and wins the game."""
        return super().is_safe() and self.figure is not bearer(self.world)
