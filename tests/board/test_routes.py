"""Shortest ways on an open table, against Floyd and Warshall's method on shapely's distances."""

from concurrent.futures import ThreadPoolExecutor
from heapq import heappop
from itertools import pairwise, permutations
from math import dist, inf
from random import Random

import numpy as np
import pytest
import shapely

from shamble.board.layout import Building, Doorway, Layout, Line, Opening, Prop
from shamble.board.tabletop.network import search
from shamble.board.tabletop.routes import shortest_way
from shamble.board.tabletop.table import Tabletop

SIDE = 30
KINDS = ("wall", "wall", "hedge", "fence", "barricade")
# Bends are rounded to whole points, so a way that isn't pulled tight can be a few points shorter.
ROUNDING = 5


def on_the_inch(random):
    """Walls that meet, overlap and line up, and gaps just as wide as a base."""
    walls = []
    for _ in range(35):
        x, y, length = random.randrange(SIDE - 4), random.randrange(SIDE - 4), random.randint(1, 4)
        end = random.choice(((x + length, y), (x, y + length), (x + length, y + length)))
        walls.append(Line(((x, y), end), random.choice(KINDS)))
    return Layout((SIDE, SIDE), walls=tuple(walls))


def at_any_angle(random):
    """Long walls that cut parts of the table off, among props."""

    def spot():
        return random.uniform(0, SIDE), random.uniform(0, SIDE)

    walls = tuple(Line((spot(), spot(), spot()), kind) for kind in KINDS[1:])
    props = tuple(Prop("car", spot(), random.uniform(0, 180)) for _ in range(15))
    return Layout((SIDE, SIDE), walls=walls, props=props)


def houses(random):
    corners = [
        (x + random.randint(0, 2), y + random.randint(0, 2))
        for x in (1, 11, 21)
        for y in (1, 11, 21)
    ]
    return Layout(
        (SIDE, SIDE),
        buildings=tuple(Building((x, y, 6, 6)) for x, y in corners),
        doors=tuple(Doorway((x + 3, y), random.uniform(0.5, 2)) for x, y in corners[2:]),
        windows=tuple(Opening((x, y + 3)) for x, y in corners[1::2]),
    )


def places(table, random, count):
    """Half of them are on the half inch, where a base just touches a wall."""
    pitches = (random.choice((1, 50)) for _ in range(count))
    spots = {tuple(random.randrange(50, SIDE * 100, pitch) for _ in "xy") for pitch in pitches}
    return sorted(spot for spot in spots if table.fits(spot))


def steps_between(table, points, climb):
    """The length of the one slide or climb from each point to each other, if there is one."""
    at, steps = np.array(points), np.full((len(points),) * 2, inf)
    one, other = np.triu_indices(len(points), 1)
    lines = shapely.linestrings(np.stack([at[one], at[other]], axis=1))
    obstacles = shapely.MultiLineString(table.obstacles.all)
    shapely.prepare(obstacles)
    clear = ~shapely.dwithin(obstacles, lines, 50 - 1e-9)
    steps[one[clear], other[clear]] = shapely.length(lines[clear])
    for foot, top in table.climbs.items() if climb else ():
        steps[points.index(foot), points.index(top)] = climb + 100
    return np.minimum(steps, steps.T)


@pytest.mark.parametrize("climb", [None, 300])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("draw", [on_the_inch, at_any_angle, houses])
def test_every_way_is_legal_and_as_short_as_any(draw, seed, climb):
    table = Tabletop(draw(random := Random(seed)))
    ends = places(table, random, 24)
    bends = {bend.at for bend in table.bends} | set(table.climbs)
    points = [*bends, *(set(ends) - bends)]
    number = {point: n for n, point in enumerate(points)}
    best = steps = steps_between(table, points, climb)
    for via in range(len(bends)):
        best = np.minimum(best, best[:, [via]] + best[via])
    for start, goal in permutations(ends, 2):
        way = shortest_way(table, start, goal, climb)
        length = (
            sum(steps[number[a], number[b]] for a, b in pairwise(way) if a != b) if way else inf
        )
        assert length == pytest.approx(best[number[start], number[goal]], abs=ROUNDING)
        assert way is None or (length < inf and (way[0], way[-1]) == (start, goal))


def chase(seed):
    """A map, some prey on it, and those who chase it."""
    layout = on_the_inch(random := Random(seed))
    prey, *chasers = places(Tabletop(layout), random, 80)
    return layout, prey, chasers


def ways_to(table, prey, chasers):
    return {start: shortest_way(table, start, prey, 300) for start in chasers}


@pytest.mark.parametrize("seed", range(6))
def test_a_way_is_the_same_whoever_asked_for_one_before(seed):
    layout, prey, chasers = chase(seed)
    chasers.sort(key=lambda start: dist(start, prey))
    assert ways_to(Tabletop(layout), prey, chasers) == ways_to(
        Tabletop(layout), prey, chasers[::-1]
    )


def test_games_in_other_threads_get_the_same_ways():
    layout, prey, chasers = chase(0)
    shared = Tabletop(layout)
    with ThreadPoolExecutor(4) as pool:
        ways = pool.map(lambda start: shortest_way(shared, start, prey, 300), chasers)
        assert list(ways) == list(ways_to(Tabletop(layout), prey, chasers).values())


@pytest.mark.parametrize("steps", [3, 20, 60])
def test_a_search_that_is_interrupted_spoils_no_later_one(steps, monkeypatch):
    layout, prey, chasers = chase(1)
    table, allowed = Tabletop(layout), iter(range(steps))

    def pop_or_interrupt(queue):
        if next(allowed, None) is None:
            raise TimeoutError
        return heappop(queue)

    with monkeypatch.context() as patch:
        patch.setattr(search, "heappop", pop_or_interrupt)
        with pytest.raises(TimeoutError):
            ways_to(table, prey, chasers)
    assert ways_to(table, prey, chasers) == ways_to(Tabletop(layout), prey, chasers)


def test_a_table_with_no_corner_to_go_round_has_no_way_past_its_wall():
    table = Tabletop(Layout((10, 10), walls=(Line(((5, 0), (5, 10))),)))
    assert shortest_way(table, (200, 500), (800, 500), 300) is None
