"""Walking on a board: where a figure can get to, and how it closes on a goal."""

from collections.abc import Container, Sequence
from heapq import heappop, heappush

from shamble.board.board import Board
from shamble.board.links import CLEAR, CLIMB

# How far a figure whose way is blocked looks along the crowd for a gap.
_SIDESTEPS = 4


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
    for other, crossing in board.links[start].items():
        if steps and crossing == CLIMB and other not in taken:
            paths[other] = (other,)
    del paths[start]
    return paths


def approach(
    board: Board, field: Sequence[int], start: int, steps: int, taken: Container[int], shut: int
) -> list[int]:
    """One move down a distance field, round anyone in the way. Empty if there is none."""
    path: list[int] = []
    cell = start
    while len(path) < steps and (step := _downhill(board, field, cell, taken, shut)) is not None:
        path.append(cell := step)
    if path or not steps:
        return path
    for other, crossing in board.links[start].items():
        if field[other] < field[start] and other not in taken and crossing == CLIMB:
            return [other]
    if door_ahead(board, field, start, shut) is not None:
        return []
    return _sidestep(board, field, start, taken, shut)[:steps]


def door_ahead(board: Board, field: Sequence[int], cell: int, shut: int) -> int | None:
    """The shut door that the next step down a distance field would cross."""
    for other, crossing in board.links[cell].items():
        if crossing >= 0 and shut >> crossing & 1 and field[other] < field[cell]:
            return crossing
    return None


def _fewest_steps(
    board: Board, start: int, steps: int, taken: Container[int], shut: int, goal: int | None
) -> dict[int, tuple[int, ...]]:
    paths: dict[int, tuple[int, ...]] = {start: ()}
    queue = [start]
    for cell in queue:
        path = paths[cell]
        if len(path) == steps or goal in paths:
            break
        for other, crossing in board.links[cell].items():
            if other in paths or other in taken:
                continue
            if crossing == CLEAR or (crossing >= 0 and not shut >> crossing & 1):
                paths[other] = (*path, other)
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


def _downhill(
    board: Board, field: Sequence[int], cell: int, taken: Container[int], shut: int
) -> int | None:
    here = field[cell]
    for other, crossing in board.links[cell].items():
        if (
            field[other] < here
            and other not in taken
            and (crossing == CLEAR or (crossing >= 0 and not shut >> crossing & 1))
        ):
            return other
    return None


def _sidestep(
    board: Board, field: Sequence[int], start: int, taken: Container[int], shut: int
) -> list[int]:
    """The way to the nearest gap. It never goes further from the goal, so a crowd can't jitter."""
    here = field[start]
    paths: dict[int, list[int]] = {start: []}
    queue = [start]
    for cell in queue:
        for other, crossing in board.links[cell].items():
            if field[other] != here or crossing != CLEAR or other in taken or other in paths:
                continue
            paths[other] = path = [*paths[cell], other]
            if (gap := _downhill(board, field, other, taken, shut)) is not None:
                return [*path, gap]
            if len(path) < _SIDESTEPS:
                queue.append(other)
    return []
