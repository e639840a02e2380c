"""The chance that an attack kills, from the same rules that `attacks.inflict` applies.

Trying every sequence of dice would never finish for full auto. But locations don't affect one
another, so each is followed alone, hit after hit, and the results are then interleaved. All is
counted in whole numbers of equally likely ways.
If even that is too much work, `inflict` is sampled.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from copy import copy
from fractions import Fraction
from functools import cache, lru_cache
from math import comb, prod
from typing import TypeAlias

from shamble.core.effort import Meter, counted_or_sampled
from shamble.core.odds import Odds
from shamble.core.referee import Referee
from shamble.games.czft.attacks import Attack, Harm, Result, inflict, landed, pierce, result_of
from shamble.games.czft.characters import is_dead, vitals
from shamble.games.czft.dice import D100, Dice, dice
from shamble.games.czft.rules import Rules
from shamble.games.czft.state import Part
from shamble.games.czft.tables import Location

_Ways: TypeAlias = Mapping[int, int]
# Hit points and armour.
_Standing: TypeAlias = tuple[int, int]

# One unit of work adds numbers of this many bits, or multiplies two whose lengths in bits have
# this product.
_BITS_ADDED, _BITS_MULTIPLIED = 3000, 200_000


def result_odds(attack: Attack) -> dict[Result, Fraction]:
    faces = Counter(result_of(attack, face) for face in range(1, D100 + 1))
    results: tuple[Result, ...] = ("miss", "hit", "critical")
    return {result: Fraction(faces[result], D100) for result in results}


def total_odds(formula: Dice) -> dict[int, Fraction]:
    return {total: Fraction(n, prod(formula.sides)) for total, n in _totals(formula).items()}


def kill_chance(
    rules: Rules, attack: Attack, body: Mapping[Location, Part], undead: bool = False
) -> Fraction:
    results = result_odds(attack)
    if not (lands := 1 - results["miss"]):
        return Fraction(0)
    return lands * deadliness(rules, attack.harm, results["critical"] / lands, body, undead)


def deadliness(
    rules: Rules, harm: Harm, critical: Fraction | bool, body: Mapping[Location, Part], undead: bool
) -> Fraction:
    """The chance that a hit kills, given the chance that it is critical."""
    standing = {
        location: (body[location].left, body[location].armour) for location in vitals(undead)
    }

    def count(meter: Meter) -> Odds[bool]:
        tally = _Tally(rules, harm, standing, meter)
        shares = {False: 1 - critical, True: critical}
        lives = sum((p * tally.survival(kind) for kind, p in shares.items() if p), Fraction(0))
        return {True: 1 - lives}

    def play(referee: Referee) -> bool:
        struck = {location: copy(part) for location, part in body.items()}
        is_critical = referee.roll(critical.denominator, "critical", 0) <= critical.numerator
        inflict(rules, harm, is_critical, struck, referee, 0)
        return is_dead(struck, undead)

    key = id(rules), harm, critical, *standing.items()
    return counted_or_sampled(count, play, key).get(True, Fraction(0))


class _Tally:
    """Counts the ways to live through one hit. The cost grows with the square of the rounds."""

    def __init__(
        self, rules: Rules, harm: Harm, vital: Mapping[Location, _Standing], meter: Meter
    ) -> None:
        self._rules, self._harm, self._vital, self._meter = rules, harm, vital, meter
        self._counts = _hit_counts(harm)
        self._later = max(self._counts) - 1
        self._lasting = cache(self._count_lasting)

    def survival(self, critical: bool) -> Fraction:
        harm, locations, vital = self._harm, self._rules.locations, self._vital
        opening = harm.damage + dice(self._rules.critical_damage) if critical else harm.damage
        firsts = Counter(
            location if location in vital else None
            for location in ([harm.called] if harm.called else locations)
        )
        by_first = [(weight, self._survivals(first, critical)) for first, weight in firsts.items()]
        # Every term is brought over the denominator of the greatest number of hits.
        each, lives = len(locations) * prod(harm.damage.sides), 0
        for count, count_ways in self._counts.items():
            ways = sum(weight * survived[count - 1] for weight, survived in by_first)
            lives += count_ways * ways * each ** (self._later + 1 - count)
        whole = sum(self._counts.values()) * firsts.total() * prod(opening.sides)
        return Fraction(lives, whole * each**self._later)

    def _survivals(self, first: Location | None, critical: bool) -> list[int]:
        """The ways to live through a first hit here and each number of later ones anywhere."""
        faces, usual = Counter(self._rules.locations), _totals(self._harm.damage)
        extra = dice(self._rules.critical_damage) if critical else Dice()
        harmless = faces.total() - sum(faces[location] for location in self._vital)
        each = sum(usual.values())
        opening = 1 if first else each * prod(extra.sides)
        ways = [(harmless * each) ** n * opening for n in range(self._later + 1)]
        for location, standing in self._vital.items():
            alone = self._lasting(standing, location == first, critical and location == first)
            weighted = [w * faces[location] ** n for n, w in enumerate(alone)]
            ways = _interleaved(ways, weighted, self._meter)
        return ways

    def _count_lasting(self, start: _Standing, opened: bool, critical: bool) -> list[int]:
        """The ways that one location outlasts 0, 1, 2... hits, after the first of all if `opened`.

        For each value of armour, one long number holds the ways to have taken each amount of
        damage, a digit to each. A wound shifts it, and the digits that a mask cuts off are dead.
        """
        (left, armour), harm, wear = start, self._harm, self._rules.armour_wear
        opening = usual = _totals(harm.damage)
        if critical:
            extra = _totals(dice(self._rules.critical_damage))
            self._meter.spend(len(usual) * len(extra) // 2)
            opening = _sums(usual, extra)
        digit = (sum(opening.values()) * sum(usual.values()) ** self._later + 1).bit_length()
        alive = (1 << digit * max(0, left)) - 1

        @cache
        def survivable(value: int, critical: bool) -> Counter[tuple[int, int]]:
            """The ways for each pair of damage through and armour left, short of certain death."""
            damage, wounds = opening if critical else usual, Counter[tuple[int, int]]()
            self._meter.spend(2 * len(damage))
            for rolled, ways in damage.items():
                if (wound := pierce(harm, critical, rolled, value, wear))[0] < left:
                    wounds[wound] += ways
            return wounds

        def after(before: _Ways, critical: bool) -> dict[int, int]:
            standing: dict[int, int] = defaultdict(int)
            for value, taken in before.items():
                wounds = survivable(value, critical)
                bits = taken.bit_length() + digit * max(wounds, default=(0, 0))[0]
                self._meter.spend(len(wounds) * (_BITS_ADDED + bits) // _BITS_ADDED)
                for (through, worn), ways in wounds.items():
                    standing[worn] += taken * ways << digit * through
            return {value: kept for value, taken in standing.items() if (kept := taken & alive)}

        step = after({armour: 1}, critical) if opened else {armour: 1}
        lasting = []
        for hits in range(self._later + 1):
            step = after(step, critical=False) if hits else step
            packed = sum(step.values())
            self._meter.spend(packed.bit_length() * digit // _BITS_MULTIPLIED)
            # The remainder is the sum of the digits, as in casting out nines.
            lasting.append(packed % ((1 << digit) - 1))
        return lasting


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
def _hit_counts(harm: Harm) -> _Ways:
    """The ways for each number of locations to be hit."""
    landing = Counter[int]()
    for rolled, ways in _totals(harm.landing).items():
        landing[landed(harm, rolled)] += ways
    counts, spread, one_round = Counter[int](), Counter({0: 1}), _totals(Dice((harm.spread,)))
    for rounds in range(1, (most := max(landing)) + 1):
        spread = _sums(spread, one_round)
        if weight := landing[rounds] * harm.spread ** (most - rounds):
            counts.update({count: weight * ways for count, ways in spread.items()})
    return counts


def _interleaved(one: list[int], other: list[int], meter: Meter) -> list[int]:
    """The ways for each number of hits, when each hit may go to either of two places."""
    possible = [(k, ways) for k, ways in enumerate(other) if ways]
    bits = max(one).bit_length() * max(other).bit_length() // 4
    # A binomial coefficient takes longer the more hits there are.
    each = 1 + len(one) // 64 + bits // _BITS_MULTIPLIED
    meter.spend(len(one) * len(possible) * each)
    return [
        sum(comb(n, k) * one[n - k] * ways for k, ways in possible if k <= n)
        for n in range(len(one))
    ]
