"""A scenario's locks, things and vehicles, described for its GM."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from shamble.board.layout import Spot
from shamble.core.names import capital, counted, listed, quoted
from shamble.core.scenario import Scenario
from shamble.engine.checks import locks, things
from shamble.engine.checks.model import Thing
from shamble.engine.scenario import GameScenario
from shamble.engine.vehicles.model import Parked


class Fixture(Struct):
    name: str
    at: Spot
    facts: str
    """What it takes and what it holds, in sentences."""


def fixtures_of(scenario: Scenario[Any]) -> Iterator[Fixture]:
    if not isinstance(scenario, GameScenario):
        return
    for door in scenario.map.doors:
        if door.state == "locked":
            yield Fixture(locks.door_name(door), door.at, f"Locked. {locks.takes(door)}.")
    for thing in scenario.things:
        yield Fixture(thing.name, thing.at, " ".join(_about_thing(thing)))
    for parked in scenario.vehicles:
        name = parked.name or f"the {parked.kind}"
        yield Fixture(name, parked.at, " ".join(_about_vehicle(parked)))


def _about_thing(thing: Thing) -> Iterator[str]:
    yield f"{capital(things.takes(thing) or 'anyone can use it')}."
    if thing.contents:
        yield f"Holds {listed(thing.contents)}."
    if thing.text:
        yield quoted(thing.text)


def _about_vehicle(parked: Parked) -> Iterator[str]:
    yield f"Its driver needs {parked.skill}." if parked.skill else "Anyone can drive it."
    if parked.key:
        yield f"It takes the {parked.key}."
    if parked.dents:
        yield f"It has {counted(parked.dents, 'dent')}."
