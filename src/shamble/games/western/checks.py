"""This game's words for its checks, and what a survivor does with a gun that is found."""

from shamble.games.western.state import Figure
from shamble.games.western.world import World
from shamble.kit import Referee
from shamble.kit.engine import Checks, Did, Items


class WesternChecks(Checks[World, Figure]):
    normal_name = "even"
    hit = "die of harm", "dice of harm"


class WesternItems(Items[Figure, int]):
    world: World

    def stow(self, figure: Figure, loot: str, referee: Referee) -> None:
        """One gun too many is left on the ground, where it can be taken back."""
        super().stow(figure, loot, referee)
        if len(figure.guns) > self.world.rules.guns_carried:
            self.world.drop(gun := figure.guns.pop(1), figure.cell)
            referee.tell(Did(figure, "{who} drops the {thing}.", thing=gun.name))
