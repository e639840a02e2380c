"""How a base gets through a crowd."""

from math import dist

from shamble.board.geometry import Point
from shamble.board.tabletop.crowds import Crowd
from shamble.board.tabletop.measures import CONTACT, Way, length_of
from shamble.board.tabletop.sliding import slide
from shamble.board.tabletop.steps import STEP, places_beside, steps_from
from shamble.board.tabletop.table import Tabletop

_MOST_SIDESTEPS = 3
_WIDEST_SWERVE = 100
# One who is this near its prey can see a gap beside it, and will give ground to get there.
_SEES_A_GAP = 240
_WIDEST_TO_A_GAP = 135
_WORTH_A_MOVE = 15


def press_on(
    table: Tabletop, way: Way, length: int, crowd: Crowd, shut: int, hunting: bool = False
) -> Way:
    """Follow a way to within touch of its end, edging round any bases in it.

    It stops at the last point that gained ground, so a crowd settles and never jitters.
    `hunting`: the way ends at a base, and any gap beside that will do.
    """
    here, aim, *later = way
    beyond = length_of(way[1:]) if later else 0
    walked, kept, least = [here], 1, dist(here, aim) + beyond - _WORTH_A_MOVE
    left, sidesteps, side = float(length), _MOST_SIDESTEPS, 0
    while True:
        if (end := slide(table, here, aim, left, crowd, shut)) != here:
            left -= dist(here, end)
            walked.append(here := end)
        cornered = bool(later) and (here == aim or (left > STEP and table.clear(here, later[0])))
        if cornered:
            beyond, aim = length_of(later), later.pop(0)
        if (to_go := dist(here, aim) + beyond) <= CONTACT:
            return tuple(walked)
        if to_go < least:
            kept, least = len(walked), to_go - _WORTH_A_MOVE
        if cornered:
            continue
        if left <= STEP or not sidesteps:
            break
        if hunting and to_go < _SEES_A_GAP:
            hunting = False
            if rest := _on_to_a_gap(table, here, way[-1], left, crowd, shut):
                return (*walked, *rest)
        if not (step := _sidestep(table, here, aim, side, _WIDEST_SWERVE, crowd, shut)):
            break
        here, side = step
        walked.append(here)
        left, sidesteps = left - STEP, sidesteps - 1
    return tuple(walked[:kept])


def _sidestep(
    table: Tabletop, here: Point, aim: Point, side: int, widest: int, crowd: Crowd, shut: int
) -> tuple[Point, int] | None:
    """A step that just clears the nearest bases, and its side. To change sides is to go back."""
    for step, turn in steps_from(here, aim, crowd, widest):
        if turn * side >= 0 and table.clear(here, step, shut):
            return step, turn or side or 1
    return None


def _on_to_a_gap(
    table: Tabletop, here: Point, prey: Point, left: float, crowd: Crowd, shut: int
) -> list[Point]:
    """The rest of a move to the nearest free place beside a base, if it can be got to."""
    for gap, _ in places_beside(prey, here, crowd):
        if table.clear(gap, gap, shut) and not table.parted(prey, gap, shut):
            break
    else:
        return []
    walked: list[Point] = []
    side = 0
    while max(STEP, dist(here, gap)) < left:
        if not (step := _sidestep(table, here, gap, side, _WIDEST_TO_A_GAP, crowd, shut)):
            break
        turning, side = step
        here = slide(table, turning, gap, left - STEP, crowd, shut)
        walked += (turning,) if here == turning else (turning, here)
        if dist(here, prey) <= CONTACT:
            return walked
        left -= STEP + dist(turning, here)
    return []
