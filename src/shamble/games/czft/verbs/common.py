"""Reading an action's slots, and what all actions have in common."""

from shamble.games.czft.state import LOCATIONS, Arm, Figure
from shamble.games.czft.tables import Location
from shamble.games.czft.world import World
from shamble.kit import Action, IllegalMoveError
from shamble.kit.reading import shown
from shamble.kit.showing import Point


def target_of(world: World, action: Action) -> Figure:
    return world.only_target(world.figures[action.figure], action, "Pick one figure on the table.")


def arm_of(figure: Figure, action: Action) -> Arm:
    """`Action.text` names the weapon. By default it is the one in hand."""
    for arm in figure.arms:
        if action.text in (arm.name, ""):
            return arm
    raise IllegalMoveError(f"{figure.name} has no weapon called {shown(action.text)}.")


def location_of(action: Action) -> Location | None:
    if not action.choice:
        return None
    for location in LOCATIONS:
        if location == action.choice:
            return location
    raise IllegalMoveError(f"There is no location called {shown(action.choice)}.")


def spot_of(world: World, action: Action) -> Point:
    if action.spot is None or action.spot not in world.board.surface:
        raise IllegalMoveError("Choose a spot on the map.")
    return action.spot


def busy_firing(world: World, figure: Figure) -> list[str]:
    """The objection to anything but more of the same, once a figure has opened fire."""
    if world.state.now.shots and world.is_up(figure):
        return [f"{figure.name} has opened fire, and can only fire again or stop."]
    return []


def commit(world: World, figure: Figure) -> None:
    """Taking an action ends whatever the figure was in the middle of."""
    figure.aim_at, figure.aimed, figure.reloading = None, 0, None
    world.let_go(figure)
