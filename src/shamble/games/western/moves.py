"""Moving, and standing up."""

from collections.abc import Sequence
from functools import partial

from shamble.board.paths import reach
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.events import Did
from shamble.engine.grid.moves import move_preview, place_of, route, span, unobstructed
from shamble.engine.verbs import objections
from shamble.games.western.state import Figure
from shamble.games.western.world import World

_LONGEST_WAIVED = 30


def immobile(world: World, figure: Figure) -> str:
    """Why a survivor has no move."""
    if figure.moved:
        return f"{figure.name} has already moved."
    if figure.prone:
        return f"{figure.name} is prone, and must stand up first."
    if held := world.book.bar_to_moving(figure):
        return held
    if any(world.speeds(figure)):
        return f"{figure.name} is too lame to move and act in one turn."
    return f"{figure.name} is too lame to move."


def walk(
    world: World, figure: Figure, path: Sequence[int], referee: Referee, extra: int = 0
) -> None:
    figure.moved, figure.still = True, False
    if free := unobstructed(world, path):
        ran = world.grid.length(figure.cell, free) > world.speeds(figure)[0] + extra
        figure.acted |= ran
        world.walk(figure, free, referee, ran)


def move(world: World, figure: Figure, action: Action) -> Plan:
    path, reasons = _way(world, figure, action)
    price, extra = f"That leaves {figure.name} no action this turn.", action.modifier
    preview = partial(move_preview, world, figure, path, world.speeds(figure)[0] + extra, price)
    return Plan(partial(walk, world, figure, path, extra=extra), reasons, preview, waivable=True)


def _way(world: World, figure: Figure, action: Action) -> tuple[Sequence[int], list[str]]:
    """A path, and why it isn't allowed. A GM can allow any length of open ground."""
    try:
        gait = "move" if figure.acted else "run"
        path, reasons = route(world, figure, action, immobile(world, figure), gait), []
    except IllegalMoveError as refusal:
        place, known = place_of(world, action), world.known_to(figure.side)
        paths = reach(world.board, figure.cell, _LONGEST_WAIVED, known, world.shut, place)
        if place not in paths:
            raise
        path, reasons = paths[place], [str(refusal)]
    if action.modifier and not (figure.moved or figure.prone):
        steps = max(0, world.allowance(figure) + action.modifier)
        too_far = world.grid.length(figure.cell, path) > steps
        reasons = objections((too_far, f"Too far: the GM allows {span(world, steps)}."))
    return path, reasons


def stand(world: World, figure: Figure, action: Action) -> Plan:
    def resolve(referee: Referee) -> None:
        figure.prone, figure.moved = False, True
        referee.tell(Did(figure, "{who} gets up."))

    reasons = objections(
        (not figure.prone, f"{figure.name} is already standing."),
        (figure.moved, f"Standing up takes the move, and {figure.name} has used it."),
    )
    return Plan(resolve, reasons, waivable=True)
