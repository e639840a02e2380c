"""How a finished game came to its end, for the lab."""

from typing import Any

from shamble.board.board import Board
from shamble.board.geometry import Point
from shamble.core.ruleset import Account
from shamble.engine.state import Departure
from shamble.engine.world import World

_NINTHS = (
    ("north-west", "north", "north-east"),
    ("west", "middle", "east"),
    ("south-west", "south", "south-east"),
)


def account(world: World[Any, Any]) -> Account:
    state, toll = world.state, world.toll
    dead = [each for each in state.departed if (each.exit, each.figure.side) == ("killed", "party")]
    loss = place = ""
    if state.over and state.over.result == "lost":
        loss = state.over.reason
        if last := [*world.party(), *(each.figure for each in reversed(dead))]:
            place = _place_name(world, world.point_of(last[0]))
    return Account(
        loss=loss,
        place=place,
        deaths=tuple(_death(world, each) for each in dead),
        kills=toll.kills,
        wielded=tuple(sorted(toll.wielded)),
        kinds=tuple(sorted(toll.kinds.union(each.kind for each in state.everyone()))),
        positions=hash(tuple(map(world.place_of, world.figures.values()))),
    )


def _death(world: World[Any, Any], departure: Departure[Any]) -> str:
    if killer := world.toll.killers.get(departure.figure.id):
        return f"Killed by {killer}"
    return departure.cause.rstrip(",") or "Killed by mishap"


def _place_name(world: World[Any, Any], at: Point) -> str:
    """The named building that a point is in, or else its ninth of the map."""
    board, layout = world.board, world.scenario.map
    scale = board.grid if isinstance(board, Board) else board
    for building in layout.buildings:
        if building.name:
            x, y, width, height = building.area
            (left, top), (right, bottom) = scale.point(x, y), scale.point(x + width, y + height)
            if left <= at[0] < right and top <= at[1] < bottom:
                return building.name
    extents = scale.point(*layout.size)
    column, row = (max(0, min(2, 3 * n // whole)) for n, whole in zip(at, extents, strict=True))
    return f"{_NINTHS[row][column]} of the map"
