"""Maps as a scenario's events leave them."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import TypeVar, cast
from weakref import WeakValueDictionary

from msgspec.structs import asdict, replace

from shamble.board.layout import AlteredLayout, Area, Ground, Layout, Line, LineKind, Patch, Spot

B = TypeVar("B", bound=Callable[..., object])

_LATEST = 8


def painted(layout: Layout, area: Area, ground: Ground) -> Layout:
    return replace(layout, patches=(*layout.patches, Patch(ground, area)))


def blocked(layout: Layout, area: Area, kind: LineKind) -> Layout:
    """With a wall along the middle of an area, the long way."""
    x, y, width, height = area
    if width >= height:
        return _with(layout, Line(((x, y + height / 2), (x + width, y + height / 2)), kind))
    return _with(layout, Line(((x + width / 2, y), (x + width / 2, y + height)), kind))


def unblocked(layout: Layout, area: Area) -> Layout:
    """Without the walls, windows and props in an area. Doors stay, and keep their numbers."""
    props = tuple(each for each in layout.props if not lies_in(each.at, area))
    return _with(replace(layout, props=props), area)


def lies_in(spot: Spot, area: Area) -> bool:
    x, y, width, height = area
    return x <= spot[0] <= x + width and y <= spot[1] <= y + height


def overlap(one: Area, other: Area) -> bool:
    (x, y, width, height), (left, top, across, down) = one, other
    return x <= left + across and left <= x + width and y <= top + down and top <= y + height


def _with(layout: Layout, alteration: Line | Area) -> Layout:
    keys = asdict(layout)
    keys["alterations"] = (*keys.get("alterations", ()), alteration)
    return AlteredLayout(**keys)


def shared(build: B) -> B:
    """A cache for what is built from a layout. It keeps the latest few, and any still in use."""
    in_use: WeakValueDictionary[Hashable, object] = WeakValueDictionary()

    @wraps(build)
    @lru_cache(_LATEST)
    def recall(*key: Hashable) -> object:
        if (built := in_use.get(key)) is None:
            built = in_use[key] = build(*key)
        return built

    return cast(B, recall)
