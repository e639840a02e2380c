from base64 import b64encode
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from shamble.board.board import Board
from shamble.board.tabletop.routes import shortest_way
from shamble.board.tabletop.spots import spots_in
from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.maps.files import bundled, imported, opened, summary_of
from shamble.maps.scenario_profile import profile_of
from shamble.maps.staging import staged
from tests.maps.samples import cottage, picture, portal, uvtt

GAMES = list(catalogue.games())


def board_of(data, game):
    return profile_of(game).board(opened(data, "map.uvtt", game).scenario.map)


def test_a_cropped_map_is_moved_to_its_origin_and_clipped():
    walls = [[(0, 12), (30, 12)], [(50, 50), (60, 60)], [(12, 12), (12, 12)]]
    portals = [portal((11, 13), (12, 13)), portal((50, 13), (51, 13))]
    summary = summary_of(uvtt(walls, portals, origin=(10, 10)), "map")
    assert (summary.wall_length, summary.doors, summary.picture) == (12, 1, False)


def test_rooms_are_found_and_the_picture_keeps_its_shape():
    layout = opened(cottage(), "cottage.dd2vtt", "z3e").scenario.map
    rows = 100 / 87
    areas = sorted(room.area for room in layout.buildings)
    assert areas[0] == pytest.approx((2, 2 * rows, 4.3, 4 * rows), abs=0.01)
    assert areas[1] == pytest.approx((6.3, 2 * rows, 3.7, 4 * rows), abs=0.01)
    assert layout.picture.area == pytest.approx((0, 0, 12, 8 * rows), abs=0.01)
    assert (len(layout.doors), len(layout.windows)) == (2, 1)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "door", [((6.3, 3.6), (6.3, 4.1)), ((5.73, 3.73), (6.27, 4.27)), ((6.5, 3.1), (6.4, 3.85))]
)
def test_a_narrow_slanted_door_is_the_one_way_through_its_wall(game, door):
    (ax, ay), (bx, by) = door
    walls = [[(ax - (bx - ax) * 9, ay - (by - ay) * 9), (ax, ay)]]
    walls += [[(bx, by), (bx + (bx - ax) * 9, by + (by - ay) * 9)]]
    board = board_of(uvtt(walls, [portal(*door)]), game)
    if isinstance(board, Board):
        assert any(0 in links.values() for links in board.links)
        assert len(list(board.outward(board.cell_at((0.5, 4.5))))) > 0.9 * sum(board.room)
    else:
        left, right = (100, board.height // 2), (board.width - 100, board.height // 2)
        assert shortest_way(board, left, right)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_the_way_out_of_a_cramped_map_holds_a_party_of_six(game, seed):
    layout = imported(cottage(image=""), "cottage", profile := profile_of(game)).layout
    scenario = catalogue.scenario_from(staged(layout, profile, "Cottage", seed, "reach"))
    board, area = profile.board(scenario.map), scenario.goal.area
    places = board.cells_in(area) if isinstance(board, Board) else spots_in(board, board.zone(area))
    assert len(places) >= 6


def test_sight_does_not_leak_through_a_crack():
    board = board_of(uvtt([[(6, 0), (6, 4.45)], [(6, 4.55), (6, 8)]]), "western")
    assert not board.sees(board.cell_at((5.5, 4.5)), board.cell_at((6.5, 4.5)), 0)


def test_a_path_in_place_of_the_picture_is_never_opened(tmp_path):
    (tmp_path / "map.png").write_bytes(picture())
    assert opened(cottage(image=str(tmp_path / "map.png")), "map", "z3e").picture is None


def test_a_sideways_photo_becomes_an_upright_map():
    exif, photo = Image.Exif(), BytesIO()
    exif[0x0112] = 6
    Image.new("RGB", (300, 200)).save(photo, "JPEG", exif=exif)
    assert opened(photo.getvalue(), "table.jpg", "skirmish", width=24).scenario.map.size == (24, 36)


def test_a_shared_file_gives_back_its_scenario_and_its_picture():
    made = opened(cottage(), "cottage.dd2vtt", "skirmish")
    assert opened(bundled(made.scenario, made.picture), "cottage.shamble", "z3e") == made


def archive(name):
    written = BytesIO()
    with ZipFile(written, "w") as zipped:
        zipped.writestr(name, "title = 'x'")
    return written.getvalue()


def huge_picture():
    written = BytesIO()
    Image.new("1", (13_000, 13_000)).save(written, "PNG")
    return written.getvalue()


@pytest.mark.parametrize(
    ("make", "problem"),
    [
        (lambda: cottage()[:-40], "cut off"),
        (lambda: b'{"cards": []}', "isn't a Universal VTT map"),
        (lambda: b"%PDF-1.7\0\0", "not a text file"),
        (lambda: cottage(image=b64encode(picture()[:300]).decode()), "isn't a whole"),
        (lambda: uvtt([], size=(5000, 8)), "over the limit"),
        (lambda: uvtt([], [portal((0, 0), (300, n)) for n in range(200)]), "squares of wall"),
        (huge_picture, "too large"),
        (lambda: archive("../scenario.toml"), "outside itself"),
        (lambda: archive("C:\\scenario.toml"), "outside itself"),
        (lambda: archive("scenario.toml")[:-30], "cut-off"),
    ],
)
def test_a_bad_file_is_refused_by_name(make, problem):
    with pytest.raises(InputError, match=f"^the file: .*{problem}"):
        opened(make(), "the file", "z3e")
