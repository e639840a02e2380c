"""CPU seconds to generate and import the largest maps, and to start a game on them.

uv run python -m benchmarks.maps [GAME ...]
"""

import sys
from functools import partial
from time import process_time

from shamble.board.layout import Layout
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Automatic
from shamble.maps.files import imported
from shamble.maps.scaling import stretched
from shamble.maps.scenario_profile import profile_of
from shamble.maps.staging import staged
from shamble.maps.towns import STYLES, drawn
from tests.maps.samples import portal, uvtt

SIDE = 200


def timed(work):
    began = process_time()
    return work(), process_time() - began


def huts():
    """A Universal VTT file of 400 huts, each of five walls and a door, off the grid."""
    corners = [(x + 2.13, y + 2.21) for x in range(0, SIDE, 10) for y in range(0, SIDE, 10)]
    outline = [(2, 0), (0, 0), (0, 5), (5, 5), (5, 0), (3, 0)]
    walls = [[(x + dx, y + dy) for dx, dy in outline] for x, y in corners]
    return uvtt(walls, [portal(wall[0], wall[-1]) for wall in walls], size=(SIDE, SIDE))


def start(draft):
    """Up to the party's first turn, and what it sees."""
    scenario = catalogue.scenario_from(draft)
    ruleset, referee = catalogue.game(scenario.game), SeededReferee(0)
    world = ruleset.setup(scenario, referee)
    while isinstance(ruleset.turn(world), Automatic):
        ruleset.advance(world, referee)
    ruleset.view(world)
    return world


def main():
    for style in STYLES:
        _, seconds = timed(lambda style=style: conform(drawn(style, 1, (SIDE, SIDE)), Layout))
        print(f"{style}: drawn in {seconds:.2f} s")
    for game in sys.argv[1:] or catalogue.games():
        profile = profile_of(game)
        traced, seconds = timed(partial(imported, huts(), "huts", profile))
        print(f"{game}: huts imported in {seconds:.2f} s", flush=True)
        city = stretched(drawn("city", 1, (SIDE, SIDE)), (profile.square, profile.square))
        for name, layout in (("huts", traced.layout), ("city", city)):
            draft, staging = timed(partial(staged, layout, profile, name, 1))
            world, starting = timed(partial(start, draft))
            print(
                f"{game}: {name}, with {len(world.board.walls):,} walls and a goal of "
                f"{draft['goal']['kind']}, staged in {staging:.1f} s, started in {starting:.1f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
