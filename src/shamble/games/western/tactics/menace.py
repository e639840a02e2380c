"""What a foe would do in its next turn, by the steps to it. Values are in dice of harm."""

from typing import TypeAlias

from msgspec import Struct

from shamble.core.memos import by_identity
from shamble.games.western.bodies import Body, legless
from shamble.games.western.rules import Rules
from shamble.games.western.state import Figure
from shamble.games.western.world import World

_KNOCKED_DOWN = 0.8
_LOOMING = 0.15
_GUNNED_DOWN = 2.0
# The share of a foe's threat that counts when a friend is nearer to it.
_SECOND_CHOICE = 0.35
# What it is worth to be rid of one, apart from its threat.
_WALKER, _CRAWLER = 2.0, 0.8

# All that sets a foe's menace: its body, and its kind or the gun in its hand.
Sort: TypeAlias = tuple[Body, str] | str


class Menace(Struct, frozen=True):
    reach: int
    """From this many steps it is no threat."""
    threats: list[float]
    prizes: list[float]
    """What it is worth to be rid of it."""
    worths: list[list[float]]
    """What it takes from a square's worth, by the steps from it to the nearest friend."""


@by_identity
def menaces_under(rules: Rules) -> dict[Sort, Menace]:
    """Those that have been worked out so far."""
    return {}


def menace_of(world: World, foe: Figure) -> Menace:
    threats = _threats(world, foe)
    bounty = _WALKER if foe.living or world.pace(foe) else _CRAWLER
    # It is weighed from up to a run away, for squares that are a run further.
    harmless = [0.0] * (2 * max(world.rules.move, world.rules.run) + 1)
    worths = [
        [-each * (_SECOND_CHOICE if steps > friend else 1) for steps, each in enumerate(threats)]
        + harmless
        for friend in range(len(threats) + 1)
    ]
    return Menace(len(threats), [*threats, 0], [bounty + each for each in (*threats, 0)], worths)


def _threats(world: World, foe: Figure) -> list[float]:
    rules = world.rules
    if foe.living:
        return [_GUNNED_DOWN] * (world.gun(foe.guns[0]).range + 1) if foe.guns else []
    pace = world.pace(foe)
    threats = [float(world.attack_dice(foe, rules.claw_dice))] * (pace + rules.claw_range + 1)
    if not legless(rules, foe.body):
        lunge = world.attack_dice(foe, rules.lunge_dice) + _KNOCKED_DOWN
        threats += [lunge] * (rules.lunge_range - rules.claw_range) + [_LOOMING] * pace
    return threats
