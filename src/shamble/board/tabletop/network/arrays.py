"""The kinds of array that the network is made of."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from shamble.board.geometry import Point

Points: TypeAlias = NDArray[np.complex128]
Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]


def as_points(points: Iterable[Point | tuple[float, float]]) -> Points:
    return np.array([complex(x, y) for x, y in points], complex)


def cross(a: Points, b: Points) -> Floats:
    """Positive where b is at a greater angle than a."""
    return a.real * b.imag - a.imag * b.real


def spread(starts: Indices, stops: Indices) -> tuple[Indices, Indices]:
    """Every number in each of these ranges, after the index of the range that it is in."""
    counts = np.maximum(stops - starts, 0)
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) + (starts + counts - counts.cumsum())[owners]


def joined(regions: Indices, one: Indices, other: Indices) -> Indices:
    """Each node's region once these pairs are joined, both ways. It is named by its first node."""
    regions = regions.copy()
    while (apart := regions[one] != regions[other]).any():
        one, other = one[apart], other[apart]
        np.minimum.at(regions, regions[one], regions[other])
        while (regions[regions] != regions).any():
            regions = regions[regions]
    return regions
