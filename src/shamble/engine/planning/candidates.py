"""The few actions that are worth trying. They are chosen from what the party can see."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from math import dist
from random import Random
from typing import Any

from msgspec.structs import replace

from shamble.core.actions import Action, ChoiceSlot, NumberSlot, Offer, PathSlot, PlaceSlot
from shamble.core.bots import allowed
from shamble.engine.goals import objective
from shamble.engine.planning.offers import (
    by_default,
    chance_on,
    destinations,
    is_worth_a_look,
    targets,
)
from shamble.engine.state import Figure
from shamble.engine.vehicles.verbs import DRIVE
from shamble.engine.world import World

# On an open table, only so many of the places in reach are weighed.
_MOST_PLACES = 60
_NEAREST_FOES = 8


def candidates(
    world: World[Any, Any], figure: Figure, usual: Action, most: int, random: Random
) -> list[Action]:
    """The best bot's `usual` choice, and then moves, attacks and other deeds by turns."""
    offers = list(filter(is_worth_a_look, world.game.offers(world, figure.id)))
    moves = [each for each in offers if each.action.verb in ("move", DRIVE)]
    aimed = [each for each in offers if targets(each)]
    others = [each for each in offers if not (each in moves or each in aimed or _has_place(each))]
    kinds = (
        _moves(world, figure, moves, random),
        _attacks(world, figure, aimed, random),
        _deeds(world, figure, others, random),
    )
    game, found, left = world.game, [usual], deque(kinds)
    while left and len(found) < most:
        kind = left.popleft()
        legal = (allowed(game, world, each) for each in kind if each not in found)
        fresh = (each for each in legal if each and each not in found)
        if action := next((each for each in fresh if not game.plan(world, each).free), None):
            found.append(action)
            left.append(kind)
    return found


def _has_place(offer: Offer) -> bool:
    return any(isinstance(slot, PlaceSlot | PathSlot) for slot in offer.slots)


def _moves(
    world: World[Any, Any], figure: Figure, offers: list[Offer], random: Random
) -> Iterator[Action]:
    """Away from the foes, on to the goal, a bit of both, out of sight, and then anywhere."""
    ways = [each for offer in offers for each in destinations(world, offer)]
    ways = random.sample(ways, min(len(ways), _MOST_PLACES))
    if not ways:
        return
    foes = sorted(world.known_foes(), key=lambda foe: world.distance(figure, foe))[:_NEAREST_FOES]
    threats = [world.point_of(foe) for foe in foes]
    goals = objective(world, figure) if world.scenario.goal.area else ()

    def room(way: tuple[Any, Action]) -> float:
        """The distance to the nearest foe, or less if others are nearly as close."""
        gaps = (1 + dist(world.point(way[0]), threat) for threat in threats)
        return float(sum(gap**-3 for gap in gaps) ** (-1 / 3)) if threats else 0

    def to_go(way: tuple[Any, Action]) -> float:
        return min(dist(world.point(way[0]), world.point(goal)) for goal in goals)

    yield max(ways, key=room)[1]
    if goals:
        yield max(ways, key=lambda way: room(way) - to_go(way))[1]
        yield min(ways, key=to_go)[1]
    if gunmen := [world.place_of(foe) for foe in foes if foe.living]:
        yield min(ways, key=lambda way: sum(world.line_of_sight(way[0], at) for at in gunmen))[1]
    yield from (action for _, action in ways[:2])


def _attacks(
    world: World[Any, Any], figure: Figure, offers: list[Offer], random: Random
) -> Iterator[Action]:
    """Each main offer on its likeliest target, then on its nearest, and then some variations."""
    likeliest, nearest, varied = [], [], []
    for offer in offers:
        marks = sorted(
            targets(offer), key=lambda t: world.distance(figure, world.figures[t.figure])
        )
        best = max(marks, key=lambda each: chance_on(each) or 0)
        action = replace(by_default(offer), figures=(best.figure,))
        if not offer.minor:
            likeliest.append((chance_on(best) or 0, action))
            nearest.append(replace(action, figures=(marks[0].figure,)))
            varied.append(replace(action, figures=(random.choice(marks[:4]).figure,)))
        varied += _variations(offer, action, random)
    yield from (action for _, action in sorted(likeliest, key=lambda each: -each[0]))
    yield from nearest
    yield from random.sample(varied, len(varied))


def _deeds(
    world: World[Any, Any], figure: Figure, offers: list[Offer], random: Random
) -> Iterator[Action]:
    """What the game's other bots would do, and then the main offers that need no target."""
    yield from (bot(world, figure.id) for bot in islice(world.game.info.bots.values(), 1, None))
    for offer in random.sample(offers, len(offers)):
        if not offer.minor:
            yield from _variations(offer, by_default(offer), random)[-1:]


def _variations(offer: Offer, action: Action, random: Random) -> list[Action]:
    """The action, and the same with all the dice or with another of the choices."""
    actions = [action]
    for slot in offer.slots:
        if isinstance(slot, NumberSlot):
            actions.append(replace(action, number=slot.most))
        elif isinstance(slot, ChoiceSlot):
            actions.append(replace(action, choice=random.choice(slot.choices).value))
    return actions
