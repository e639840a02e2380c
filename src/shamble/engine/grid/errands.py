"""Where a living figure that no player controls walks to."""

from collections.abc import Sequence

from shamble.board.paths import approach
from shamble.engine.grid.world import F, GridWorld


def head_for(world: GridWorld[F], figure: F, field: Sequence[int], steps: int) -> Sequence[int]:
    """Down a distance field, as far as these steps pay for."""
    path = approach(world.board, field, figure.cell, max(0, steps), world.at, world.shut)
    while world.board.grid.length(figure.cell, path) > steps and path:
        path.pop()
    return path


def nearest_of(world: GridWorld[F], figure: F, others: Sequence[F]) -> F | None:
    """On foot. In a tie, the first."""
    steps = world.board.field(figure.cell)
    return min(others, key=lambda each: steps[each.cell], default=None)
