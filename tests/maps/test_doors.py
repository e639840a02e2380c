"""Doors as other programs draw them. Each fills the gap from y = 4 to 5 in a wall at x = 6."""

from itertools import pairwise
from math import cos, radians, sin

import pytest

from shamble.board.board import Board
from shamble.board.tabletop.routes import shortest_way
from shamble.core import catalogue
from shamble.maps.files import opened, summary_of
from shamble.maps.scenario_profile import profile_of
from tests.maps.samples import portal, uvtt

GAMES = list(catalogue.games())


def chain(*spots, closed=True):
    return [(a, b, closed) for a, b in pairwise(spots)]


def box(top, bottom, half=0.1):
    corners = [(6 - half, top), (6 + half, top), (6 + half, bottom), (6 - half, bottom)]
    return chain(*corners, corners[0])


PLAIN = chain((6, 4), (6, 5))
DRAWINGS = {
    "plain": (1, PLAIN),
    "outline": (1, box(4, 5)),
    "thick outline": (1, box(4, 5, half=0.27)),
    "open outline": (1, chain((6.1, 5), (6.1, 4), (5.9, 4), (5.78, 4.55), (5.9, 5))),
    "twice": (1, PLAIN + chain((6, 5), (6, 4))),
    "door in its frame": (1, PLAIN + chain((6, 4.1), (6, 4.9))),
    "door beside its frame": (1, PLAIN + chain((6.2, 4.05), (6.2, 4.95))),
    "door past its frame": (1, PLAIN + chain((6.1, 4.2), (6.1, 5.2))),
    "open frame": (1, chain((6, 4), (6, 5), closed=False) + chain((6.2, 4.1), (6.2, 4.9))),
    "outline round a door": (1, box(4, 5) + PLAIN),
    "double": (2, chain((6, 4), (6, 4.5), (6, 5))),
    "double, overlapping a little": (2, chain((6, 4), (6, 4.53)) + chain((6, 4.47), (6, 5))),
    "double, outlined": (2, box(4, 4.5, half=0.05) + box(4.5, 5, half=0.05)),
    "double in an open frame": (
        2,
        chain((6, 4), (6, 5), closed=False) + chain((6, 4), (6, 4.5), (6, 5)),
    ),
}


def divided(drawing, degrees=0):
    def turned(x, y):
        dx, dy, angle = x - 6, y - 4.5, radians(degrees)
        return 6 + dx * cos(angle) - dy * sin(angle), 4.5 + dx * sin(angle) + dy * cos(angle)

    walls = [[turned(6, -20), turned(6, 4)], [turned(6, 5), turned(6, 30)]]
    return uvtt(walls, [portal(turned(*a), turned(*b), closed) for a, b, closed in drawing])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("degrees", [0, 25])
@pytest.mark.parametrize("name", DRAWINGS)
def test_each_drawing_is_its_doors_and_they_are_the_only_way_through(name, degrees, game):
    leaves, drawing = DRAWINGS[name]
    data = divided(drawing, degrees)
    layout = opened(data, "map.uvtt", game).scenario.map
    assert (len(layout.doors), len(layout.windows)) == (leaves, 0)
    assert summary_of(data, "map.uvtt").doors == leaves
    board = profile_of(game).board(layout)
    if isinstance(board, Board):
        left, right = (board.cell_at((x, 4.5)) for x in (0.5, 11.5))
        assert right in set(board.outward(left))
        reached, edge = {left}, [left]
        while edge:
            steps = board.links[edge.pop()].items()
            edge += (new := [cell for cell, door in steps if door < 0 and cell not in reached])
            reached.update(new)
        assert right not in reached
    else:
        left, right = (100, board.height // 2), (board.width - 100, board.height // 2)
        assert shortest_way(board, left, right)
        sights = (((100, y), (board.width - 100, board.height - y)) for y in range(0, 900, 3))
        assert not any(board.sees(a, b, -1) for a, b in sights)


@pytest.mark.parametrize("name", ["outline", "open outline", "twice", "door in its frame"])
def test_a_door_of_several_portals_stands_where_a_plain_one_would(name):
    [door] = opened(divided(DRAWINGS[name][1]), "map.uvtt", "western").scenario.map.doors
    assert sorted((door.at, door.to)) == [(6, 4), (6, 5)]


@pytest.mark.parametrize(
    "other", [((6, 5), (6.5, 5)), ((7, 4), (7, 5)), ((6.5, 4), (6.5, 5)), ((6, 5), (6, 5.3))]
)
def test_a_neighbouring_door_stays_a_door_of_its_own(other):
    assert summary_of(divided(PLAIN + chain(*other)), "map").doors == 2


def test_a_door_in_a_glass_wall_leaves_glass_on_each_side():
    layout = opened(
        divided(PLAIN + chain((6, 2), (6, 8), closed=False)), "map", "western"
    ).scenario.map
    assert [(each.at[1], each.to[1]) for each in layout.windows] == [(2, 4), (5, 8)]
