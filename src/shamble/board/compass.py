"""Directions on a map, in words."""

from math import atan2, tau

from shamble.board.geometry import Point

# They go clockwise, since a map's y axis points down the screen.
_COMPASS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)


def compass_point(origin: Point, to: Point) -> str:
    turn = atan2(to[1] - origin[1], to[0] - origin[0]) / tau
    return _COMPASS[round(turn * len(_COMPASS)) % len(_COMPASS)]
