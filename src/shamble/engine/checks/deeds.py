"""The verbs and offers that rest on a check, which every game has."""

from collections.abc import Iterator
from typing import Any

from shamble.core.actions import STUNT, Offer
from shamble.engine.checks import locks, stunts, things
from shamble.engine.menu import Menu
from shamble.engine.verbs import Verb

VERBS: dict[str, Verb] = {
    "unlock door": locks.unlock,
    "pick lock": locks.pick,
    "force": locks.force,
    "use thing": things.use,
    STUNT: stunts.stunt,
}


def offers(menu: Menu[Any, Any]) -> Iterator[Offer]:
    """For a figure whose turn it is."""
    yield from locks.offers(menu)
    yield from things.offers(menu)
    yield from stunts.offers(menu)
