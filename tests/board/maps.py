"""Small boards, and a strategy for random ones."""

from typing import Any

import msgspec
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from shamble.board.board import Board
from shamble.board.grids import HexGrid
from shamble.board.layout import Layout

ALL_OPEN, ALL_SHUT = 0, -1

quickly = settings(
    max_examples=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)


def board(columns: int, rows: int, **features: Any) -> Board:
    layout = msgspec.convert({"size": [columns, rows], **features}, Layout)
    return Board(layout, HexGrid(columns, rows))


def standing(board: Board) -> list[int]:
    return [cell for cell, room in enumerate(board.room) if room]


# Quarters of a hex, so that walls often graze centres, meet end to end and lie in line with an eye.
_spots = st.tuples(*[st.integers(0, 28).map(lambda quarters: quarters / 4)] * 2)
_kinds = st.sampled_from(["wall", "wall", "wall", "fence", "hedge"])


@st.composite
def random_boards(draw: st.DrawFn) -> Board:
    """Seven hexes square: some walls at any angle, and below them a wall with two openings."""
    lines = draw(st.lists(st.tuples(st.lists(_spots, min_size=2, max_size=3), _kinds), max_size=4))
    walls = [{"line": [(x, y * 5 / 8) for x, y in line], "kind": kind} for line, kind in lines]
    y = draw(st.sampled_from([5, 5.25, 5.5]))
    x = draw(st.integers(4, 10)) / 4
    width = draw(st.sampled_from([0.2, 0.5, 1, 2]))
    return board(
        7,
        7,
        walls=[*walls, {"line": [(-1, y), (8, y)]}],
        doors=[{"at": (x, y), "width": width}],
        windows=[{"at": (x + 3, y), "width": width}],
    )
