"""The space of a game on an open table, and its tape measure."""

from shamble.board.alterations import shared
from shamble.board.geometry import Segment, near, touch
from shamble.board.props import footprint
from shamble.board.tabletop.corners import either_side
from shamble.board.tabletop.crowds import Crowd
from shamble.board.tabletop.measures import (
    BASE,
    CONTACT,
    INCH,
    RADIUS,
    Sizes,
    Way,
    bearing,
    circle,
    foot_on,
    gap,
    heading,
    inches,
    length_of,
    rest_of,
    towards,
)
from shamble.board.tabletop.pressing import press_on
from shamble.board.tabletop.reach import disc, ground_within
from shamble.board.tabletop.routes import base_met, shortest_way, way_among
from shamble.board.tabletop.segments import Segments
from shamble.board.tabletop.sliding import ARMS_LENGTH, climb_ahead, follow, landings, slide
from shamble.board.tabletop.spots import free_spots, spots_touching
from shamble.board.tabletop.table import Tabletop, Zone, tabletop_for
from shamble.board.walls import Wall
from shamble.engine.siting import TabletopSiting, around, spots_of
from shamble.engine.tabletop.doorways import step_back
from shamble.engine.tabletop.npcs import TabletopNpc
from shamble.engine.tabletop.world import TabletopFigure, TabletopWorld
