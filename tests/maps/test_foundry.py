"""Foundry VTT scenes. Each is 12 by 8 squares, and draws a hut from (2, 2) to (8, 6)."""

import json
from itertools import pairwise

import pytest

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.maps.files import opened, summary_of
from shamble.pictures import name_of, tidied
from tests.maps.samples import picture

SOLID = {"move": 20, "sight": 20, "door": 0, "ds": 0}
HUT = [(2, 4), (2, 6), (8, 6), (8, 2), (2, 2), (2, 3)]


def scene(pixels=100, corner=(0, 0), wall=SOLID, gap=None, **keys):
    """`corner` is where Foundry puts the top left corner of the picture on its canvas."""

    def line(a, b):
        return [n * pixels + corner[axis % 2] for axis, n in enumerate((*a, *b))]

    walls = [wall | {"c": line(a, b)} for a, b in pairwise(HUT)]
    walls.append(wall | {"c": line((2, 3), (2, 4))} | ({"door": 1} if gap is None else gap))
    size = {"width": 12 * pixels, "height": 8 * pixels, "grid": {"type": 1, "size": pixels}}
    return json.dumps({"name": "Hut", "padding": 0, "walls": walls} | size | keys).encode()


def layout_of(data, game="western", **more):
    return opened(data, "fvtt-Scene-hut.json", game, **more).scenario.map


VERSIONS = {
    "no padding": scene(),
    "0.7": scene(70, (210, 140), {"move": 1, "sense": 1}, grid=70, gridType=1, padding=0.25),
    "9": scene(150, (300, 150), grid=150, shiftX=0, img="hut.webp", padding=0.1),
    "11": scene(140, (420, 280), padding=0.25, background={"src": None, "offsetX": 0}),
    "shifted a square": scene(
        100, (200, 300), padding=0.25, background={"offsetX": 100, "offsetY": -100}
    ),
    "14": scene(100, (100, 100), SOLID | {"levels": ["a"]}, padding=0.05, initialLevel="a"),
    "gridless": scene(50, (150, 100), padding=0.25, grid={"type": 0, "size": 50}),
    # 200 pixels take three rows of 86.6, and an odd number of rows adds half a hex across.
    "hex rows": scene(100, (350, 259.81), padding=0.25, grid={"type": 2, "size": 100}),
    "hex columns": scene(100, (346.41, 200), padding=0.25, grid={"type": 4, "size": 100}),
}


@pytest.mark.parametrize("version", VERSIONS)
def test_every_version_gives_the_same_hut(version):
    layout = layout_of(VERSIONS[version])
    assert layout.size == (12, 8)
    assert [(door.at, door.to) for door in layout.doors] == [((2, 3), (2, 4))]
    assert [room.area for room in layout.buildings] == [(2, 2, 6, 4)]
    assert summary_of(VERSIONS[version], "hut").wall_length == 19


def test_padding_is_a_quarter_unless_it_is_given():
    data = json.loads(scene(100, (300, 200)))
    del data["padding"]
    assert layout_of(json.dumps(data).encode()).doors[0].at == (2, 3)


def test_old_hexes_are_measured_from_corner_to_corner():
    data = scene(100, (300, 200), padding=0.25, grid=100, gridType=2)
    assert layout_of(data).doors[0].at == pytest.approx((200 / 86.6, 300 / 86.6), abs=0.001)


@pytest.mark.parametrize("game", catalogue.games())
def test_a_scene_is_a_scenario_of_any_game_under_its_own_name(game):
    scenario = opened(scene(), "fvtt-Scene-hut.json", game).scenario
    assert (scenario.title, scenario.game, len(scenario.map.doors)) == ("Hut", game, 1)


@pytest.mark.parametrize(
    ("gap", "doors", "windows", "wall_length"),
    [
        ({"door": 2}, 0, 0, 20),
        ({"sight": 30}, 0, 1, 19),
        ({"sight": 0}, 0, 1, 19),
        ({"sight": None, "sense": 0}, 0, 1, 19),
        ({"sight": 10}, 0, 0, 20),
        ({"move": 0}, 0, 0, 19),
    ],
    ids=["secret door", "window", "invisible", "old invisible", "terrain", "ethereal"],
)
def test_each_kind_of_wall(gap, doors, windows, wall_length):
    found = summary_of(scene(gap=gap), "hut")
    assert (found.doors, found.windows, found.wall_length) == (doors, windows, wall_length)


@pytest.mark.parametrize(("game", "ds", "state"), [("z3e", 1, "open"), ("western", 2, "locked")])
def test_a_door_keeps_its_state(game, ds, state):
    assert layout_of(scene(gap={"door": 1, "ds": ds}), game).doors[0].state == state


def test_the_walls_of_other_levels_are_left_out():
    data = scene(gap={"door": 1, "levels": ["cellar"]}, initialLevel="ground")
    assert summary_of(data, "hut").doors == 0


def test_a_shifted_picture_keeps_the_walls_on_the_grid():
    under = tidied(picture(), 500, "hut.png")
    layout = layout_of(scene(background={"offsetX": 30, "offsetY": -20}), picture=under)
    assert layout.doors[0].at == (2, 3)
    assert (layout.picture.name, layout.picture.area) == (name_of(under), (-0.3, 0.2, 12, 8))


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (scene(grid={"size": 0}), r"isn't a Foundry VTT scene.*grid\.size"),
        (scene(walls=[{"c": [1, 2]}]), r"isn't a Foundry VTT scene.*walls\[0\]\.c"),
        (scene()[:-9], "cut off"),
        (b'{"name": "Goblin", "type": "npc"}', "isn't a Universal VTT map or a Foundry VTT scene"),
    ],
)
def test_a_bad_scene_is_refused_with_the_cause(data, problem):
    with pytest.raises(InputError, match=problem):
        layout_of(data)
