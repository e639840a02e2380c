"""Checks that a scenario's places lie on its map, and finds room in them."""

from collections.abc import Callable, Container, Iterator, Sized
from itertools import islice
from typing import Any

from shamble.board.board import UNREACHABLE, Board
from shamble.board.layout import Area, Spot
from shamble.core.errors import InputError, Keys
from shamble.core.goals import Goal
from shamble.core.limits import MOST_PLAYERS
from shamble.core.referee import Referee
from shamble.core.scenario import IdleKey, Scenario


def check_places(scenario: Scenario[Any], board: Board) -> None:
    """Everything that all games' scenarios share is somewhere, and the goal can be walked to."""
    check_areas(scenario, board.cells_in, sum(board.room))
    start = board.cells_in(scenario.start)
    if len(list(islice(board.outward(*start), MOST_PLAYERS))) < scenario.players:
        raise InputError(f"has no room for {scenario.players} figures", ("start",))
    goal = scenario.goal.area
    if goal and board.field(*board.cells_in(goal))[start[0]] == UNREACHABLE:
        raise InputError("can't be reached from the start", ("goal", "area"))


def check_areas(scenario: Scenario[Any], places_in: Callable[[Area], Sized], room: int) -> None:
    """The checks that need no grid. The whole map has `room` for so many figures."""

    def check_area(area: Area, *keys: str | int) -> None:
        if not places_in(area):
            problem = "has nowhere on the map to stand. An area is [x, y, width, height]."
            raise InputError(problem, keys)

    scenario.goal.check()
    check_area(scenario.start, "start")
    if scenario.goal.area:
        check_area(scenario.goal.area, "goal", "area")
    if scenario.goal.overrun:
        check_area(scenario.goal.overrun.area, "goal", "overrun", "area")
    if (scenario.goal.rounds or 0) > scenario.round_limit:
        problem = f"is past the round_limit of {scenario.round_limit}"
        raise InputError(problem, ("goal", "rounds"))
    if scenario.foes_for(scenario.players) and not scenario.bands:
        raise InputError("the scenario has no bands to put them in", ("foes",))
    for number, band in enumerate(scenario.bands):
        check_area(band.area, "bands", number, "area")
    for number, wave in enumerate(scenario.waves):
        check_area(wave.area, "waves", number, "area")
        if (wave.round is None) == (wave.gunfire is None):
            raise InputError("a wave needs one of 'round' and 'gunfire'", ("waves", number))
    for number, (x, y) in enumerate(scenario.contacts):
        if not places_in((x - 1.5, y - 1.5, 3, 3)):
            raise InputError("has nowhere on the map to stand nearby", ("contacts", number))
    if (needed := scenario.foes_for(scenario.players) + scenario.players) > room:
        raise InputError(f"the map has room for {room} figures, not {needed}", ("foes",))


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


def check_prize(scenario: Scenario[Any], board: Board, prize_at: Spot | None) -> None:
    if spot := prize_spot(scenario.goal, prize_at):
        cell = check_spot(board, spot, ("prize_at",))
        if board.field(cell)[board.cells_in(scenario.start)[0]] == UNREACHABLE:
            raise InputError("can't be reached from the start", ("prize_at",))


def prize_spot(goal: Goal, prize_at: Spot | None) -> Spot | None:
    """For checking a scenario: where its prize lies, if its goal has one."""
    if goal.kind != "bring":
        return None
    if prize_at is None:
        raise InputError("say where it lies, with prize_at = [x, y]", ("goal", "prize"))
    return prize_at


def idle_prize_keys(goal: Goal, prize_at: Spot | None) -> Iterator[IdleKey]:
    if prize_at and goal.kind != "bring":
        yield ("prize_at",), "unless the goal is to bring a prize"
