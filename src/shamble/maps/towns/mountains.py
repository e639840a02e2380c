"""Mountain passes: a track that winds between crags, from green at one end to snow at the other."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from math import atan, ceil, cos, degrees, floor, pi
from typing import NamedTuple

from shamble.board.layout import Area, Ground, PropKind
from shamble.maps.towns.buildings import build
from shamble.maps.towns.sketch import Lot, Sketch

_ROADSIDE = ("Cabin", "Lodge", "Mine office", "Motel", "Diner", "General store")
_ABANDONED: tuple[PropKind, ...] = ("wreck", "car", "van", "jeep")
# What lies inside each bend of the track. The narrowest map has only the first two.
_BENDS = ("building", "lake", "spur", "building")
_VALLEY_ROWS = 22
_HALF_TRACK = 1.5
# The squares that are kept clear round a building or a lake, so that there is a way behind it.
_CLEARING = 2
_BETWEEN_GAPS = 30
_GAP = 4
# Curves are made of strips. On a map of more squares than this they are twice as wide.
_FINELY_DRAWN = 10_000

_NORTH, _SOUTH = -1, 1


class _Valley(NamedTuple):
    top: int
    bottom: int
    bend: float
    """The columns from one bend to the next."""
    swing: float
    """How far south of the middle the track is at its first bend."""

    @property
    def rows(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def track(self, x: float) -> float:
        return self.middle + self.swing * cos(pi * (x / self.bend - 0.5))

    def rim(self, side: int) -> int:
        return self.top if side == _NORTH else self.bottom


def mountain(sketch: Sketch) -> None:
    random, (_, _, columns, rows, _) = sketch.random, sketch.whole
    count = max(1, round(rows / _VALLEY_ROWS))
    rims = [rows * number // count for number in range(count + 1)]
    stride = 1 if columns * rows <= _FINELY_DRAWN else 2
    gaps = {rim: _gaps(sketch) for rim in rims[1:-1]}
    summit = random.choice((0, columns))
    valleys = []
    for top, bottom in pairwise(rims):
        bends = max(2, floor(columns / max(8, (bottom - top) / 3)))
        swing = random.choice((-1, 1)) * (bottom - top) * random.uniform(0.09, 0.12)
        valleys.append(_Valley(top, bottom, columns / bends, swing))
    # All the snow goes first, so that it is one shape and everything else lies over it.
    for valley in valleys:
        _snow(sketch, valley, summit, 2 * stride)
    for valley in valleys:
        track = list(_track(sketch, valley, stride))
        for area in track:
            sketch.patch("dirt", *area)
        clearings = list(_fill_bends(sketch, valley))
        _traffic(sketch, valley)
        for area in track:
            sketch.claim(*area)
        for side in (_NORTH, _SOUTH):
            _crags(sketch, valley, side, clearings, gaps.get(valley.rim(side), []), 2 * stride)
    sketch.scatter(("pine",) * 7 + ("rock", "log"), sketch.whole, 1.2)


def _gaps(sketch: Sketch) -> list[int]:
    """The columns at which a ridge between two valleys can be crossed."""
    columns = sketch.whole.w
    count = max(1, columns // _BETWEEN_GAPS)
    share = columns // count
    return [n * share + sketch.random.randrange(2, share - _GAP - 1) for n in range(count)]


def _strips(
    sketch: Sketch, width: int, rows_at: Callable[[float], tuple[float, float]]
) -> Iterator[Area]:
    """Areas side by side across the map. Neighbours that cover the same rows are one area."""
    columns = sketch.whole.w
    strips = ((x, sorted(rows_at(x + width / 2))) for x in range(0, columns, width))
    for (top, bottom), run in groupby(strips, key=lambda strip: strip[1]):
        lefts = [x for x, _ in run]
        if bottom > top:
            yield lefts[0], top, min(columns, lefts[-1] + width) - lefts[0], bottom - top


def _lay(sketch: Sketch, ground: Ground, *area: float) -> None:
    sketch.patch(ground, *area)
    sketch.claim(*area)


def _snow(sketch: Sketch, valley: _Valley, summit: int, width: int) -> None:
    """It lies under the crags at the low end of the pass, and meets across the track at the top."""
    for side in (_NORTH, _SOUTH):

        def rows_at(x: float, side: int = side) -> tuple[float, float]:
            bare = valley.rows * (0.42 * abs(x - summit) / sketch.whole.w - 0.14)
            reach = max(0, bare + sketch.random.uniform(-0.6, 0.6))
            return valley.rim(side), round(2 * (valley.track(x) + side * reach)) / 2

        for area in _strips(sketch, width, rows_at):
            sketch.patch("snow", *area)


def _track(sketch: Sketch, valley: _Valley, width: int) -> Iterator[Area]:
    def rows_at(x: float) -> tuple[float, float]:
        middle = round(4 * valley.track(x)) / 4
        return middle - _HALF_TRACK, middle + _HALF_TRACK

    return _strips(sketch, width, rows_at)


def _fill_bends(sketch: Sketch, valley: _Valley) -> Iterator[Lot]:
    """Yields the ground that the crags must keep clear of."""
    count = round(sketch.whole.w / valley.bend)
    uses = [_BENDS[number % len(_BENDS)] for number in range(count)]
    sketch.random.shuffle(uses)
    depth = 5 if valley.rows >= 20 else 4
    for number, use in enumerate(uses):
        x = round((number + 0.5) * valley.bend)
        left = min(max(1, x - 3), sketch.whole.w - 8)
        flanks = valley.track(left), valley.track(left + 7)
        if valley.track(x) > valley.middle:
            lot = Lot(left, floor(min(flanks) - _HALF_TRACK + 0.25) - depth, 7, depth)
        else:
            lot = Lot(left, ceil(max(flanks) + _HALF_TRACK - 0.25), 7, depth, faces_south=False)
        if use == "building":
            door = build(sketch, lot, sketch.deal(*_ROADSIDE))
            sketch.put("lamp", door + 1, lot.behind_front(-0.4))
        elif use == "lake":
            _lake(sketch, valley, lot, x)
        if use != "spur":
            yield lot


def _lake(sketch: Sketch, valley: _Valley, lot: Lot, x: int) -> None:
    """A stream runs to it from the far crags, under a bridge."""
    rim = valley.rim(_SOUTH if lot.faces_south else _NORTH)
    top, bottom = sorted((rim, lot.behind_front(1)))
    _lay(sketch, "water", x - 1, top, 2, bottom - top)
    _lay(sketch, "water", *lot.part(1, 5, 0, lot.h - 2)[:4])
    _lay(sketch, "water", *lot.part(sketch.random.randint(1, 3), 3, 1, lot.h - 2)[:4])
    sketch.patch("boardwalk", x - 1.5, round(valley.track(x) - _HALF_TRACK), 3, 3)
    sketch.claim(x - 3, top, 6, bottom - top)
    sketch.claim(lot.x, lot.y - 1, lot.w, lot.h + 2)


def _traffic(sketch: Sketch, valley: _Valley) -> None:
    """Leaves vehicles at the side of the track, wherever nothing else is near."""
    random = sketch.random
    for x in range(3, sketch.whole.w - 2, 3):
        if random.random() < 0.5:
            angle = degrees(atan(valley.track(x + 0.5) - valley.track(x - 0.5)))
            kind = random.choice(_ABANDONED)
            y = valley.track(x) + random.choice((-0.8, 0.8))
            sketch.fit(kind, x, y, angle + random.uniform(-12, 12) - random.choice((0, 180)))


def _crags(
    sketch: Sketch, valley: _Valley, side: int, clearings: list[Lot], gaps: list[int], width: int
) -> None:
    rim = valley.rim(side)
    mine = [lot for lot in clearings if lot.faces_south == (side == _NORTH)]

    def rows_at(x: float) -> tuple[float, float]:
        if any(gap - width / 2 < x < gap + _GAP + width / 2 for gap in gaps):
            return rim, rim
        nearest = (min if side == _NORTH else max)(
            map(valley.track, (x - width / 2, x + width / 2))
        )
        feet = [round(nearest + side * valley.rows * sketch.random.uniform(0.17, 0.22))]
        for lot in mine:
            if abs(x - lot.x - lot.w / 2) < (lot.w + width) / 2 + _CLEARING:
                feet.append(lot.back + side * _CLEARING)
        depth = max(0, min(side * (rim - foot) for foot in feet))
        return rim, rim - side * depth

    for area in _strips(sketch, width, rows_at):
        _lay(sketch, "crag", *area)
