"""Reading a scene that Foundry VTT has exported as JSON.

Its places are pixels on a canvas, which is the picture with padding round it. The file only names
its picture, by a path on Foundry's server, and that is never opened.
"""

from math import ceil, sqrt
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from shamble.board.layout import DoorState
from shamble.maps.survey import Drawing, Polyline

_Pixels = Annotated[float, Meta(ge=-1e7, le=1e7)]
_Length = Annotated[float, Meta(ge=1, le=1e7)]
_GridType = Annotated[int, Meta(ge=0, le=5)]

_SQUARES = 1
_HEX_ROWS, _HEX_COLUMNS = (2, 3), (4, 5)
# The distance between two rows of hexes, as a share of the distance between two hexes.
_HEX_PITCH = sqrt(3) / 2
_NONE, _PROXIMITY = 0, 30
_SECRET_DOOR = 2
_DOOR_STATES: tuple[DoorState, ...] = ("shut", "open", "locked")


class _Wall(Struct):
    c: tuple[_Pixels, _Pixels, _Pixels, _Pixels]
    move: int | None = None
    sight: int | None = None
    sense: int | None = None
    """What `sight` was called before version 9."""
    door: int | None = None
    ds: Annotated[int, Meta(ge=0, le=2)] | None = None
    levels: list[str] | None = None

    @property
    def is_see_through(self) -> bool:
        """Foundry's windows let sight through from close by, and its invisible walls always."""
        return (self.sense if self.sight is None else self.sight) in (_NONE, _PROXIMITY)


class _Grid(Struct):
    size: _Length = 100
    type: _GridType = _SQUARES


class _Background(Struct, rename="camel"):
    offset_x: _Pixels | None = None
    offset_y: _Pixels | None = None


class _CoreFlags(Struct, rename="camel"):
    legacy_hex: bool | None = None


class _Flags(Struct):
    core: _CoreFlags | None = None


class _Scene(Struct, rename="camel"):
    """Before version 10, `grid` is only a size. In versions 10 to 13 `background` has the shift."""

    width: _Length
    height: _Length
    name: str | None = None
    padding: Annotated[float, Meta(ge=0, le=1)] | None = 0.25
    grid: _Grid | _Length = field(default_factory=_Grid)
    grid_type: _GridType = _SQUARES
    shift_x: _Pixels | None = None
    shift_y: _Pixels | None = None
    background: _Background | None = None
    flags: _Flags | None = None
    initial_level: str | None = None
    walls: list[_Wall] | None = None


def read(text: str) -> Drawing:
    """Raises `msgspec.ValidationError` for JSON of another shape."""
    scene = msgspec.json.decode(text, type=_Scene, strict=False)
    grid = scene.grid if isinstance(scene.grid, _Grid) else _Grid(scene.grid, scene.grid_type)
    # An old scene's hexes are measured from corner to corner, and it is padded as squares are.
    core = scene.flags and scene.flags.core
    is_legacy = grid is not scene.grid or bool(core and core.legacy_hex)
    square = grid.size * (_HEX_PITCH if is_legacy and grid.type > _SQUARES else 1)
    padding = _padding(scene, _Grid(grid.size) if is_legacy else grid)
    background = scene.background or _Background()
    shift = scene.shift_x or background.offset_x or 0, scene.shift_y or background.offset_y or 0
    # A shifted picture starts partway through a square. The map starts at the nearest grid line.
    x, y = (round(pixels / square) - pixels / square for pixels in shift)
    left, top = padding[0] - shift[0] - x * square, padding[1] - shift[1] - y * square
    width, height = scene.width / square, scene.height / square
    drawing = Drawing((x + width, y + height), [], [], [], (x, y, width, height))
    for wall in scene.walls or ():
        if wall.levels and scene.initial_level and scene.initial_level not in wall.levels:
            continue
        ends = wall.c[:2], wall.c[2:]
        line: Polyline = [((px - left) / square, (py - top) / square) for px, py in ends]
        if wall.door == _SECRET_DOOR:
            # Every door here is known to all, so a wall is what keeps the secret.
            drawing.walls.append(line)
        elif wall.door:
            drawing.doors.append((line, _DOOR_STATES[wall.ds or 0]))
        elif wall.move != _NONE:
            (drawing.windows if wall.is_see_through else drawing.walls).append(line)
    return drawing._replace(title=scene.name or "")


def _padding(scene: _Scene, grid: _Grid) -> tuple[float, float]:
    """The pixels to the left of the picture and above it, which are whole columns and rows."""
    column = grid.size * (_HEX_PITCH if grid.type in _HEX_COLUMNS else 1)
    row = grid.size * (_HEX_PITCH if grid.type in _HEX_ROWS else 1)
    # Foundry multiplies by the reciprocal. Dividing rounds differently, and can lose a square.
    columns = ceil((scene.padding or 0) * scene.width * (1 / column))
    rows = ceil((scene.padding or 0) * scene.height * (1 / row))
    # After an odd number of staggered rows or columns, it adds half a hex.
    across = columns + (rows % 2 / 2 if grid.type in _HEX_ROWS else 0)
    down = rows + (columns % 2 / 2 if grid.type in _HEX_COLUMNS else 0)
    return across * column, down * row
