"""The best way to deal out dynamite's dice: sparing the living first, then destroying the dead."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TypeAlias

from shamble.core.others import Side
from shamble.games.western.bodies import Body, by_points, hit, locate, stamina
from shamble.games.western.rules import HitRules
from shamble.games.western.state import Figure

# How many dice there are of each kind. Dice that would do the same are of one kind.
_Hand: TypeAlias = tuple[int, ...]


def best_deal(rules: HitRules, figures: Sequence[Figure], faces: Sequence[int]) -> list[Figure]:
    """Who gets each die. Every even deal is weighed, but each pool of dice left over only once."""
    summed = any(by_points(rules, each.living) for each in figures)
    grouped: dict[object, list[int]] = {}
    for index, face in enumerate(faces):
        grouped.setdefault(face if summed else locate(rules, face), []).append(index)
    kinds = list(grouped.values())
    share = len(faces) // len(figures)

    samples = tuple(faces[kind[0]] for kind in kinds)

    @cache
    def worth(who: int, hand: _Hand) -> int:
        return _worth(rules, figures[who].side, figures[who].body, samples, hand)

    @cache
    def best(who: int, pool: _Hand) -> tuple[int, tuple[_Hand, ...]]:
        if who == len(figures):
            return 0, ()
        others, deals = len(figures) - who - 1, []
        for size in (share, share + 1):
            if others * share <= sum(pool) - size <= others * (share + 1):
                for hand, left in _hands(pool, size):
                    score, hands = best(who + 1, left)
                    deals.append((score + worth(who, hand), (hand, *hands)))
        return max(deals)

    _, hands = best(0, tuple(map(len, kinds)))
    takers = {
        kind.pop(): figure
        for figure, hand in zip(figures, hands, strict=True)
        for kind, count in zip(kinds, hand, strict=True)
        for _ in range(count)
    }
    return [takers[index] for index in range(len(faces))]


@lru_cache(20_000)
def _worth(rules: HitRules, side: Side, body: Body, faces: tuple[int, ...], hand: _Hand) -> int:
    """Of dealing a hand to one figure, given a face of each kind."""
    for face, count in zip(faces, hand, strict=True):
        for _ in range(count):
            body = hit(rules, body, side != "zombie", face)
    if side == "hostile":
        return _harm_to_living(rules, body) // 5_000
    return _harm_to_dead(body) if side == "zombie" else -_harm_to_living(rules, body)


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


def _harm_to_dead(body: Body) -> int:
    return 100 if body.dead else 3 * body.legs + 2 * body.arms
