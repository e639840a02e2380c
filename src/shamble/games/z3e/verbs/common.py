"""What several verbs share."""

from typing import TypeAlias

from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World
from shamble.kit import Referee
from shamble.kit.engine import Did
from shamble.kit.engine import Menu as AnyMenu

Menu: TypeAlias = AnyMenu[World, Figure]


def out_of_reach(world: World, figure: Figure, other: Figure) -> tuple[bool, str]:
    apart = other is not figure and not world.adjacent(figure, other)
    return apart, f"{figure.name} must be next to {other.name or 'it'}."


def work(figure: Figure, rounds: int, doing: str, referee: Referee) -> bool:
    """Put a round into a long action, and say whether it is done."""
    figure.progress += 1
    if figure.progress < rounds:
        progress = f"{doing}: {figure.progress} of {rounds} rounds"
        referee.tell(Did(figure, "{who} is {thing}.", thing=progress))
        return False
    figure.progress = 0
    return True
