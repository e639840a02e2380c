"""What anyone could work out from the map alone. Each is worked out once for a board."""

from functools import lru_cache

from msgspec import Struct

from shamble.board.board import Board
from shamble.board.layout import Area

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


@lru_cache(8)
def search_route(board: Board, start: Area) -> tuple[int, ...]:
    """Where to be heading in each round so as to see every hex, with the doors shut or not."""
    all_shut = (1 << len(board.doors)) - 1
    stop = first = board.cells_in(start)[0]
    seen, route = 0, []
    while True:
        seen |= board.view(stop, all_shut) | 1 << stop
        onward = next((cell for cell in board.outward(stop) if not seen >> cell & 1), first)
        route += [onward] * (board.field(stop)[onward] // SEARCH_PACE + ROUNDS_AT_A_STOP)
        if (stop := onward) == first:
            return tuple(route)
