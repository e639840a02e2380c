"""The one bot that can play any game: it fills in an offer at random."""

from random import Random
from typing import Any

from msgspec.structs import replace

from shamble.board.geometry import Point, midpoint
from shamble.core.actions import (
    STUNT,
    Action,
    ChoiceSlot,
    FiguresSlot,
    NumberSlot,
    Offer,
    PathSlot,
    PickSlot,
    PlaceSlot,
    SpotSlot,
    TextSlot,
)
from shamble.core.errors import IllegalMoveError
from shamble.core.ruleset import Bot, Ruleset


def random_bot(ruleset: Ruleset[Any], random: Random) -> Bot[Any]:
    def decide(world: Any, figure: int) -> Action:
        offers = [offer for offer in ruleset.offers(world, figure) if not offer.objection]
        offers = [offer for offer in offers if offer.action.verb != STUNT]
        action = fill_at_random(random.choice(offers), random)
        return allowed(ruleset, world, action) or action

    return decide


def fill_at_random(offer: Offer, random: Random) -> Action:
    action = offer.action
    for slot in offer.slots:
        match slot:
            case ChoiceSlot():
                action = replace(action, choice=random.choice(slot.choices).value)
            case PickSlot():
                pick = {slot.key: random.choice(slot.choices).value}
                action = replace(action, values=action.values | pick)
            case FiguresSlot():
                picks = random.choices(slot.candidates, k=random.randint(1, slot.most))
                action = replace(action, figures=tuple(pick.figure for pick in picks))
            case PlaceSlot():
                action = replace(action, place=random.choice(slot.near + slot.far))
            case PathSlot():
                action = replace(action, path=(_point_within(slot, random),))
            case NumberSlot():
                action = replace(action, number=random.randint(1, slot.most))
            case TextSlot():
                action = replace(action, text=f"{slot.label} {random.getrandbits(24):x}")
            case SpotSlot():
                action = replace(action, spot=slot.default)
    return action


def allowed(ruleset: Ruleset[Any], world: Any, action: Action) -> Action | None:
    """The action or, for a barred path, the one that the rules suggest. None if they refuse it."""
    try:
        plan = ruleset.plan(world, action)
    except IllegalMoveError:
        return None
    if not plan.objections:
        return action
    instead = plan.preview().instead if action.path and plan.preview else None
    return instead if instead and not ruleset.plan(world, instead).objections else None


def _point_within(slot: PathSlot, random: Random) -> Point:
    a, b = random.choices(random.choice(slot.near + slot.far), k=2)
    return midpoint(a, b)
