"""Estimates, with their 95% intervals."""

from collections.abc import Sequence
from math import erfc, exp, lgamma, log, sqrt
from statistics import NormalDist

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)
# The most that can be expected of something never seen: Poisson's upper limit for a count of 0.
_UNSEEN = -log(0.025)
# Student's t by degrees of freedom, where its series is too rough.
_EXACT_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Estimate(Struct):
    value: float
    low: float
    high: float

    def covers(self, value: float) -> bool:
        return self.low <= value <= self.high


def proportion(successes: int, trials: int, z: float = _Z) -> Estimate:
    """Wilson's interval, which stays sound near 0% and 100%."""
    value, widening = successes / trials, z**2 / trials
    centre = (value + widening / 2) / (1 + widening)
    margin = sqrt(widening * (value * (1 - value) + widening / 4)) / (1 + widening)
    return Estimate(
        value, max(0.0, min(value, centre - margin)), min(1.0, max(value, centre + margin))
    )


def paired_difference(gained: int, lost: int, pairs: int) -> Estimate:
    """Tango's interval for a change in win rate, from the pairs whose results differed.

    It leaves out 0 exactly when McNemar's test finds a difference.
    """

    def plausible(change: float) -> bool:
        b = (2 * pairs - gained + lost) * change - gained - lost
        c = -lost * change * (1 - change)
        losing = (sqrt(max(0, b * b - 8 * pairs * c)) - b) / (4 * pairs)
        variance = pairs * (2 * losing + change * (1 - change))
        return (gained - lost - pairs * change) ** 2 <= _Z**2 * variance

    def edge(inside: float, outside: float) -> float:
        for _ in range(50):
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if plausible(middle) else (inside, middle)
        return inside

    value = (gained - lost) / pairs
    return Estimate(value, edge(value, -1), edge(value, 1))


class CochranTest:
    """Cochran's test of whether versions played on the same seeds differ in their win rates.

    For two versions it is McNemar's test, and so agrees with `paired_difference`.
    """

    def __init__(self, versions: int) -> None:
        self._wins = [0] * versions
        self._disagreement = 0
        # By seed, until every version has played it.
        self._open: dict[int, dict[int, bool]] = {}

    def add(self, version: int, seed: int, won: bool) -> None:
        results = self._open.setdefault(seed, {})
        results[version] = won
        if len(results) == len(self._wins):
            del self._open[seed]
            wins = sum(results.values())
            self._disagreement += wins * (len(results) - wins)
            for each, result in results.items():
                self._wins[each] += result

    def luck(self) -> float:
        """The chance of win rates at least this far apart, if the versions were all as hard."""
        wins, freedom = self._wins, len(self._wins) - 1
        spread = len(wins) * sum(each * each for each in wins) - sum(wins) ** 2
        return _chi_square_tail(freedom * spread / self._disagreement, freedom) if spread else 1.0


class Moments:
    """Sums of each game's counts and of their products. As integers, they add up in any order.

    Counts come in twos: a count, and what it is out of. Games are the independent units, so the
    interval for, say, zombies drawn for each kill allows for kills coming in clumps.
    """

    def __init__(self, size: int) -> None:
        self._sums = [0] * size
        self._products = [[0] * size for _ in range(size)]

    def add(self, counts: Sequence[int]) -> None:
        for index, count in enumerate(counts):
            self._sums[index] += count
            row = self._products[index]
            for other, times in enumerate(counts):
                row[other] += count * times

    def ratio(self, games: int) -> Estimate | None:
        """By the delta method on the logarithm, which suits rare things. None if unknowable."""
        count, out_of = self._sums
        if games < 2 or not out_of:
            return None
        if not count:
            return Estimate(0.0, 0.0, _UNSEEN / out_of)
        value = count / out_of
        spread = exp(self._margin((1 / count, -1 / out_of), games))
        return Estimate(value, *sorted((value / spread, value * spread)))

    def change(self, games: int) -> Estimate | None:
        """The second of two ratios less the first, where each pair of games shared a seed."""
        a, of_a, b, of_b = self._sums
        if games < 2 or not (of_a and of_b):
            return None
        margin = self._margin((-1 / of_a, a / of_a**2, 1 / of_b, -b / of_b**2), games)
        if not (a or b):
            margin = _UNSEEN / min(of_a, of_b)
        value = b / of_b - a / of_a
        return Estimate(value, value - margin, value + margin)

    def _margin(self, gradient: Sequence[float], games: int) -> float:
        variance = sum(
            slope * other * product
            for slope, row in zip(gradient, self._products, strict=True)
            for other, product in zip(gradient, row, strict=True)
        )
        return _student(games - 1) * sqrt(max(0, variance) * games / (games - 1))


def _chi_square_tail(value: float, freedom: int) -> float:
    half, odd = value / 2, freedom % 2
    powers = (term + odd / 2 for term in range(freedom // 2))
    series = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return series + (erfc(sqrt(half)) if odd else 0)


def _student(freedom: int) -> float:
    """The 97.5th percentile of t, by Cornish and Fisher's series."""
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _EXACT_T.get(freedom, _Z + first / freedom + second / freedom**2 + third / freedom**3)
