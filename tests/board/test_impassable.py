"""Water, crag and cliffs, on a grid and on an open table."""

from itertools import product
from random import Random

import msgspec
import pytest

from shamble.board.board import UNREACHABLE
from shamble.board.expanses import Expanse
from shamble.board.geometry import touch
from shamble.board.layout import Layout
from shamble.board.tabletop.table import Tabletop
from shamble.board.walls import LayoutError
from tests.board.maps import ALL_OPEN, board

WEST, EAST = (1.5, 2.5), (10.5, 2.5)
BRIDGE = {"ground": "boards", "area": [4, 2, 4, 2]}


def strip(ground, width=2):
    return {"ground": ground, "area": [5, -1, width, 10]}


def line(kind):
    return {"walls": [{"line": [(6, -1), (6, 9)], "kind": kind}]}


def table(**features):
    return Tabletop(msgspec.convert({"size": [12, 8], **features}, Layout))


@pytest.mark.parametrize(
    ("features", "walked", "seen"),
    [
        ({"patches": [strip("snow")]}, True, True),
        ({"patches": [strip("water")]}, False, True),
        ({"patches": [strip("water", 0.25)]}, False, True),
        ({"patches": [strip("water"), BRIDGE]}, True, True),
        ({"patches": [BRIDGE, strip("water")]}, False, True),
        ({"patches": [strip("crag")]}, False, False),
        ({"patches": [strip("crag"), BRIDGE]}, True, True),
        (line("cliff"), False, False),
        (line("snowdrift"), False, True),
        (line("rockfall"), False, True),
    ],
)
def test_what_can_be_walked_and_seen_across(features, walked, seen):
    hexes = board(12, 8, **features)
    west, east = hexes.cell_at(WEST), hexes.cell_at(EAST)
    assert (hexes.field(west)[east] != UNREACHABLE) == walked
    assert hexes.sees(west, east, ALL_OPEN) == seen

    inches = table(**features)
    west, east = inches.point(1.5, 3), inches.point(10.5, 3)
    assert inches.clear(west, east) == walked
    assert inches.sees(west, east, ALL_OPEN) == seen
    assert not inches.climbs


@pytest.mark.parametrize("ground", ["water", "crag"])
def test_only_an_island_can_be_stood_on(ground):
    island = {"ground": ground, "patches": [{"ground": "grass", "area": [0, 1, 4, 4]}]}
    hexes, inches = board(12, 8, **island), table(**island)
    assert hexes.cell_at(WEST) is not None
    assert hexes.cell_at(EAST) is None
    assert inches.fits(inches.point(*WEST))
    assert not inches.fits(inches.point(*EAST))


def test_water_gives_no_cover():
    river = table(patches=[strip("water")])
    assert not river.covered(river.point(*WEST), river.point(*EAST))


def test_a_footbridge_one_hex_wide_is_crossed_down_the_map():
    river = {"ground": "water", "area": [-1, 2, 14, 4]}
    hexes = board(12, 8, patches=[river, {"ground": "boards", "area": [5, 1, 1, 6]}])
    assert hexes.field(hexes.cell_at((5.5, 0.5)))[hexes.cell_at((5, 7.5))] == 7


@pytest.mark.parametrize("seed", range(5))
def test_the_outline_parts_the_wet_squares_from_the_dry(seed):
    random, wet, patches = Random(seed), set(), []
    for _ in range(12):
        x, y, width, height = area = [random.randint(1, 6) for _ in range(4)]
        ground = random.choice(["water", "water", "road"])
        squares = set(product(range(x, x + width), range(y, y + height)))
        wet = wet | squares if ground == "water" else wet - squares
        patches.append({"ground": ground, "area": area})
    inches = table(size=[14, 14], patches=patches)
    water = Expanse(inches.layout, inches, "water")
    outline = list(water.outline())
    for x, y in product(range(13), repeat=2):
        middle = inches.point(x + 0.5, y + 0.5)
        assert (middle in water) == ((x, y) in wet)
        for other in ((x + 1, y), (x, y + 1)):
            step = middle, inches.point(other[0] + 0.5, other[1] + 0.5)
            parted = any(touch(*step, *side) for side in outline)
            assert parted == (((x, y) in wet) != (other in wet))


def test_water_in_too_many_pieces_is_refused():
    dykes = [[n, 0, 0.5, 40] for n in range(40)] + [[0, n, 40, 0.5] for n in range(40)]
    patches = [{"ground": "dirt", "area": area} for area in dykes]
    with pytest.raises(LayoutError, match="water has more sides than the limit of 4,000"):
        table(size=[40, 40], ground="water", patches=patches)
