"""The careful bot. It weighs the likely ways to spend the rest of a turn, and starts on the best.

It reads only what the party can see. It keeps no memory and rolls no dice, so the same position
always gets the same action.
"""

from shamble.core.actions import Action
from shamble.games.western.tactics.choices import Choices, Idea
from shamble.games.western.tactics.footing import Footing
from shamble.games.western.tactics.outlook import Outlook
from shamble.games.western.world import World


def careful(world: World, figure_id: int) -> Action:
    figure = world.state.figures[figure_id]
    if figure.prone and not figure.moved:
        return Action(figure_id, "stand")
    outlook, mobile = Outlook(world, figure), world.allowance(figure)
    if figure.acted and not figure.free_shot:
        idea = None if outlook.content() else Footing(outlook, mobile).best_move()
    elif not mobile or figure.free_shot:
        choices = Choices(outlook)
        idea = choices.best(figure.cell, figure.cell)
        if mobile and not idea:
            idea = _whole_turn(choices, mobile)
    else:
        idea = _whole_turn(Choices(outlook), mobile)

    if idea is None:
        return Action(figure_id, "wait")
    _, action, gun = idea
    return action if gun is None or gun is figure.guns[0] else Action(figure_id, "swap")


def _whole_turn(choices: Choices, allowance: int) -> Idea | None:
    """Act and then walk, walk and then act, or run."""
    outlook, figure = choices.outlook, choices.outlook.figure
    walk = outlook.world.speeds(figure)[0]
    footing = Footing(outlook, walk)
    retreat = footing.best_square()
    best, to_beat = footing.best_move(), footing.worth[retreat]
    if first := choices.best(figure.cell, retreat):
        best, to_beat = first, to_beat + first[0]

    tried = {figure.cell}
    for squares in choices.vantages():
        if (cell := footing.best_square(squares)) in tried:
            continue
        tried.add(cell)
        if (then := choices.best(cell, cell)) and footing.worth[cell] + then[0] > to_beat:
            to_beat = footing.worth[cell] + then[0]
            best = footing.move_to(cell)

    if allowance > walk and outlook.most_worth(allowance) > to_beat:
        run = Footing(outlook, allowance).best_move()
        if run and run[0] > to_beat:
            return run
    return best
