"""Sharing a gun's attacks among targets, since those on one that has already fallen are lost."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement

from msgspec.structs import replace

from shamble.games.z3e.combat import engage
from shamble.games.z3e.previews import prospects
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World
from shamble.kit import Preview

_OTHERS_WEIGHED = 4
_MOST_ATTACKS = 8
"""With more, which only a house rule gives, there are too many ways to share them."""
_LEAST_GAIN = 0.01


def with_best_split(
    preview: Preview,
    world: World,
    figure: Figure,
    weapon: str,
    targets: Sequence[Figure],
    others: Sequence[Figure],
    modifier: int,
) -> Preview:
    """Advises the split with the most kills on average, for attacks that are all on one target.

    That target keeps the first attack. The `others` are the foes in range, nearest first.
    For attacks that are split already, it says what that gains or loses.
    """
    first, rest = targets[0], len(targets) - 1
    if len(targets) > _MOST_ATTACKS:
        return preview

    @cache
    def kill(target: Figure, times: int) -> Fraction:
        engagement = engage(world, figure, weapon, target, modifier, first=target is first)
        return prospects(world, engagement, times)["kill"]

    def kills(split: Sequence[Figure]) -> Fraction:
        return sum((kill(*share) for share in Counter(split).items()), Fraction(0))

    together = float(kills([first] * len(targets)))
    if set(targets) != {first}:
        line = f"Kills on average: {float(kills(targets)):.2f}, or {together:.2f} with all on one"
        return replace(preview, lines=[*preview.lines, line])
    if world.adjacent(figure, first):
        # A foe that is about to strike matters more than any that has yet to arrive.
        others = [each for each in others if world.adjacent(figure, each)]
    ways = combinations_with_replacement([first, *others[:_OTHERS_WEIGHED]], rest)
    best = max(((first, *way) for way in ways), key=kills)
    apart = float(kills(best))
    if apart - together < _LEAST_GAIN:
        return preview
    line = f"Kills on average: {together:.2f}, or {apart:.2f} with the best split"
    return replace(preview, lines=[*preview.lines, line], split=[each.id for each in best])
