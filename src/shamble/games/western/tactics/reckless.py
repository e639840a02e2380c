"""The reckless bot. It empties its gun, races for a full load, and never backs off."""

from shamble.board.paths import door_ahead
from shamble.core.actions import Action
from shamble.engine.goals import objective
from shamble.games.western.state import Figure
from shamble.games.western.verbs import targets, unready
from shamble.games.western.world import World


def reckless(world: World, figure_id: int) -> Action:
    figure = world.figures[figure_id]
    if figure.prone and not figure.moved:
        return Action(figure_id, "stand")
    return _gunplay(world, figure) or _press_on(world, figure) or Action(figure_id, "wait")


def _gunplay(world: World, figure: Figure) -> Action | None:
    if not figure.guns:
        return None
    gun = figure.guns[0]
    if not (gun.loaded or figure.acted):
        return Action(figure.id, "reload", number=world.gun(gun).holds)
    if unready(world, figure) or not (foes := targets(world, figure, gun)):
        return None
    nearest = min(foes, key=lambda each: world.grid.distance(figure.cell, each.cell))
    return Action(figure.id, "shoot", figures=(nearest.id,), number=gun.loaded)


def _press_on(world: World, figure: Figure) -> Action | None:
    if not (cells := objective(world, figure)):
        return None
    if not world.goal_cells:
        cells = (min(cells, key=world.board.field(figure.cell).__getitem__),)
    course = world.board.field(*cells)
    best = min(world.paths(figure), key=course.__getitem__, default=figure.cell)
    if course[best] < course[figure.cell]:
        return Action(figure.id, "move", place=best)
    door = None if figure.acted else door_ahead(world.board, course, figure.cell, world.shut)
    return None if door is None else Action(figure.id, "open", str(door))
