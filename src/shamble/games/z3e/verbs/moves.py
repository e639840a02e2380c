"""Moving, and standing still."""

from itertools import takewhile

from shamble.board.links import CLIMB
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.names import counted
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.games.z3e.events import Did
from shamble.games.z3e.movement import walk
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World


def move(world: World, figure: Figure, action: Action) -> Plan:
    place = action.place
    if place is None or not 0 <= place < len(world.board.room):
        raise IllegalMoveError("That place is off the map.")
    if (path := world.paths(figure, place).get(place)) is None:
        raise IllegalMoveError(_why_not(world, figure, place))
    combat_move, _ = world.speeds(figure)

    def resolve(referee: Referee) -> None:
        # The path was planned round what the figure knew of. It stops short of anyone else.
        if free := list(takewhile(lambda cell: cell not in world.at, path)):
            walk(world, figure, free, combat_move, referee)

    def preview() -> Preview:
        points = [world.board.grid.centres[cell] for cell in (figure.cell, *path)]
        hexes, ran = counted(len(path), "hex", "hexes"), len(path) > combat_move
        title = f"{'Run' if ran else 'Move'} {hexes}"
        if world.board.links[figure.cell][path[0]] == CLIMB:
            title = "Climb across"
        warning = f"{figure.name} must then spend a round getting ready before attacking."
        return Preview(title, warning=warning if ran else "", path=points)

    return Plan(resolve, [], preview)


def _why_not(world: World, figure: Figure, place: int) -> str:
    _, run = world.speeds(figure)
    if not run:
        return immobile(figure)
    if not world.board.room[place]:
        return "There is no room to stand there."
    if place in world.known_to(figure.side):
        return "Someone is standing there."
    if world.board.field(figure.cell)[place] > run:
        return f"Too far: {figure.name} can run {counted(run, 'hex', 'hexes')}."
    return "The way is blocked. Doors take an action to open, and a climb is a whole move."


def immobile(figure: Figure) -> str:
    if figure.burning:
        return f"{figure.name} can't move until the fire is put out."
    return f"{figure.name} can't move."


def wait(world: World, figure: Figure, action: Action) -> Plan:
    """A round spent on nothing else also gets a figure ready after a run."""

    def resolve(referee: Referee) -> None:
        referee.tell(Did(figure, "ready" if figure.winded else "wait"))
        figure.winded = False

    return Plan(resolve, [])
