"""The bot of a kit game that has none of its own. It goes by the odds on its offers."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.engine.planning.offers import by_default, chance_on, is_worth_a_look, targets
from shamble.kit._spaces import KitWorld
from shamble.kit._state import Figure

# These are percentages. A target with no odds on its label is taken to be an even chance.
_EVEN, _WORTH_A_HALT = 50, 25


def by_the_odds(world: KitWorld[Any], figure: Figure) -> Action:
    """It takes the likeliest attack, unless that is a long shot or it has somewhere to be."""
    attacks = sorted(_attacks(world, figure), key=lambda each: each[0], reverse=True)
    allowed = (each for each in attacks if _is_allowed(world, figure, each[1]))
    (chance, _), attack = next(allowed, ((0, 0), Action(figure.id, "wait")))
    if figure.side != "party":
        return attack
    is_bound = world.scenario.goal.area is not None
    if chance and _is_threatened(world, figure):
        return attack
    if is_bound or (chance < _WORTH_A_HALT and world.scenario.goal.kind == "defeat"):
        return world.approach(figure, None) or attack
    return attack


def _attacks(world: KitWorld[Any], figure: Figure) -> Iterator[tuple[tuple[int, int], Action]]:
    """Each with its chance, and then its nearness."""
    foes = {each.id: each for each in world.prey_of(figure)}
    for offer in filter(is_worth_a_look, world.game.own.deeds(world.public, figure)):
        for mark in targets(offer):
            chance = _EVEN if (shown := chance_on(mark)) is None else shown
            if chance and (foe := foes.get(mark.figure)):
                action = replace(by_default(offer), figures=(foe.id,))
                yield (chance, -world.distance(figure, foe)), action


def _is_allowed(world: KitWorld[Any], figure: Figure, action: Action) -> bool:
    with suppress(IllegalMoveError):
        plan = world.game.plan_for(world, figure, action)
        return not (plan.objections or plan.free)
    return False


def _is_threatened(world: KitWorld[Any], figure: Figure) -> bool:
    """Whether a foe is within one move of attacking it."""
    kinds = ((foe, world.kind_of(foe)) for foe in world.known_foes())
    return any(world.distance(figure, foe) <= kind.reach + kind.speed for foe, kind in kinds)
