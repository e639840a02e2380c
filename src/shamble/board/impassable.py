"""The ground that nobody can stand on: water, which is seen across, and crag, which is not."""

from itertools import islice

from shamble.board.expanses import Expanse
from shamble.board.geometry import Point, Segment
from shamble.board.layout import MOST_FEATURES, Ground, Layout, Scale
from shamble.board.walls import LayoutError, Wall

IMPASSABLE: tuple[Ground, ...] = ("water", "crag")


class Impassable:
    """It is false if the map has none."""

    def __init__(self, layout: Layout, scale: Scale) -> None:
        self._water, self._crag = Expanse(layout, scale, "water"), Expanse(layout, scale, "crag")
        self.shores = _sides(self._water, "water")
        self.cliffs = [Wall("cliff", a, b) for a, b in _sides(self._crag, "crag")]

    def __bool__(self) -> bool:
        return bool(self._water or self._crag)

    def __contains__(self, point: Point) -> bool:
        return point in self._water or point in self._crag


def _sides(expanse: Expanse, ground: Ground) -> list[Segment]:
    sides = list(islice(expanse.outline(), MOST_FEATURES + 1))
    if len(sides) > MOST_FEATURES:
        problem = f"its {ground} has more sides than the limit of {MOST_FEATURES:,}"
        raise LayoutError(problem, "patches")
    return sides
