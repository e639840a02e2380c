"""Checking a scenario's locks and things."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from shamble.board.layout import Doorway
from shamble.core.errors import InputError, Keys
from shamble.core.names import look_up, plain, shown
from shamble.core.scenario import IdleKey
from shamble.engine.checks.model import NO_CHECK, Thing
from shamble.engine.siting import Siting

if TYPE_CHECKING:
    from shamble.engine.scenario import GameScenario


def checked_things(scenario: "GameScenario[Any]", siting: Siting) -> tuple[Thing, ...]:
    """With their loot spelt as the game spells it. It checks the locks too."""
    things = []
    for number, thing in enumerate(scenario.things):
        keys: Keys = "things", number
        siting.check_spot(thing.at, (*keys, "at"))
        if plain(thing.check) == NO_CHECK:
            raise InputError("leave it out, for a thing that takes no check", (*keys, "check"))
        if not all(map(plain, thing.items)):
            raise InputError("each needs a name", (*keys, "items"))
        things.append(replace(thing, loot=_loot(scenario, thing, (*keys, "loot"))))
    for keys, item in _wants(scenario):
        if not (known := scenario.plot_items()):
            problem = f"nothing holds {shown(item)}. List it among a thing's items."
            raise InputError(problem, keys)
        look_up(item, known, "plot item", keys)
    _check_order(scenario, siting)
    return tuple(things)


def idle_keys(scenario: "GameScenario[Any]") -> Iterator[IdleKey]:
    for number, thing in enumerate(scenario.things):
        if thing.level != "normal" and not thing.check:
            yield ("things", number, "level"), "without a check"
    for number, door in enumerate(scenario.map.doors):
        if door.level != "normal" and _takes_a_key(door):
            yield ("map", "doors", number, "level"), "without a check"


def _loot(scenario: "GameScenario[Any]", thing: Thing, keys: Keys) -> tuple[str, ...]:
    if thing.loot and not scenario.loot_names():
        raise InputError("nobody carries gear in this game. Use items for plot items.", keys)
    return tuple(look_up(name, scenario.loot_names(), "loot", keys) for name in thing.loot)


def _wants(scenario: "GameScenario[Any]") -> Iterator[tuple[Keys, str]]:
    """Each plot item that a lock or a thing names, and where."""
    for number, door in enumerate(scenario.map.doors):
        if door.key:
            yield ("map", "doors", number, "key"), door.key
    for number, thing in enumerate(scenario.things):
        named = ((key, getattr(thing, key)) for key in ("key", "needs"))
        yield from ((("things", number, key), item) for key, item in named if item)


def _takes_a_key(door: Doorway) -> bool:
    return bool(door.key) and plain(door.check) in ("", NO_CHECK)


def _check_order(scenario: "GameScenario[Any]", siting: Siting) -> None:
    """Refuses a key that can't be had without itself, as one that is behind its own door."""
    if not any(_wants(scenario)):
        return
    left = list(scenario.things)
    elsewhere = list(map(plain, scenario.plot_items()))
    for item in (item for thing in left for item in thing.items):
        elsewhere.remove(plain(item))
    held = {"", *elsewhere}

    def can_use(thing: Thing, barred: int) -> bool:
        has_means = plain(thing.needs) in held and (thing.check or plain(thing.key) in held)
        return bool(has_means) and not siting.is_shut_in(thing.at, barred)

    while True:
        barred = sum(
            1 << number
            for number, door in enumerate(scenario.map.doors)
            if door.state == "locked" and _takes_a_key(door) and plain(door.key) not in held
            if not scenario.opens_by_itself(door)
        )
        if not (usable := [thing for thing in left if can_use(thing, barred)]):
            break
        left = [thing for thing in left if thing not in usable]
        held.update(plain(item) for thing in usable for item in thing.items)
    for keys, item in _wants(scenario):
        if plain(item) not in held:
            raise InputError(f"the party can never get at {shown(item)}: it is locked away", keys)
