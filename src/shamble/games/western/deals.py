"""The best way to deal out dynamite's dice: sparing the living first, then destroying the dead."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from shamble.engine.others import Side
from shamble.games.western.bodies import Body, Victim, by_points, hit, locate, stamina
from shamble.games.western.rules import D6, HitRules, Rules
from shamble.games.western.state import Figure

_FACES = range(D6, 0, -1)

# How many dice show each of `_FACES`. Dice that would do the same all count as the highest of them.
_Hand: TypeAlias = tuple[int, ...]
_Taker: TypeAlias = tuple[Side, Victim]


def best_deal(rules: Rules, figures: Sequence[Figure], faces: Sequence[int]) -> list[Figure]:
    """Who gets each die. Every even deal is weighed, but each pool of dice left over only once."""
    summed = any(by_points(rules, each.living) for each in figures)
    effects = [face if summed else locate(rules, face) for face in _FACES]
    piles: list[list[int]] = [[] for _ in _FACES]
    for index, face in enumerate(faces):
        piles[effects.index(effects[_FACES.index(face)])].append(index)

    takers = tuple((each.side, each.as_victim(rules)) for each in figures)
    _, hands = _best(rules.hits(), takers, tuple(map(len, piles)))
    dealt = {
        pile.pop(): figure
        for figure, hand in zip(figures, hands, strict=True)
        for pile, count in zip(piles, hand, strict=True)
        for _ in range(count)
    }
    return [dealt[index] for index in range(len(faces))]


@lru_cache(10_000)
def _best(
    rules: HitRules, takers: tuple[_Taker, ...], pool: _Hand
) -> tuple[int, tuple[_Hand, ...]]:
    """The worth of the best even deal of a pool, and its hands."""
    first, others = takers[0], takers[1:]
    if not others:
        return _worth(rules, first, pool), (pool,)
    share, spare = divmod(sum(pool), len(takers))
    deals = []
    for size in (share, share + 1) if spare else (share,):
        for hand, left in _hands(pool, size):
            worth, hands = _best(rules, others, left)
            deals.append((worth + _worth(rules, first, hand), (hand, *hands)))
    return max(deals)


@lru_cache(10_000)
def _worth(rules: HitRules, taker: _Taker, hand: _Hand) -> int:
    """Of dealing a hand to one figure."""
    side, victim = taker
    for face, count in zip(_FACES, hand, strict=True):
        for _ in range(count):
            victim = hit(rules, victim, face)
    if side == "hostile":
        return _harm_to_living(rules, victim.body) // 5_000
    return (
        _harm_to_dead(rules, victim) if side == "zombie" else -_harm_to_living(rules, victim.body)
    )


@lru_cache(2000)
def _hands(pool: _Hand, size: int) -> list[tuple[_Hand, _Hand]]:
    """Each hand of a size that can be taken from a pool, with what it leaves."""
    if not pool:
        return [((), ())]
    return [
        ((count, *hand), (pool[0] - count, *left))
        for count in range(max(0, size - sum(pool[1:])), min(size, pool[0]) + 1)
        for hand, left in _hands(pool[1:], size - count)
    ]


def _harm_to_living(rules: HitRules, body: Body) -> int:
    if body.dead:
        return 1_000_000
    return 40_000 * body.damage // stamina(rules) + 6_000 * body.legs + 3_000 * body.arms


def _harm_to_dead(rules: HitRules, zombie: Victim) -> int:
    body = zombie.body
    worn = 40 * body.damage // rules.fatal_wounds - 40 * zombie.spare_lives
    return 100 if body.dead else worn + 3 * body.legs + 2 * body.arms
