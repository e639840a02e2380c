"""What events do to the scenario itself: its map, its goal and its people."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from shamble.board.alterations import blocked, overlap, painted, unblocked
from shamble.board.impassable import IMPASSABLE
from shamble.board.layout import Area, Ground, Layout, LineKind
from shamble.core.goals import Goal
from shamble.core.set_pieces.model import AnySetPiece

if TYPE_CHECKING:
    from shamble.core.scenario import Scenario

# How far the area round a thing reaches, in the map's units.
_NEARBY = 2


class _Change(NamedTuple):
    """What one event does to the map."""

    rank: int
    ground: Ground | None
    area: Area | None
    unblock: Area | None
    block: Area | None
    barrier: LineKind

    def touches(self, other: "_Change") -> bool:
        mine, theirs = ([*filter(None, (c.area, c.unblock, c.block))] for c in (self, other))
        return any(overlap(one, another) for one in mine for another in theirs)


def area_of(scenario: "Scenario[Any]", piece: AnySetPiece) -> Area | None:
    """Where an event's harm, status, ground and foes go."""
    if area := piece.then.area or piece.conditions.area:
        return area
    if spot := scenario.usables().get(piece.conditions.thing):
        return spot[0] - _NEARBY, spot[1] - _NEARBY, 2 * _NEARBY, 2 * _NEARBY
    return None


def map_after(scenario: "Scenario[Any]", pieces: Iterable[AnySetPiece]) -> Layout:
    """The map once these events have fired, in this order.

    Changes that don't touch are put in the scenario's order, so that games share a board whichever
    came first.
    """
    changes: list[_Change] = []
    for piece in (each for each in pieces if each.then.changes_the_map):
        then, rank = piece.then, scenario.events.index(piece)
        area = area_of(scenario, piece) if then.ground else None
        change, place = _Change(rank, then.ground, area, then.unblock, then.block, then.barrier), -1
        for number, earlier in enumerate(changes):
            place = number if earlier.rank < rank or earlier.touches(change) else place
        changes.insert(place + 1, change)
    return _changed(scenario.map, tuple(changes)) if changes else scenario.map


def map_with_ways_open(scenario: "Scenario[Any]", pieces: Iterable[AnySetPiece]) -> Layout:
    """The map with every way that these events open, and none that they block."""
    openers = tuple(map(_only_opening, pieces))
    return map_after(replace(scenario, events=openers), openers)


def _only_opening(piece: AnySetPiece) -> AnySetPiece:
    ground = None if piece.then.ground in IMPASSABLE else piece.then.ground
    return replace(piece, then=replace(piece.then, block=None, ground=ground))


@lru_cache(256)
def _changed(layout: Layout, changes: Sequence[_Change]) -> Layout:
    for change in changes:
        if change.ground and change.area:
            layout = painted(layout, change.area, change.ground)
        if change.unblock:
            layout = unblocked(layout, change.unblock)
        if change.block:
            layout = blocked(layout, change.block, change.barrier)
    return layout


def counted_from(goal: Goal, played: int) -> Goal:
    """An event's goal, for a game that has had so many whole rounds already."""
    return replace(
        goal,
        rounds=goal.rounds and played + goal.rounds,
        deadline=goal.deadline and played + goal.deadline,
    )
