"""The bots. They read only what the party can see, keep no memory and roll no dice.

So the same position always gets the same action. Values are in dice of harm to the party.
"""

from shamble.games.western.bot.choices import Choices, Idea
from shamble.games.western.bot.footing import Footing
from shamble.games.western.bot.outlook import FURTHEST_MOVE, Outlook, course_for
from shamble.games.western.state import Figure
from shamble.games.western.verbs import targets, unready
from shamble.games.western.world import World
from shamble.kit import Action
from shamble.kit.engine import objective, way_through
from shamble.kit.grid import door_ahead

# An action that is worth this much more than a step on its course is taken at once.
_GOOD_ENOUGH = 0.7


def careful(world: World, figure_id: int) -> Action:
    """It weighs the likely ways to spend the rest of a turn, and starts on the best."""
    figure = world.figures[figure_id]
    if figure.prone and not figure.moved:
        return Action(figure_id, "stand")
    allowance = min(world.allowance(figure), FURTHEST_MOVE)
    outlook = Outlook(world, figure, allowance)
    if figure.free_shot and (shot := Choices(outlook).best(figure.cell)):
        return shot[1]
    if figure.acted and not figure.free_shot:
        footing = Footing(outlook, course_for(outlook), allowance)
        idea = footing.move_to(footing.best_square())
    elif allowance:
        idea = _whole_turn(outlook, allowance)
    else:
        idea = Choices(outlook).best(figure.cell)

    if idea is None:
        return Action(figure_id, "wait")
    _, action, gun = idea
    return action if gun is None or gun is figure.guns[0] else Action(figure_id, "swap")


def _whole_turn(outlook: Outlook, allowance: int) -> Idea | None:
    """Act and then walk, walk and then act, or run."""
    figure, choices = outlook.figure, Choices(outlook)
    way, enough, urge = course = course_for(outlook)
    first = choices.best(figure.cell)
    # It can still back away after most actions, but a lost race may leave it on the ground.
    if first and first[0] > urge + _GOOD_ENOUGH and (first[1].verb != "reload" or outlook.safe()):
        return first

    walk = min(outlook.world.speeds(figure)[0], allowance)
    footing = Footing(outlook, course, walk)
    retreat = footing.best_square()
    best, to_beat = first or footing.move_to(retreat), footing.worth(retreat)
    if first:
        to_beat += first[0]
    for cell in {retreat, *map(footing.best_square, choices.vantages())} - {figure.cell}:
        if (then := choices.best(cell)) and (worth := footing.worth(cell) + then[0]) > to_beat:
            best, to_beat = footing.move_to(cell), worth

    to_go = way[figure.cell] - enough
    if walk < allowance and urge * min(0, allowance - to_go) > to_beat:
        footing = Footing(outlook, course, allowance)
        if footing.worth(cell := footing.best_square()) > to_beat:
            return footing.move_to(cell)
    return best


def reckless(world: World, figure_id: int) -> Action:
    """It empties its gun, races for a full load, and never backs off."""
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
    return None if door is None else way_through(world, figure, door)
