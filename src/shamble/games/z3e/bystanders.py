"""Bystanders flee zombies, and follow the party once it has reached them."""

from collections.abc import Sequence

from shamble.board.paths import approach
from shamble.core.referee import Referee
from shamble.engine.grid.errands import flight
from shamble.games.z3e.events import Did
from shamble.games.z3e.movement import walk
from shamble.games.z3e.prize import bearer
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World

# A zombie this many steps away frightens one who is alone. A follower flees only from its reach.
_ALARM = 6


def recruit(world: World, referee: Referee) -> None:
    """Any bystander who has one of the party beside them starts to follow."""
    for figure in world.living:
        waiting = figure.side == "bystander" and not figure.following
        if waiting and any(each.side == "party" for each in world.neighbours(figure)):
            figure.following = True
            referee.tell(Did(figure, "follow"))


def activate(world: World, figure: Figure, referee: Referee) -> bool:
    if figure.burning:
        figure.burning = False
        referee.tell(Did(figure, "burn out"))
        return True
    path = _flight(world, figure) or (_pursuit(world, figure) if figure.following else [])
    if path:
        walk(world, figure, path, world.speeds(figure)[1], referee)
    if figure.following and figure.cell in world.goal_cells and figure is not bearer(world):
        referee.tell(Did(figure, "rescued"))
        world.depart(figure, "rescued")
    return bool(path)


def _flight(world: World, figure: Figure) -> Sequence[int]:
    here = world.board.field(figure.cell)
    alarm = 1 if figure.following else _ALARM
    threats = [
        other
        for cell, other in world.at.items()
        if here[cell] <= alarm and other.side == "zombie" and world.sees(figure, other)
    ]
    return flight(world, figure, threats)


def _pursuit(world: World, figure: Figure) -> list[int]:
    """Toward the party, or straight for the way out once that is within a move."""
    board, run = world.board, world.speeds(figure)[1]
    if world.goal_cells and (field := board.field(*world.goal_cells))[figure.cell] <= run:
        return approach(board, field, figure.cell, run, world.at, world.shut)
    here = board.field(figure.cell)
    leader = min(world.party(), key=lambda each: here[each.cell])
    steps = min(run, here[leader.cell] - 1)
    return approach(board, board.field(leader.cell), figure.cell, steps, world.at, world.shut)
