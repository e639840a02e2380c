"""Which parts of an open table a base can get between."""

from math import cos, radians, sin

import pytest

from shamble.board.layout import Layout, Line
from shamble.board.tabletop.network.floors import Floors
from shamble.board.tabletop.table import Tabletop

MIDDLE, CORNER = (1000, 1000), (50, 50)


def floors_with(*lines, kind="wall"):
    return Floors(Tabletop(Layout((20, 20), walls=tuple(Line(line, kind) for line in lines))))


def pen(gap, degrees=0):
    """A square of wall round the middle, eight inches wide, with a gap in one side."""
    across, down = cos(radians(degrees)), sin(radians(degrees))
    outline = [(-gap / 2, -4), (-4, -4), (-4, 4), (4, 4), (4, -4), (gap / 2, -4)]
    return tuple((10 + x * across - y * down, 10 + x * down + y * across) for x, y in outline)


@pytest.mark.parametrize("degrees", [0, 7, 30, 45, 83, 90, 200])
@pytest.mark.parametrize(("gap", "is_passed"), [(0, False), (0.98, False), (1.15, True)])
def test_a_gap_joins_two_floors_if_it_is_wider_than_a_base(gap, is_passed, degrees):
    floors = floors_with(pen(gap, degrees))
    assert None not in (inside := floors.at(MIDDLE), outside := floors.at(CORNER))
    assert (inside == outside) == is_passed


@pytest.mark.parametrize(("end", "is_passed"), [(19.1, False), (18.8, True)])
def test_a_base_cannot_hang_over_the_edge_to_pass_a_wall(end, is_passed):
    for wall in (((0, 5), (end, 5)), ((5, 0), (5, end))):
        floors = floors_with(wall)
        assert (floors.at(CORNER) == floors.at(MIDDLE)) == is_passed


def test_a_fence_parts_nothing():
    floors = floors_with(pen(0), kind="fence")
    assert floors.at(MIDDLE) == floors.at(CORNER)


def test_a_point_in_a_wall_is_on_no_floor_and_beside_both():
    floors = floors_with(pen(0))
    inside, outside = floors.at(MIDDLE), floors.at(CORNER)
    assert [floors.at((x, 1000)) for x in (550, 551, 649, 650)] == [outside, None, None, inside]
    assert floors.nearest((600, 1000), 100) == {inside, outside}
    assert floors.nearest((630, 1000), 100) == {inside}
    assert floors.nearest((600, 1000), 40) == set()
