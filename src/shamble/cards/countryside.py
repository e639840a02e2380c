"""The land between a region's places: a river, woods, hills and fields. No rule depends on it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from math import atan2, degrees, dist, sin, tau
from random import Random
from typing import NamedTuple, TypeAlias

Spot: TypeAlias = tuple[float, float]
Line: TypeAlias = list[Spot]

_RIVERS_TRIED = 60
_RIVER_STEP = 10
_SPACING = 15
_CROPS = ("#d9c06c", "#bcc07a", "#cfae6e", "#e0d08a")


class Sheet(NamedTuple):
    """The edges of the paper."""

    left: int
    top: int
    right: int
    bottom: int


class Stamp(NamedTuple):
    """One use of a part in art/region.svg. Stamps sort from the back to the front."""

    y: float
    x: float
    part: str
    scale: float = 1
    colour: str = ""
    angle: float = 0

    def svg(self) -> str:
        turn = f" rotate({self.angle:.0f})" if self.angle else ""
        colour = f' color="{self.colour}"' if self.colour else ""
        placing = f"translate({self.x:.0f} {self.y:.0f}) scale({self.scale:.2f}){turn}"
        return f'<use href="#{self.part}" transform="{placing}"{colour}/>'


def river(sheet: Sheet, towns: Sequence[Spot], dice: Random) -> Line:
    """A winding course from the top to the bottom, as far from any town as can be found."""

    def course() -> Line:
        x = sheet.left + dice.uniform(0.25, 0.75) * (sheet.right - sheet.left)
        lean, wide, tight = dice.uniform(-0.3, 0.3), dice.uniform(0, tau), dice.uniform(0, tau)
        return [
            (
                x
                + lean * (y - sheet.bottom / 2)
                + 42 * sin(y / 90 + wide)
                + 9 * sin(y / 27 + tight),
                y,
            )
            for y in range(sheet.top - _RIVER_STEP, sheet.bottom + 2 * _RIVER_STEP, _RIVER_STEP)
        ]

    courses = (course() for _ in range(_RIVERS_TRIED))
    return max(courses, key=lambda line: min(_gap(town, line) for town in towns))


def bridges(road: Line, water: Line) -> Iterator[Stamp]:
    def beyond(spot: Spot) -> float:
        return spot[0] - min(water, key=lambda each: abs(each[1] - spot[1]))[0]

    for here, there in pairwise(road):
        if (beyond(here) < 0) != (beyond(there) < 0):
            share = beyond(here) / (beyond(here) - beyond(there))
            across, down = there[0] - here[0], there[1] - here[1]
            x, y = here[0] + share * across, here[1] + share * down
            yield Stamp(y, x, "bridge", angle=degrees(atan2(down, across)))


def scatter(
    sheet: Sheet, towns: Sequence[Spot], lines: Sequence[Line], dice: Random
) -> Iterator[Stamp]:
    """Whatever grows or stands on the ground that the towns, roads and river leave clear."""
    wooded, high = _rolling(dice), _rolling(dice)
    ways = [spot for line in lines for spot in line[::2]]

    def room_at(x: float, y: float) -> float:
        # A town is wider than it is tall, with its name.
        town = min(dist((0.8 * x, y), (0.8 * across, down)) for across, down in towns)
        return min(town - 42, _gap((x, y), ways))

    large: list[Spot] = []
    for x, y in _patchwork(sheet):
        is_farmed = wooded(x, y) < -0.22 and high(x, y) < 0.2 and dice.random() < 0.9
        if is_farmed and 20 < room_at(x, y) < 95:
            large.append((x, y))
            yield Stamp(y, x, "field", colour=dice.choice(_CROPS))
    for x, y in _jittered(sheet, dice):
        if (room := room_at(x, y - 7)) < 15 or (crowding := _gap((x, y), large)) < 20:
            continue
        if (height := high(x, y)) > 0.3 and room > 28:
            if crowding > 30:
                large.append((x, y))
                part = "peak" if height > 0.5 and room > 42 else "hill"
                yield Stamp(y, x, part, dice.uniform(0.85, 1.3))
        elif wooded(x, y) > 0.14:
            yield Stamp(y, x, "pine" if height > -0.1 else "oak", dice.uniform(0.85, 1.15))
        elif (chance := dice.random()) < 0.13:
            yield Stamp(y, x, "oak" if chance < 0.03 else "tuft", 0.9)


def _patchwork(sheet: Sheet) -> Iterator[Spot]:
    """The middles of fields that meet edge to edge. The steps are the sides of the field's art."""
    for along, down in product(range(-12, 40), range(-4, 56)):
        x, y = 30 * along + 6 * down, 16 * down - 4 * along
        if sheet.left < x < sheet.right and sheet.top < y < sheet.bottom:
            yield x, y


def _jittered(sheet: Sheet, dice: Random) -> list[Spot]:
    across = range(sheet.left, sheet.right, _SPACING)
    down = range(sheet.top + _SPACING, sheet.bottom + _SPACING, _SPACING)
    spots = [(x + dice.uniform(-6, 6), y + dice.uniform(-6, 6)) for x, y in product(across, down)]
    dice.shuffle(spots)
    return spots


def _rolling(dice: Random) -> Callable[[float, float], float]:
    """A value from -1 to 1 that changes smoothly over the land."""
    waves = [
        (dice.uniform(-1, 1) / reach, dice.uniform(-1, 1) / reach, dice.uniform(0, tau))
        for reach in (70, 55, 40, 30)
    ]
    return lambda x, y: sum(sin(a * x + b * y + phase) for a, b, phase in waves) / len(waves)


def _gap(spot: Spot, others: Sequence[Spot]) -> float:
    return min((dist(spot, other) for other in others), default=float("inf"))
