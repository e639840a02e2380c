"""Moving a foe on a grid by hand. Whoever does so sees every figure."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from shamble.board.paths import reach
from shamble.core.actions import Action, Offer, PlaceSlot
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.grid.moves import move_preview, place_of
from shamble.engine.grid.world import F, GridWorld


def walk_offer(world: GridWorld[F], foe: F, walk: int, run: int) -> Iterator[Offer]:
    slot = PlaceSlot([], [])
    for cell, path in reach(world.board, foe.cell, run, world.at, world.shut).items():
        far = world.board.grid.length(foe.cell, path) > walk
        (slot.far if far else slot.near).append(cell)
    if slot.near or slot.far:
        yield Offer(Action(foe.id, "walk"), "Move", "move", slots=(slot,))


def walk_plan(
    world: GridWorld[F],
    foe: F,
    action: Action,
    walk: int,
    run: int,
    go: Callable[[Sequence[int], Referee], None],
) -> Plan:
    """`go` takes the foe along a free path."""
    place = place_of(world, action)
    if not (path := reach(world.board, foe.cell, run, world.at, world.shut).get(place)):
        raise IllegalMoveError("It can't get there in one move.")
    return Plan(partial(go, path), [], partial(move_preview, world, foe, path, walk, ""))
