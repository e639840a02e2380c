"""The rams that a vehicle could make: at a foe, and straight on while there is open ground."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, Generic, NamedTuple

from shamble.engine.state import F, P
from shamble.engine.vehicles.kinds import VehicleKind
from shamble.engine.vehicles.model import Vehicle
from shamble.engine.vehicles.roads import Roads
from shamble.engine.world import World

_MOST_TARGETS = 24


class Ram(NamedTuple, Generic[F, P]):
    target: F
    way: Sequence[P]
    victims: int
    """How many of the foes in sight it would hit."""


def way_through(world: World[F, P], vehicle: Vehicle[P], foe: F) -> Sequence[P]:
    """Empty if one drive wouldn't hit it."""
    garage = world.garage
    kind, target = garage.kind(vehicle), world.place_of(foe)
    way = _way(garage.roads, kind, vehicle.place, target, world.shut)
    return way if any(garage.roads.swept(way, kind.sweep, [target], world.shut)) else ()


def rams_in_reach(world: World[F, P], vehicle: Vehicle[P]) -> list[Ram[F, P]]:
    """Those at the nearest foes in sight."""
    garage, at = world.garage, {world.place_of(f): f for f in world.foes() if world.seen(f)}
    found = _survey(garage.roads, garage.kind(vehicle), vehicle.place, tuple(at), world.shut)
    return [Ram(at[target], way, victims) for target, way, victims in found]


# Every rider whose turn it could be is offered the same rams.
@lru_cache(16)
def _survey(
    roads: Roads[Any], kind: VehicleKind, start: Any, foes: tuple[Any, ...], shut: int
) -> list[tuple[Any, Sequence[Any], int]]:
    away, found = partial(roads.span, start), []
    near = sorted((each for each in foes if away(each) <= kind.speed + kind.sweep + 1), key=away)
    for target in near[:_MOST_TARGETS]:
        way = _way(roads, kind, start, target, shut)
        if target in (hit := dict(roads.swept(way, kind.sweep, near, shut))):
            found.append((target, way, len(hit)))
    return found


def _way(roads: Roads[P], kind: VehicleKind, start: P, target: P, shut: int) -> Sequence[P]:
    if not (way := roads.way(start, target, shut)):
        return ()
    return roads.first_part([*way, *roads.straight_on(way, kind.speed, shut)], kind.speed)
