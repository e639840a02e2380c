"""The verbs and offers that rest on a check, which every game has."""

from collections.abc import Iterator
from typing import Any

from shamble.core.actions import STUNT, Offer
from shamble.engine.checks import locks, stunts, things
from shamble.engine.menu import Menu
from shamble.engine.state import F
from shamble.engine.verbs import Verb
from shamble.engine.world import World

VERBS: dict[str, Verb] = {
    "unlock door": locks.unlock,
    "pick lock": locks.pick,
    "force": locks.force,
    "use thing": things.use,
    STUNT: stunts.stunt,
}


def checks_at_hand(world: World[F, Any], figure: F) -> list[str]:
    """The attributes and skills that its vehicle, and the locks and things in reach, ask for."""
    doors = (world.scenario.map.doors[n] for n in world.doors_at(figure) if world.locked >> n & 1)
    tests = [locks.asked_by(door) for door in doors if door.check]
    tests += [things.asked_by(world, thing) for _, thing, _ in things.at_hand(world, figure)]
    names = [test.name for test in tests if test]
    if (vehicle := world.garage.carrying(figure)) and vehicle.skill:
        names.append(vehicle.skill)
    return names


def offers(menu: Menu[Any, Any]) -> Iterator[Offer]:
    """For a figure whose turn it is."""
    yield from locks.offers(menu)
    yield from things.offers(menu)
    yield from stunts.offers(menu)
