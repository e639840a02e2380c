"""A board as a painter needs it, in points."""

from msgspec import Struct

from shamble.board.board import Board
from shamble.board.geometry import Point
from shamble.board.layout import Ambience, Area, Period, Time
from shamble.board.props import SHAPES
from shamble.board.tabletop.table import Tabletop
from shamble.board.walls import Wall


class Box(Struct):
    x: int
    y: int
    w: int
    h: int


class PaintedPatch(Box):
    ground: str


class PaintedBuilding(Box):
    floor: str
    name: str


class PaintedProp(Box):
    """`x` and `y` are its centre."""

    kind: str
    angle: float


class PaintedPicture(Box):
    name: str


class PaintedGrid(Struct):
    kind: str
    cells: list[Point]
    """The centres of the cells that can be stood on."""
    centres: list[Point]
    """Every cell's centre, by its number."""


class Scenery(Struct):
    palette: str
    time: Time | None
    period: Period | None
    scale: float
    """How many times their usual size things are painted, where a base is narrower than a cell."""
    width: int
    height: int
    ground: str
    patches: list[PaintedPatch]
    buildings: list[PaintedBuilding]
    walls: list[Wall]
    """The doors come last, in the order of their numbers."""
    props: list[PaintedProp]
    grid: PaintedGrid
    picture: PaintedPicture | None


def scenery_of(board: Board | Tabletop, palette: str, ambience: Ambience | None = None) -> Scenery:
    """The `ambience` is the scenario's, for what the map itself doesn't say."""
    ambience = ambience or Ambience()
    layout, grid = board.layout, board.grid if isinstance(board, Board) else board

    def box(area: Area) -> tuple[int, int, int, int]:
        return *grid.point(area[0], area[1]), *grid.point(area[2], area[3])

    picture = layout.picture
    props, scale = [], 1 if isinstance(board, Board) else board.sizes.prop_scale
    for prop in layout.props:
        shape = SHAPES[prop.kind]
        x, y = grid.point(*prop.at)
        length, width = round(shape.length * scale), round(shape.width * scale)
        props.append(PaintedProp(x, y, length, width, prop.kind, prop.angle))
    return Scenery(
        palette=palette,
        time=layout.time or ambience.time,
        period=layout.period or ambience.period,
        scale=scale,
        width=grid.width,
        height=grid.height,
        ground=layout.ground,
        patches=[PaintedPatch(*box(patch.area), patch.ground) for patch in layout.patches],
        buildings=[PaintedBuilding(*box(b.area), b.floor, b.name) for b in layout.buildings],
        walls=board.walls + board.doors,
        props=props,
        grid=_painted_grid(board) if isinstance(board, Board) else PaintedGrid("none", [], []),
        picture=PaintedPicture(*box(picture.area), picture.name) if picture else None,
    )


def _painted_grid(board: Board) -> PaintedGrid:
    grid = board.grid
    cells = [centre for centre, room in zip(grid.centres, board.room, strict=True) if room]
    return PaintedGrid(grid.kind, cells, grid.centres)
