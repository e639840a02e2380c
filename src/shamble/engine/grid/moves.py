"""Checking a player's move, refusing it with the reason, and showing it."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from shamble.board.links import CLIMB
from shamble.board.paths import path_to
from shamble.core.actions import Action, PlaceSlot
from shamble.core.errors import IllegalMoveError
from shamble.core.names import counted
from shamble.core.plans import Preview
from shamble.engine.grid.world import F, GridWorld


def span(world: GridWorld[F], cells: int) -> str:
    """A distance in the grid's own words."""
    return counted(cells, *world.board.grid.nouns)


def place_of(world: GridWorld[F], action: Action) -> int:
    if action.place is None or not 0 <= action.place < len(world.board.room):
        raise IllegalMoveError("That place is off the map.")
    return action.place


def route(
    world: GridWorld[F], figure: F, action: Action, immobile: str, gait: str = "run"
) -> tuple[int, ...]:
    """The path of a move. `immobile` is the refusal for a figure that can't move at all."""
    board, place = world.board, place_of(world, action)
    steps, known = world.allowance(figure), world.known_to(figure.side)
    if path := path_to(board, figure.cell, place, steps, known, world.shut):
        return path
    if not steps:
        raise IllegalMoveError(immobile)
    if not board.room[place]:
        raise IllegalMoveError("There is no room to stand there.")
    if place in known:
        raise IllegalMoveError("Someone is standing there.")
    if max(board.field(figure.cell)[place], board.grid.distance(figure.cell, place)) > steps:
        raise IllegalMoveError(f"Too far: {figure.name} can {gait} {span(world, steps)}.")
    raise IllegalMoveError(
        "The way is blocked. Doors take an action to open, and a climb is a whole move."
    )


def unobstructed(world: GridWorld[F], path: Sequence[int]) -> Sequence[int]:
    """A path is planned round what a figure knows of. It stops short of anyone else."""
    if world.at.keys().isdisjoint(path):
        return path
    return list(takewhile(lambda cell: cell not in world.at, path))


def move_preview(
    world: GridWorld[F], figure: F, path: Sequence[int], walk: int, price: str
) -> Preview:
    """Anything longer than `walk` is a run, and comes at a price."""
    board = world.board
    length = board.grid.length(figure.cell, path)
    title = f"{'Run' if length > walk else 'Move'} {span(world, length)}"
    if board.links[figure.cell][path[0]] == CLIMB:
        title = "Climb across"
    points = [board.grid.centres[cell] for cell in (figure.cell, *path)]
    return Preview(title, warning=price if length > walk else "", path=points)


def ground_in_reach(world: GridWorld[F], figure: F, walk: int) -> PlaceSlot:
    """It is cached, since every player is offered it after every step, and many move nobody."""
    footing = figure.cell, walk, world.allowance(figure), world.shut, *world.known_to(figure.side)
    if (last := world.last_reach.get(figure.id)) is None or last[0] != footing:
        last = world.last_reach[figure.id] = footing, _survey(world, figure, walk)
    return last[1]


def _survey(world: GridWorld[F], figure: F, walk: int) -> PlaceSlot:
    slot, grid = PlaceSlot([], []), world.board.grid
    length = len if grid.even_steps else partial(grid.length, figure.cell)
    for cell, path in world.paths(figure).items():
        (slot.far if length(path) > walk else slot.near).append(cell)
    return slot
