"""How much room the things on a map take up. None of them blocks sight."""

from math import cos, radians, sin

from msgspec import Struct

from shamble.board.geometry import Point
from shamble.board.layout import Prop, PropKind, Scale


class Shape(Struct, frozen=True):
    length: int
    width: int
    solid: float = 0.8
    """The share of its length and width that is in a figure's way."""
    solid_across: float | None = None
    """The share of its width, where that differs, as for a body between two wings."""


SHAPES: dict[PropKind, Shape] = {
    "aircraft": Shape(800, 760, 0.9, 0.15),
    "altar": Shape(130, 70),
    "barrel": Shape(55, 55),
    "bed": Shape(130, 80),
    "bench": Shape(170, 60),
    "brazier": Shape(50, 50),
    "bus": Shape(380, 95, 0.95),
    "bush": Shape(70, 70, 0.5),
    "cactus": Shape(60, 60),
    "campfire": Shape(70, 70, 0.5),
    "car": Shape(170, 80),
    "carriage": Shape(380, 110, 0.95),
    "chest": Shape(80, 55),
    "cockpit": Shape(300, 370, 0.85),
    "console": Shape(150, 60),
    "counter": Shape(170, 55),
    "crate": Shape(70, 70),
    "crystal": Shape(90, 90, 0.6),
    "dumpster": Shape(130, 70),
    "engine": Shape(170, 80),
    "grave": Shape(50, 80, 0),
    "hay": Shape(90, 70),
    "helipad": Shape(380, 380, 0),
    "jeep": Shape(170, 85),
    "lamp": Shape(20, 20, 0),
    "locomotive": Shape(400, 110, 0.95),
    "log": Shape(190, 50),
    "palm": Shape(150, 150, 0.25),
    "piano": Shape(130, 60),
    "pillar": Shape(75, 75),
    "pine": Shape(130, 130, 0.35),
    "pod": Shape(140, 75),
    "reactor": Shape(150, 150),
    "roadster": Shape(180, 80),
    "rock": Shape(100, 80),
    "rubble": Shape(110, 90, 0),
    "rug": Shape(190, 130, 0),
    "sandbags": Shape(170, 50),
    "shelf": Shape(170, 50),
    "shuttle": Shape(500, 300, 0.9, 0.5),
    "sofa": Shape(140, 60),
    "stall": Shape(160, 110),
    "statue": Shape(90, 90),
    "table": Shape(120, 70),
    "tail": Shape(460, 370, 0.9, 0.55),
    "tank": Shape(260, 150, 0.85),
    "tent": Shape(170, 130),
    "tree": Shape(130, 130, 0.35),
    "trough": Shape(110, 45),
    "truck": Shape(280, 110, 0.9),
    "van": Shape(210, 90, 0.9),
    "wagon": Shape(190, 90),
    "well": Shape(90, 90),
    "wing": Shape(600, 240, 0.95, 0.6),
    "wreck": Shape(170, 80),
}


def footprint(prop: Prop, grid: Scale, scale: float = 1) -> list[Point]:
    """The corners of the ground that a prop takes up, in order; none if it can be walked over."""
    shape = SHAPES[prop.kind]
    if not shape.solid:
        return []
    x, y = grid.point(*prop.at)
    along = shape.length * shape.solid * scale / 2
    across = shape.width * (shape.solid_across or shape.solid) * scale / 2
    c, s = cos(radians(prop.angle)), sin(radians(prop.angle))
    corners = ((-along, -across), (along, -across), (along, across), (-along, across))
    return [(round(x + u * c - v * s), round(y + u * s + v * c)) for u, v in corners]
