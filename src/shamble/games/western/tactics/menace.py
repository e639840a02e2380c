"""What a foe would do in its next turn, by the steps to it. Values are in dice of harm."""

from typing import TypeAlias

from msgspec import Struct

from shamble.core.memos import by_identity
from shamble.games.western.rules import Rules
from shamble.games.western.state import Figure
from shamble.games.western.world import World

POINTS = 100
"""To a die of harm. Costs are whole points, so that equal sums tie exactly."""

FURTHEST_MOVE = 8
"""The most that it weighs, however much a status speeds it up."""

_KNOCKED_DOWN = 0.8
_LOOMING = 0.3
_GUNNED_DOWN = 2.0
# The share of a foe's threat that counts when a friend is nearer to it.
_SECOND_CHOICE = 0.35
# What it is worth to be rid of one, apart from its threat.
_WALKER, _CRAWLER = 2.5, 1.0

# All that sets a foe's menace: its kind, its hits and its statuses, or the gun in its hand.
Sort: TypeAlias = tuple[object, ...] | str


class Menace(Struct, eq=False):
    """Its lists are by the steps to the foe."""

    reach: int
    """From this many steps it is no threat."""
    strikes: int
    """From this many it can't attack, and only looms."""
    threats: list[float]
    prizes: list[float]
    """What it is worth to be rid of it. The last is for any further."""
    costs: list[list[int]]
    """The points that it takes from a square, by the steps from it to the nearest friend."""


@by_identity
def menaces_under(rules: Rules) -> dict[Sort, Menace]:
    """Those that have been worked out so far."""
    return {}


def menace_of(world: World, foe: Figure) -> Menace:
    threats = _threats(world, foe)
    bounty = _WALKER if foe.living or world.pace(foe) else _CRAWLER
    prizes = [bounty + each for each in (*threats, 0)]
    # It is weighed from up to a run away, for squares that are a run further.
    harmless = [0] * (2 * FURTHEST_MOVE + 1)
    costs = [_costs(threats, friend) + harmless for friend in range(len(threats) + 1)]
    return Menace(len(threats), len(threats) - threats.count(_LOOMING), threats, prizes, costs)


def _costs(threats: list[float], friend: int) -> list[int]:
    return [
        round(POINTS * each * (_SECOND_CHOICE if steps > friend else 1))
        for steps, each in enumerate(threats)
    ]


def _threats(world: World, foe: Figure) -> list[float]:
    rules = world.rules
    if not world.can_attack(foe):
        return []
    if foe.living:
        return [_GUNNED_DOWN] * (world.gun(foe.guns[0]).range + 1) if foe.guns else []
    pace, reach = world.pace(foe), max(rules.claw_range, world.kind(foe).range)
    threats = [float(world.attack_dice(foe, rules.claw_dice))] * (pace + reach + 1)
    if world.can_lunge(foe):
        lunge = world.attack_dice(foe, rules.lunge_dice) + _KNOCKED_DOWN
        threats += [lunge] * (rules.lunge_range - reach) + [_LOOMING] * pace
    return threats
