"""Which bends a base can slide straight between, worked out for all of them at once.

Each bend sends out a beam in the directions that a taut string could leave it. The beams cross the
table together, a column at a time. Obstacles narrow, split and end them, so the work grows with
what each bend can see, and not with the size of the map.
"""

from collections.abc import Iterator
from math import inf, pi, sqrt
from typing import NamedTuple

import numpy as np

from shamble.board.tabletop.measures import BASE, RADIUS
from shamble.board.tabletop.network.arrays import Flags, Floats, Indices, Points, cross, spread
from shamble.board.tabletop.network.shadows import chords

# A little over half a right angle, so that no diagonal falls between the two sweeps.
_WIDEST = pi / 4 + 1e-9
# Less than the distance from any bend to a chord, even if its base is against the wall.
_JUST_EAST = 1e-10
# Beams cross a column so many at a time, which bounds the memory that it takes.
_BATCH = 4096


class Bends(NamedTuple):
    """An array for each field of `Bend`."""

    at: Points
    out: Points
    lean: Floats

    def taut(self, which: Indices, legs: Points) -> Flags:
        """Whether a string along each leg could be pulled tight round its bend."""
        return np.abs((self.out[which].conjugate() * legs).real) <= np.abs(legs) * self.lean[which]


class _Beams(NamedTuple):
    """Each goes east from a bend, between two slopes."""

    origin: Indices
    low: Floats
    high: Floats


def taut_legs(bends: Bends, a: Points, b: Points) -> Iterator[tuple[Indices, Indices]]:
    """The two ends of each leg that is taut at both, and clear of the segments from a to b."""
    if len(bends.at):
        yield from _Sweep(bends, a, b).legs()
        mirrored = Bends(_mirrored(bends.at), _mirrored(bends.out), bends.lean)
        yield from _Sweep(mirrored, _mirrored(a), _mirrored(b)).legs()


class _Sweep:
    """Finds the legs that run more from west to east than from north to south."""

    def __init__(self, bends: Bends, a: Points, b: Points) -> None:
        self.bends, x, y = bends, bends.at.real, bends.at.imag
        self.north, self.south = y.min(), y.max()
        # A column is about as wide as the gaps between obstacles.
        self.width = max(BASE, round(sqrt(np.ptp(x) * np.ptp(y) / len(a))))
        self.columns = (x // self.width).astype(int)
        self.southward = y.argsort(kind="stable")
        a, b = _cut_up(a, b, self.width)
        order = np.minimum(a.imag, b.imag).argsort(kind="stable")
        self.a, self.b = a, b = a[order], b[order]
        margins = np.array([[-RADIUS], [RADIUS]])
        self.left, self.right = np.sort([a.real, b.real], axis=0) + margins
        self.top, self.bottom = np.sort([a.imag, b.imag], axis=0) + margins

    def legs(self) -> Iterator[tuple[Indices, Indices]]:
        waiting = _first_beams(self.bends)
        begins, onward = self.columns[waiting.origin], list[_Beams]()
        for column in range(self.columns.min(), self.columns.max() + 1):
            joining = _some(waiting, begins == column)
            beams, onward = _Beams(*map(np.concatenate, zip(joining, *onward, strict=True))), []
            west, east = column * self.width, (column + 1) * self.width
            bends = self.southward[self.columns[self.southward] == column]
            pieces = np.flatnonzero((self.left <= east) & (self.right >= west))
            for first in range(0, len(beams.origin), _BATCH):
                batch = _some(beams, slice(first, first + _BATCH))
                legs, lit = self._cross(batch, west, east, bends, pieces)
                onward.append(lit)
                yield legs

    def _cross(
        self, beams: _Beams, west: int, east: int, bends: Indices, pieces: Indices
    ) -> tuple[tuple[Indices, Indices], _Beams]:
        """The legs that end in a column, and what is left of the beams beyond it."""
        eyes = self.bends.at[beams.origin]
        near, far = np.maximum(west - eyes.real, 0), east - eyes.real
        top = eyes.imag + np.minimum(beams.low * near, beams.low * far) - 1
        bottom = eyes.imag + np.maximum(beams.high * near, beams.high * far) + 1

        tops = self.top[pieces]
        shaded, met = spread(tops.searchsorted(top - self.width - BASE), tops.searchsorted(bottom))
        close = self.bottom[pieces[met]] >= top[shaded]
        shaded, met = shaded[close], pieces[met[close]]
        low, high = chords(self.a[met] - eyes[shaded], self.b[met] - eyes[shaded])
        least, most = _slopes(low, high, far[shaded])
        falls = (least < most) & (least < beams.high[shaded]) & (most > beams.low[shaded])
        shaded, low, high, least, most = (x[falls] for x in (shaded, low, high, least, most))

        lit, ends, legs = self._reached(beams, bends, top, bottom)
        leg, shadow = spread(shaded.searchsorted(lit), shaded.searchsorted(lit, "right"))
        low, high, to = low[shadow], high[shadow], legs[leg]
        hidden = (cross(low, to) > 0) & (cross(to, high) > 0) & (cross(high - low, to - low) < 0)
        lit, ends = np.delete(lit, leg[hidden]), np.delete(ends, leg[hidden])

        on_table = (top <= self.south) & (bottom >= self.north)
        return (beams.origin[lit], ends), _between_shadows(beams, on_table, shaded, least, most)

    def _reached(
        self, beams: _Beams, bends: Indices, top: Floats, bottom: Floats
    ) -> tuple[Indices, Indices, Points]:
        """Each beam, bend and taut leg between them, if nothing in this column is in the way."""
        at, ys = self.bends.at, self.bends.at[bends].imag
        lit, ends = spread(ys.searchsorted(top), ys.searchsorted(bottom))
        ends = bends[ends]
        legs = at[ends] - at[beams.origin[lit]]
        x, y = legs.real, legs.imag
        inside = (x > 0) & (beams.low[lit] * x <= y) & (y <= beams.high[lit] * x)
        lit, ends, legs = lit[inside], ends[inside], legs[inside]
        taut = self.bends.taut(ends, legs)
        return lit[taut], ends[taut], legs[taut]


def _first_beams(bends: Bends) -> _Beams:
    along, half = np.angle(bends.out * 1j) % pi, np.arcsin(np.minimum(bends.lean, 1))
    along[bends.lean >= 1] = 0
    origin = np.tile(np.arange(len(along)), 2)
    along, half = np.concatenate([along, along - pi]), half[origin]
    low, high = np.maximum(along - half, -_WIDEST), np.minimum(along + half, _WIDEST)
    return _some(_Beams(origin, np.tan(low), np.tan(high)), low < high)


def _slopes(low: Points, high: Points, far: Floats) -> tuple[Floats, Floats]:
    """The slopes that each chord hides, with the part of it that is no further east than `far`."""
    across, down = high.real - low.real, high.imag - low.imag
    incline = down / np.where(across == 0, 1, across)
    least, most = (
        (end.imag + (x - end.real) * incline) / x
        for end in (low, high)
        for x in [np.clip(end.real, _JUST_EAST, far)]
    )
    beside = (np.maximum(low.real, high.real) > _JUST_EAST) & (
        np.minimum(low.real, high.real) < far
    )
    return least, np.where(beside, most, least)


def _between_shadows(
    beams: _Beams, wanted: Flags, shaded: Indices, least: Floats, most: Floats
) -> _Beams:
    """The parts of the wanted beams on which no shadow falls."""
    # All that is outside a beam counts as two more shadows.
    each, endless = np.arange(len(wanted)), np.full(len(wanted), inf)
    owners = np.concatenate([each, shaded, each])
    starts = np.concatenate([-endless, least, beams.high])
    stops = np.concatenate([np.where(wanted, beams.low, inf), most, endless])
    order = np.lexsort((starts, owners))
    # Complex numbers compare by their real parts first, so each beam has its own running maximum.
    pairs = owners[order].astype(complex)
    pairs.imag = stops[order]
    low, high = np.maximum.accumulate(pairs).imag[:-1], starts[order[1:]]
    return _some(_Beams(beams.origin[owners[order[1:]]], low, high), low < high)


def _cut_up(a: Points, b: Points, longest: int) -> tuple[Points, Points]:
    counts = np.ceil(np.abs(b - a) / longest).astype(int)
    whole, part = spread(np.zeros_like(counts), counts)
    step = ((b - a) / counts)[whole]
    return a[whole] + step * part, a[whole] + step * (part + 1)


def _some(beams: _Beams, which: Flags | slice) -> _Beams:
    return _Beams(beams.origin[which], beams.low[which], beams.high[which])


def _mirrored(points: Points) -> Points:
    """With x and y exchanged."""
    return points.conjugate() * 1j
