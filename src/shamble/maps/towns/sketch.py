"""A map in the making, in whole squares.

Whatever stands on it claims the squares round it as well, so there is always a way past.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import ceil, cos, floor, radians, sin
from random import Random
from typing import NamedTuple

from shamble.board.layout import MOST_FEATURES, Ground, PropKind, Spot
from shamble.board.props import SHAPES
from shamble.maps.drafts import Draft

_UPRIGHT = ("tree", "pine", "bush", "cactus", "lamp", "well", "barrel")


class Lot(NamedTuple):
    x: int
    y: int
    w: int
    h: int
    faces_south: bool = True

    @property
    def front(self) -> int:
        return self.y + self.h if self.faces_south else self.y

    @property
    def back(self) -> int:
        return self.y if self.faces_south else self.y + self.h

    def behind_front(self, depth: float) -> float:
        return self.front - depth if self.faces_south else self.front + depth

    def part(self, left: int, width: int, setback: int, depth: int) -> "Lot":
        top = self.front - setback - depth if self.faces_south else self.front + setback
        return Lot(self.x + left, top, width, depth, self.faces_south)

    def inset(self, by: int = 1) -> "Lot":
        return self.part(by, self.w - 2 * by, by, self.h - 2 * by)


class Sketch:
    def __init__(self, size: tuple[int, int], random: Random) -> None:
        self.random = random
        self.whole = Lot(0, 0, *size)
        self.layout: Draft = {"size": list(size), "ground": "grass"}
        self._claimed: set[tuple[int, int]] = set()
        self._decks: dict[tuple[str, ...], list[str]] = {}

    def add(self, key: str, **thing: object) -> None:
        self.layout.setdefault(key, []).append(thing)

    def finished(self) -> Draft:
        """The layout, with its props thinned evenly if it has more than a map may."""
        if len(props := self.layout.get("props", ())) > MOST_FEATURES:
            return self.layout | {"props": self.random.sample(props, MOST_FEATURES)}
        return self.layout

    def deal(self, *cards: str) -> str:
        """Picks one of these at random, and repeats none until each has come up."""
        if not self._decks.get(cards):
            self._decks[cards] = self.random.sample(cards, len(cards))
        return self._decks[cards].pop()

    def patch(self, ground: Ground, x: float, y: float, w: float, h: float) -> None:
        self.add("patches", ground=ground, area=[x, y, w, h])

    def claim(self, x: float, y: float, w: float, h: float) -> None:
        self._claimed.update(_squares(x, y, w, h))

    def is_free(self, x: float, y: float, w: float, h: float) -> bool:
        return self._claimed.isdisjoint(_squares(x, y, w, h))

    def line(self, kind: str, *spots: Spot) -> None:
        self.add("walls", line=[list(spot) for spot in spots], kind=kind)
        for (x0, y0), (x1, y1) in pairwise(spots):
            self.claim(min(x0, x1) - 0.5, min(y0, y1) - 0.5, abs(x1 - x0) + 1, abs(y1 - y0) + 1)

    def enclose(self, lot: Lot, kind: str) -> None:
        """A fence all round, but for a gateway in the front."""
        left, right, gate = lot.x, lot.x + lot.w, lot.x + lot.w // 2
        corners = (left, lot.front), (left, lot.back), (right, lot.back), (right, lot.front)
        self.line(kind, (gate - 1, lot.front), *corners, (gate + 1, lot.front))
        self.claim(gate - 1, lot.front - 2, 2, 4)

    def put(self, kind: PropKind, x: float, y: float, angle: float = 0) -> None:
        self.add("props", kind=kind, at=[round(x, 2), round(y, 2)], angle=round(angle))
        if SHAPES[kind].solid:
            self.claim(*_extent(kind, x, y, angle, 0.6))

    def fit(self, kind: PropKind, x: float, y: float, angle: float = 0) -> bool:
        """Put a prop here if there is room."""
        if fits := self.is_free(*_extent(kind, x, y, angle, 0)):
            self.put(kind, x, y, angle)
        return fits

    def scatter(self, kinds: Sequence[PropKind], lot: Lot, per_square: float) -> None:
        for _ in range(round(lot.w * lot.h * per_square)):
            kind = self.random.choice(kinds)
            x, y = lot.x + self.random.randrange(lot.w), lot.y + self.random.randrange(lot.h)
            angle = 0 if kind in _UPRIGHT else self.random.uniform(-35, 35)
            self.fit(kind, x + 0.5, y + 0.5, angle)


def _extent(
    kind: PropKind, x: float, y: float, angle: float, margin: float
) -> tuple[float, float, float, float]:
    shape, c, s = SHAPES[kind], abs(cos(radians(angle))), abs(sin(radians(angle)))
    share = max(shape.solid, 0.5) / 100
    w = (shape.length * c + shape.width * s) * share + 2 * margin
    h = (shape.length * s + shape.width * c) * share + 2 * margin
    return x - w / 2, y - h / 2, w, h


def _squares(x: float, y: float, w: float, h: float) -> Iterator[tuple[int, int]]:
    return product(range(floor(x), ceil(x + w)), range(floor(y), ceil(y + h)))
