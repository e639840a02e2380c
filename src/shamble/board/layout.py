"""A map as a scenario file describes it. Coordinates count columns and rows, on any grid."""

from typing import Annotated, Literal, Protocol, TypeAlias

from msgspec import Meta, Struct

from shamble.board.geometry import Point

LARGEST_SIDE = 300
MOST_FEATURES = 4000
LONGEST_WALLS = 50_000

Coordinate: TypeAlias = Annotated[float, Meta(ge=-1, le=LARGEST_SIDE + 1)]
Extent: TypeAlias = Annotated[float, Meta(gt=0, le=LARGEST_SIDE + 2)]
Spot: TypeAlias = tuple[Coordinate, Coordinate]
Area: TypeAlias = tuple[Coordinate, Coordinate, Extent, Extent]
Side: TypeAlias = Annotated[int, Meta(ge=2, le=LARGEST_SIDE)]
Name: TypeAlias = Annotated[str, Meta(max_length=60)]

Ground: TypeAlias = Literal[
    "grass",
    "dirt",
    "field",
    "sand",
    "trail",
    "rails",
    "boardwalk",
    "road",
    "asphalt",
    "pavement",
    "concrete",
    "boards",
    "tiles",
    "carpet",
    "flagstones",
    "plating",
    "snow",
    "scree",
    "water",
    "crag",
]
LineKind: TypeAlias = Literal[
    "wall", "fence", "hedge", "barricade", "cliff", "snowdrift", "rockfall"
]
WallKind: TypeAlias = Literal[LineKind, "window", "door"]
Time: TypeAlias = Literal["day", "evening", "night"]
Period: TypeAlias = Literal["modern", "vintage", "frontier", "medieval", "future"]
DoorState: TypeAlias = Literal["open", "shut", "locked"]
Level: TypeAlias = Literal["easy", "normal", "hard", "desperate"]
"""How hard a check is."""
PropKind: TypeAlias = Literal[
    "aircraft",
    "altar",
    "barrel",
    "bed",
    "bench",
    "brazier",
    "bus",
    "bush",
    "cactus",
    "campfire",
    "car",
    "carriage",
    "chest",
    "cockpit",
    "console",
    "counter",
    "crate",
    "crystal",
    "dumpster",
    "engine",
    "grave",
    "hay",
    "helipad",
    "jeep",
    "lamp",
    "locomotive",
    "log",
    "palm",
    "piano",
    "pillar",
    "pine",
    "pod",
    "reactor",
    "roadster",
    "rock",
    "rubble",
    "rug",
    "sandbags",
    "shelf",
    "shuttle",
    "sofa",
    "stall",
    "statue",
    "table",
    "tail",
    "tank",
    "tent",
    "tree",
    "trough",
    "truck",
    "van",
    "wagon",
    "well",
    "wing",
    "wreck",
]


class Scale(Protocol):
    """A grid, or an open table."""

    def point(self, x: float, y: float) -> Point: ...


class Patch(Struct, frozen=True):
    ground: Ground
    area: Area


class Building(Struct, frozen=True):
    """A floor with a wall round it or, if it isn't `walled`, a room among the map's own walls."""

    area: Area
    floor: Ground = "boards"
    name: Name = ""
    walled: bool = True


class Line(Struct, frozen=True):
    line: Annotated[tuple[Spot, ...], Meta(min_length=2, max_length=MOST_FEATURES)]
    kind: LineKind = "wall"


class Opening(Struct, frozen=True):
    """A gap cut in whichever wall runs through `at`; or one that fills a gap from `at` to `to`."""

    at: Spot
    width: Annotated[float, Meta(ge=0.2, le=15)] = 1
    to: Spot | None = None


class Doorway(Opening, frozen=True):
    """Its `key` or its `check` undoes its lock. With neither, that can be picked or forced."""

    state: DoorState = "shut"
    name: Name = ""
    check: Name = ""
    level: Level = "normal"
    key: Name = ""


class Prop(Struct, frozen=True):
    kind: PropKind
    at: Spot
    angle: Annotated[float, Meta(ge=-360, le=360)] = 0


class Picture(Struct, frozen=True):
    """One of the user's pictures, stretched over an area in place of the ground."""

    name: Name
    area: Area


class Ambience(Struct, frozen=True):
    """When a game is set, as far as that shows on its map."""

    time: Time | None = None
    period: Period | None = None


class Layout(Struct, frozen=True, cache_hash=True):
    size: tuple[Side, Side]
    ground: Ground = "grass"
    patches: Annotated[tuple[Patch, ...], Meta(max_length=MOST_FEATURES)] = ()
    buildings: Annotated[tuple[Building, ...], Meta(max_length=MOST_FEATURES)] = ()
    walls: Annotated[tuple[Line, ...], Meta(max_length=MOST_FEATURES)] = ()
    doors: Annotated[tuple[Doorway, ...], Meta(max_length=MOST_FEATURES)] = ()
    windows: Annotated[tuple[Opening, ...], Meta(max_length=MOST_FEATURES)] = ()
    props: Annotated[tuple[Prop, ...], Meta(max_length=MOST_FEATURES)] = ()
    picture: Picture | None = None
    time: Time | None = None
    period: Period | None = None
    """These two change only how the map is painted."""


class AlteredLayout(Layout, frozen=True, cache_hash=True):
    """A map that events have changed. No file holds one."""

    alterations: tuple[Line | Area, ...] = ()
    """In order, each wall that has been put up, and each area whose walls have been taken away."""
