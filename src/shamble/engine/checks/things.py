"""Using the things that a scenario puts on its map."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from shamble.core.actions import Action, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.names import capital, listed
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.core.views import Marker, Report
from shamble.engine.checks.locks import TRY_AGAIN
from shamble.engine.checks.model import Thing
from shamble.engine.checks.rolls import Test
from shamble.engine.events import Did, tell_all
from shamble.engine.menu import Menu
from shamble.engine.state import F, P
from shamble.engine.verbs import number
from shamble.engine.world import World

_ANYONE = "go next to it, and use it"


def unused(world: World[F, P]) -> Iterator[tuple[int, Thing, P]]:
    """Each with its number and its place."""
    for which, thing in enumerate(world.scenario.things):
        if which not in world.state.used:
            yield which, thing, world.locate(thing.at)


def at_hand(world: World[F, P], figure: F) -> list[tuple[int, Thing, P]]:
    """Only the party uses things."""
    if figure.side != "party" or not world.scenario.things:
        return []
    return [each for each in unused(world) if world.touches(figure, each[2])]


def missing(world: World[F, Any], thing: Thing) -> list[str]:
    """The plot items without which it can't be tried."""
    items = thing.needs, "" if thing.check else thing.key
    return [item for item in items if item and not world.items.holds(item)]


def asked_by(world: World[F, Any], thing: Thing, modifier: int = 0) -> Test | None:
    """The check that it calls for, unless the party has its key."""
    is_spared = not thing.check or (thing.key and world.items.holds(thing.key))
    return None if is_spared else Test(thing.check, thing.level, modifier)


def use(world: World[F, Any], figure: F, action: Action) -> Plan:
    which = number(action, "thing")
    if all(each != which for each, _, _ in at_hand(world, figure)):
        raise IllegalMoveError(f"There is no such thing next to {figure.name}.")
    thing = world.scenario.things[which]
    test = asked_by(world, thing, action.modifier)
    check = world.checks.check(figure, test) if test else None

    def resolve(referee: Referee) -> None:
        world.note_progress()
        if check and not check.roll(referee):
            referee.tell(Did(figure, "{who} gets nowhere with {thing}.", thing=thing.name))
            return
        world.state.used[which] = figure.id
        world.note_find()
        _yield_up(world, figure, thing, referee)
        world.note_use(thing.name)

    def preview() -> Preview:
        if not (test and check):
            return Preview(f"Use {thing.name}")
        lines = [f"{test.title}: {check.working}", TRY_AGAIN]
        return Preview(f"Use {thing.name}: {check.odds}", lines)

    reasons = [f"It takes {_the(lacks)}."] if (lacks := missing(world, thing)) else []
    return world.game.as_action(world, figure, Plan(resolve, reasons, preview, waivable=True))


def _yield_up(world: World[F, Any], figure: F, thing: Thing, referee: Referee) -> None:
    means = [item for item in (thing.needs, thing.key) if item and world.items.holds(item)]
    what = f"{_the(means)} on {thing.name}" if means else thing.name
    is_a_store = thing.contents and not (means or thing.check)
    words = "{who} searches {thing}." if is_a_store else "{who} uses {thing}."
    referee.tell(Did(figure, words, thing=what, tone="good"))
    if thing.text:
        tell_all(referee, Report(thing.text, "news"))
    if found := thing.contents:
        referee.tell(Did(figure, "{who} finds: {thing}.", thing=listed(found), tone="good"))
    for item in thing.items:
        world.items.find(figure, item)
    for loot in thing.loot:
        world.items.stow(figure, loot, referee)


def offers(menu: Menu[World[F, Any], F]) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    for which, thing, place in at_hand(world, figure):
        offer = menu.offer("use thing", "Use", "thing", capital(thing.name), str(which))
        if test := asked_by(world, thing):
            offer.hint += f": {world.checks.check(figure, test).odds}"
        yield replace(offer, at=world.point(place), previewed=bool(test))


def markers(world: World[F, Any], for_gm: bool) -> Iterator[Marker]:
    """They say what a thing takes. Only the GM is told what it holds."""
    for which, thing in enumerate(world.scenario.things):
        is_used, at = which in world.state.used, world.point(world.locate(thing.at))
        label = f"{capital(thing.name)}: {'used' if is_used else takes(thing) or _ANYONE}"
        if for_gm and thing.contents and not is_used:
            label += f". Holds {listed(thing.contents)}"
        kind = "goal" if _is_named_by_goal(world, thing) else "thing"
        yield Marker("used" if is_used else kind, at, label)


def _is_named_by_goal(world: World[F, Any], thing: Thing) -> bool:
    """Whether the goal says to look there. What it holds is a secret, so that has no bearing."""
    scenario = world.scenario
    is_named = re.search(rf"(?i)\b{re.escape(thing.name)}\b", scenario.goal.text)
    return bool(is_named) and scenario.prize_is_in_a_thing() and not world.prize.bearer()


def takes(thing: Thing) -> str:
    """Empty for one that just works."""
    check = thing.check and Test(thing.check, thing.level).title
    either = " or ".join(filter(None, (thing.key and f"the {thing.key}", check)))
    both = ", and ".join(filter(None, (thing.needs and f"the {thing.needs}", either)))
    return f"it takes {both}" if both else ""


def _the(items: list[str]) -> str:
    return listed(f"the {item}" for item in items)
