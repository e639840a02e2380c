"""Keeping a game playable, and quick, while its events change the map."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from msgspec.structs import replace

from shamble.board.board import Board
from shamble.board.geometry import Point
from shamble.board.layout import Area
from shamble.core.referee import SeededReferee
from shamble.core.set_pieces.changes import map_after
from shamble.core.set_pieces.checking import forerunners
from shamble.engine.state import F, P
from shamble.engine.vehicles import riding
from shamble.engine.vehicles.garage import roads_on
from shamble.engine.world import World

# Of the nearest places, so many are tried for one that isn't cut off.
_PLACES_TRIED = 8
_MAPS_AHEAD, _MAPS_KEPT = 6, 64


def middle_of(world: World[Any, Any], area: Area) -> Point:
    board, (x, y, width, height) = world.board, area
    return (board.grid if isinstance(board, Board) else board).point(x + width / 2, y + height / 2)


def clear_obstacles(world: World[F, P]) -> None:
    """Move whatever has lost its standing room to the nearest place that has some."""
    riding.refit(world)
    for vehicle in world.state.vehicles:
        riding.seat(world, vehicle, SeededReferee(0))
    for figure in list(world.figures.values()):
        if not world.has_room(place := world.place_of(figure)):
            free = filter(world.is_free, world.room_round(world.point(place)))
            if (refuge := _best(world, free, figure.side == "party")) is None:
                world.cast.dismiss(figure)
            else:
                world.levers.put(figure, refuge)
    world.move_markers(partial(_on_open_ground, world))


def _on_open_ground(world: World[Any, P], place: P) -> P:
    if world.has_room(place):
        return place
    refuge = _best(world, world.room_round(world.point(place)), needs_a_way=True)
    return place if refuge is None else refuge


def _best(world: World[Any, P], places: Iterator[P], needs_a_way: bool) -> P | None:
    """The nearest or, if the party needs it, a near one that is on the goal's side of any wall."""
    near = list(islice(places, _PLACES_TRIED if needs_a_way else 1))
    return next((each for each in near if not world.is_cut_off(each)), near[0] if near else None)


def look_ahead(world: World[Any, Any]) -> None:
    """Build the boards that the next events would need, so that no move has to wait for one.

    The scenario keeps an empty world on each, and with it all that the game works out from a map.
    """
    written, fired = world.scenario.written, world.state.events.fired
    by_name = {each.name: each for each in written.events}
    done = [by_name[name] for name in fired if name in by_name]
    coming = (
        each for each in written.events if each.then.changes_the_map and each.name not in fired
    )
    kept = written.__dict__.setdefault("worlds", {})
    for piece in islice(coming, _MAPS_AHEAD):
        first = [each for each in reversed(forerunners(piece, by_name)) if each.name not in fired]
        layout = map_after(written, [*done, *first, piece])
        if layout not in kept and len(kept) < _MAPS_KEPT:
            later = replace(written, map=layout)
            kept[layout] = world.game.world_type(world.game, later, world.game.new_state(later))
            if world.state.vehicles:
                roads_on(kept[layout].board)
