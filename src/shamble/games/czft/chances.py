"""The exact chance that an attack kills, from the same rules that `attacks.inflict` applies.

Trying every sequence of dice would never finish for full auto. But locations don't affect one
another, so each is followed alone, hit after hit, and the results are then interleaved. All is
counted in whole numbers of equally likely ways.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb, prod
from typing import TypeAlias

from shamble.games.czft.attacks import Attack, Harm, Outcome, landed, outcome_of, pierce
from shamble.games.czft.characters import vitals
from shamble.games.czft.dice import D100, Dice, dice
from shamble.games.czft.rules import Rules
from shamble.games.czft.state import Part
from shamble.games.czft.tables import Location

_Ways: TypeAlias = Mapping[int, int]
# Hit points and armour.
_Standing: TypeAlias = tuple[int, int]


def outcome_odds(attack: Attack) -> dict[Outcome, Fraction]:
    faces = Counter(outcome_of(attack, face) for face in range(1, D100 + 1))
    outcomes: tuple[Outcome, ...] = ("miss", "hit", "critical")
    return {outcome: Fraction(faces[outcome], D100) for outcome in outcomes}


def total_odds(formula: Dice) -> dict[int, Fraction]:
    return {total: Fraction(n, prod(formula.sides)) for total, n in _totals(formula).items()}


def kill_chance(
    rules: Rules, attack: Attack, body: Mapping[Location, Part], undead: bool = False
) -> Fraction:
    return sum(
        (
            chance * deadliness(rules, attack.harm, outcome == "critical", body, undead)
            for outcome, chance in outcome_odds(attack).items()
            if chance and outcome != "miss"
        ),
        Fraction(0),
    )


def deadliness(
    rules: Rules, harm: Harm, critical: bool, body: Mapping[Location, Part], undead: bool
) -> Fraction:
    """The chance that a hit kills. Its cost grows with the square of the rounds."""
    counts, faces = _hit_counts(harm), Counter(rules.locations)
    later, each = max(counts) - 1, prod(harm.damage.sides)
    extra = dice(rules.critical_damage) if critical else None
    first_ways = each * (prod(extra.sides) if extra else 1)
    vital = vitals(undead)
    harmless = len(rules.locations) - sum(faces[location] for location in vital)

    def survivals(first: Location | None) -> list[int]:
        """The ways to live through a first hit here and each number of later ones anywhere."""
        ways = [(harmless * each) ** n * (1 if first else first_ways) for n in range(later + 1)]
        for location in vital:
            part, opened = body[location], location == first
            alone = _lasting(
                harm, (part.left, part.armour), rules.armour_wear, later, opened, extra
            )
            ways = _interleaved(ways, [w * faces[location] ** n for n, w in enumerate(alone)])
        return ways

    firsts = Counter(
        location if location in vital else None
        for location in ([harm.called] if harm.called else rules.locations)
    )
    by_first = [(weight, survivals(first)) for first, weight in firsts.items()]
    lives = Fraction(0)
    for count, chance in counts.items():
        ways = sum(weight * survived[count - 1] for weight, survived in by_first)
        whole = firsts.total() * first_ways * (len(rules.locations) * each) ** (count - 1)
        lives += chance * Fraction(ways, whole)
    return 1 - lives


@lru_cache(256)
def _totals(formula: Dice) -> _Ways:
    ways = Counter({formula.bonus: 1})
    for sides in formula.sides:
        ways = _sums(ways, dict.fromkeys(range(1, sides + 1), 1))
    floored = Counter[int]()
    for rolled, count in ways.items():
        floored[max(0, rolled)] += count
    return floored


def _sums(one: _Ways, other: _Ways) -> Counter[int]:
    ways = Counter[int]()
    for a, a_ways in one.items():
        for b, b_ways in other.items():
            ways[a + b] += a_ways * b_ways
    return ways


@lru_cache(256)
def _hit_counts(harm: Harm) -> Mapping[int, Fraction]:
    counts: dict[int, Fraction] = defaultdict(Fraction)
    for rolled, ways in _totals(harm.landing).items():
        rounds = landed(harm, rolled)
        whole = prod(harm.landing.sides) * harm.spread**rounds
        for count, then in _totals(Dice((harm.spread,) * rounds)).items():
            counts[count] += Fraction(ways * then, whole)
    return counts


@lru_cache(256)
def _lasting(
    harm: Harm, start: _Standing, wear: int, hits: int, opened: bool, extra: Dice | None
) -> list[int]:
    """The ways that one location outlasts 0, 1, 2... hits, after the first of all if `opened`.

    For each value of armour, one long number holds the ways to have taken each amount of damage,
    a digit to each. A wound shifts it, and the digits that a mask cuts off are the dead.
    """
    (left, armour), usual = start, _totals(harm.damage)
    opening = _sums(usual, _totals(extra)) if extra else usual
    digit = (sum(opening.values()) * sum(usual.values()) ** hits + 1).bit_length()
    alive = (1 << digit * max(0, left)) - 1

    def after(before: Mapping[int, int], damage: _Ways, critical: bool) -> dict[int, int]:
        standing: dict[int, int] = defaultdict(int)
        for value, taken in before.items():
            for rolled, ways in damage.items():
                through, worn = pierce(harm, critical, rolled, value, wear)
                if through < left:
                    standing[worn] += taken * ways << digit * through
        return {value: taken & alive for value, taken in standing.items() if taken & alive}

    steps = [after({armour: 1}, opening, extra is not None) if opened else {armour: 1}]
    for _ in range(hits):
        steps.append(after(steps[-1], usual, critical=False))
    # The remainder is the sum of the digits, as in casting out nines.
    return [sum(step.values()) % ((1 << digit) - 1) for step in steps]


def _interleaved(one: list[int], other: list[int]) -> list[int]:
    """The ways for each number of hits, when each hit may go to either of two places."""
    return [
        sum(comb(n, k) * one[n - k] * other[k] for k in range(n + 1) if other[k])
        for n in range(len(one))
    ]
