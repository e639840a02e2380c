"""Moving along a path, which is the same for the living and the dead."""

from collections.abc import Sequence

from shamble.core.referee import Referee
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World


def walk(world: World, figure: Figure, path: Sequence[int], move: int, referee: Referee) -> None:
    """Follow a free path. Anything longer than `move`, the combat move, is full speed."""
    ran = len(path) > move
    figure.winded |= ran
    world.walk(figure, path, referee, ran)
