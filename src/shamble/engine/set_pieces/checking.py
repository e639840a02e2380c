"""The checks of events that need the map, or the game's own checks of people and goals."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from shamble.board.impassable import IMPASSABLE
from shamble.board.layout import Layout
from shamble.core.errors import InputError, Keys
from shamble.core.set_pieces.changes import area_of, map_after, map_with_ways_open
from shamble.core.set_pieces.checking import forerunners, settled
from shamble.core.set_pieces.model import AnySetPiece
from shamble.engine.set_pieces.record import S

_NEVER = "the event could never fire, since the party can't get there"


def checked(scenario: S) -> S:
    """`GameScenario.checked`, for a scenario that may have events."""
    if not scenario.events:
        return scenario.checked()
    scenario = replace(scenario, events=settled(scenario))
    _check_on_the_map(scenario)
    opened = _with_ways_open(scenario)
    # The goal or the prize may lie behind a wall that an event takes away.
    whole = replace(replace(scenario, map=opened).checked(), map=scenario.map)
    replace(whole, goal=replace(whole.goal, area=whole.goal.area and whole.start)).siting().check()
    pieces = (_checked(whole, opened, number) for number in range(len(whole.events)))
    return replace(whole, events=tuple(pieces))


def _check_on_the_map(scenario: S) -> None:
    width, height = scenario.map.size
    for number, piece in enumerate(scenario.events):
        areas = {("then", key): getattr(piece.then, key) for key in ("area", "block", "unblock")}
        for keys, area in (areas | {("if", "area"): piece.conditions.area}).items():
            if area and not (-area[2] < area[0] < width and -area[3] < area[1] < height):
                problem = f"is off the map, which is {width} by {height}"
                raise InputError(problem, ("events", number, *keys))


def _with_ways_open(scenario: S) -> Layout:
    """The map with every way that an event opens, and none blocked.

    It refuses an event whose area or thing is out of reach even so.
    """
    waiting, possible, layout = dict(enumerate(scenario.events)), list[AnySetPiece](), scenario.map
    while waiting:
        present, names = replace(scenario, map=layout), {"", *(each.name for each in possible)}
        present.siting().check_area(scenario.start, ("start",))
        next_up = [n for n, each in waiting.items() if each.conditions.after in names]
        if not (reached := [n for n in next_up if _is_in_reach(present, waiting[n])]):
            key = "area" if waiting[next_up[0]].on == "enter" else "thing"
            raise InputError(_NEVER, ("events", next_up[0], "if", key))
        possible += map(waiting.pop, reached)
        layout = map_with_ways_open(scenario, possible)
    return layout


def _is_in_reach(scenario: S, piece: AnySetPiece) -> bool:
    asks, siting = piece.conditions, scenario.siting()
    try:
        if asks.area:
            is_for_the_party = asks.by in ("", "party")
            (siting.check_way_to if is_for_the_party else siting.check_area)(asks.area, ())
        elif asks.thing:
            siting.check_way_beside(scenario.usables()[asks.thing], ())
    except InputError:
        return False
    return True


def _checked(scenario: S, opened: Layout, number: int) -> AnySetPiece:
    """One event, with its people and its goal as the game's own checks leave them."""
    piece, keys = scenario.events[number], ("events", number, "then")
    then, trial = piece.then, replace(scenario, map=opened)
    earlier = forerunners(piece, {each.name: each for each in scenario.events})[::-1]
    if then.foes and (area := area_of(scenario, piece)):
        trial.siting().check_area(area, (*keys, "area"))
    if then.changes_the_map:
        _check_goal_survives(scenario, [*earlier, piece], keys)
    if not (then.others or then.goal):
        return piece
    before = (*scenario.others, *(other for each in earlier for other in each.then.others))
    trial = replace(trial, others=(*then.others, *before), goal=then.goal or scenario.goal)
    with _within(keys):
        trial = trial.checked()
    others, goal = trial.others[: len(then.others)], then.goal and trial.goal
    return replace(piece, then=replace(then, others=others, goal=goal))


def _check_goal_survives(scenario: S, pieces: Sequence[AnySetPiece], keys: Keys) -> None:
    goal = [scenario.goal, *(each.then.goal for each in pieces if each.then.goal)][-1]
    if goal.area and pieces[-1].then.ground in IMPASSABLE:
        after = replace(scenario, map=map_after(scenario, pieces))
        if not after.siting().places_in(goal.area):
            raise InputError("leaves nowhere to stand in the goal's area", (*keys, "ground"))


@contextmanager
def _within(keys: Keys) -> Iterator[Any]:
    """Moves a refusal from the scenario's own `others` or `goal` to an event's."""
    try:
        yield
    except InputError as error:
        if error.keys[:1] in (("others",), ("goal",)):
            raise InputError(error.problem, (*keys, *error.keys)) from None
        raise InputError(str(error), (*keys, "goal")) from None
