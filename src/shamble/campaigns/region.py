"""The region: places in columns from the start to safety, and roads that never cross."""

from collections.abc import Iterator
from itertools import accumulate, cycle, pairwise
from random import Random

from shamble.campaigns.phrases import table
from shamble.campaigns.rules import Rules
from shamble.campaigns.state import Place
from shamble.maps.towns.styles import STYLES

WIDTH, HEIGHT = 1000, 640

_MARGIN = 80
_ROW = 150
_MOST_ROWS = 4
_LEAST_GAP = 112
_MOST_NUDGE = 28


def region(rules: Rules, random: Random) -> tuple[tuple[Place, ...], tuple[tuple[int, int], ...]]:
    heights = _heights(rules.roads)
    firsts = [0, *accumulate(heights)]
    columns = [range(first, last) for first, last in pairwise(firsts)]
    roads = [road for a, b in pairwise(columns) for road in _roads_between(a, b, random)]
    return tuple(_places(columns, rules, random)), tuple(roads)


def _heights(roads: int) -> list[int]:
    """The country widens from the start, and narrows again just before safety."""
    middle = [min(column + 2, _MOST_ROWS) for column in range(roads - 1)]
    return [1, *middle[:-1], min(middle[-1], _MOST_ROWS - 1), 1]


def _roads_between(near: range, far: range, random: Random) -> Iterator[tuple[int, int]]:
    """Each place is joined to the one or two that are level with it."""
    if len(far) == 1:
        shifts = tuple(range(0, -len(near), -1))
    elif len(far) == len(near):
        shifts = (0, random.choice((-1, 1)))
    else:
        shifts = (0, len(far) - len(near))
    for row, start in enumerate(near):
        yield from ((start, far[row + by]) for by in sorted(shifts) if 0 <= row + by < len(far))


def _places(columns: list[range], rules: Rules, random: Random) -> Iterator[Place]:
    """Neighbours in a column differ in area, so that each fork is a choice between two kinds."""
    words, step = table("places"), (WIDTH - 2 * _MARGIN) // (len(columns) - 1)
    namesakes = random.sample(words["namesakes"], columns[-1].stop)
    across, down = (min(_MOST_NUDGE, (gap - _LEAST_GAP) // 2) for gap in (step, _ROW))
    for number, column in enumerate(columns):
        areas = cycle(random.sample(list(rules.areas), len(rules.areas)))
        for row, (place, area) in enumerate(zip(column, areas, strict=False)):
            is_safe = column is columns[-1]
            if is_safe or not number:
                # The two places that every party must use are of middling size.
                area = sorted(rules.areas, key=lambda a: rules.areas[a].days)[len(rules.areas) // 2]
            style = random.choice(rules.areas[area].maps)
            nouns = words["safe"] if is_safe else words.get(style, [STYLES[style].noun])
            x = _MARGIN + number * step + random.randint(-across, across)
            y = (HEIGHT + (2 * row + 1 - len(column)) * _ROW) // 2 + random.randint(-down, down)
            name = f"{namesakes[place]} {random.choice(nouns)}"
            yield Place(place, name, x, y, area, style, is_safe)
