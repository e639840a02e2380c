"""Where a living figure that no player controls walks to."""

from collections.abc import Sequence

from shamble.board.paths import approach
from shamble.engine.grid.world import F, GridWorld


def flight(world: GridWorld[F], figure: F, threats: Sequence[F]) -> Sequence[int]:
    """The move that ends furthest from the nearest threat. Empty if none improves on staying."""
    if not threats:
        return ()
    fields, taken = [world.board.field(each.cell) for each in threats], world.at.keys()
    clear = {cell: way for cell, way in world.paths(figure).items() if taken.isdisjoint(way)}
    paths = {figure.cell: ()} | clear
    gaps = [min([steps[cell] for steps in fields]) for cell in paths]
    return list(paths.values())[gaps.index(max(gaps))]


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
