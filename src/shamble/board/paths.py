"""Walking on a board: where a figure can get to, and how it closes on a goal."""

from collections.abc import Container, Sequence
from heapq import heappop, heappush
from typing import TypeAlias

from shamble.board.board import Board
from shamble.board.links import CLEAR

# How far a figure whose way is blocked looks along the crowd for a gap.
_SIDESTEPS = 4

Ways: TypeAlias = Sequence[tuple[int, ...]]


def reach(
    board: Board, start: int, steps: int, taken: Container[int], shut: int, goal: int | None = None
) -> dict[int, tuple[int, ...]]:
    """A shortest path to each cell within one move, stopping early if it finds `goal`.

    Climbing a window or a fence is a whole move.
    """
    if board.grid.even_steps:
        paths = _fewest_steps(board, start, steps, taken, shut, goal)
    else:
        paths = _cheapest(board, start, steps, taken, shut)
    for other in board.climbs[start]:
        if steps and other not in taken:
            paths[other] = (other,)
    del paths[start]
    return paths


def path_to(
    board: Board, start: int, goal: int, steps: int, taken: Container[int], shut: int
) -> tuple[int, ...] | None:
    """The path that `reach` gives for one cell. If nothing is in the way, it takes no search."""
    if board.grid.even_steps and board.grid.distance(start, goal) <= steps:
        path = descend(board.ways(shut), board.field(goal), start, steps, taken)
        if path and path[-1] == goal:
            return tuple(path)
    return reach(board, start, steps, taken, shut, goal).get(goal)


def approach(
    board: Board, field: Sequence[int], start: int, steps: int, taken: Container[int], shut: int
) -> list[int]:
    """One move down a distance field, round anyone in the way. Empty if there is none."""
    ways = board.ways(shut)
    if (path := descend(ways, field, start, steps, taken)) or not steps:
        return path
    for other in board.climbs[start]:
        if field[other] < field[start] and other not in taken:
            return [other]
    if shut and door_ahead(board, field, start, shut) is not None:
        return []
    return _sidestep(board, ways, field, start, taken)[:steps]


def descend(
    ways: Ways, field: Sequence[int], cell: int, steps: int, taken: Container[int]
) -> list[int]:
    """Up to so many steps, each to the first free cell that is lower in a distance field."""
    path, here = [], field[cell]
    while steps > 0:
        for other in ways[cell]:
            if field[other] < here and other not in taken:
                break
        else:
            break
        path.append(other)
        cell, here, steps = other, here - 1, steps - 1
    return path


def door_ahead(board: Board, field: Sequence[int], cell: int, shut: int) -> int | None:
    """The shut door that the next step down a distance field would cross."""
    for other, door in board.doorways[cell]:
        if shut >> door & 1 and field[other] < field[cell]:
            return door
    return None


def _fewest_steps(
    board: Board, start: int, steps: int, taken: Container[int], shut: int, goal: int | None
) -> dict[int, tuple[int, ...]]:
    paths: dict[int, tuple[int, ...]] = {start: ()}
    ways, queue = board.ways(shut), [start]
    for cell in queue:
        path = paths[cell]
        if len(path) == steps or goal in paths:
            break
        for other in ways[cell]:
            if other not in paths and other not in taken:
                paths[other] = path + (other,)  # noqa: RUF005 (unpacking takes twice as long)
                queue.append(other)
    return paths


def _cheapest(
    board: Board, start: int, steps: int, taken: Container[int], shut: int
) -> dict[int, tuple[int, ...]]:
    """For a grid whose steps differ in cost."""
    paths: dict[int, tuple[int, ...]] = {}
    queue: list[tuple[int, int, tuple[int, ...]]] = [(0, start, ())]
    while queue:
        cost, cell, path = heappop(queue)
        if cell in paths or cost // 2 > steps:
            continue
        paths[cell] = path
        for other in _fewest_steps(board, cell, 1, taken, shut, None).keys() - paths.keys():
            heappush(queue, (cost + board.grid.half_steps(cell, (other,)), other, (*path, other)))
    return paths


def _sidestep(
    board: Board, ways: Ways, field: Sequence[int], start: int, taken: Container[int]
) -> list[int]:
    """The way to the nearest gap. It never goes further from the goal, so a crowd can't jitter."""
    here = field[start]
    paths: dict[int, list[int]] = {start: []}
    queue = [start]
    for cell in queue:
        path = paths[cell]
        for other in ways[cell]:
            if other in taken or field[other] > here or other in paths:
                continue
            if field[other] < here:
                return [*path, other]
            if len(path) < _SIDESTEPS and board.links[cell][other] == CLEAR:
                paths[other] = [*path, other]
                queue.append(other)
    return []
