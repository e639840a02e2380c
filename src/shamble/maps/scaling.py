"""Stretching a map from one game's lengths to another's."""

from math import ceil, floor, sqrt
from typing import Any, TypeAlias

from shamble.board.layout import LARGEST_SIDE, Spot
from shamble.core.errors import InputError

Stretch: TypeAlias = tuple[float, float]

AREA_KEYS = ("area", "start", "block", "unblock")


def stretched(value: Any, by: Stretch, key: str = "") -> Any:
    """Any part of a draft, with each place and length in it stretched across and down."""
    across, down = by
    if isinstance(value, dict):
        value = {"width": 1} | value if key in ("doors", "windows") and "to" not in value else value
        return {name: stretched(each, by, name) for name, each in value.items()}
    if key in ("at", "to", *AREA_KEYS) or key.endswith("_at"):
        return _place(value, by)
    if key in ("line", "contacts"):
        return [_place(spot, by) for spot in value]
    if key == "width":
        return min(15, max(0.2, round(value * across, 2)))
    if key == "size":
        return whole_size(value[0] * across, value[1] * down)
    return [stretched(each, by, key) for each in value] if isinstance(value, list) else value


def picture_layout(
    name: str, pixels: tuple[int, int], by: Stretch, anchor: Spot | None, grid: str
) -> dict[str, Any]:
    """A map of just a picture, moved by at most half a cell to line its printed grid up with ours.

    `anchor` is a pixel at a corner of one of its squares or, on hexes, in the middle of a hex.
    """
    (across, down), left, top = by, 0.0, 0.0
    if anchor and grid == "hex":
        # Our rows are rounded to whole points, and would drift from the rows of true hexes.
        down = across * 2 / sqrt(3)
        x, y = anchor[0] * across, anchor[1] * down
        row = floor(y)
        x -= 0.5 + row % 2 / 2
        left, top = round(x) - x, row + 0.5 - y
    elif anchor and grid == "square":
        x, y = anchor[0] * across, anchor[1] * down
        left, top = round(x) - x, round(y) - y
    width, height = pixels[0] * across, pixels[1] * down
    area = _place([left, top, width, height], (1, 1))
    return {"size": whole_size(left + width, top + height), "picture": {"name": name, "area": area}}


def whole_size(width: float, height: float) -> list[int]:
    # A sliver isn't worth a column, and a map that goes to another game and back keeps its size.
    size = [max(2, ceil(side - 0.4)) for side in (width, height)]
    if max(size) > LARGEST_SIDE:
        problem = f"At that scale the map is {size[0]} by {size[1]}, over the limit of"
        raise InputError(f"{problem} {LARGEST_SIDE} a side.")
    return size


def _place(numbers: list[float], by: Stretch) -> list[float]:
    scaled = (round(number * by[index % 2], 3) for index, number in enumerate(numbers))
    return [min(LARGEST_SIDE + 1, max(-1, number)) for number in scaled]
