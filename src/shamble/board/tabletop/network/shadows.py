"""Where a base can't slide to from a point, because a segment is in the way.

The base's centre must stay out of a rounded strip about the segment. Two tangents from the point
touch that strip, and the chord between them hides exactly the same places as the strip does.
"""

from typing import TypeVar

import numpy as np

from shamble.board.geometry import Point, Segment, near
from shamble.board.tabletop.measures import RADIUS
from shamble.board.tabletop.network.arrays import Flags, Points, cross

# A base may graze a wall, so rounding must never make a shadow too wide.
_RADIUS = RADIUS - 1e-8

_Place = TypeVar("_Place", complex, Points)


def chords(a: Points, b: Points) -> tuple[Points, Points]:
    """The ends of each segment's chord, as seen from zero, the one at the lesser angle first."""
    (a_low, a_high), (b_low, b_high) = _tangents(a), _tangents(b)
    return (
        np.where(cross(a_low, b_low) > 0, a_low, b_low),
        np.where(cross(a_high, b_high) > 0, b_high, a_high),
    )


def hidden(eye: Point, segment: Segment, points: Points) -> Flags:
    """Which of the points are behind one segment. For an eye too near it to tell, none."""
    if near(eye, *segment, RADIUS):
        return np.zeros(len(points), bool)
    a, b = (complex(x - eye[0], y - eye[1]) for x, y in segment)
    offsets = points - complex(*eye)
    (low, high), (b_low, b_high) = _tangents(a), _tangents(b)
    low = low if (b_low / low).imag > 0 else b_low
    high = b_high if (b_high / high).imag > 0 else high
    # Each offset is so much of `low` and so much of `high`.
    area = (low.conjugate() * high).imag
    lows = (offsets * (high.conjugate() / -area)).imag
    highs = (offsets * (low.conjugate() / area)).imag
    return (np.minimum(lows, highs) > 0) & (lows + highs > 1)


def _tangents(centre: _Place) -> tuple[_Place, _Place]:
    """Where the two tangents from zero touch a circle of a base's radius."""
    squared = centre.real * centre.real + centre.imag * centre.imag
    share = 1 - _RADIUS * _RADIUS / squared
    middle, aside = centre * share, centre * 1j * (share / squared) ** 0.5 * _RADIUS
    return middle - aside, middle + aside
