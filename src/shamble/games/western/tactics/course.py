"""Where a survivor is heading, and how badly it wants to get there."""

from collections.abc import Sequence
from typing import TypeAlias

from shamble.engine.goals import errands, objective
from shamble.games.western.state import Figure, Loot
from shamble.games.western.tactics.outlook import Outlook, wants
from shamble.games.western.world import World

# What a step toward each of these is worth, in dice of harm to the party.
_TO_THE_EXIT, _TO_LOOT, _TO_A_TARGET, _TO_THE_POST = 0.7, 0.6, 0.25, 0.08
# A step toward the exit is worth more when there are fewer rounds to spare than the margin.
_IN_A_HURRY, _MARGIN = 2.0, 3
_POST_SIZE = 3
_ELBOW_ROOM = 2

# The steps from each square to where the figure is heading, how near will do, and the urge.
Course: TypeAlias = tuple[Sequence[int], int, float]


def course_for(outlook: Outlook) -> Course:
    world, figure, steps_to = outlook.world, outlook.figure, outlook.steps.__getitem__
    board, goal = world.board, world.scenario.goal
    wanted = () if goal.area else outlook.wanted
    if wanted and (mine := [each.cell for each in wanted if _first_claim(world, figure, each)]):
        return board.field(min(mine, key=steps_to)), 1, _TO_LOOT
    if (places := errands(world)) and (goal.kind == "reach" or not outlook.foes):
        return board.field(min(places, key=steps_to)), 0, _TO_THE_EXIT
    if world.state.prize is not None:
        return board.field(world.state.prize), 1, _TO_THE_EXIT
    if goal.area:
        return _way_out(world, figure)
    if goal.kind == "defeat" and (
        cells := [foe[2] for foe in outlook.foes] or objective(world, figure)
    ):
        target = min(cells, key=steps_to)
        clear = board.sees(figure.cell, target, world.shut)
        return board.field(target), outlook.range if clear else 0, _TO_A_TARGET
    return board.field(*board.cells_in(world.scenario.start)), _POST_SIZE, _TO_THE_POST


def _way_out(world: World, figure: Figure) -> Course:
    if (berth := _berth(world, figure)) is not None:
        return world.board.field(berth), 1, _TO_THE_EXIT
    way = world.board.field(*world.goal_cells)
    return way, 0, _IN_A_HURRY if _late(world, figure, way[figure.cell]) else _TO_THE_EXIT


def _berth(world: World, figure: Figure) -> int | None:
    """For one who has arrived and may be in the way of a friend, the far end of the goal."""
    if not world.arrived(figure):
        return None
    for friend in world.party():
        trail = world.board.field(friend.cell)
        if not world.arrived(friend) and trail[figure.cell] <= _ELBOW_ROOM:
            return max(world.goal_cells, key=trail.__getitem__)
    return None


def _late(world: World, figure: Figure, steps: int) -> bool:
    """Whether it would miss the deadline, or nearly, if it stopped to act on the way."""
    deadline, walk = world.scenario.goal.deadline, world.speeds(figure)[0]
    return deadline is not None and steps > walk * (deadline - world.state.round - _MARGIN)


def _first_claim(world: World, figure: Figure, loot: Loot) -> bool:
    """Whether no friend who also wants a weapon is nearer to it."""
    trail = world.board.field(loot.cell)
    rivals = (each for each in world.party() if wants(world, each, loot))
    return all(trail[each.cell] >= trail[figure.cell] for each in rivals)
