"""The open table: sight, room to stand, shortest ways, and the ground in reach."""

from itertools import combinations, pairwise
from math import dist, inf, pi
from random import Random

import pytest

from shamble.board.geometry import near, touch
from shamble.board.layout import Building, Doorway, Layout, Line, Opening, Prop
from shamble.board.scenery import scenery_of
from shamble.board.tabletop.crowds import Crowd
from shamble.board.tabletop.measures import inches, length_of
from shamble.board.tabletop.pressing import press_on
from shamble.board.tabletop.reach import ground_within
from shamble.board.tabletop.routes import base_met, shortest_way, way_among
from shamble.board.tabletop.segments import Segments, brushes
from shamble.board.tabletop.sliding import climb_ahead, follow, landings, slide
from shamble.board.tabletop.spots import free_spots
from shamble.board.tabletop.table import Tabletop


def table_with(*lines, kind="wall", **features):
    return Tabletop(Layout((20, 20), walls=tuple(Line(line, kind) for line in lines), **features))


def cluttered(random):
    def spot():
        return random.randint(1, 19), random.randint(1, 19)

    kinds = ("wall", "wall", "hedge", "fence", "barricade")
    walls = tuple(Line((spot(), spot()), kind) for kind in kinds)
    props = tuple(Prop("car", spot(), random.randint(0, 180)) for _ in range(5))
    return Tabletop(Layout((20, 20), walls=walls, props=props))


def places(table, random, count):
    spots = ((random.randrange(50, 1951, 50), random.randrange(50, 1951, 50)) for _ in range(count))
    return [spot for spot in spots if table.fits(spot)]


def inside(point, polygon):
    x, y = point
    edges = pairwise([*polygon, polygon[0]])
    return 1 & sum(
        (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay)
        for (ax, ay), (bx, by) in edges
    )


@pytest.mark.parametrize(("dx", "dy"), [(1, 1), (1, -1), (-1, 1), (-1, -1)])
def test_nothing_passes_where_two_walls_meet(dx, dy):
    table = table_with(((10, 10), (10 + 10 * dx, 10)), ((10, 10), (10, 10 + 10 * dy)))
    within, without = (1000 + 100 * dx, 1000 + 100 * dy), (1000 - 100 * dx, 1000 - 100 * dy)
    assert not table.sees(within, without, 0)
    assert table.parted(within, without, 0)
    assert shortest_way(table, within, without) is None


@pytest.mark.parametrize("seed", range(4))
def test_sight_and_cover_are_the_same_both_ways(seed):
    table = cluttered(random := Random(seed))
    for a, b in combinations(places(table, random, 60), 2):
        assert table.sees(a, b, 0) == table.sees(b, a, 0)
        assert table.covered(a, b) == table.covered(b, a)


@pytest.mark.parametrize(
    ("kind", "seen", "covered"),
    [
        ("wall", False, False),
        ("barricade", False, False),
        ("hedge", True, True),
        ("fence", True, True),
    ],
)
def test_tall_things_block_sight_and_low_ones_are_cover(kind, seen, covered):
    table, a, b = table_with(((10, 0), (10, 20)), kind=kind), (500, 500), (1500, 500)
    assert (table.sees(a, b, 0), table.covered(a, b)) == (seen, covered)
    assert shortest_way(table, a, b) is None


def test_a_shut_door_blocks_sight_and_a_window_does_not():
    line = (10, 0), (10, 20)
    table = table_with(line, doors=(Doorway((10, 5)),), windows=(Opening((10, 15)),))
    assert table.sees((500, 500), (1500, 500), shut=0)
    assert not table.sees((500, 500), (1500, 500), shut=1)
    assert table.sees((500, 1500), (1500, 1500), shut=1)


def test_the_way_round_a_wall_is_as_long_as_a_string_round_its_end():
    way = shortest_way(table_with(((10, 0), (10, 10))), (950, 500), (1050, 500))
    assert length_of(way) == pytest.approx(500 + pi * 50 + 500, abs=25)


@pytest.mark.parametrize("width", [0.2, 0.6, 1, 1.2, 3])
@pytest.mark.parametrize("at", [(10, 5), (5.8, 5), (15, 7)])
def test_any_door_admits_a_base(width, at):
    table = table_with(buildings=(Building((5, 5, 10, 10)),), doors=(Doorway(at, width),))
    way = shortest_way(table, (200, 1800), (1000, 1000))
    assert any(table.doors_met(a, b) for a, b in pairwise(way))


def test_a_base_fits_against_a_wall_but_not_in_it_or_inside_a_prop():
    table = table_with(((10, 0), (10, 20)), props=(Prop("tent", (5, 5)),))
    assert [table.fits((x, 500)) for x in (950, 951, 500, 50, 49)] == [1, 0, 0, 1, 0]


def test_a_way_goes_round_a_row_of_bases():
    bases = [(1000, y) for y in range(800, 1201, 100)]
    way = way_among(table_with(), (700, 1000), (1300, 1000), bases, 1200)
    assert not any(base_met(a, b, bases) for a, b in pairwise(way))
    assert 850 < length_of(way) < 920
    assert way_among(table_with(), (700, 1000), (1300, 1000), bases, 800) is None


def test_a_way_climbs_only_if_that_is_shorter_than_going_round():
    a, b = (900, 450), (1100, 450)
    for end, climbs in ((6, False), (18, True)):
        table = table_with(((10, 0), (10, end)), kind="barricade")
        way = shortest_way(table, a, b, 600)
        assert any(table.climbs.get(foot) == top for foot, top in pairwise(way)) == climbs


def test_a_climber_comes_down_beside_whoever_is_in_the_way():
    table = table_with(((10, 0), (10, 20)), kind="fence")
    [(_, landing)] = landings(table, (900, 500), [(1055, 500)])
    assert landing[0] > 1000
    assert dist(landing, (1055, 500)) >= 100


def test_a_slide_stops_at_the_first_base_or_wall():
    table = table_with(((10, 0), (10, 20)))
    assert slide(table, (200, 500), (1500, 500), 1200, Crowd([(600, 500)]), 0) == (499, 500)
    assert slide(table, (200, 500), (1500, 500), 1200, Crowd(), 0)[0] == pytest.approx(949, abs=3)


@pytest.mark.parametrize("seed", range(6))
def test_what_is_followed_of_any_way_is_clear_and_short_enough(seed):
    table = cluttered(random := Random(seed))
    start, *others = places(table, random, 40)
    bases = [base for base in others[:10] if dist(base, start) >= 100]
    for goal in others[10:]:
        way = way_among(table, start, goal, bases, 4000) or (start, goal)
        walked = follow(table, way, 600, bases, 0)
        assert length_of(walked) <= 600
        for a, b in pairwise(walked):
            assert not base_met(a, b, bases)
            assert not any(near(b, wall.a, wall.b, 50) for wall in table.walls)
            assert not table.parted(a, b, 0)


@pytest.mark.parametrize("seed", range(6))
def test_the_lit_ground_covers_what_is_in_reach_and_is_wound_one_way(seed):
    table = cluttered(random := Random(seed))
    start, *others = places(table, random, 200)
    [ground] = ground_within(table, start, 1200)
    for spot in others:
        way, lit = shortest_way(table, start, spot), any(inside(spot, each) for each in ground)
        if way and length_of(way) < 1150:
            assert lit
        assert not (lit and dist(start, spot) > 1201)
    for polygon in ground:
        edges = pairwise([*polygon, polygon[0]])
        assert sum(a[0] * b[1] - a[1] * b[0] for a, b in edges) >= 0


def test_the_nearest_free_spot_is_just_clear_of_a_base():
    spot = next(free_spots(table_with(), (500, 500), [(500, 500)], 0))
    assert 100 <= dist(spot, (500, 500)) <= 126


def test_the_tape_never_shows_too_long_a_move_as_legal():
    assert [inches(length) for length in (600, 601, 530)] == ['6"', '6.1"', '5.3"']


def test_its_scenery_has_no_grid():
    scenery = scenery_of(table_with(), "toybox")
    assert (scenery.width, scenery.grid.kind, scenery.grid.cells) == (2000, "none", [])


@pytest.mark.parametrize(("seed", "count"), [(0, 200), (1, 200), (2, 700), (3, 700)])
def test_the_index_finds_what_a_scan_of_every_segment_does(seed, count):
    random = Random(seed)

    def line(most):
        x, y = random.randint(-200, 6000), random.randint(-200, 6000)
        return (x, y), (
            x + random.randint(-most, most),
            y + random.randint(-most, most),
        )

    segments = Segments(line(150 if number % 50 else 3000) for number in range(count))
    for a, b in (line(longest) for longest in (0, 100, 6000) for _ in range(60)):
        crossed = {each for each in segments.all if touch(a, b, *each)}
        assert (segments.crossed(a, b), segments.cross(a, b)) == (crossed, bool(crossed))
        assert bool(segments.stop(a, b)) == any(brushes(a, b, *each) for each in segments.all)
        assert set(segments.along(a, b)) >= {each for each in segments.all if brushes(a, b, *each)}
        assert set(segments.boxed(a, a, 300)) >= {e for e in segments.all if near(a, *e, 300)}


def test_the_index_finds_a_segment_from_however_far_off():
    segments = Segments([((50_000, 50_000), (50_100, 50_100))])
    assert segments.cross((0, 50_050), (100_000, 50_050))
    assert segments.cross((50_050, 100_000), (50_050, 0))
    assert not segments.cross((0, 50_050), (100, 50_050))


@pytest.mark.parametrize("seed", range(4))
def test_a_way_is_as_short_as_the_best_by_any_bends(seed):
    table = cluttered(random := Random(seed))
    start, *goals = places(table, random, 25)
    left, best = dict.fromkeys([bend.at for bend in table.bends] + goals, inf) | {start: 0}, {}
    while left:
        point = min(left, key=left.get)
        best[point] = left.pop(point)
        for other, length in left.items():
            if best[point] + dist(point, other) < length and table.clear(point, other):
                left[other] = best[point] + dist(point, other)
    for goal in goals:
        way = shortest_way(table, start, goal)
        assert (length_of(way) if way else inf) == pytest.approx(best[goal], abs=10)


@pytest.mark.parametrize("seed", range(6))
def test_every_leg_through_a_crowd_is_clear(seed):
    table = cluttered(random := Random(seed))
    prey, *others = places(table, random, 80)
    bases = []
    for spot in others:
        if not base_met(spot, spot, [prey, *bases]):
            bases.append(spot)
    for _ in range(4):
        for number, start in enumerate(bases):
            rest = [prey, *bases[:number], *bases[number + 1 :]]
            way = shortest_way(table, start, prey) or (start, prey)
            walked = press_on(table, way, 600, Crowd(rest), 0, hunting=True)
            assert length_of(walked) <= 600
            assert all(table.clear(a, b) and not base_met(a, b, rest) for a, b in pairwise(walked))
            bases[number] = walked[-1]


def test_one_who_stands_at_the_very_foot_of_a_fence_can_climb_it():
    table = table_with(((0, 10), (20, 10)), kind="fence")
    foot, top = next(iter(table.climbs.items()))
    assert climb_ahead(table, (foot, top), [])[1] == top
