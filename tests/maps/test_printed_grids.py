from io import BytesIO
from math import dist, sqrt

import pytest
from PIL import Image
from pillow_heif import from_pillow

from shamble.core.errors import InputError
from shamble.maps.files import opened, summary_of
from shamble.maps.scenario_profile import profile_of
from tests.maps.samples import cottage, picture
from tests.yard import YARD


def layout_of(game, size, **scale):
    return opened(picture(size), "map.png", game, **scale).scenario.map


def test_printed_squares_are_moved_onto_ours():
    layout = layout_of("western", (400, 300), width=20, offset=(0.3, 2.8))
    assert (layout.picture.area, layout.size) == ((-0.3, 0.2, 20, 15), (20, 15))


@pytest.mark.parametrize("offset", [(0.2, 0.3), (0.9, 1.1), (3.4, 2.0)])
def test_printed_hexes_lie_on_ours_from_the_first_row_to_the_last(offset):
    layout = layout_of("z3e", (200, 600), width=20, offset=offset)
    left, top, width, height = layout.picture.area
    grid = profile_of("z3e").board(layout).grid
    for row in (0, 1, 61):
        x, y = offset[0] + 5 + row % 2 / 2, offset[1] + row * sqrt(3) / 2
        point = grid.point(left + x / 20 * width, top + y / 60 * height)
        assert min(dist(point, centre) for centre in grid.centres) <= 1


def test_a_heic_photo_is_a_map():
    from_pillow(Image.new("RGB", (96, 64), "green")).save(photo := BytesIO())
    assert opened(photo.getvalue(), "IMG_1.HEIC", "western").scenario.map.size == (24, 16)
    assert summary_of(photo.getvalue(), "IMG_1.HEIC").height == 16


def test_a_scale_is_applied_to_any_map_and_refused_for_a_scenario():
    assert layout_of("western", (120, 80), square=2).size == (48, 32)
    assert opened(cottage(), "map", "western", width=24).scenario.map.size == (24, 16)
    with pytest.raises(InputError, match="its own scale"):
        opened(YARD.encode(), "yard.toml", "z3e", square=2)
