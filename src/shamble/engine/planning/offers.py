"""Reading offers as a player would: by the odds on their targets, and the ground that they show."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.core.actions import (
    STUNT,
    Action,
    Candidate,
    ChoiceSlot,
    FiguresSlot,
    NumberSlot,
    Offer,
    PathSlot,
    PickSlot,
    PlaceSlot,
    SpotSlot,
)
from shamble.engine import retreat
from shamble.engine.world import World

_PERCENTAGE = re.compile(r"(\d+)%")


def is_worth_a_look(offer: Offer) -> bool:
    """A stunt needs a person to think it up, and a retreat gives the game away."""
    return not (offer.objection or offer.free or offer.action.verb in (STUNT, retreat.VERB))


def chance_on(candidate: Candidate) -> int | None:
    """The percentage in a target's label, if it has one."""
    found = _PERCENTAGE.search(candidate.label)
    return int(found[1]) if found else None


def targets(offer: Offer) -> list[Candidate]:
    slots = (slot for slot in offer.slots if isinstance(slot, FiguresSlot))
    return [each for slot in slots for each in slot.candidates if each.likely]


def by_default(offer: Offer) -> Action:
    """Its action with each slot as a page would first show it. Targets and places stay empty."""
    action = offer.action
    for slot in offer.slots:
        match slot:
            case ChoiceSlot(choices=[first, *_]):
                action = replace(action, choice=first.value)
            case PickSlot():
                action = replace(action, values=action.values | {slot.key: slot.default})
            case NumberSlot():
                action = replace(action, number=slot.default)
            case SpotSlot():
                action = replace(action, spot=slot.default)
    return action


def destinations(world: World[Any, Any], offer: Offer) -> Iterator[tuple[Any, Action]]:
    """Each place that an offer shows, with the action that goes there."""
    action = by_default(offer)
    for slot in offer.slots:
        if isinstance(slot, PlaceSlot):
            yield from ((cell, replace(action, place=cell)) for cell in slot.near + slot.far)
        elif isinstance(slot, PathSlot):
            points = dict.fromkeys(p for ground in slot.near + slot.far for p in _within(ground))
            yield from ((point, replace(action, path=(point,))) for point in points)


def _within(polygon: list[Point]) -> list[Point]:
    """Its middle, and a point just inside each of a few corners."""
    x, y = (sum(axis) // len(polygon) for axis in zip(*polygon, strict=True))
    corners = polygon[:: 1 + len(polygon) // 12]
    return [(x, y), *(((x + 9 * a) // 10, (y + 9 * b) // 10) for a, b in corners)]
