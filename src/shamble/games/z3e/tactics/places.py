"""What anyone could work out from the map alone. Each is worked out once for a board."""

from functools import lru_cache

from msgspec import Struct

from shamble.board.board import Board
from shamble.board.layout import Area
from shamble.core.limits import MOST_ROUNDS

# A building further than this from the start isn't the one to hold.
ON_THE_DOORSTEP = 4
# A search allows a round for every so many steps, and some more at each stop for doors.
SEARCH_PACE = 6
ROUNDS_AT_A_STOP = 2


class House(Struct, frozen=True):
    cells: frozenset[int]
    middle: int
    """The middle of its biggest room."""
    doors: tuple[tuple[int, int], ...]
    """Each outside door, with a cell from which to bar it."""


@lru_cache(8)
def cells_of(board: Board, area: Area) -> frozenset[int]:
    return frozenset(board.cells_in(area))


@lru_cache(8)
def house_at(board: Board, start: Area) -> House | None:
    """The building that the party starts in or beside, if there is one."""
    steps = board.field(*board.cells_in(start))
    floors = filter(None, (board.cells_in(each.area) for each in board.layout.buildings))
    floor = min(floors, key=lambda cells: min(steps[cell] for cell in cells), default=())
    if not floor or min(steps[cell] for cell in floor) > ON_THE_DOORSTEP:
        return None
    cells = frozenset(floor)
    doors = {
        crossing: cell
        for cell in floor
        for other, crossing in board.links[cell].items()
        if crossing >= 0 and other not in cells
    }
    # The widest view indoors, with the doors shut, is of the biggest room.
    indoors, all_shut = sum(1 << cell for cell in floor), (1 << len(board.doors)) - 1
    widest = max((board.view(cell, all_shut) & indoors for cell in floor), key=int.bit_count)
    room = [cell for cell in floor if widest >> cell & 1]
    middle = min(room, key=lambda cell: sum(board.field(cell)[other] for other in room))
    return House(cells, middle, tuple(doors.items()))


@lru_cache(MOST_ROUNDS)
def search_stop(board: Board, start: Area, round: int) -> int:
    """Where to be heading in a round so as to see every hex in time, with the doors shut or not."""
    stop = first = board.cells_in(start)[0]
    seen = 0
    while round > 0:
        stop, rounds, seen = _next_stop(board, first, stop, 0 if stop == first else seen)
        round -= rounds
    return stop


@lru_cache(MOST_ROUNDS)
def _next_stop(board: Board, first: int, stop: int, seen: int) -> tuple[int, int, int]:
    """The nearest hex not yet seen, the rounds allowed for it, and what has been seen so far."""
    seen |= board.view(stop, (1 << len(board.doors)) - 1) | 1 << stop
    onward = next((cell for cell in board.outward(stop) if not seen >> cell & 1), first)
    return onward, board.field(stop)[onward] // SEARCH_PACE + ROUNDS_AT_A_STOP, seen
