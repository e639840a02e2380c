"""The careful bot. It weighs the likely ways to spend the rest of a turn, and starts on the best.

It reads only what the party can see. It keeps no memory and rolls no dice, so the same position
always gets the same action.
"""

from shamble.core.actions import Action
from shamble.games.western.tactics.choices import Choices, Idea, free_shot
from shamble.games.western.tactics.course import course_for
from shamble.games.western.tactics.footing import Footing
from shamble.games.western.tactics.menace import FURTHEST_MOVE
from shamble.games.western.tactics.outlook import Outlook
from shamble.games.western.world import World

# An action that is worth this much more than a step on its course is taken at once.
_GOOD_ENOUGH = 0.7


def careful(world: World, figure_id: int) -> Action:
    figure = world.figures[figure_id]
    if figure.prone and not figure.moved:
        return Action(figure_id, "stand")
    if figure.free_shot and figure.guns and (shot := free_shot(world, figure)):
        return shot
    allowance = min(world.allowance(figure), FURTHEST_MOVE)
    outlook = Outlook(world, figure, allowance)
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
