"""Estimates, with their 95% intervals."""

from math import sqrt
from statistics import NormalDist

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)


class Estimate(Struct):
    value: float
    low: float
    high: float


def proportion(successes: int, trials: int) -> Estimate:
    """Wilson's interval, which stays sound near 0% and 100%."""
    value, widening = successes / trials, _Z**2 / trials
    centre = (value + widening / 2) / (1 + widening)
    margin = sqrt(widening * (value * (1 - value) + widening / 4)) / (1 + widening)
    return Estimate(
        value, max(0.0, min(value, centre - margin)), min(1.0, max(value, centre + margin))
    )
