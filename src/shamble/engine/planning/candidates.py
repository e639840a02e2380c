"""The few actions that are worth trying. They are chosen from what the party can see."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from math import dist
from operator import itemgetter
from random import Random
from typing import Any, TypeAlias

from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.core.actions import (
    Action,
    ChoiceSlot,
    NumberSlot,
    Offer,
    PathSlot,
    PlaceSlot,
    Slot,
    SpotSlot,
)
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
# A foe this many points from another, which is five cells or bases, adds half to its crowd.
_A_CROWD = 500

_Way: TypeAlias = tuple[Any, Action]
"""A place, and the action that goes there."""


def candidates(
    world: World[Any, Any], figure: Figure, usual: Action, most: int, random: Random
) -> list[Action]:
    """The best bot's `usual` choice, and then moves, attacks and other deeds by turns.

    Beyond the `most` of those, a gunfight adds a place to fire from, and a throw for each grenade.
    """
    offers = list(filter(is_worth_a_look, world.game.offers(world, figure.id)))
    moves = [each for each in offers if each.action.verb in ("move", DRIVE)]
    aimed = [each for each in offers if targets(each)]
    thrown = [each for each in offers if _has(each, SpotSlot) and not each.minor]
    taken = [*moves, *aimed, *thrown]
    others = [each for each in offers if not (each in taken or _has(each, PlaceSlot, PathSlot))]
    ways = [each for offer in moves for each in destinations(world, offer)]
    ways = random.sample(ways, min(len(ways), _MOST_PLACES))
    foes = sorted(world.known_foes(), key=lambda foe: world.distance(figure, foe))[:_NEAREST_FOES]
    kinds = (
        _moves(world, figure, ways, foes),
        _attacks(world, figure, aimed, random),
        _deeds(world, figure, others, random),
    )
    found, left = [usual], deque(kinds)
    while left and len(found) < most:
        kind = left.popleft()
        if action := next((each for each in _legal(world, kind) if each not in found), None):
            found.append(action)
            left.append(kind)
    for kind in (_posts(world, figure, ways, foes), *(_throws(world, o, foes) for o in thrown)):
        if (action := next(_legal(world, kind), None)) and action not in found:
            found.append(action)
    return found


def _has(offer: Offer, *kinds: type[Slot]) -> bool:
    return any(isinstance(slot, kinds) for slot in offer.slots)


def _legal(world: World[Any, Any], actions: Iterator[Action]) -> Iterator[Action]:
    """Those that the rules allow, if they take a turn."""
    legal = filter(None, (allowed(world.game, world, each) for each in actions))
    return (each for each in legal if not world.game.plan(world, each).free)


def _moves(
    world: World[Any, Any], figure: Figure, ways: list[_Way], foes: list[Figure]
) -> Iterator[Action]:
    """Away from the foes, on to the goal, a bit of both, out of sight, and then anywhere."""
    if not ways:
        return
    threats = [world.point_of(foe) for foe in foes]
    goals = objective(world, figure) if world.scenario.goal.area else ()

    def room(way: _Way) -> float:
        """The distance to the nearest foe, or less if others are nearly as close."""
        gaps = (1 + dist(world.point(way[0]), threat) for threat in threats)
        return float(sum(gap**-3 for gap in gaps) ** (-1 / 3)) if threats else 0

    def to_go(way: _Way) -> float:
        return min(dist(world.point(way[0]), world.point(goal)) for goal in goals)

    yield max(ways, key=room)[1]
    if goals:
        yield max(ways, key=lambda way: room(way) - to_go(way))[1]
        yield min(ways, key=to_go)[1]
    if any(foe.living for foe in foes):
        yield min(ways, key=lambda way: _gunmen_seeing(world, way[0], foes))[1]
    yield from (action for _, action in ways[:2])


def _gunmen_seeing(world: World[Any, Any], place: Any, foes: list[Figure]) -> int:
    return sum(world.line_of_sight(place, world.place_of(foe)) for foe in foes if foe.living)


def _posts(
    world: World[Any, Any], figure: Figure, ways: list[_Way], foes: list[Figure]
) -> Iterator[Action]:
    """Moves that leave a gunman to fire at, with the fewest others to fire back. Near is best."""
    here = world.point_of(figure)
    exposed = [
        (seeing, dist(here, world.point(place)), action)
        for place, action in ways
        if (seeing := _gunmen_seeing(world, place, foes))
    ]
    yield from (action for *_, action in sorted(exposed, key=itemgetter(0, 1)))


def _throws(world: World[Any, Any], offer: Offer, foes: list[Figure]) -> Iterator[Action]:
    """An offer that takes a spot, aimed at each foe, from the thickest of the crowd outwards."""
    spots = [world.point_of(foe) for foe in foes]

    def crowd(spot: Point) -> float:
        return sum(1 / (1 + (dist(spot, other) / _A_CROWD) ** 2) for other in spots)

    for spot in sorted(spots, key=crowd, reverse=True):
        yield replace(by_default(offer), spot=spot)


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
