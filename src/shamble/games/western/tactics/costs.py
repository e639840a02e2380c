"""A cost for each of some squares, packed into one integer so that one addition adds them all."""

from array import array
from collections.abc import Sequence
from sys import byteorder
from typing import TypeAlias

Costs: TypeAlias = int

POINTS = 100
"""To a die of harm."""
_WIDTH = array("I").itemsize


def pack(points: Sequence[int]) -> Costs:
    return int.from_bytes(array("I", points), byteorder)


def unpack(costs: Costs, squares: int) -> Sequence[int]:
    return array("I", costs.to_bytes(_WIDTH * squares, byteorder))
