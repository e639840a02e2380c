"""Where a figure can stand on a map, and which steps it can take from there."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from shamble.board.geometry import (
    CELL,
    Point,
    Segment,
    edges_of,
    inside,
    near,
    side,
    squared_distance,
    touch,
)
from shamble.board.grids import Grid
from shamble.board.impassable import Impassable
from shamble.board.walls import Wall, Walls

# What a step crosses: a door's number, or one of these.
CLEAR = -1
CLIMB = -2
_SOLID = -3

_WALL_CLEARANCE = 24
_PROP_CLEARANCE = 12
# On the map's rim there is no further cell to step to, so a figure may squeeze up to a door.
_RIM_CLEARANCE = 5


def standing_room(
    grid: Grid,
    walls: Sequence[Wall],
    doors: Sequence[Wall],
    props: Sequence[list[Point]],
    impassable: Impassable,
) -> list[bool]:
    """For each cell, whether its centre is clear of walls, doors, props and impassable ground."""
    room = [True] * len(grid.centres)
    if impassable:
        room = [centre not in impassable for centre in grid.centres]
    for wall in walls:
        for cell in grid.beside(wall.a, wall.b, _WALL_CLEARANCE):
            if near(grid.centres[cell], wall.a, wall.b, _WALL_CLEARANCE):
                room[cell] = False
    for door in doors:
        for cell in grid.beside(door.a, door.b, _WALL_CLEARANCE):
            row, column = divmod(cell, grid.columns)
            on_rim = row in (0, grid.rows - 1) or column in (0, grid.columns - 1)
            clearance = _RIM_CLEARANCE if on_rim else _WALL_CLEARANCE
            if near(grid.centres[cell], door.a, door.b, clearance):
                room[cell] = False
    for corners in props:
        edges = edges_of(corners)
        xs, ys = zip(*corners, strict=True)
        for cell in grid.around((min(xs), min(ys)), (max(xs), max(ys)), _PROP_CLEARANCE):
            centre = grid.centres[cell]
            if inside(centre, corners) or any(
                near(centre, a, b, _PROP_CLEARANCE) for a, b in edges
            ):
                room[cell] = False
    return room


def link_cells(
    grid: Grid,
    room: Sequence[bool],
    walls: Sequence[Wall],
    doors: Sequence[Wall],
    props: Sequence[list[Point]],
    shores: Sequence[Segment],
) -> list[dict[int, int]]:
    """For each cell, the cells one step away and what each step crosses."""
    barriers = [(wall.a, wall.b, CLIMB if wall.climbable else _SOLID) for wall in walls]
    barriers += [(door.a, door.b, number) for number, door in enumerate(doors)]
    barriers += [(a, b, _SOLID) for corners in props for a, b in edges_of(corners)]
    barriers += [(a, b, _SOLID) for a, b in shores]
    links = [
        {other: CLEAR for other in grid.neighbours(cell) if room[other]} if has_room else {}
        for cell, has_room in enumerate(room)
    ]
    for a, b, barrier in barriers:
        for cell, other in _steps_across(grid, links, a, b):
            if barrier != _SOLID and links[cell][other] in (CLEAR, barrier):
                links[cell][other] = barrier
            else:
                del links[cell][other]

    # An opening that no step of the grid passes gets a step of its own: any admits one figure.
    windows = [(CLIMB, wall) for wall in walls if wall.kind == "window"]
    filed = Walls((*walls, *doors))
    openings = [*enumerate(doors), *windows]
    passing = [_steps_across(grid, links, opening.a, opening.b) for _, opening in openings]
    for (crossing, opening), steps in zip(openings, passing, strict=True):
        if any(links[cell][other] == crossing for cell, other in steps):
            continue
        close = filed.close_to(opening.middle, 4 * CELL).values()
        others = [wall for wall in close if wall is not opening]
        for cell, other in _pairs_across(grid, room, others, opening):
            if other not in links[cell]:
                links[cell][other] = links[other][cell] = crossing
                break
    return links


def _steps_across(
    grid: Grid, links: Sequence[dict[int, int]], a: Point, b: Point
) -> list[tuple[int, int]]:
    """Each step that touches a line, in both directions."""
    centres, steps = grid.centres, []
    sides = {cell: side(a, b, centres[cell]) for cell in grid.beside(a, b, CELL)}
    for cell, its_side in sides.items():
        for other in links[cell]:
            apart = other > cell and other in sides and its_side * sides[other] <= 0
            if apart and touch(centres[cell], centres[other], a, b):
                steps += [(cell, other), (other, cell)]
    return steps


def _pairs_across(
    grid: Grid, room: Sequence[bool], walls: Sequence[Wall], opening: Wall
) -> list[tuple[int, int]]:
    """The pairs of cells that could be joined through an opening, the most natural first."""
    middle = opening.middle

    def clear(a: Point, b: Point) -> bool:
        return not any(touch(a, b, wall.a, wall.b) for wall in walls)

    def awkwardness(pair: tuple[int, int]) -> tuple[bool, int]:
        a, b = grid.centres[pair[0]], grid.centres[pair[1]]
        return not clear(a, b), squared_distance(a, middle) + squared_distance(b, middle)

    sides: dict[int, list[int]] = defaultdict(list)
    for cell in grid.around(middle, middle, CELL):
        if room[cell] and clear(grid.centres[cell], middle):
            sides[side(opening.a, opening.b, grid.centres[cell])].append(cell)
    return sorted(product(sides[1], sides[-1]), key=awkwardness)
