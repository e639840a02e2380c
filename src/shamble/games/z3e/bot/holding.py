"""Holding a house."""

from functools import lru_cache

from msgspec import Struct

from shamble.games.z3e.bot.chores import STROLL, errand, visit
from shamble.games.z3e.bot.footwork import CHARGE, close_with, engage, rally, toward
from shamble.games.z3e.bot.situation import ELBOW_ROOM, Situation
from shamble.kit import Action
from shamble.kit.grid import Board
from shamble.kit.reading import Area

# Those who hold a house stay this near the middle of it.
BACK_TO_BACK = 2
# A building further than this from the start isn't the one to hold.
ON_THE_DOORSTEP = 4


class House(Struct, frozen=True):
    cells: frozenset[int]
    middle: int
    """The middle of its biggest room."""
    doors: tuple[tuple[int, int], ...]
    """Each outside door, with a cell from which to bar it."""


def hold(now: Situation, house: House | None) -> Action | None:
    """Get indoors, bar the doors, and stand together where every window can be covered."""
    if house is None:
        return repel(now) or engage(now, now.threats) or errand(now, STROLL) or rally(now)
    home = now.world.board.field(house.middle)
    if now.me.cell not in house.cells:
        return toward(now, home)
    intruders = [each for each in now.threats if each.cell in house.cells]
    # The wounded are needed back in the fight, so a medic doesn't wait for a quiet moment.
    care = visit(now, CHARGE, house.cells) if now.danger > 1 else None
    if action := care or repel(now) or _bar_doors(now, house):
        return action
    if not intruders and (action := errand(now, STROLL, house.cells)):
        return action
    # Guns cover every window from the middle. A hand weapon has to meet them at one.
    leash = BACK_TO_BACK + CHARGE * (now.weapon.reach == 1 and now.danger <= CHARGE)
    strayed = home[now.me.cell] > leash and not now.beside(now.threats)
    back = toward(now, home, 1, bounds=house.cells) if strayed else None
    return back or engage(now, now.threats, house.cells)


def repel(now: Situation) -> Action | None:
    """With the place half overrun, go for those inside it. The harmless count as well."""
    world = now.world
    if (overrun := world.scenario.goal.overrun) is None:
        return None
    cells = cells_of(world.board, overrun.area)
    inside = [
        each
        for each in now.foes
        if each.cell in cells and each.side == "zombie" and not world.helpless(each)
    ]
    if 2 * len(inside) < overrun.zombies:
        return None
    return engage(now, inside) or close_with(now, inside[0], cells)


def _bar_doors(now: Situation, house: House) -> Action | None:
    """Not while a comrade is outside: then the thing to do is to clear the doorway."""
    world, me = now.world, now.me
    states = world.state.doors
    jobs = [(door, post) for door, post in house.doors if states[door].state in ("open", "shut")]
    if not jobs:
        return None
    comrades, at_hand = now.comrades(), world.board.doors_at(me.cell)
    if any(each.cell not in house.cells for each in comrades):
        return toward(now, world.board.field(house.middle)) if at_hand else None
    for door, post in sorted(jobs, key=lambda job: now.steps[job[1]]):
        if door in at_hand:
            return now.act("shut" if states[door].state == "open" else "bar", str(door))
        if now.danger > ELBOW_ROOM and now.nearest_to(post, comrades):
            return toward(now, world.board.field(post), bounds=house.cells)
    return None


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
