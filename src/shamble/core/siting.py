"""Checks that a scenario's places lie on its map, and finds room in them."""

from collections.abc import Container, Iterator
from itertools import islice
from typing import Any

from shamble.board.board import UNREACHABLE, Board
from shamble.board.layout import Area, Spot
from shamble.core.errors import InputError, Keys
from shamble.core.referee import Referee
from shamble.core.scenario import MOST_PLAYERS, Scenario


def check_places(scenario: Scenario[Any], board: Board) -> None:
    """Everything that all games' scenarios share is somewhere, and the goal can be walked to."""
    scenario.goal.check()
    start = check_area(board, scenario.start, ("start",))
    if len(list(islice(board.outward(*start), MOST_PLAYERS))) < scenario.players:
        raise InputError(f"has no room for {scenario.players} figures", ("start",))
    if scenario.goal.area:
        goal = check_area(board, scenario.goal.area, ("goal", "area"))
        if board.field(*goal)[start[0]] == UNREACHABLE:
            raise InputError("can't be reached from the start", ("goal", "area"))
    if scenario.goal.overrun:
        check_area(board, scenario.goal.overrun.area, ("goal", "overrun", "area"))
    if (scenario.goal.rounds or 0) > scenario.round_limit:
        problem = f"is past the round_limit of {scenario.round_limit}"
        raise InputError(problem, ("goal", "rounds"))
    if scenario.foes_for(scenario.players) and not scenario.bands:
        raise InputError("the scenario has no bands to put them in", ("foes",))
    for number, band in enumerate(scenario.bands):
        check_area(board, band.area, ("bands", number, "area"))
    for number, wave in enumerate(scenario.waves):
        check_area(board, wave.area, ("waves", number, "area"))
        if (wave.round is None) == (wave.gunfire is None):
            raise InputError("a wave needs one of 'round' and 'gunfire'", ("waves", number))
    needed = scenario.foes_for(scenario.players) + scenario.players
    if needed > sum(board.room):
        raise InputError(f"the map has room for {sum(board.room)} figures, not {needed}", ("foes",))


def check_area(board: Board, area: Area, keys: Keys) -> tuple[int, ...]:
    if not (cells := board.cells_in(area)):
        raise InputError("has nowhere on the map to stand. An area is [x, y, width, height].", keys)
    return cells


def check_spot(board: Board, spot: Spot, keys: Keys) -> int:
    if (cell := board.cell_at(spot)) is None:
        raise InputError("has nowhere on the map to stand nearby", keys)
    return cell


def scatter(board: Board, area: Area, taken: Container[int], referee: Referee) -> Iterator[int]:
    """Free cells of an area in random order, and then the nearest ones outside it."""
    cells = board.cells_in(area)
    free = [cell for cell in cells if cell not in taken]
    while free:
        yield free.pop(referee.roll(len(free), "placing", 0) - 1)
    yield from (cell for cell in board.outward(*cells) if cell not in taken)
